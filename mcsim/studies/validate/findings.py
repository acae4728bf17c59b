"""What leaving each battle out showed."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from mcsim.display.content import Content, Grid, Phrase, verbatim
from mcsim.display.wording import listed, percent
from mcsim.plots import Axes
from mcsim.results import intervals
from mcsim.results.dossier import USUAL_PLAY, Dossier, Reportable, one_figure
from mcsim.studies.calibrate.evidence import Evidence
from mcsim.studies.calibrate.fit import ENOUGH_SETS
from mcsim.studies.calibrate.matching import Numbers, effective_size, weights_from
from mcsim.studies.history.record import RARE
from mcsim.studies.validate.predictions import predicted

NOT_BLIND = (
    "This is less than blind. The rules, ranges and doctrine were written with these battles in view, and "
    "leaving one out of the calibration does not undo that."
)
_KEY = (
    f"A share is that of battles at the real figure or beyond it, and * marks a miss: under {RARE:.0%}. An "
    "error is the continuous ranked probability score, in standard deviations, and lower is better."
)
_SCORED = (
    "Each battle's facts were then predicted from the weights that the other battles gave, and scored by the "
    "continuous ranked probability score against the same rule sets unweighted."
)


class Validation(Reportable):
    """Get one from `mcsim.validate`. `verdict` says whether calibration did better than the ranges alone.

    `frame` has a row per battle and fact, predicted with that battle `left_out`, beside the uncalibrated
    figures. `in_sample` is the same with no battle left out. `misses` are the rows whose `share` is under 5%,
    and `scores` has each battle's mean error.
    """

    def __init__(self, found: Evidence) -> None:
        self._made_by, matches = found.call, found.matches
        self._recipes, self._method, self._sampling = found.recipes, found.method, found.drawn.sampling
        self._caveats = [f"The allowance is assumed: {found.allowance.words}.", *found.notes]
        others = [weights_from([x for x in matches if x is not one]) for one in matches]
        self._plain = self._table(
            found, [np.full(self._sampling.points, 1 / self._sampling.points)] * len(matches)
        )
        plain = self._plain[["mean", "share", "error"]].add_prefix("uncalibrated_")
        self._left_out, together = (
            self._table(found, others),
            self._table(found, [weights_from(matches)] * len(matches)),
        )
        self.frame, self.in_sample = (
            table.drop(columns="sd").assign(left_out=table is not together).join(plain)
            for table in (self._left_out, together)
        )
        self.misses = self.frame[self.frame["share"] < RARE].reset_index(drop=True)
        scores = self.frame.groupby(["battle", "scenario"], sort=False)[
            ["error", "uncalibrated_error"]
        ].mean()
        scores["gain"] = 1 - (scores["error"] / scores["uncalibrated_error"]).fillna(1)
        self.scores = scores.assign(effective_sample_size=list(map(effective_size, others))).reset_index()

    @staticmethod
    def _table(found: Evidence, weights: Sequence[Numbers]) -> pd.DataFrame:
        histories = ((label, one.definition.history) for label, one in found.recipes.items())
        keys = [(history.battle, label) for label, history in histories if history]
        tables = pd.concat(map(predicted, found.matches, weights), keys=keys, names=["battle", "scenario"])
        return tables.reset_index(["battle", "scenario"]).reset_index(drop=True)

    @property
    def verdict(self) -> str:
        """Whether calibration did better than the uncalibrated ranges, by a t interval over the battles."""
        gains = self.scores["gain"].to_numpy()
        gain, low, high = intervals.mean(gains.mean(), gains.std(ddof=1), len(gains), 0)
        how = "did better" if low > 0 else "did worse" if high < 0 else "was not clearly better or worse"
        return (
            f"Calibration {how} than the uncalibrated ranges. It cut the error in {(gains > 0).sum()} of "
            f"{len(gains)} battles. The mean gain is {gain:+z.1%} (95% interval {low:+z.1%} to {high:+z.1%})."
        )

    def _findings(self) -> Iterator[str]:
        before = int((self.frame["uncalibrated_share"] < RARE).sum())
        yield f"Of {len(self.frame)} facts, {len(self.misses)} are missed, against {before} uncalibrated."
        for one in self.misses.itertuples():
            yield f"{one.battle}: {one.metric} was {one.actual:g}, and {one.mean:.3g} was predicted."
        if few := list(self.scores["scenario"][self.scores["effective_sample_size"] < ENOUGH_SETS]):
            yield f"The predictions of {listed(few)} rest on too few rule sets to trust. Raise points."

    @property
    def notes(self) -> list[str]:
        """The misses, why this is less than blind, and what the rules assume."""
        return [*self._findings(), NOT_BLIND, *self._caveats]

    def plot(self, *, ax: "Axes | None" = None) -> Axes:
        """Draw each prediction beside the real figure, on `ax` if it is given, and return the axes."""
        from mcsim.plots.records import gaps_figure

        predictions = {"Uncalibrated": self._plain, "Calibrated on the other battles": self._left_out}
        notes = ["Each bar holds nine battles in ten, and its dot is their mean.", self.verdict, NOT_BLIND]
        return gaps_figure(predictions, "the real figure", self._heading, notes, ax)

    @property
    def _heading(self) -> str:
        sampling, first = self._sampling, next(iter(self._recipes.values()))
        size = f"{sampling.points:,} rule sets of {sampling.trials:,} trials, seed {first.seed}"
        return f"{first.definition.schema.game}: each battle predicted from the others, with {size}"

    def _content(self) -> Content:
        def share(value: float) -> str:
            return percent(value) + " *" * (value < RARE)

        facts = [
            (
                verbatim(x.scenario),
                verbatim(x.metric),
                f"{x.actual:g}",
                f"{x.mean:.3g}",
                share(x.share),
                f"{x.uncalibrated_mean:.3g}",
                share(x.uncalibrated_share),
            )
            for x in self.frame.itertuples()
        ]
        scores = [
            (
                x.battle,
                f"{x.error:.2f}",
                f"{x.uncalibrated_error:.2f}",
                f"{x.gain:+z.0%}",
                f"{x.effective_sample_size:,.0f}",
            )
            for x in self.scores.itertuples()
        ]
        plain = Phrase("uncalib.", "Uncalibrated")
        parts = [
            Grid(["battle", "fact", "real", "mean", "share", plain, "share"], facts, range(2, 7)),
            Grid(["battle left out", "error", "uncalibrated", "gain", "effective sets"], scores, range(1, 5)),
        ]
        findings, caveats = list(self._findings()), [NOT_BLIND, *self._caveats]
        return Content(self._heading, (), parts, [_KEY], findings, caveats, self.verdict)

    def _dossier(self) -> Dossier:
        figure = one_figure("predictions", "Each prediction beside the real figure", self.plot)
        frames = {"predictions": self.frame, "in-sample": self.in_sample, "scores": self.scores}
        trust = "Each battle happened once, and its record is second-hand, so only a gross error can show."
        methods = [self._method, _SCORED, USUAL_PLAY]
        return Dossier(
            "each battle predicted from the others", self._recipes, [figure], frames, {}, methods, trust=trust
        )
