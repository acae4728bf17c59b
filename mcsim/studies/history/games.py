"""Whether games played at a table could have come from the model."""

from math import nan

import numpy as np
import pandas as pd

from mcsim.core.errors import McsimError, find
from mcsim.display.content import Content, Grid
from mcsim.display.wording import listed, metric_words, percent
from mcsim.plots import Axes
from mcsim.results.calls import Call
from mcsim.results.dossier import USUAL_PLAY, Dossier, Reportable, one_figure
from mcsim.results.intervals import ROUNDING, rate
from mcsim.results.model import Results
from mcsim.results.records import Records, as_numbers, games_in
from mcsim.studies.history.record import COLUMNS, RARE

SERIES, LEAST_TRIALS, FACTS_NAMED = 4_000, 20, 3
_LIMITS = (
    "Only averages are tested, and a few games can show only a gross misfit. A misfit may lie in the assumed "
    "rules, or in people playing otherwise than mcsim's doctrine does."
)


class TableGames(Reportable):
    """Get one from `mcsim.history` with `records`. `fits` says whether the `games` could be the model's.

    `frame` has a row per fact: the games' average as `actual`, and the `share` of equally long series of
    battles whose average is as far out on that side. `share` is that of series as unusual in any fact.
    """

    def __init__(self, results: Results, records: Records) -> None:
        if len(results) < LEAST_TRIALS:
            raise McsimError(f"it takes at least {LEAST_TRIALS} trials to judge games, not {len(results)}.")
        self._results, name = results, results._recipe.name
        self._read = games_in(records, {name: results})
        self._made_by = Call("study", "history", (results._call,), {"records": self._read.plain})
        self.games = self._read.by_label[name]
        like = results._empty_frame[list(self.games)]
        real, played = as_numbers(self.games, like), as_numbers(results._columns(*like), like)
        self._series, actual = self._averages(real, played.to_numpy()), real.mean().to_numpy()
        below, above = (
            side(self._series, actual + x).mean(axis=0)
            for side, x in ((np.less, ROUNDING), (np.greater, -ROUNDING))
        )
        rows = []
        for metric, value, mean, at_most, at_least in zip(
            real, actual, played.mean(), below, above, strict=True
        ):
            condition = f"mean {metric} {'>=' if at_least <= at_most else '<='} {value:.4g}"
            share = rate(round(min(at_most, at_least) * SERIES), SERIES)
            rows.append((metric, value, mean, 50 * (at_most + 1 - at_least), condition, *share))
        self.frame = pd.DataFrame(rows, columns=COLUMNS)
        self.share = self._share_as_unusual(actual)
        self.fits = self.share >= RARE
        self._unseen = [
            x for x in real if not real[x].dropna().between(played[x].min(), played[x].max()).all()
        ]
        self.battle, self.source, self.calibration = f"{len(real):,} games", "your records", False
        self.lopsided = self.one_in = nan

    def _averages(self, real: pd.DataFrame, played: np.ndarray) -> np.ndarray:
        """Of series of battles as long as the games, with the same cells left blank."""
        rng, known = np.random.default_rng(self._results.seed), real.notna().to_numpy()
        totals = sum(played[rng.integers(len(played), size=SERIES)] * row for row in known)
        # The battles' own mean is uncertain too, which counts where the games are nearly as many.
        counts, mean = known.sum(axis=0), played.mean(axis=0)
        widening = np.where(counts > len(played) / 10, np.sqrt(1 + counts / len(played)), 1)
        return mean + (totals / counts - mean) * widening

    def _share_as_unusual(self, actual: np.ndarray) -> float:
        """By each series' rarest fact, which allows for looking at several (Westfall and Young's min-p)."""
        every = pd.DataFrame(np.vstack([self._series, actual]).round(9))
        tails = np.minimum(every.rank(method="max"), every.rank(method="max", ascending=False)).min(axis=1)
        return float((tails <= tails.iloc[-1]).mean())

    @property
    def verdict(self) -> str:
        """Whether the games fit the model, in a sentence or two."""
        count, odds = len(self.games), f"{percent(self.share)} of such series of battles are as unusual"
        games = f"These {count:,} games" if count > 1 else "This game's facts"
        if self.fits:
            return f"{games} fit the model: {odds}."
        worst = self.frame[self.frame["share"] < RARE].sort_values("share", kind="stable").head(FACTS_NAMED)
        misses = [f"{x.metric} ({x.actual:.3g}, against {x.mean:.3g})" for x in worst.itertuples()]
        return f"{games} do not fit the model: only {odds}. They differ most in {listed(misses)}."

    @property
    def notes(self) -> list[str]:
        """What no battle matched, the limits of the test, and what the rules assume."""
        unseen = f"Some games lie beyond every battle played, in {listed(self._unseen)}. Check those cells."
        return [*[unseen] * bool(self._unseen), *self._read.notes, _LIMITS, self._results._recipe.caveat]

    def plot(self, metric: str | None = None, *, ax: "Axes | None" = None) -> Axes:
        """Draw the games' average beside the model's, for each fact or only `metric`, on any `ax`."""
        from mcsim.plots.records import gaps_figure

        low, high = np.quantile(self._series, [0.05, 0.95], axis=0)
        facts = self.frame.assign(low=low, high=high, sd=self._series.std(axis=0), battle="")
        if metric is not None:
            facts = facts[facts["metric"] == find("recorded column", str(metric), facts["metric"])]
        key = "Each bar holds the averages of nine in ten series of as many battles as there are games."
        return gaps_figure(
            {"The model": facts}, "your games' average", self._heading, [key, self.verdict], ax
        )

    @property
    def _heading(self) -> str:
        results = self._results
        return f"{self.battle}, among {len(results):,} trials of {results._recipe.name}{results._given}"

    def _content(self) -> Content:
        rows = [
            (metric_words(x.metric), f"{x.actual:z.2f}", f"{x.mean:z.2f}", percent(x.share))
            for x in self.frame.itertuples()
        ]
        grid = Grid(["average", "your games", "the model", "series as far out"], rows, range(1, 4))
        return Content(self._heading, parts=[grid], caveats=self.notes, conclusion=self.verdict)

    def _dossier(self) -> Dossier:
        recipe, figure = self._results._recipe, one_figure("games", "The games beside the model", self.plot)
        methods = [
            f"The averages of {len(self.games):,} recorded games were set among those of {SERIES:,} equally "
            f"long series, drawn from {len(self._results):,} battles. The games were taken to fit unless "
            f"under {RARE:.0%} of series were as unusual in their rarest fact.",
            USUAL_PLAY,
        ]
        rare = listed(list(self.frame["metric"][self.frame["share"] < RARE])) or "none"
        found = f"Of {len(self.frame)} averages, those met in under {RARE:.0%} of series: {rare}."
        frames = {"facts": self.frame, "games": self.games}
        return Dossier(
            "set beside real games", {recipe.name: recipe}, [figure], frames, {"": [found]}, methods
        )
