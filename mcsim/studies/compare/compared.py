"""The numbers of a comparison: the results, how they differ, and how far assumptions move them."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from functools import cached_property

import pandas as pd

from mcsim.assumptions.drawing import Fitted
from mcsim.assumptions.ranges import Doubtful, assumptions_of
from mcsim.core.errors import McsimError, find
from mcsim.results.calls import Call, by_label
from mcsim.results.differences import changes, differences_between
from mcsim.results.model import Results
from mcsim.studies.compare.doubt import COLUMNS, Doubt


def stacked_by_label(frames: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """One frame above another, in the columns that all have, after a `scenario` column."""
    filled = {label: frame for label, frame in frames.items() if len(frame)} or frames
    stack = pd.concat(filled, names=["scenario"], join="inner")
    return stack.reset_index(level="scenario").reset_index(drop=True)


class Compared:
    def __init__(
        self,
        results: Mapping[str, Results],
        *,
        assumptions: bool | Fitted = False,
        workers: int | None = None,
    ) -> None:
        self.results, self._assumed, self._workers = dict(results), assumptions, workers
        self._recipes = {label: one._recipe for label, one in results.items()}

    @cached_property
    def frame(self) -> pd.DataFrame:
        """A row per scenario and trial, in the columns that every scenario has."""
        frame = stacked_by_label({label: one.frame for label, one in self.results.items()})
        named = [name for name in frame if frame[name].dtype.kind == "O" and name != "scenario"]
        kinds = dict.fromkeys(named, "category") | {"scenario": pd.CategoricalDtype(list(self.results))}
        return frame.astype(kinds)

    def summary(self) -> pd.DataFrame:
        """Each scenario's summary: scenario, metric, mean, low, high, sd, trials."""
        return stacked_by_label({label: one.summary() for label, one in self.results.items()})

    def differences(self, baseline: str | None = None) -> pd.DataFrame:
        """Each other scenario minus the one labelled `baseline` (the first, by default), paired on trial.

        The table has the columns scenario, metric, difference, low and high.
        """
        base = self._label(baseline)
        rows = [
            (label, metric, *estimate)
            for label, one in self.results.items()
            if label != base
            for metric, estimate in differences_between(self.results[base], one).items()
        ]
        return pd.DataFrame(rows, columns=["scenario", "metric", "difference", "low", "high"])

    def assumptions(self, baseline: str | None = None) -> pd.DataFrame:
        """How the main results, and their differences from the `baseline`, move across plausible rule sets.

        A row per scenario and metric has the `mean` over the sets, and nine in ten lie from `low` to `high`.
        `agreement` is the share on the same side of even as the usual values, and `verdict` judges it. Then
        come `difference`, `difference_low` and so on, where sets agree if their difference has the same sign.
        The rule sets are played when they are first needed.
        """
        base = self._label(baseline)
        if self._doubt is None:
            raise McsimError(f"the assumptions cannot be varied, since {self._why_no_doubt}.")
        return self._doubt.table(self.summary(), self.differences(base), base)

    def changes(self) -> pd.DataFrame:
        """The inputs in which the scenarios differ, by name, with a column for each scenario."""
        return changes(self._recipes)

    def _label(self, baseline: str | None) -> str:
        label = next(iter(self.results)) if baseline is None else baseline
        is_exact = isinstance(label, Hashable) and label in self.results
        return label if is_exact else find("baseline", str(label), self.results)

    @cached_property
    def _doubtful(self) -> Doubtful:
        return assumptions_of([one.playable()[1] for one in self._recipes.values()], None)

    @cached_property
    def _why_no_doubt(self) -> str:
        if any(one._conditions or not len(one) for one in self.results.values()):
            return "these are only some of the battles played"
        try:
            return "" if self._doubtful.varied else "no value has a range in every scenario"
        except McsimError:
            return "today's rules would not play the same battles"

    @cached_property
    def _doubt(self) -> Doubt | None:
        if self._why_no_doubt:
            return None
        checked = {
            x: replace(one, definition=one.playable()[1], checked=True) for x, one in self._recipes.items()
        }
        fitted = self._assumed if isinstance(self._assumed, Fitted) else None
        return Doubt(checked, self._doubtful, min(map(len, self.results.values())), fitted, self._workers)

    @property
    def _shown_doubt(self) -> Doubt | None:
        return self._doubt if self._assumed else None

    @cached_property
    def _doubts(self) -> pd.DataFrame:
        """What is shown of the assumptions, which may be nothing."""
        return self.assumptions() if self._shown_doubt else pd.DataFrame(columns=COLUMNS)

    @property
    def _call(self) -> Call:
        first = next(iter(self.results.values()))._call
        if len(self.results) == 1 and self._assumed is True:
            return first
        trials = {label: one._trials_played for label, one in self.results.items()}
        if len(set(trials.values())) > 1 and not first.methods:
            cases = [{"scenario": one, "label": x, "trials": trials[x]} for x, one in self._recipes.items()]
            return Call("comparison", "batch", (cases,), {"seed": first.keywords["seed"]})
        keywords = {**first.keywords, "trials": max(trials.values())}
        if self._assumed is not True and not first.methods:
            keywords["assumptions"] = self._assumed and self._assumed.call
        return Call("comparison", "compare", (by_label(self._recipes),), keywords, first.methods)
