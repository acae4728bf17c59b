"""One battle, played again with its log."""

from dataclasses import astuple, fields
from itertools import groupby
from textwrap import fill
from typing import TYPE_CHECKING

import pandas as pd

from mcsim.core.events import Event
from mcsim.core.ledger import Fate
from mcsim.core.sides import SIDES
from mcsim.progress import patiently
from mcsim.results.frame import fates_of, frame_of
from mcsim.results.recipe import MAX_TRIALS, Recipe, whole_number
from mcsim.results.text import WIDTH, paragraphs, printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Replay:
    """`events` is the log, `outcome` the battle's row of the frame, and `fates` its row of fates."""

    def __init__(self, recipe: Recipe, trial: int) -> None:
        trial = whole_number("trial", trial, 0, MAX_TRIALS)
        game, definition = recipe.playable()
        table = game.set_up(definition)
        ledger, self._log = patiently(lambda: table.replay(recipe.seed, trial))
        self._recipe, self._chart = recipe, table.chart
        self._title = f"{recipe.name}, seed {recipe.seed}, trial {trial}"
        self._sunk = [ship for i, ship in enumerate(definition.counters) if ledger.fates[0, i] == Fate.SUNK]
        self.events = pd.DataFrame(map(astuple, self._log), columns=[field.name for field in fields(Event)])
        self.outcome: pd.Series = frame_of(definition, ledger).iloc[0]
        self.fates: pd.Series = fates_of(definition, ledger).iloc[0]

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
