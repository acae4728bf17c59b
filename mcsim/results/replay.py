"""One battle, played again with its log."""

from dataclasses import fields
from functools import cached_property, partial
from operator import attrgetter
from typing import TYPE_CHECKING, cast

import pandas as pd

from mcsim.core.errors import MAX_TRIALS, McsimError, blamed, find, whole_number
from mcsim.core.events import Event
from mcsim.core.ledger import Ledger
from mcsim.core.sides import SIDES
from mcsim.display.content import Content, Grid, Story, on_page
from mcsim.display.progress import patiently
from mcsim.display.text import as_text
from mcsim.display.wording import moment_words
from mcsim.engine.position import Position, position_in
from mcsim.library import scenario_from
from mcsim.outcomes.columns import fate_column
from mcsim.outcomes.frame import frame_of
from mcsim.plots import Axes
from mcsim.results.calls import Call
from mcsim.results.chances import UMPIRES_VIEW, Chances, chances_in
from mcsim.results.dossier import Dossier, Reportable, one_figure
from mcsim.results.retelling import EDITED
from mcsim.scenario.moments import steps_at
from mcsim.storage.parts import same_battles
from mcsim.storage.recipe import Recipe

if TYPE_CHECKING:
    from mcsim.plots.battle.plotting import Plot
    from mcsim.plots.battle.timeline import Doings

# By kind of figure, what it shows.
KINDS = {
    "map": "The battle on the map",
    "turns": "The times with most fighting",
    "timeline": "What each ship did and suffered",
}
_ONE_BATTLE = "This is one battle. Other dice would tell another story."


