"""Where the points come from: what each `vp.*` value adds to the margin, and how often that settles it."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from mcsim.core.errors import McsimError
from mcsim.core.ledger import Ledger
from mcsim.core.sides import SIDES
from mcsim.display.content import Content, Grid
from mcsim.execution.runner import DEFAULT_TRIALS
from mcsim.library import ScenarioLike
from mcsim.outcomes.frame import sudden_victors
from mcsim.outcomes.lines import check_rescorable
from mcsim.outcomes.scoring import DECIMALS, Points, tallies, to_nearest, worth
from mcsim.plots import Axes
from mcsim.results.calls import recorded
from mcsim.results.dossier import USUAL_PLAY, Dossier, Reportable, one_figure
from mcsim.results.model import Results
from mcsim.scenario.definition import Definition
from mcsim.studies.run import run

COLUMNS = ["value", "allies", "japan", "mean", "variance_share", "decides"]
LINES_NAMED = 3
LEGEND = (
    "allies, japan: mean points earned. margin: their difference. variance: the line's share of the "
    "margin's variance. decides: battles that would have another result if the line were worth nothing."
)
# By `vp.*` name: the points that a side earns by it, and those that it would lose if it were worth nothing.
Earnings = dict[str, tuple[Points, Points]]


def _earnings(definition: Definition, ledger: Ledger, line: str, side: str) -> Earnings:
    counts = tallies(definition, ledger, line, side)
    earned = {name: float(definition.value(name)) * count for name, count in counts}
    if not definition.scoring[line].rounded:
        return {name: (points, points) for name, points in earned.items()}
    exact = sum(earned.values(), np.zeros(len(ledger)))
    total = to_nearest(exact)
    # Rounding is shared out in proportion, so that the parts still add up to the margin.
    scale = np.divide(total, exact, out=np.ones_like(exact), where=exact != 0)
    return {name: (points * scale, total - to_nearest(exact - points)) for name, points in earned.items()}


def _all_earnings(definition: Definition, ledger: Ledger) -> Iterator[list[Earnings]]:
    """Both sides' earnings, a scoring line at a time, and then their handicaps."""
    for line in definition.scoring:
        yield [_earnings(definition, ledger, line, side) for side in SIDES]
    given = {side: np.full(len(ledger), worth(definition, f"handicap.{side}")) for side in SIDES}
    yield [{f"vp.handicap.{side}": (points, points)} for side, points in given.items()]


def _breakdown(definition: Definition, ledger: Ledger, margin: Points) -> pd.DataFrame:
    band, on_points = worth(definition, "draw_band"), sudden_victors(ledger) == 0

    def result(margins: Points) -> Points:
        return np.sign(margins) * (np.abs(margins) > band)

    lines = {
        name: one.value
        for name, one in definition.values.items()
        if name.startswith("vp.") and name.split(".")[1] in (*definition.scoring, "handicap") and one.value
    }
    rows = {name: [value, 0.0, 0.0, 0.0, 0.0, 0.0] for name, value in lines.items()}
    actual, centred, nothing = result(margin), margin - margin.mean(), (np.zeros(len(ledger)),) * 2
    variance = float(centred @ centred) if np.ptp(margin) else np.inf
    for by_side in _all_earnings(definition, ledger):
        for name in lines.keys() & {name for earnings in by_side for name in earnings}:
            (allies, allies_loss), (japan, japan_loss) = (one.get(name, nothing) for one in by_side)
            net, without = allies - japan, (margin - allies_loss + japan_loss).round(DECIMALS)
            share = float((net - net[0]) @ centred) / variance
            decides = ((result(without) != actual) & on_points).mean()
            rows[name][1:] = allies.mean(), japan.mean(), net.mean(), share, decides
    frame = pd.DataFrame(list(rows.values()), pd.Index(list(rows), name="line"), COLUMNS, dtype=float)
    return frame.sort_values(["variance_share", "decides"], ascending=False)


