"""`pick`: a trial worth replaying."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from mcsim.core.errors import find
from mcsim.library import ScenarioLike
from mcsim.outcomes.frame import WINS
from mcsim.results.metrics import headline, losses_of
from mcsim.results.model import Results, checked_results, metric_named
from mcsim.studies.history.record import actual_of

KINDS = ("typical", "historical", "extreme", "highest", "lowest")
Distances = NDArray[np.float64]


def telling_columns(results: Results) -> list[str]:
    """The columns that sum a battle up. Fleet carriers are among the carriers, and are not weighed twice."""
    left_out = (*WINS, *losses_of("fleet_carriers"))
    return ["winner", *(name for name in headline(results._empty_frame.columns) if name not in left_out)]


def _is_number(column: pd.Series) -> bool:
    return column.dtype.kind in "iuf"


def _distances(frame: pd.DataFrame, target: Mapping[str, Any]) -> Distances:
    """Summed over the columns, each in its own standard deviations."""
    total = np.zeros(len(frame))
    for name, value in target.items():
        gaps = (frame[name] - value if _is_number(frame[name]) else frame[name] != value).to_numpy(float)
        total += np.abs(gaps) / (gaps.std() or 1)
    return total


def _from_typical(results: Results) -> Distances:
    frame = results._columns(*telling_columns(results))
    middle = {name: one.median() if _is_number(one) else one.mode().iloc[0] for name, one in frame.items()}
    return _distances(frame, middle)


def _from_history(results: Results, against: ScenarioLike | None) -> Distances:
    actual = actual_of(results, against)
    frame = results._columns("trial", *actual.outcome)
    total = _distances(frame, actual.outcome)
    for ship, fate in actual.fates.items():
        total += ~frame.index.isin(_trials(results.given(f"`{ship}` == {fate!r}")))
    return total


def _trials(results: Results) -> Any:
    return results._columns("trial")["trial"].to_numpy() if len(results) else []


def pick(
    results: Results, *, kind: str = "typical", metric: str = "margin", against: ScenarioLike | None = None
) -> int:
    """The number of a trial of `results`, to pass to `results.replay`. Of equals, it is the first.

    `kind` is "typical" (nearest the median losses and score), "historical" (nearest the real outcome),
    or the "highest", "lowest" or most "extreme" (furthest from the median) in `metric`.
    For a what-if, `against` names the scenario of the real battle that "historical" goes by.
    """
    results, kind = checked_results(results), find("kind of trial", str(kind), KINDS)
    if kind == "typical":
        distances = _from_typical(results)
    elif kind == "historical":
        distances = _from_history(results, against)
    else:
        values = results._sample(metric_named(metric, [results])).astype(float)
        sizes = {"highest": values, "lowest": -values, "extreme": np.abs(values - np.median(values))}
        distances = -sizes[kind]
    return int(_trials(results)[np.argmin(distances)])
