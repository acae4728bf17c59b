"""Where the real outcome falls among the battles played."""

from collections.abc import Iterator
from functools import partial
from math import inf, nan
from typing import Any

import numpy as np
import pandas as pd

from mcsim.core.errors import McsimError, blamed, find, fold
from mcsim.core.sides import SIDES, enemy_of
from mcsim.display.content import Content, Gallery, Grid, Phrase, Picture, on_page
from mcsim.display.wording import listed, metric_words, written
from mcsim.library import ScenarioLike, load
from mcsim.plots import Axes
from mcsim.results.dossier import USUAL_PLAY, Dossier, Reportable
from mcsim.results.intervals import rate
from mcsim.results.model import Results
from mcsim.results.saved import slug
from mcsim.scenario.document import Actual
from mcsim.scenario.model import definition_of

COLUMNS = ["metric", "actual", "mean", "percentile", "condition", "share", "low", "high"]
RARE = 0.05
_CALIBRATED = "This battle was used to calibrate the model, so agreement with it is no independent test."
_WHAT_IF = "This is a what-if. The real battle is only a yardstick."
_HELD_OUT = "This battle was not used to calibrate the model."
_PARTLY_SET = "Some values were set from this battle, so agreement with it is only a partial test."


def actual_of(results: Results, against: ScenarioLike | None) -> Actual:
    """The record, with each value as its column of the frame has them."""
    owner = results._recipe.definition if against is None else definition_of(load(against))
    if owner.history is None:
        name = results._recipe.name if against is None else owner.name
        raise McsimError(
            f"{name} has no history of its own. To set a what-if beside a real battle, name that battle's "
            "scenario with against= (--against on the command line)."
        )
    frame, outcome = results._empty_frame, {}
    with blamed(f"{owner.name}: history.outcome"):
        for given, value in owner.history.outcome.items():
            if against is None or _can_tell(frame, given, value):
                column = find("column", given, frame.columns)
                outcome[column] = _as_in(frame[column], value)
    if not outcome:
        raise McsimError(f"these results have none of the columns in the history of {owner.name}.")
    ships = results._ships
    fates = {ship: fate for ship, fate in owner.history.fates.items() if ship in ships}
    return owner.history.model_copy(update={"outcome": outcome, "fates": fates})


def _can_tell(frame: pd.DataFrame, column: str, value: Any) -> bool:
    """Another scenario's results, or older ones, may lack a recorded column or its label."""
    if column in frame and isinstance(frame[column].dtype, pd.CategoricalDtype):
        return fold(str(value)) in map(fold, frame[column].cat.categories)
    return column in frame


def _as_in(column: pd.Series, value: Any) -> Any:
    if isinstance(column.dtype, pd.CategoricalDtype):
        return find("label", str(value), column.cat.categories)
    is_flag = column.dtype.kind == "b"
    if value not in (True, False) if is_flag else isinstance(value, str | bool):
        raise McsimError(f"{column.name} is {'true or false' if is_flag else 'a number'}, not {value!r:.40}.")
    return bool(value) if is_flag else value


def _lopsided(outcome: dict[str, Any]) -> str:
    """The side that lost more loses at least as many, and the other no more. Carriers count, if any sank."""
    for kind in ("carriers_lost", "ships_lost"):
        lost = {side: outcome[f"{side}_{kind}"] for side in SIDES if f"{side}_{kind}" in outcome}
        if len(set(lost.values())) == 2:
            loser = max(lost, key=lost.__getitem__)
            winner = enemy_of(loser)
            return f"{loser}_{kind} >= {lost[loser]} and {winner}_{kind} <= {lost[winner]}"
    return ""


def _even(outcome: dict[str, Any]) -> str:
    """For a battle with even losses, the same again."""
    lost = [f"{side}_ships_lost" for side in SIDES]
    return " and ".join(f"{name} == {outcome[name]}" for name in lost) if set(lost) <= set(outcome) else ""


def _places(results: Results, actual: Actual) -> Iterator[tuple[Any, ...]]:
    """For each fact, its mean and percentile, and the condition for matching it or going beyond it."""
    frame = results._columns(*actual.outcome)
    for column, value in actual.outcome.items():
        if isinstance(value, bool | str):
            yield column, value, nan, nan, f"{column} == {value!r}"
        else:
            played = frame[column].to_numpy()
            percentile = 50 * (np.mean(played < value) + np.mean(played <= value))
            beyond = ">=" if percentile >= 50 else "<="
            yield column, value, played.mean(), percentile, f"{column} {beyond} {value}"
    for ship, fate in actual.fates.items():
        yield ship, fate, nan, nan, f"{ship if ship.isidentifier() else f'`{ship}`'} == {fate!r}"


def _one_in(share: float) -> str:
    rounded = float(f"{1 / share:.2g}")
    return f"{rounded:,.1f}".removesuffix(".0")


