"""How far a comparison's main results move with what was assumed."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import nan
from typing import Any

import numpy as np
import pandas as pd

from mcsim.assumptions.agreement import HOW_JUDGED, WITHOUT_NOISE, Outcomes, threshold_of
from mcsim.assumptions.drawing import Fitted, Sampling, draw
from mcsim.assumptions.ranges import Doubtful
from mcsim.display.wording import amount, listed, metric_words, percent
from mcsim.execution.experiment import Experiment
from mcsim.execution.runner import check_room, execute
from mcsim.results.dossier import MOST_SCENARIOS
from mcsim.results.metrics import headline, samples_of
from mcsim.storage.recipe import Recipe

# So as not to double a comparison's time, each scenario plays this share of its trials again, within bounds.
SHARE_OF_TRIALS, LEAST_BATTLES, MOST_BATTLES = 0.6, 2_000, 40_000
SETS_A_TRIAL, LEAST_TRIALS, STRUCTURES = 10, 20, 6
HELD_NAMED = 3
_OF_MEANS = ["mean", "low", "high", "agreement", "verdict"]
COLUMNS = ["scenario", "metric", *_OF_MEANS, "difference", *(f"difference_{x}" for x in _OF_MEANS[1:])]


def _sampling(trials: int, fitted: Fitted | None) -> Sampling:
    battles = min(max(trials * SHARE_OF_TRIALS, LEAST_BATTLES), MOST_BATTLES)
    points = 50 * int(min(round((battles * SETS_A_TRIAL) ** 0.5 / 50), battles / LEAST_TRIALS / 50))
    return Sampling(points, round(battles / points), structures=STRUCTURES, fitted=fitted)


class Doubt:
    """The scenarios played under the same few hundred rule sets, on the same dice within each."""

    def __init__(
        self,
        recipes: Mapping[str, Recipe],
        doubtful: Doubtful,
        trials: int,
        fitted: Fitted | None,
        workers: int | None,
    ) -> None:
        self.sampling = _sampling(trials, fitted)
        drawn, blocks = draw(list(recipes.values()), doubtful.varied, self.sampling), defaultdict(list)
        if len(recipes) > MOST_SCENARIOS:  # Fewer take no more room than a streamed run's parts do.
            check_room(drawn.sets, "Compare fewer scenarios, or leave the assumptions out.")

        def take(*frames: pd.DataFrame) -> None:
            for label, samples in zip(recipes, map(samples_of, frames), strict=True):
                for metric in headline(samples):
                    blocks[label, metric].append(samples[metric].reshape(-1, self.sampling.trials))

        execute(Experiment("compare", drawn.sets, take), workers=workers)
        self._battles = {key: np.concatenate(own) for key, own in blocks.items()}
        self._independent, self.methods = drawn.independent, [drawn.method, WITHOUT_NOISE, HOW_JUDGED]
        held = f"Held as each scenario has them: {listed(doubtful.held, HELD_NAMED)}." * bool(doubtful.held)
        self.notes = list(filter(None, [drawn.calibration, held, *doubtful.notes]))
        self.kind = f"{self.sampling.points:,} {'calibrated' if fitted else 'plausible'} rule sets"

    def _judged(self, battles: Any, threshold: float | None, usual: float) -> tuple[Any, ...]:
        outcomes = Outcomes.of(battles)
        found = (
            None
            if threshold in (None, usual)
            else outcomes.agreement(threshold or 0, usual, self._independent)
        )
        return (
            outcomes.means.mean(),
            *outcomes.middle,
            found.share if found else nan,
            found.verdict if found else "",
        )

    def table(self, summary: pd.DataFrame, differences: pd.DataFrame, baseline: str) -> pd.DataFrame:
        """Agreement is with what the usual values give."""
        moves, rows = differences.set_index(["scenario", "metric"])["difference"], []
        for label, metric, mean in summary[["scenario", "metric", "mean"]].to_numpy():
            if (battles := self._battles.get((label, metric))) is not None:
                even = None if metric == "draw" else threshold_of(metric, is_rate=battles.dtype == bool)
                own = self._judged(battles, even, mean)
                move: tuple[Any, ...] = (nan, nan, nan, nan, "")
                if (label, metric) in moves and (base := self._battles.get((baseline, metric))) is not None:
                    move = self._judged(battles.astype(float) - base, 0, moves[label, metric])
                rows.append((label, metric, *own, *move))
        return pd.DataFrame(rows, columns=COLUMNS)

    def shares(self, label: str, metric: str, counts: Any) -> list[tuple[float, float]]:
        """For each count of a metric, the range of its share of battles."""
        return [Outcomes.of(self._battles[label, metric] == count).middle for count in counts]


def ranges_in_words(
    doubts: pd.DataFrame, rates: set[str], *, of_differences: bool
) -> dict[tuple[str, str], tuple[str, str]]:
    """By scenario and metric, as a terminal and as a page would put them under an estimate."""
    columns = [f"{'difference_' * of_differences}{name}" for name in ("low", "high", "agreement")]
    cells = {}
    for label, metric, *ends, agreement in doubts.dropna(subset=columns[0])[
        ["scenario", "metric", *columns]
    ].to_numpy():
        low, high = (
            amount(end, rate=metric in rates, signed=of_differences).removesuffix(" pts") for end in ends
        )
        share = "" if np.isnan(agreement) else percent(agreement)
        cells[label, metric] = (
            f"[{low}, {high}] {share}".strip(),
            f"{low} to {high}" + f"; {share} agree" * bool(share),
        )
    return cells


def survival(doubts: pd.DataFrame, usual: pd.DataFrame, metrics: list[str]) -> Iterator[str]:
    """Whether one scenario's clear differences survive the assumptions. Both tables have only its rows."""
    doubts, usual = doubts.set_index("metric"), usual.set_index("metric")
    for metric in metrics:
        if metric in doubts.index and not usual["low"][metric] <= 0 <= usual["high"][metric]:
            share, verdict = doubts.loc[metric, ["difference_agreement", "difference_verdict"]]
            way = "rise" if usual["difference"][metric] > 0 else "fall"
            yield f"The {way} in {metric_words(metric)} is {verdict}: {percent(share)} of rule sets agree."
