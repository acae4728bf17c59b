"""The results of one scenario's trials."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import pandas as pd

from mcsim.core.errors import MAX_TRIALS, McsimError, find, fold, whole_number
from mcsim.core.ledger import Ledger
from mcsim.display.content import Content, Folded, on_page
from mcsim.display.printout import Printout
from mcsim.outcomes.air_losses import CAUSE_COLUMNS, losses_by_base
from mcsim.outcomes.columns import ship_names
from mcsim.outcomes.conditions import matching
from mcsim.outcomes.frame import WINS, all_columns, fates_of, frame_of
from mcsim.outcomes.lines import with_points
from mcsim.plots import Axes
from mcsim.results.battles import TOO_MANY, Battles, InMemory, save_battles
from mcsim.results.calls import Call
from mcsim.results.fates import count_fates, count_losses, fates_side_by_side
from mcsim.results.forced import Arisings
from mcsim.results.happenings import events_of
from mcsim.results.intervals import Sample
from mcsim.results.memory import FRAME_BYTES, check_fits
from mcsim.results.metrics import LOSS_KINDS, losses_of, samples_of, summarise
from mcsim.results.replay import Replay
from mcsim.results.retelling import parquet_file
from mcsim.results.tables import SAMPLING, summary_grid
from mcsim.results.timelines import Timeline, fan_of, spread_by_step, timeline_of
from mcsim.scenario.model import Scenario, Values
from mcsim.scenario.saving import PathLike
from mcsim.storage import runs as storage
from mcsim.storage.folders import as_path
from mcsim.storage.recipe import Recipe
from mcsim.storage.superseded import scenario_of

KINDS = ("histogram", "cumulative", "losses", "fates")
Names = str | Iterable[str] | None


class Results(Printout):
    """Many battles of one scenario. Get them from `mcsim.run` or `mcsim.read_results`."""

    # Members with an underscore serve the rest of mcsim, and are no promise to users. All but `_ledger` leave
    # results on disk where they are.

    def __init__(self, recipe: Recipe, ledger: Ledger | Battles, conditions: tuple[str, ...] = ()) -> None:
        self._recipe, self._conditions = recipe, conditions
        self._battles = InMemory(ledger) if isinstance(ledger, Ledger) else ledger

    @property
    def _ledger(self) -> Ledger:
        return self._battles.whole

    @property
    def scenario(self) -> Scenario:
        """What was played. One saved under older rules describes itself as it was, but plays by today's."""
        return scenario_of(self._recipe)

    @property
    def seed(self) -> int:
        """With the scenario and a trial's number, this settles every die."""
        return self._recipe.seed

    def __len__(self) -> int:
        return len(self._battles)

    @cached_property
    def frame(self) -> pd.DataFrame:
        """A row per trial, indexed by its number."""
        if isinstance(self._battles, InMemory):
            return frame_of(self._recipe.definition, self._ledger)
        check_fits(len(self), FRAME_BYTES, TOO_MANY)
        return pd.concat(self._frames())

    @cached_property
    def fates(self) -> pd.DataFrame:
        """Trials by ships: absent, unharmed, damaged, crippled or sunk."""
        return fates_of(self._recipe.definition, self._ledger)

    def summary(self) -> pd.DataFrame:
        """A row per metric: mean, low and high (the mean's 95% interval), sd, trials."""
        return self._summary.copy()

    @cached_property
    def _summary(self) -> pd.DataFrame:
        return summarise(self._frames())

    def air_losses(self) -> pd.DataFrame:
        """A row per base: side, base, whether it is a carrier, its aircraft at the start, and the mean lost.

        The columns in_combat, in_flight and aboard add up to lost. Aircraft count where they started.
        """
        return losses_by_base(self._recipe.definition, self._battles.blocks())

    def given(self, condition: str) -> "Results":
        """The results of the trials that meet a `condition` on the frame's columns and the ships' fates.

        For example: `"margin > 0 and Yorktown == 'sunk'"`.
        """
        return self._filtered(condition, self._ships)

    def rescore(self, values: Values) -> "Results":
        """The same results under other `vp.*` `values`, from a mapping or a file. No dice are rolled."""
        recipe = self._recipe.rescored(with_points(self._recipe.definition, values))
        return Results(recipe, self._battles, self._conditions)

    def replay(self, trial: int) -> Replay:
        """Play the `trial` of that number again, and return a `Replay` with a log of all that happened."""
        recorded = self._battles.find(whole_number("trial", trial, 0, MAX_TRIALS))
        if not len(recorded):
            raise McsimError(f"trial {trial} is not among these {len(self):,}. Trials are numbered from 0.")
        return Replay(self._recipe, trial, recorded=recorded)

    def timeline(self, *, workers: int | None = None, out: PathLike | None = None) -> Any:
        """Score and losses after every step, as a DataFrame whose `plot()` is a fan chart.

        It has a row per trial and step: trial, step, turn, time, margin, each side's points and its losses so
        far. A trial's last row is its result. The battles are played again, on `workers` threads. With `out`,
        the rows stream to that new Parquet file, whose path is returned instead.
        """
        file, retelling = None if out is None else parquet_file(out), timeline_of(self._recipe, self._battles)
        if file:
            return retelling.write(file, workers)
        return Timeline.of(retelling.whole(workers), self._heading(), self._notes)

    def events(self, event: str, *, workers: int | None = None, out: PathLike | None = None) -> Any:
        """One kind of `event`, such as "launch", in every trial, as a DataFrame with a row for each.

        Its columns are trial, step, order (its place in the battle's log), turn, time and side, and then the
        event's own, as numbers, flags and labels. The battles are played again, on `workers` threads. With
        `out`, the rows stream to that new Parquet file, whose path is returned instead.
        """
        file = None if out is None else parquet_file(out)
        retelling = events_of(self._recipe, self._battles, event)
        return retelling.write(file, workers) if file else retelling.whole(workers)

    def plot(
        self,
        metric: str | None = None,
        *,
        kind: str = "histogram",
        ships: Names = None,
        ax: "Axes | None" = None,
    ) -> Axes:
        """Draw a figure, on `ax` if it is given, and return the axes.

        `kind` is a "histogram" or "cumulative" curve of `metric`, a column of the frame: margin by default.
        "losses" sets one side's against the other's, and `metric` may then be "fleet_carriers" (the default,
        if there are any), "carriers" or "ships". "fates" shows what becomes of each ship: those most at risk,
        or `ships` by name, type or side, or "all". "timeline" is a fan chart of a column of `timeline()`.
        """
        kind = check_kind(kind, (*KINDS, "timeline"), metric, ships)
        if kind == "timeline":
            return fan_of(self._spread(metric or "margin"), self._heading(), self._notes, ax)
        return figure_of({"": self}, kind, metric, ships, self._heading(), self._notes, ax)

    def save(self, path: PathLike) -> None:
        """Write a folder at `path` that `mcsim.read_results` and `pandas.read_parquet` read."""
        save_battles(as_path(path), self._recipe, self._battles, self._conditions)

    def _heading(self) -> str:
        return f"{self._recipe.name}: {self._size}"

    def _content(self) -> Content:
        summary, is_cause = self._summary, self._summary["metric"].isin(CAUSE_COLUMNS)
        causes = Folded("Aircraft lost, by cause", [summary_grid(summary[is_cause], ())])
        parts = summary_grid(summary[~is_cause], self._rates), causes
        legend = SAMPLING if len(self) else on_page("There are no trials.")
        return Content(self._heading(), parts=parts, legend=[legend], caveats=self._notes)

    @cached_property
    def _forced(self) -> list[str]:
        definition = self._recipe.definition
        return Arisings(definition, self._frames()).notes if definition.rows("forced") else []

    @property
    def _notes(self) -> list[str]:
        return [*self._forced, self._recipe.caveat]

    def _spread(self, metric: str, workers: int | None = None) -> pd.DataFrame:
        """A column of the timeline, summed up by step. It never holds the timeline whole."""
        return spread_by_step(timeline_of(self._recipe, self._battles).pieces(workers), metric)

    @property
    def _trials_played(self) -> int:
        """Those after the last that met the conditions would only be left out again."""
        lasts = (int(block.trial[-1]) for block in self._battles.blocks() if len(block))
        return 1 + max(lasts, default=0) if self._conditions else len(self)

    @property
    def _call(self) -> Call:
        given = tuple(("given", condition) for condition in self._conditions)
        return Call(
            "results", "run", (self._recipe,), {"trials": self._trials_played, "seed": self.seed}, given
        )

    @property
    def _size(self) -> str:
        return f"{len(self):,} trial{'s' * (len(self) != 1)}, seed {self.seed}{self._given}"

    @property
    def _given(self) -> str:
        """The conditions, to end a heading with."""
        return "".join(f", given {condition}" for condition in self._conditions)

    @property
    def _is_one_block(self) -> bool:
        """Then its frame is scored once and kept, rather than each time that it is read."""
        return isinstance(self._battles, InMemory) and len(self) <= storage.PART_TRIALS

    @property
    def _empty_frame(self) -> pd.DataFrame:
        if self._is_one_block:
            return self.frame.iloc[:0]
        return frame_of(self._recipe.definition, self._battles.empty)

    @property
    def _rates(self) -> set[str]:
        """The metrics that are shares of battles."""
        return {name for name, sample in samples_of(self._empty_frame).items() if sample.dtype == bool}

    @property
    def _ships(self) -> list[str]:
        return ship_names(self._recipe.definition)

    def _frames(self) -> Iterator[pd.DataFrame]:
        """The frame, a block of rows at a time."""
        return iter([self.frame]) if self._is_one_block else self._battles.frames(self._recipe)

    def _blocks_of(self, *names: str) -> Iterator[pd.DataFrame]:
        """As `_frames`, reading no more from disk than these columns."""
        if isinstance(self._battles, InMemory):
            return self._frames()
        return self._battles.frames(self._recipe, list(names))

    def _columns(self, *names: str) -> pd.DataFrame:
        wanted = list(dict.fromkeys(names))
        if isinstance(self._battles, InMemory):
            return self.frame[wanted]
        return pd.concat(frame[wanted].copy() for frame in self._battles.frames(self._recipe, wanted))

    def _sample(self, metric: str) -> Sample:
        """A metric's value in every trial. It must be spelt exactly."""
        column, _, label = ("winner", "", WINS[metric]) if metric in WINS else metric.partition("=")
        values = self._columns(column)[column]
        return (values == label if label else values).to_numpy()

    def _fate_shares(self) -> pd.DataFrame:
        return count_fates(self._recipe.definition.counters, self._battles.blocks())

    def _filtered(self, condition: str, ships: Collection[str]) -> "Results":
        """As `given`. Those of `ships` that took no part are 'absent'."""
        definition, battles = self._recipe.definition, self._battles

        def test(ledger: Ledger) -> Any:
            frame = self.frame if isinstance(battles, InMemory) else frame_of(definition, ledger)
            return matching(condition, all_columns(definition, ledger, frame, ships), len(ledger))

        return Results(self._recipe, battles.where(test), (*self._conditions, condition))


