"""A scenario that starts part of the way through a battle."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any, NamedTuple

import pandas as pd

from mcsim.core.errors import McsimError
from mcsim.display.content import Content, Folded, Grid, Phrase, on_page
from mcsim.display.progress import patiently
from mcsim.display.text import as_text
from mcsim.display.wording import moment_words, written
from mcsim.engine.game import Game, Packed
from mcsim.engine.remembering import cast_of, settled_names, without_settled_ranges
from mcsim.engine.staging import first_moment, remembered, stated_names
from mcsim.plots import Axes
from mcsim.scenario.definition import Definition
from mcsim.scenario.memory import Memory
from mcsim.scenario.model import Scenario
from mcsim.scenario.parameters import Parameter
from mcsim.scenario.position_files import position_text
from mcsim.scenario.saving import PathLike, check_new, writing
from mcsim.scenario.schema import POSITION, TIME, TURN, Standing

_ONE_DRAW = (
    "What the file leaves to the dice, such as the weather, is drawn for each battle. This is one draw."
)
_HOW = "To change a value, set its table, row and column, as in {}."


class Library(NamedTuple):
    """What a position asks of the library: its game, and the known scenario that its file builds on."""

    game_named: Callable[[str], Game]
    base_of: Callable[[Definition], Definition]


def position_in(packed: Packed, seed: int, trial: int, steps: int) -> Definition:
    """A battle as it stands after some steps."""
    before, moment = packed.definition, packed.moment(steps + 1)
    stated, source = set(stated_names(before)), before.memory.source if before.memory else before.name
    values = {name: one for name, one in before.values.items() if name not in stated}
    when, taken = moment_words(moment.turn, moment.time), f"trial {trial}, seed {seed}"
    for name, value in ((TURN, moment.turn), (TIME, moment.time))[: 1 + bool(moment.time)]:
        values[name] = Parameter(
            value, "assumed", value, value, f"taken from {taken}", POSITION[name].dial.description
        )
    taken_up = without_settled_ranges(replace(before, values=values))
    settled = {name: values[name].value for name in settled_names(taken_up)}
    return replace(
        taken_up,
        name=f"{before.name} @ trial {trial}, {when.replace('T', 't', 1)}",
        description=f"{when}, as it stood before that step in {taken} of {Scenario(before).name}.",
        edits=tuple(edit for edit in before.edits if edit.partition("=")[0] not in stated),
        history=None,
        historical_options=(),
        label="",
        question="",
        own_files=None,
        memory=Memory.of(source, cast_of(before), settled, packed.fields_after(seed, trial, steps)),
    )


def _grid(table: pd.DataFrame) -> Grid:
    numbers = [i for i, dtype in enumerate(table.dtypes) if dtype.kind in "iuf"]
    header = [Phrase(title, title.replace("_", " ")) for title in table]
    return Grid(header, [list(map(written, row)) for row in table.astype(object).to_numpy()], numbers)


class Position(Scenario):
    """A battle under way, which plays on wherever a scenario would. Get one from `Replay.position`.

    `with_values` changes it as it stands too: "ship.Akagi.hits", "force.Nagumo.hex", "air.Hiryu.D3A1.ready".
    """

    def __init__(self, definition: Definition, library: Library) -> None:
        self._described, self._library = definition, library

    def _like(self, definition: Definition) -> "Position":
        return Position(definition, self._library)

    def __getstate__(self) -> dict[str, Any]:
        """Without what is cached."""
        return {"_described": self._described, "_library": self._library}

    @cached_property
    def _packed(self) -> Packed:
        return Packed(self._library.game_named(self.game), self._described)

    @cached_property
    def _standing(self) -> Standing:
        """With every edit carried out, as the kernel does it."""
        definition = self._described
        assert definition.schema.staging
        state = patiently(lambda: self._packed.fields_after(0, 0, 0))
        return definition.schema.staging.standing(definition, state, first_moment(definition))

    def _table(self, table: str, title: str) -> pd.DataFrame:
        rows = [{title: name, **row} for name, row in self._standing.get(table, {}).items()]
        return pd.DataFrame(rows, columns=None if rows else [title]).drop(columns="at", errors="ignore")

    @property
    def turn(self) -> int:
        """The turn of the step that is about to be played."""
        return first_moment(self._described).turn

    @property
    def time(self) -> str:
        """The time of that step, as the log gives it. It is blank in a game that has only turns."""
        return first_moment(self._described).time

    @property
    def ships(self) -> pd.DataFrame:
        """A row per counter: as a scenario's, and then its hex, fate, hits and all else that is tracked."""
        ships, standing = super().ships, self._table("ship", "name").set_index("name")
        return ships.assign(**{title: column[ships["name"]].to_numpy() for title, column in standing.items()})

    @property
    def bases(self) -> pd.DataFrame:
        """A row per airfield or island, with its hits."""
        standing, names = self._table("ship", "name"), [base.name for base in self._described.bases]
        columns = [name for name in ("name", "hex", "hits", "boxes", "deck_damage") if name in standing]
        return standing.loc[standing["name"].isin(names), columns].reset_index(drop=True)

    @property
    def air(self) -> pd.DataFrame:
        """A row per air group, by where it began, with how many are lost, aloft, rearming and ready."""
        standing = self._table("air", "group").drop(columns="group")
        return super().air.assign(**standing)

    @property
    def forces(self) -> pd.DataFrame:
        """A row per force, with its mission and hex. Only the two carrier games on a map have any."""
        return self._table("force", "force")

    @property
    def reports(self) -> pd.DataFrame:
        """A row per force that its enemy has a report of: where, how old, and of how many carriers."""
        return self._table("report", "force")

    @property
    def sides(self) -> pd.DataFrame:
        """A row per side, with what holds for the whole of it, such as an order to withdraw."""
        return self._table("side", "side")

    def plot(self, *, ax: "Axes | None" = None) -> Axes:
        """Draw the position, on `ax` if it is given, and return the axes.

        It is a map, with each report of a force beside the truth, or in a game with none a chart of aircraft.
        """
        from mcsim.plots.battle.position import air_groups, position_map

        when = moment_words(self.turn, self.time)
        title = self.name + f": {when}" * (when.lower() not in self.name.lower())
        if chart := self._packed.legend.chart:
            sides = {ship.name: ship.side for ship in self._described.roster}
            return position_map(chart, self._standing, sides, title, ax)
        return air_groups(self.air, self._standing["ship"], title, ax)

    def save(self, path: PathLike, *, overwrite: bool = False) -> None:
        """Write a scenario file at `path`, which `mcsim.load` reads and any editor can change.

        A file that exists is refused unless `overwrite` is set.
        """
        if not isinstance(path, str | os.PathLike) or not os.fspath(path).lower().endswith((".yaml", ".yml")):
            raise McsimError(f"cannot save to {path!s:.200}: a position's name ends in .yaml.")
        file, text = check_new(path, overwrite=overwrite), self._text()
        with writing(file) as draft:
            draft.write_text(text, encoding="utf-8")

    def _text(self) -> str:
        definition = self._described
        base = self._library.base_of(definition)
        base = without_settled_ranges(base) if definition.memory else base
        return position_text(definition, remembered(definition), base)

    def __repr__(self) -> str:
        return f"<Position {self.name}: {self.title}>"

    def __str__(self) -> str:
        return as_text(self._content())

    def _content(self) -> Content:
        ships, sides = self.ships.drop(columns=["hulls", "sunk"]), self.sides
        tables = {
            "Forces": self.forces,
            "Ships": ships[ships["hits"] > 0] if len(self.forces) else ships,
            "Bases": self.bases,
            "Air groups": self.air,
            "Reports": self.reports,
            "Sides": sides.astype(object).where(sides.notna(), ""),
        }
        headings = {"Ships": "Ships that have been hit"} if len(self.forces) else {}
        parts = [
            part
            for title, table in tables.items()
            if len(table)
            for part in (
                Phrase(f"{headings.get(title, title)}:", headings.get(title, title), "bold"),
                _grid(table),
            )
        ]
        example = f"ship.{self.ships['name'].iloc[0]}.hits" if len(ships) else "ship.NAME.hits"
        options = Folded(
            f"Options ({len(self.options)})", [Grid(["option", "what it does"], list(self.options.items()))]
        )
        return Content(
            Phrase(f"{self.name}: {self.title}", self.title),
            lead=[on_page(f"{self.name} · {self.game}"), self.description],
            parts=[*parts, options],
            legend=[_HOW.format(example), _ONE_DRAW * (self._described.memory is None)],
        )