class History(Reportable):
    """Get one from `mcsim.history`.

    `frame` has a row per known fact: the `share` of battles that meet its `condition`, with a 95% interval.
    `lopsided` is the share at least as one-sided as the real one, and `one_in` its reciprocal.
    """

    def __init__(self, results: Results, against: ScenarioLike | None) -> None:
        self._results, self._actual = results, (actual := actual_of(results, against))
        owner = results._recipe.definition if against is None else definition_of(load(against))
        recorded = owner.history.outcome if owner.history and against is not None else {}
        self._left_out = [column for column in recorded if column not in actual.outcome]
        self.battle, self.source, self.calibration = actual.battle, actual.source, actual.calibration
        places = list(_places(results, actual))
        lopsided = _lopsided(actual.outcome)
        if condition := lopsided or _even(actual.outcome):
            places.insert(0, ("lopsided" if lopsided else "even", True, nan, nan, condition))
        rows = [(*place, *rate(len(results.given(place[-1])), len(results))) for place in places]
        self.frame = pd.DataFrame(rows, columns=COLUMNS)
        share = float(self.frame["share"].iloc[0]) if condition else nan
        self.lopsided, self.one_in = share if lopsided else nan, 1 / share if share else inf

    @property
    def verdict(self) -> str:
        """How rare so one-sided a battle was, in a sentence. Empty if the record has no losses."""
        if np.isnan(self.one_in):
            return ""
        likeness = "cost each side as many ships" if np.isnan(self.lopsided) else "was this lopsided"
        condition, share, low, high = self.frame.iloc[0][COLUMNS[-4:]]
        if not share:
            found = f"None of {len(self._results):,} battles {likeness} (at most 1 in {_one_in(high)})"
        else:
            interval = f"95% interval: 1 in {_one_in(high)} to 1 in {_one_in(low)}"
            found = f"About 1 battle in {_one_in(share)} {likeness} ({interval})"
        return f"{found}: {condition}."

    @property
    def notes(self) -> list[str]:
        """Whether the battle was used for calibration, its source, and what the rules assume."""
        recipe = self._results._recipe
        what_if = "" if recipe.definition.history else _WHAT_IF
        left_out = listed(self._left_out)
        left_out = left_out and f"Left out, since these results do not record the like: {left_out}."
        about = [self._independence(), self._actual.note, f"Source: {self.source}"]
        return list(filter(None, [what_if, left_out, *about, recipe.caveat]))

    def _independence(self) -> str:
        """How far agreement with the record tests the model."""
        options = "+".join(self._results._recipe.definition.historical_options)
        if not options:
            return _CALIBRATED if self.calibration else _HELD_OUT
        use = _CALIBRATED if self.calibration else _PARTLY_SET
        return f"{use} What +{options} sets is taken from history, and is not predicted."

    def plot(self, metric: str | None = None, *, ax: "Axes | None" = None) -> Axes:
        """Each recorded column's distribution with the real value marked, or only that of `metric`.

        It returns the first panel's axes. Given `ax`, it draws one column there.
        """
        from mcsim.plots.outcomes import history_figure

        outcome = self._actual.outcome
        columns = list(outcome) if metric is None else [find("recorded column", str(metric), outcome)]
        frame = self._results._columns("winner", *columns)
        footer = " ".join([self.verdict, self._independence()])
        return history_figure(frame, {name: outcome[name] for name in columns}, self._heading(), footer, ax)

    def _heading(self) -> str:
        results = self._results
        return f"{self.battle}, among {len(results):,} trials of {results._recipe.name}{results._given}"

    def _facts(self) -> pd.DataFrame:
        return self.frame[~self.frame["metric"].isin(["lopsided", "even"])]

    def _content(self) -> Content:
        rows = []
        for one in self._facts().itertuples():
            mean = f"{one.mean:.3g}" if one.mean < 1000 else f"{one.mean:.0f}"
            numbers = ("", "") if np.isnan(one.mean) else (written(one.actual), mean)
            rows.append((one.condition, *numbers, f"{one.share:.1%}", f"{one.low:.1%} to {one.high:.1%}"))
        header = ["as in history, or beyond", "real", "mean", "battles", "95% interval"]
        parts = Phrase(self.verdict, ""), Grid(header, rows, range(1, 5))
        return Content(self._heading(), parts=parts, findings=[on_page(self.verdict)], caveats=self.notes)

    def _dossier(self) -> Dossier:
        facts, content = self._facts(), self._content()
        rare = listed(list(facts["condition"][facts["share"] < RARE])) or "none"
        found = f"Of {len(facts)} recorded facts, those met in under {RARE:.0%} of battles: {rare}."
        content = content._replace(findings=[*content.findings, found])
        columns, frames = self._actual.outcome, {"facts": self.frame}
        pictures = [Picture(slug(one), metric_words(one), partial(self.plot, one), 3.2) for one in columns]
        gallery = Gallery("The real outcome among the battles", "The dashed line is what happened.", pictures)
        recipe = self._results._recipe
        methods = [
            f"Each of {len(facts)} recorded facts was set among {len(self._results):,} "
            f"battles{self._results._given}, as the share of them that reach it or go beyond it, with "
            "Wilson's 95% interval.",
            USUAL_PLAY,
        ]
        return Dossier("set beside history", {recipe.name: recipe}, [gallery], frames, {}, methods, content)