class Replay(Reportable):
    """One battle and its log. Get one from `Results.replay`. `print` tells its story."""

    def __init__(self, recipe: Recipe, trial: int, *, recorded: Ledger | None = None) -> None:
        trial = whole_number("trial", trial, 0, MAX_TRIALS)
        packed = recipe.packed()
        self._told = patiently(lambda: packed.told(recipe.seed, trial))
        ledger, self._log = self._told.ledger, self._told.events
        if recorded is not None and not same_battles(recorded, ledger):
            raise McsimError(f"trial {trial} no longer ends as recorded: {EDITED}")
        self._recipe, self._chart, self._ledger = recipe, packed.legend.chart, ledger
        self._title = f"{recipe.name}, seed {recipe.seed}, trial {trial}"
        self._made_by = Call("replay", "run", (recipe,), {"trials": trial + 1, "seed": recipe.seed}).then(
            "replay", trial
        )

    @cached_property
    def events(self) -> pd.DataFrame:
        """The log: a row per event, in order, with its time, side, units, place and sentence."""
        names = [field.name for field in fields(Event)]
        return pd.DataFrame(map(attrgetter(*names), self._log), columns=names)

    @cached_property
    def outcome(self) -> pd.Series:
        """The battle's row of `Results.frame`."""
        return frame_of(self._recipe.definition, self._ledger).iloc[0]

    @cached_property
    def fates(self) -> pd.Series:
        """What became of each ship, by name."""
        ships = [ship.name for ship in self._recipe.definition.counters]
        return pd.Series(fate_column(self._ledger.fates[0]), ships, name=self._ledger.trial[0])

    def position(self, *, turn: int | None = None, time: str | None = None) -> Position:
        """The battle as it stood before a step, as a `Position` to look at, change and play on from.

        `turn` alone is that turn's first step. `time` is one such as "09:00": within the turn, if one is
        given, and else the first that the battle reaches.
        """
        packed = self._recipe.packed()
        if packed.definition.schema.staging is None:
            raise McsimError(f"{packed.game.title} has no positions.")
        if turn is None and time is None:
            raise McsimError("say when: give a turn, a time, or both.")
        turn = None if turn is None else whole_number("turn", turn, 1, MAX_TRIALS)
        moments = [packed.moment(step + 1) for step in range(max(self._told.played, 1))]
        time = "" if time is None else f"{time:04}" if isinstance(time, int) else str(time).strip()
        with blamed(self._title):
            steps = steps_at(moments, turn, time, exact=True)[0]
        taken = position_in(packed, self._recipe.seed, int(self._ledger.trial[0]), steps)
        return cast(Position, scenario_from(taken))

    def chances(self, *, trials: int = 1_000, seed: int = 0, workers: int | None = None) -> pd.DataFrame:
        """The chance of winning before each step, as a DataFrame whose `plot()` names the turning points.

        Its columns are step, turn, time, allies_win, low and high (the 95% interval), japan_win, draw, and
        turning_point, which says what happened in a step that moved the chances. The last row is the result.
        Each row plays on `trials` times with the dice of `seed`, on `workers` threads: all cores by default.
        """
        table = chances_in(self._recipe.packed(), self._told, self._recipe.seed, trials, seed, workers)
        notes = [UMPIRES_VIEW.format(int(trials)), self._recipe.caveat]
        return Chances.of(table, f"{self._title}\n{self._verdict()}", notes)

    def plot(
        self,
        *,
        kind: str | None = None,
        turn: int | None = None,
        time: str | None = None,
        ax: "Axes | None" = None,
    ) -> Axes:
        """Draw the battle, on `ax` if it is given, and return the first panel's axes.

        `kind` is the "map", the busiest "turns" side by side, or each ship's "timeline".
        The default is the map, if the game has one. `turn` shows one turn, and `time` one time in that.
        """
        from mcsim.plots.battle.maps import battle_map, turn_maps
        from mcsim.plots.battle.timeline import timeline

        usual = "map" if self._chart else "timeline"
        kind = find("kind of plot", usual if kind is None else str(kind) or usual, KINDS)
        turn, time = self._moment(turn, time)
        title = f"{self._title}\n{self._verdict() if turn is None else moment_words(turn, time or '')}"
        if kind == "timeline":
            return timeline(self._doings(), turn, title, ax)
        if (plot := self._plotted()) is None:
            raise McsimError("this game has no map. Use kind='timeline'.")
        if kind == "map":
            return battle_map(plot, None if turn is None else plot.span(turn, time), title, ax)
        if turn is not None or ax is not None:
            raise McsimError("kind='turns' draws its own panels. For one of them, use plot(turn=...).")
        return turn_maps(plot, title)

    def _plotted(self) -> "Plot | None":
        """The battle as maps draw it, if its game has a map."""
        from mcsim.plots.battle.plotting import Plot

        forces = {ship.name: ship.force for ship in self._recipe.definition.roster if ship.present}
        return Plot(self.events, forces, self._chart) if self._chart else None

    def _doings(self) -> "Doings":
        from mcsim.plots.battle.timeline import Doings

        return Doings(self._log, self._recipe.definition.roster, self._chart)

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

    def _ships(self) -> pd.DataFrame:
        ships = [(one.name, one.side, one.type) for one in self._recipe.definition.counters]
        return pd.DataFrame(ships, columns=["ship", "side", "type"]).assign(fate=list(self.fates))

    def _content(self) -> Content:
        findings, sunk = [self._verdict()], self._ships().query("fate == 'sunk'")
        for side in SIDES:
            names = ", ".join(sunk["ship"][sunk["side"] == side])
            findings.append(f"{side.capitalize()} lost: {names or 'no ships'}.")
        return Content(self._title, (), [Story(self._log)], findings=findings, caveats=[self._recipe.caveat])

    def _dossier(self) -> Dossier:
        trial, fates, content = int(self._ledger.trial[0]), self._ships(), self._content()
        harmed = Grid(list(fates), fates[~fates["fate"].isin(["unharmed", "absent"])].to_numpy().tolist())
        content = content._replace(parts=[harmed, on_page("The story, turn by turn", "bold"), *content.parts])
        kinds = list(KINDS) if self._chart else ["timeline"]
        figures = [one_figure(kind, KINDS[kind], partial(self.plot, kind=kind)) for kind in kinds]
        frames = {"events": self.events, "fates": fates, "outcome": self.outcome.to_frame().T}
        played = {self._recipe.name: self._recipe}
        methods = [f"This is the one battle numbered {trial:,}, with a log of all that happened in it."]
        return Dossier(f"trial {trial}", played, figures, frames, {}, methods, content, trust=_ONE_BATTLE)

    def __str__(self) -> str:
        return as_text(self._content())

    def __repr__(self) -> str:
        return f"<Replay {self._title}. {self._verdict()}>"