def checked_results(results: object) -> Results:
    if not isinstance(results, Results):
        raise McsimError(
            f"expected one scenario's results, not {type(results).__name__}. "
            "Use mcsim.run(scenario), or comparison.results[label]."
        )
    if not len(results):
        raise McsimError("there are no trials to go by.")
    return results


def shared_metrics(several: Iterable[Results]) -> list[str]:
    first, *others = (samples_of(results._empty_frame) for results in several)
    return [metric for metric in first if all(metric in other for other in others)]


def metric_named(metric: str, several: Iterable[Results]) -> str:
    return find("metric", str(metric), shared_metrics(several))


def _shared_columns(results: Mapping[str, Results]) -> list[str]:
    first, *others = (one._empty_frame for one in results.values())
    return [name for name in first if all(name in other for other in others)]


def leading_losses(several: Collection[Results]) -> list[str]:
    """The losses that say most: of fleet carriers if any take part, or else of any carriers, or of ships."""
    if losses_of("carriers")[0] not in shared_metrics(several):
        return losses_of("ships")
    types = {ship.type for one in several for ship in one._recipe.definition.counters}
    return losses_of("fleet_carriers" if "CV" in types else "carriers" if "CVL" in types else "ships")


def _losses_named(given: str, several: Collection[Results]) -> list[str]:
    """By "fleet carriers", say, or by either side's column."""
    word = re.sub(r"^(japan|allies)_|_lost$", "", re.sub("[ -]", "_", fold(given)))
    known = shared_metrics(several)
    return losses_of(find("kind of losses", word, [one for one in LOSS_KINDS if losses_of(one)[0] in known]))


