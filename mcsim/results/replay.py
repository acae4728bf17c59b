"""One battle, played again with its log."""

from dataclasses import fields
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from textwrap import fill
from typing import TYPE_CHECKING

import pandas as pd

from mcsim.core.arguments import MAX_TRIALS, whole_number
from mcsim.core.errors import McsimError, find
from mcsim.core.events import Event
from mcsim.core.ledger import Fate, Ledger
from mcsim.core.sides import SIDES
from mcsim.display.progress import patiently
from mcsim.display.text import WIDTH, paragraphs, printable
from mcsim.display.wording import moment_words
from mcsim.results.frame import fate_column, frame_of
from mcsim.results.pages import replay_page
from mcsim.storage.parts import same_battles
from mcsim.storage.recipe import Recipe

if TYPE_CHECKING:
    from matplotlib.axes import Axes

KINDS = ("map", "turns", "timeline")


class Replay:
    """`events` is the log, `outcome` the battle's row of the frame, and `fates` its row of fates."""

    def __init__(self, recipe: Recipe, trial: int, *, recorded: Ledger | None = None) -> None:
        trial = whole_number("trial", trial, 0, MAX_TRIALS)
        packed, definition = recipe.packed(), recipe.playable()[1]
        ledger, self._log = patiently(lambda: packed.replay(recipe.seed, trial))
        if recorded is not None and not same_battles(recorded, ledger):
            raise McsimError(
                f"trial {trial} no longer ends as recorded: the rules or the saved files have been edited "
                "since it was played. Run the scenario again."
            )
        self._recipe, self._chart, self._ledger = recipe, packed.legend.chart, ledger
        self._title = f"{recipe.name}, seed {recipe.seed}, trial {trial}"
        self._sunk = [ship for i, ship in enumerate(definition.counters) if ledger.fates[0, i] == Fate.SUNK]

    @cached_property
    def events(self) -> pd.DataFrame:
        names = [field.name for field in fields(Event)]
        return pd.DataFrame(map(attrgetter(*names), self._log), columns=names)

    @cached_property
    def outcome(self) -> pd.Series:
        return frame_of(self._recipe.definition, self._ledger).iloc[0]

    @cached_property
    def fates(self) -> pd.Series:
        ships = [ship.name for ship in self._recipe.definition.counters]
        return pd.Series(fate_column(self._ledger.fates[0]), ships, name=self._ledger.trial[0])

    def plot(
        self,
        *,
        kind: str | None = None,
        turn: int | None = None,
        time: str | None = None,
        ax: "Axes | None" = None,
    ) -> "Axes":
        """The battle on the `map`, its busiest `turns` side by side, or each ship's `timeline`.

        The default is the map, if the game has one. `turn` shows one turn, and `time` one time in that.
        """
        from mcsim.plots.battle.maps import battle_map, turn_maps
        from mcsim.plots.battle.plotting import Plot
        from mcsim.plots.battle.timeline import timeline

        events, chart, roster = self.events, self._chart, self._recipe.definition.roster
        kind = find("kind of plot", str(kind or ("map" if chart else "timeline")), KINDS)
        turn, time = self._moment(turn, time)
        title = f"{self._title}\n{self._verdict() if turn is None else moment_words(turn, time or '')}"
        if kind == "timeline":
            return timeline(events, {ship.name: ship.side for ship in roster}, turn=turn, title=title, ax=ax)
        if chart is None:
            raise McsimError("this game has no map. Use kind='timeline'.")
        plot = Plot(events, {ship.name: ship.force for ship in roster if ship.present})
        if kind == "map":
            span = None if turn is None else plot.span(turn, time)
            return battle_map(events, plot, chart, span=span, title=title, ax=ax)
        if turn is not None or ax is not None:
            raise McsimError("kind='turns' draws its own panels. For one of them, use plot(turn=...).")
        return turn_maps(events, plot, chart, title)

    def _moment(self, turn: int | None, time: str | None) -> tuple[int | None, str | None]:
        """A turn of this battle, and a time in it as the log spells it. The date may be left out."""
        if turn is None:
            if time is not None:
                raise McsimError("time is a time within a turn: give the turn too.")
            return None, None
        turns = [event.turn for event in self._log] or [1]
        turn = whole_number("turn", turn, min(turns), max(turns))
        if time is None:
            return turn, None
        times = dict.fromkeys(event.time for event in self._log if event.turn == turn)
        dated = (one for one in times if one.endswith(f" {time}"))
        return turn, next(dated, None) or find("time", str(time), times)

    def _verdict(self) -> str:
        outcome = self.outcome
        result = {"allies": "The Allies win", "japan": "Japan wins", "draw": "A draw"}[outcome["winner"]]
        score = f"Allies {outcome['allies_vp']:g} VP, Japan {outcome['japan_vp']:g} VP"
        return f"{result}: {score}. Ended by: {str(outcome['ended_by']).replace('_', ' ')}."

    def _losses(self) -> list[str]:
        sunk = {side: ", ".join(ship.name for ship in self._sunk if ship.side == side) for side in SIDES}
        return [f"{side.capitalize()} lost: {names or 'no ships'}." for side, names in sunk.items()]

    def __str__(self) -> str:
        lines = [paragraphs([self._title])]
        for (turn, time), events in groupby(self._log, lambda event: (event.turn, event.time)):
            lines += ["", moment_words(turn, time)]
            for event in events:
                lead, text = f"  {event.side:8}", printable(event.text)
                lines.append(fill(text, WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead)))
        return "\n".join([*lines, "", paragraphs([self._verdict(), *self._losses(), self._recipe.caveat])])

    def __repr__(self) -> str:
        return f"<Replay {self._title}. {self._verdict()}>"

    def _repr_html_(self) -> str:
        return replay_page(self._title, [self._verdict(), *self._losses()], self.events, self._recipe.caveat)
