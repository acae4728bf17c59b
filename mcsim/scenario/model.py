"""The scenario: immutable, validated, and the source of its own variants."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any

import pandas as pd

from mcsim.core.errors import McsimError, find
from mcsim.display.content import Content, Folded, Grid, Phrase, on_page
from mcsim.display.printout import Printout
from mcsim.display.wording import listed, written
from mcsim.plots import Axes
from mcsim.scenario.definition import WITHOUT, Definition
from mcsim.scenario.doubts import warn_of
from mcsim.scenario.files import at_home
from mcsim.scenario.layers import Entry
from mcsim.scenario.names import split
from mcsim.scenario.parameters import user_entry
from mcsim.scenario.schema import TURN
from mcsim.scenario.values_file import read_values

Values = Mapping[str, Any] | str | PathLike[str]
_STRUCTURE = {("ship", "class"), ("ship", "force"), ("force", "side"), ("class", "type")}
SHIPS_NAMED = 4


def entries_from(values: Values, definition: Definition) -> list[Entry]:
    """Values given as a mapping, or as the path of a file of them."""
    if isinstance(values, str | PathLike):
        return read_values(at_home(values), definition.names())
    if not hasattr(values, "items"):
        raise McsimError(f"expected a mapping of parameter names to values, not {type(values).__name__}.")
    return [user_entry(name, value) for name, value in values.items()]


class Scenario(Printout):
    """A battle ready to play. Get one from `mcsim.load`; every change returns a new one."""

    def __init__(self, definition: Definition) -> None:
        self._described = definition

    @property
    def _definition(self) -> Definition:
        """What is varied and played. Only for results saved under other rules is it not what is described."""
        return self._described

    @property
    def name(self) -> str:
        """The name it was loaded by, its options, and any other changes in brackets."""
        return self._with_edits(self._described.name)

    @property
    def label(self) -> str:
        """What a figure calls it, such as "US warned, with Saratoga". By default, it is the title."""
        return self._with_edits(self._described.label or self._described.name)

    def _with_edits(self, words: str) -> str:
        edits = self._described.edits
        shown = ", ".join(edits if len(edits) <= 3 else (*edits[:2], f"{len(edits) - 2} more"))
        return f"{words} [{shown}]" if edits else words

    @property
    def game(self) -> str:
        """The name of the game whose rules it is played by, such as "flat-top"."""
        return self._described.schema.game

    @property
    def title(self) -> str:
        """Its name in words."""
        return self._described.title

    @property
    def description(self) -> str:
        """What it is about, in a few sentences."""
        return self._described.description

    @property
    def options(self) -> dict[str, str]:
        """The options that it accepts, doctrine presets included, with what each does."""
        return {name: option.description for name, option in self._described.options.items()}

    @property
    def ships(self) -> pd.DataFrame:
        """A row per counter: name, side, type, force, hulls."""
        columns = ["name", "side", "type", "force", "hulls"]
        return pd.DataFrame([vars(ship) for ship in self._described.counters], columns=columns)

    @property
    def air(self) -> pd.DataFrame:
        """A row per air group: side, base, type, count."""
        columns = ["side", "base", "type", "count"]
        return pd.DataFrame([vars(group) for group in self._described.groups], columns=columns)

    @property
    def parameters(self) -> pd.DataFrame:
        """Every value by dotted name: value, basis, low, high, source, description."""
        values = self._described.values
        names = sorted(name for name in values if split(name)[::2] not in _STRUCTURE)
        columns = ["value", "basis", "low", "high", "source", "description"]
        rows = [[getattr(values[name], column) for column in columns] for name in names]
        return pd.DataFrame(rows, index=pd.Index(names, name="name"), columns=columns, dtype=object)

    def with_options(self, *options: str) -> "Scenario":
        """A new scenario with these `options`, by name, applied in order."""
        definition = self._definition
        for given in options:
            definition = definition.with_option(find("option", str(given), definition.options))
        return self._like(definition)

    def with_values(self, values: Values) -> "Scenario":
        """A new scenario with these `values`: a mapping from dotted parameter names, or a file of them.

        A name may be a pattern, such as `force.*.foreknown`.
        """
        entries = entries_from(values, self._definition)
        return self._edited(entries, [f"{entry.name}={entry.cell.value}" for entry in entries])

    def without(self, *ships: str) -> "Scenario":
        """A new scenario that leaves out these `ships`, by name, and the air groups aboard them."""
        entries = [user_entry(f"ship.{ship}.present", False) for ship in ships]
        return self._edited(entries, [f"{WITHOUT}{ship}" for ship in ships])

    def _edited(self, entries: Sequence[Entry], edits: Sequence[str], *, warn: bool = True) -> "Scenario":
        changed = self._definition.varied(entries)
        if warn:
            warn_of(changed, changed.set_since(self._definition))
        return self._like(replace(changed, edits=(*changed.edits, *edits)))

    def _like(self, definition: Definition) -> "Scenario":
        if definition.is_position and not self._definition.is_position:
            raise McsimError(f"{TURN}: a position is taken from a replay, or stated in a scenario file.")
        return Scenario(definition)

    def plot(self, *, ax: "Axes | None" = None) -> Axes:
        """Draw the set-up on the whole map, on `ax` if it is given, and return the axes."""
        from mcsim.plots.battle.set_up import set_up_map

        if (set_up := self._definition.schema.set_up) is None:
            raise McsimError(f"{self.name} has no set-up to draw, since its game has no map.")
        return set_up_map(set_up(self._definition), f"{self.name}: {self.title}", ax)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scenario) and self._described == other._described

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return f"<Scenario {self.name}: {self.title}>"

    def _content(self) -> Content:
        forces = [
            (_side(side), force, len(own), _types(own["type"]), listed(list(own["name"]), SHIPS_NAMED))
            for (side, force), own in self.ships.groupby(["side", "force"], sort=False)
        ]
        air = [
            (_side(side), base, own["count"].sum(), ", ".join(own["count"].astype(str) + " " + own["type"]))
            for (side, base), own in self.air.groupby(["side", "base"], sort=False)
        ]
        options, bases = list(self.options.items()), f"Parameters: {_counted(self.parameters['basis'])}."
        by_option = Grid(["option", "what it does"], options)
        typed, in_python = "List them with --parameters all.", "The scenario's .parameters gives sources."
        return Content(
            Phrase(f"{self.name}: {self.title}", self.title),
            lead=[on_page(f"{self.name} · {self.game}"), Phrase(self.description, "")],
            parts=[
                on_page(self.description),
                Grid(["side", "force", "counters", "types", on_page("Ships")], forces, [2]),
                Folded("Air groups", [Grid(["side", "base", "air units", "types"], air, [2])], bool(air)),
                Folded(f"Options ({len(options)})", [by_option], bool(options)),
            ],
            legend=[Phrase(f"{bases} {typed}", f"{bases} {in_python}")],
        )


def _side(side: str) -> Phrase:
    return Phrase(side, side.capitalize())


def _types(types: pd.Series) -> Phrase:
    worded = (f"{count}\N{NO-BREAK SPACE}{kind}" for kind, count in types.value_counts(sort=False).items())
    return Phrase(_counted(types), ", ".join(worded))


def _counted(names: pd.Series) -> str:
    return ", ".join(f"{count} {name}" for name, count in names.value_counts().items())


def with_entries(scenario: Scenario, entries: Sequence[Entry]) -> Scenario:
    """As `with_values`, but each change is named as it was understood, however it was typed."""
    changed = scenario._definition.varied(entries)
    warn_of(changed, changed.set_since(scenario._definition))
    names, edits = changed.names(), []
    for entry in entries:
        name = entry.name if names.matching(entry.name) else names.resolve(entry.name)[0]
        edits.append(f"{name}={written(changed.value(name) if name in changed.values else entry.cell.value)}")
    return scenario._like(replace(changed, edits=(*changed.edits, *edits)))


def tried_with(scenario: Scenario, values: Mapping[str, Any]) -> Scenario:
    """As `with_values`, for values that a study chose. They are no user's slips, so there is no warning."""
    entries = entries_from(values, scenario._definition)
    return scenario._edited(entries, [f"{name}={written(one)}" for name, one in values.items()], warn=False)


def definition_of(scenario: Scenario) -> Definition:
    """The inside of a scenario, for the rest of mcsim. It is no part of the public interface."""
    return scenario._definition