def loss_shares(results: Mapping[str, Results], of: Names = None) -> dict[str, pd.DataFrame]:
    """Allied losses by Japanese, as shares of battles on one grid."""
    names = leading_losses(results.values()) if of is None else _losses_named(str(of), results.values())
    return count_losses({label: one._blocks_of(*names) for label, one in results.items()}, names[::-1])


def check_kind(kind: str, kinds: Sequence[str], metric: object, ships: Names) -> str:
    kind = find("kind of plot", str(kind), kinds)
    if metric is not None and kind == "fates":
        raise McsimError(f"a plot of {kind} takes no metric.")
    if ships is not None and kind != "fates":
        raise McsimError("ships applies only to kind='fates'.")
    return kind


def figure_of(
    runs: dict[str, Results], kind: str, metric: Names, ships: Names, title: str, notes: list[str], ax: Any
) -> Axes:
    """One of `KINDS`. A figure of its own carries the notes. The caller's axes take the title only."""
    from mcsim.plots import losses, outcomes, style

    for label, one in runs.items():
        if not len(one):
            raise McsimError(f"there are no trials to plot{f' in {label}' * (len(runs) > 1)}.")
    column = "margin" if metric is None or kind == "losses" else str(metric)
    column, note = find("column", column, _shared_columns(runs)), ""
    if kind == "histogram":
        frames = [one._columns("winner", column) for one in runs.values()]
        records = (one._recipe.definition.history for one in runs.values())
        axes = outcomes.histograms(frames, column, [one and one.outcome.get(column) for one in records], ax)
    elif kind == "cumulative":
        axes = [outcomes.cumulative({x: one._columns(column)[column] for x, one in runs.items()}, ax=ax)]
    elif kind == "losses":
        axes = losses.loss_grids(loss_shares(runs, metric), ax)
        note = "Each cell is the share of battles with that pair of losses."
    else:
        shares, fleet = fates_side_by_side({x: one._fate_shares() for x, one in runs.items()}, ships)
        axes, shown = losses.fate_panels(shares, ax), len(next(iter(shares.values())))
        if ships is None and shown < fleet:
            note = f"Of {fleet} ships, the {shown} shown are any carriers and those that suffer most."
    if len(axes) > 1:
        for panel, label in zip(axes, runs, strict=True):
            panel.set_title(style.wrapped_name(label, 24 if kind == "fates" else 40), loc="left", fontsize=10)
    return style.caption(axes[0], title, [note, *notes]) if ax is None else style.tidy(ax, title)
