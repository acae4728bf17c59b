"""What a calibration found."""

import os
from collections.abc import Iterator
from typing import Any, TypeAlias

from mcsim.assumptions.drawing import Fitted
from mcsim.core.errors import McsimError
from mcsim.display.content import Content, Grid, Part, verbatim
from mcsim.display.wording import listed, percent, written
from mcsim.plots import Axes
from mcsim.results.dossier import USUAL_PLAY, Dossier, Reportable, one_figure
from mcsim.results.saved import is_saved
from mcsim.scenario.saving import PathLike
from mcsim.storage.folders import as_path
from mcsim.studies.calibrate import saving
from mcsim.studies.calibrate.matching import CUTOFF

# Below this effective sample size, a range's ends rest on a handful of rule sets.
ENOUGH_SETS = 100
RUNNERS_UP, MOST_SHOWN, MOST_NAMED = 3, 15, 3
_KEY = (
    "A shift is of the mean, and for a flag or a choice a plus is towards the last one named. "
    "A range holds nine rule sets in ten. A fact's sd covers the dice and the allowance, and a set is near "
    f"it within {CUTOFF} of those."
)
_TRUST = "A fit is no test of the model, and cannot supply a rule that is missing."


def _figure(value: Any) -> str:
    return f"{value:.3g}" if isinstance(value, float) and abs(value) < 999 else written(value)


def _span(low: Any, high: Any) -> str:
    between = " / " if isinstance(low, str | bool) else " to "
    return _figure(low) if low == high else f"{_figure(low)}{between}{_figure(high)}"


class Calibration(Reportable):
    """Get one from `mcsim.calibrate`. `sets` are equally likely rule sets, ready for `run_many`.

    `table` has each value's 90% range before and after, and whether it `moved` by more than chance. `facts`
    has each recorded fact, and `unreachable` those that no rule set comes near. `plausible` is the share of
    sets that were not ruled out, and `effective_sample_size` how many independent ones the fit is worth.
    """

    def __init__(self, found: saving.Found) -> None:
        self._found, self._made_by = found, found.fitted.call
        self.sets, self.table, self.facts = found.fitted.sets.reset_index(drop=True), found.table, found.facts
        self.unreachable = found.facts[~found.facts["reached"]].drop(columns="reached").reset_index(drop=True)
        self.plausible, self.effective_sample_size = found.plausible, found.fitted.effective

    def _findings(self) -> Iterator[str]:
        found, moved = self._found, list(self.table.index[self.table["moved"]])
        if facts := [
            f"{x.metric} in {x.battle} ({x.actual:.3g}, against {x.before:.3g})"
            for x in self.unreachable.itertuples()
        ]:
            yield (
                f"No rule set comes near {listed(facts, MOST_NAMED)}. Perhaps a rule is missing, or a range "
                "is too narrow. Such a fact has no say in the fit."
            )
        yield (
            f"The record rules out {percent(1 - self.plausible)} of {found.points:,} rule sets. Weighted by "
            "how well they fit, the rest have an effective sample size of "
            f"{self.effective_sample_size:,.0f}."
        )
        if self.effective_sample_size < ENOUGH_SETS:
            yield "That is too few, so the ranges will be too narrow. Raise points, or fit fewer values."
        if moved:
            names = listed(moved, MOST_NAMED)
            yield f"Of {len(self.table):,} values, {len(moved):,} moved by more than chance: {names}."
        else:
            yield f"None of {len(self.table):,} values moved by more than chance."

    @property
    def notes(self) -> list[str]:
        """What was ruled out and what moved, the allowance, and what the rules assume."""
        return [*self._findings(), *self._caveats]

    @property
    def _caveats(self) -> list[str]:
        return [f"The allowance is assumed: {self._found.allowance}.", *self._found.notes]

    def save(self, path: PathLike) -> None:
        """Write a folder at `path`, which `mcsim.read_results` reads and `assumptions=` takes."""
        saving.save(self._found, as_path(path))

    def _leaders(self) -> Any:
        return self.table.head(min(self.table["moved"].sum() + RUNNERS_UP, MOST_SHOWN))

    def plot(self, *, ax: "Axes | None" = None) -> Axes:
        """Draw the facts, and the values that moved most (only those on `ax`), and return the axes."""
        from mcsim.plots.records import calibration_figure

        fitted = self._found.fitted
        return calibration_figure(
            self.facts, self._leaders(), fitted.spans, self._heading, list(self._findings()), ax
        )

    @property
    def _heading(self) -> str:
        return f"{self._found.fitted.game}, calibrated to {self._found.fitted.record}"

    def _content(self) -> Content:
        found, seed = self._found, next(iter(self._found.recipes.values())).seed
        facts = [
            (
                verbatim(x.battle),
                verbatim(x.metric),
                *(f"{one:z.3g}" for one in (x.actual, x.before, x.after, x.sd)),
                percent(x.near) if x.reached else "out of reach",
            )
            for x in self.facts.itertuples()
        ]
        values = [
            (
                verbatim(x.Index),
                _figure(x.usual),
                _span(x.before_low, x.before_high),
                _span(x.after_low, x.after_high),
                f"{x.shift:+z.0%}" if x.moved else "may be chance",
            )
            for x in self._leaders().itertuples()
        ]
        parts: list[Part] = [
            f"{found.points:,} rule sets of {found.trials:,} trials, seed {seed}",
            Grid(["battle", "fact", "real", "before", "after", "sd", "sets near"], facts, range(2, 7)),
            Grid(
                ["value", "usual", "range before", "range after", "shift, of its range"], values, range(1, 5)
            ),
        ]
        return Content(self._heading, (), parts, [_KEY], list(self._findings()), self._caveats)

    def _dossier(self) -> Dossier:
        figure = one_figure("calibration", "The facts, and the values that moved most", self.plot)
        frames = {"table": self.table, "facts": self.facts, "sets": self.sets}
        methods = [self._found.method, USUAL_PLAY]
        return Dossier("a calibration", self._found.recipes, [figure], frames, {}, methods, trust=_TRUST)


Assumed: TypeAlias = Calibration | PathLike


def fitted_from(given: object) -> Fitted | None:
    """From a study's `assumptions`."""
    if given is None or isinstance(given, Calibration):
        return None if given is None else given._found.fitted
    if not isinstance(given, str | os.PathLike):
        raise McsimError(
            f"assumptions must be what mcsim.calibrate returns, or its folder, not {type(given).__name__}."
        )
    if not is_saved(given, [saving.INDEX]):
        raise McsimError(f"{given} is not a saved calibration. mcsim calibrate --out FOLDER writes one.")
    found = saving.read(as_path(given))
    if old := next((one for one in found.recipes.values() if one.other_rules), None):
        raise McsimError(
            f"{given} was calibrated under {old.other_rules}. Calibrate again, or use {old.release}."
        )
    return found.fitted
