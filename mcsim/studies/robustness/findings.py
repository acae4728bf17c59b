"""What a robustness study found."""

from collections.abc import Iterator
from math import nan
from typing import NamedTuple

import numpy as np
import pandas as pd

from mcsim.assumptions.agreement import HOW_JUDGED, WITHOUT_NOISE, Agreement, Outcomes
from mcsim.assumptions.drawing import Drawn
from mcsim.display.content import Content, Grid, Part
from mcsim.display.text import plus_minus, with_error
from mcsim.display.wording import amount, listed, metric_words, percent, written
from mcsim.plots import Axes
from mcsim.results import intervals
from mcsim.results.dossier import Dossier, Reportable, one_figure
from mcsim.results.labels import labels_of
from mcsim.storage.recipe import Recipe
from mcsim.studies.robustness.drivers import Inputs
from mcsim.studies.robustness.reversal import UNTESTED, where_it_fails
from mcsim.studies.robustness.screening import true_spread

VERDICTS = ("positive", "negative", "undecided")
RUNNERS_UP, MOST_LEADERS, MOST_FAMILIES = 3, 12, 5
_KEY = (
    "± is a 95% interval; those of the effects hold for all the assumptions at once. A share of variance is "
    "of what the rules account for, and not the dice."
)
_CHOICES = "For a place or a choice, the range names the two of its values that differ most in effect."
_TRUST = "Assumed values are varied over their stated ranges, but a missing rule is missing from every set."
_ANALYSIS = (
    "Groups of assumptions were ranked by the variance that a straight-line fit explains, and single ones by "
    "forward selection with Bonferroni's correction. Conditions for a reversal were sought on half the rule "
    "sets and tested on the other half."
)


class Study(NamedTuple):
    recipes: tuple[Recipe, ...]
    metric: str
    is_rate: bool
    threshold: float | None
    held: tuple[str, ...]
    notes: tuple[str, ...]


