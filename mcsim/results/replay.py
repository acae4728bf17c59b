"""One battle, played again with its log."""

from dataclasses import fields
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from textwrap import fill
from typing import TYPE_CHECKING

import pandas as pd

from mcsim.core.events import Event
from mcsim.core.ledger import Fate, Ledger
from mcsim.core.sides import SIDES
from mcsim.errors import McsimError
from mcsim.progress import patiently
from mcsim.results.frame import fate_column, frame_of
from mcsim.results.parts import same_battles
from mcsim.results.recipe import MAX_TRIALS, Recipe, whole_number
from mcsim.results.text import WIDTH, paragraphs, printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Replay:
    """`events` is the log, `outcome` the battle's row of the frame, and `fates` its row of fates."""

    def __init__(self, recipe: Recipe, trial: int, *, recorded: Ledger | None = None) -> None:
        trial = whole_number("trial", trial, 0, MAX_TRIALS)
        table, definition = recipe.table(), recipe.playable()[1]
        ledger, self._log = patiently(lambda: table.replay(recipe.seed, trial))
        if recorded is not None and not same_battles(recorded, ledger):
            raise McsimError(
                f"trial {trial} no longer ends as recorded: the rules or the saved files have been edited "
                "since it was played. Run the scenario again."
            )
        self._recipe, self._chart, self._ledger = recipe, table.chart, ledger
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

    def plot(self, *, ax: "Axes | None" = None) -> "Axes":
        """Tracks, strikes and sinkings on the map, or along the turns for a game that has no map."""
        from mcsim.plots.battle import battle_map, timeline

        title = f"{self._title}\n{self._verdict()}"
        if self._chart is None:
            return timeline(self.events, title=title, ax=ax)
        return battle_map(self.events, self._chart, title=title, ax=ax)

    def _verdict(self) -> str:
        outcome = self.outcome
        result = {"allies": "The Allies win", "japan": "Japan wins", "draw": "A draw"}[outcome["winner"]]
        score = f"Allies {outcome['allies_vp']:g} VP, Japan {outcome['japan_vp']:g} VP"
        return f"{result}: {score}. Ended by: {str(outcome['ended_by']).replace('_', ' ')}."

    def __str__(self) -> str:
        lines = [paragraphs([self._title])]
        for (turn, time), events in groupby(self._log, lambda event: (event.turn, event.time)):
            lines += ["", f"Turn {turn}, {time}" if time else f"Turn {turn}"]
            for event in events:
                lead, text = f"  {event.side:8}", printable(event.text)
                lines.append(fill(text, WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead)))
        sunk = {side: ", ".join(ship.name for ship in self._sunk if ship.side == side) for side in SIDES}
        losses = [f"{side.capitalize()} lost: {names or 'no ships'}." for side, names in sunk.items()]
        return "\n".join([*lines, "", paragraphs([self._verdict(), *losses, self._recipe.caveat])])

    def __repr__(self) -> str:
        return f"<Replay {self._title}. {self._verdict()}>"