def _earned(allies: float, japan: float, net: float) -> list[str]:
    return [f"{allies:z.2f}", f"{japan:z.2f}", f"{net:+z.2f}"]


def _rate(share: float) -> str:
    return "<0.1%" if 0 < share < 0.001 else f"{share:z.1%}"


class PointSources(Reportable):
    """`frame` has a row for each `vp.*` value that is worth anything. Get one from `mcsim.points`."""

    def __init__(self, results: Results) -> None:
        self._results, recipe, ledger = results, results._recipe, results._ledger
        self.frame = _breakdown(recipe.definition, ledger, results.frame["margin"].to_numpy())
        self.never_matter: list[str] = list(self.frame.index[self.frame["decides"] == 0])
        self._sudden, self._caveat = float((sudden_victors(ledger) != 0).mean()), recipe.caveat
        self._heading = f"{recipe.name}: points in {results._size}"

    @property
    def notes(self) -> list[str]:
        """The lines that never matter, the battles that no line decides, and what the rules assume."""
        idle = self.frame.loc[self.never_matter, ["allies", "japan"]].any(axis="columns")
        groups = {"Never scored": idle.index[~idle], "Scored, but never changed a result": idle.index[idle]}
        notes = [f"{title}: {', '.join(names)}." for title, names in groups.items() if len(names)]
        if self._sudden:
            notes.append(f"Sudden victories end {_rate(self._sudden)} of battles, whatever the points.")
        return [*notes, self._caveat]

    def plot(self, *, ax: "Axes | None" = None) -> Axes:
        """Draw each line's points, variance and deciding rate (only points on `ax`), and return the axes."""
        from mcsim.plots.victory import point_sources

        return point_sources(self.frame, self._heading, self._caveat, ax)

    def _content(self) -> Content:
        rows = [
            (name, f"{value:g}", *_earned(*earned), f"{share:z.1%}", _rate(decides))
            for name, value, *earned, share, decides in self.frame.itertuples()
        ]
        rows.append(("all", "", *_earned(*self.frame[["allies", "japan", "mean"]].sum()), "", ""))
        header = ["line", "value", "allies", "japan", "margin", "variance", "decides"]
        grid, (*findings, caveat) = Grid(header, rows, range(1, len(header))), self.notes
        return Content(self._heading, parts=[grid], legend=[LEGEND], findings=findings, caveats=[caveat])

    def _dossier(self) -> Dossier:
        findings = [
            f"{one.Index} adds {one.mean:+z.2f} to the mean margin, makes {one.variance_share:z.0%} of its "
            f"variance, and decides {_rate(one.decides)} of battles."
            for one in self.frame.head(LINES_NAMED).itertuples()
        ]
        figures, frames = [one_figure("lines", "What each line adds", self.plot)], {"lines": self.frame}
        results = self._results
        methods = [
            f"The points of {len(results):,} battles{results._given} were counted line by line. A line "
            "decides a battle if the result would be another without it.",
            USUAL_PLAY,
        ]
        played = {results._recipe.name: results._recipe}
        return Dossier("where the points come from", played, figures, frames, {"": findings}, methods)


@recorded
def points(
    results: Results | ScenarioLike,
    *,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
) -> PointSources:
    """Where one scenario's victory points come from, and which lines decide battles.

    `results` may be a scenario, which is first played as `run` would with `trials`, `seed` and `workers`.
    The answer prints and plots. Its `frame` has a row per `vp.*` value, and `never_matter` lists those that
    changed no result.
    """
    if isinstance(getattr(results, "results", None), dict):
        raise McsimError("points takes one scenario at a time: pick one from the comparison's `results`.")
    if not isinstance(results, Results):
        results = run(results, trials=trials, seed=seed, workers=workers)
    if not len(results):
        raise McsimError("there are no trials to count points in.")
    check_rescorable(results._recipe.definition)
    return PointSources(results)