class Robustness(Reportable):
    """Get one from `mcsim.robustness`. `verdict` is "robust", "leaning" or "open", of the `finding`.

    `agreement` is the share of rule sets that bear it out, and `middle` where nine in ten of them lie.
    `groups`, `families` and `ranking` have a row for each group of assumptions, family of ratings and single
    value. `reversal` says where the finding fails: under `conditions`, as measured in `held_out`.
    `frame` has a row per rule set, and `values` the assumptions played there. `share_positive`,
    `share_negative` and `share_undecided` are the sets whose own few battles put b clearly above a, clearly
    below, or neither. `spread` is the sd from set to set, apart from dice `noise`.
    """

    def __init__(self, study: Study, drawn: Drawn, measured: pd.DataFrame) -> None:
        self._study, self._paired, self._seed = study, len(study.recipes) == 2, study.recipes[0].seed
        self._names = labels_of(study.recipes)
        self._trials, self._method, self._independent = drawn.sampling.trials, drawn.method, drawn.independent
        means = measured["difference" if self._paired else "mean"].to_numpy()
        noise, nonzero = (measured.pop(name).to_numpy() for name in ("noise", "nonzero"))
        self._outcomes = outcomes = Outcomes(means, noise, nonzero, self._trials)
        self._spread = true_spread(means, noise, self._seed)
        self.metric, self.held, self.notes = study.metric, list(study.held), list(study.notes)
        self.values = pd.DataFrame({x.name: drawn.values_of(x) for x in drawn.varied}).rename_axis("point")
        self.mean, self.spread, self.middle = float(means.mean()), self._spread[0], outcomes.middle
        self.noise = float(np.sqrt(outcomes.noise.mean()))
        self.frame = measured.reset_index()
        shares = [nan] * len(VERDICTS)
        if self._paired:
            codes = np.select([measured["low"] > 0, measured["high"] < 0], [0, 1], 2)
            self.frame["verdict"] = pd.Categorical.from_codes(codes, VERDICTS)
            shares = (np.bincount(codes, minlength=len(VERDICTS)) / len(codes)).tolist()
        self.share_positive, self.share_negative, self.share_undecided = shares
        self._judge(drawn)

    def _judge(self, drawn: Drawn) -> None:
        # Copies of one calibrated set would pass for evidence that each of its values matters.
        distinct, threshold = np.unique(drawn.origins, return_index=True)[1], self._study.threshold
        inputs = Inputs.of(drawn, self._outcomes, self.metric).take(distinct)
        correlated = bool(drawn.sampling.correlation or drawn.calibrated)
        self.groups, self.families = inputs.by_group(), inputs.by_family().reset_index(drop=True)
        self.ranking = inputs.singles(correlated=correlated).reset_index(drop=True)
        self._agreement, self.verdict, reversal = Agreement(nan, nan, nan), "", UNTESTED
        if threshold is not None:
            self._agreement = self._outcomes.agreement(threshold, self.mean, self._independent)
            failing = self._outcomes.agreeing(threshold, 2 * threshold - self.mean)[distinct]
            reversal = where_it_fails(inputs, failing, self._seed, correlated=correlated)
            self.verdict = self._agreement.verdict
        self.agreement = self._agreement.share
        self.reversal, self.conditions, self.held_out = reversal

    def _amount(self, value: float) -> str:
        return amount(value, rate=self._study.is_rate, signed=self._paired)

    @property
    def finding(self) -> str:
        """What the verdict is about, as a sentence. It is empty if there is no threshold to test."""
        threshold, words = self._study.threshold, metric_words(self.metric)
        first, last = (f'"{name}"' for name in (self._names[0], self._names[-1]))
        if threshold is None:
            return ""
        side = int(np.sign(self.mean - threshold))
        if self._paired and not threshold:
            how = ["the same in {} as", "higher in {} than", "lower in {} than"][side].format(last)
            return f"{words}: {how} in {first}."
        subject = f"{last} minus {first}" if self._paired else first
        return f"{words}: {['at', 'above', 'below'][side]} {self._amount(threshold)} in {subject}."

    def summary(self) -> pd.DataFrame:
        """The three shares, the mean, the spread and the agreement: quantity, value, low, high."""
        verdicts = VERDICTS if self._paired else ()
        rows = [(f"share_{x}", *intervals.estimate(self.frame["verdict"].eq(x).to_numpy())) for x in verdicts]
        sd = intervals.spread(self._outcomes.means)
        rows += [("mean", *intervals.mean(self.mean, sd, self._independent, 1 / self._trials))]
        rows += [("spread", *self._spread)] + [("agreement", *self._agreement)] * bool(self.verdict)
        return pd.DataFrame(rows, columns=["quantity", "value", "low", "high"])

    def plot(self, *, ax: "Axes | None" = None) -> Axes:
        """Draw the results beside what drives them (only the ranking on `ax`). Returns the axes."""
        from mcsim.plots.assumptions import Spread, robustness_figure

        study, title = self._study, self._conclusion or self._subject
        spread = Spread(self._outcomes.settled, study.threshold, self.metric, study.is_rate, self._paired)
        notes = [f"{self._size}. {self.reversal}", *self.notes[-1:]]
        return robustness_figure(spread, self.groups, self._leaders(), title, notes, ax)

    def _leaders(self) -> pd.DataFrame:
        return self.ranking.head(min(self.ranking["clear"].sum() + RUNNERS_UP, MOST_LEADERS))

    @property
    def _subject(self) -> str:
        return f"{metric_words(self.metric)}: " + " minus ".join(f'"{name}"' for name in self._names[::-1])

    @property
    def _size(self) -> str:
        played = f"{len(self.frame):,} rule sets of {self._trials:,} trials, seed {self._seed}"
        return f"{self.values.shape[1]:,} assumptions varied over {played}"

    @property
    def _conclusion(self) -> str:
        if not self.verdict:
            return ""
        share, low, high = map(percent, self._agreement)
        return f"{self.finding} {share} of rule sets agree ({low} to {high}). Verdict: {self.verdict}."

    def _overview(self) -> Grid:
        summary, rate = self.summary().set_index("quantity"), self._study.is_rate
        rows = [
            (
                "Mean" + " difference" * self._paired,
                with_error(*summary.loc["mean"], rate=rate, signed=self._paired),
            ),
            ("Nine rule sets in ten", " to ".join(map(self._amount, self.middle))),
            ("Standard deviation, apart from the dice", with_error(*self._spread, rate=rate)),
        ]
        return Grid(["over all rule sets", "estimate"], rows, [1])

    def _groups_grid(self) -> Grid | str:
        rows = [
            (group, count, "too few rule sets" if np.isnan(share[0]) else with_error(*share))
            for group, count, *share in self.groups.itertuples(index=False)
        ]
        return Grid(["group of assumptions", "values", "share of variance"], rows, [1, 2]) if rows else ""

    def _effects_grid(self, leaders: pd.DataFrame, header: list[str], about: list[str]) -> Grid | str:
        if leaders.empty:
            return ""
        numbers = leaders[["effect", "low", "high"]].to_numpy().tolist()
        effects = plus_minus(numbers, rate=self._study.is_rate, signed=True)
        shares = [percent(one.share) if one.clear else "may be chance" for one in leaders.itertuples()]
        rows = list(zip(leaders.iloc[:, 0], about, effects, shares, strict=True))
        return Grid([*header, "effect, low to high", "share of variance"], rows, [2, 3])

    def _findings(self) -> Iterator[str]:
        if groups := list(self.groups["group"][self.groups["low"] > 0][:RUNNERS_UP]):
            yield f"The doubt comes mainly from {listed(groups)}."
        drivers = list(self.ranking["parameter"][self.ranking["clear"]])
        yield (
            f"Of single assumptions, it depends most on {listed(drivers[:RUNNERS_UP])}."
            if drivers
            else "No single assumption stands out from chance. More rule sets or more trials may find some."
        )
        yield self.reversal or "There is no finding to judge. Give a threshold, or a second scenario."

    def _content(self) -> Content:
        caveats = [f"Held as each scenario has them: {', '.join(self.held)}."] * bool(self.held)
        if refused := int((self.frame["refused"] > 0).sum()):
            caveats += [
                f"In {refused:,} rule sets the game refused a sampled value, which kept its usual one."
            ]
        leaders, families = self._leaders(), self.families[self.families["clear"]].head(MOST_FAMILIES)
        ranges = [f"{written(one['from'])} to {written(one['to'])}" for one in leaders.to_dict("records")]
        parts: list[Part] = [
            self._size,
            self._overview(),
            self._groups_grid(),
            self._effects_grid(families, ["family of ratings", "ratings"], list(families["ratings"])),
            self._effects_grid(leaders, ["assumption", "range"], ranges),
        ]
        legend = [_KEY, _CHOICES * any(isinstance(end, str) for end in leaders["from"])]
        names = zip(self._study.recipes, self._names, strict=True)
        lead = [f"{recipe.name}: {name}" for recipe, name in names if name != recipe.name]
        findings, caveats = list(self._findings()), [*caveats, *self.notes]
        return Content(self._subject, lead, parts, legend, findings, caveats, self._conclusion)

    def _dossier(self) -> Dossier:
        played = dict(zip(self._names, self._study.recipes, strict=True))
        figure = one_figure("robustness", "Every rule set, and what drives the result", self.plot)
        frames = {"summary": self.summary(), "groups": self.groups, "families": self.families}
        frames |= {"ranking": self.ranking, "points": self.frame, "values": self.values}
        mean, least, most = map(self._amount, (self.mean, *self.middle))
        findings = [
            f"{self._subject} is {mean} on average, and from {least} to {most} in nine rule sets in ten."
        ]
        dice = "The two scenarios shared their dice within each set." * self._paired
        methods = [self._method, dice, WITHOUT_NOISE, _ANALYSIS, HOW_JUDGED * bool(self.verdict)]
        return Dossier(
            "how far the assumptions matter", played, [figure], frames, {"": findings}, methods, trust=_TRUST
        )
