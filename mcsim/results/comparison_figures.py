"""The kinds of figure that a comparison can draw."""

from collections.abc import Collection, Iterable, Sequence
from typing import TYPE_CHECKING

import pandas as pd
from matplotlib.axes import Axes

from mcsim.core.errors import McsimError, find
from mcsim.plots.estimates import estimate_panels
from mcsim.results import figures
from mcsim.results.metrics import CARRIERS_LOST, leading_panels
from mcsim.results.tables import short_labels

if TYPE_CHECKING:
    from mcsim.results.comparison import Comparison

KINDS = ("means", "differences", *figures.KINDS)
Metrics = str | Iterable[str] | None


def default_panels(estimates: pd.DataFrame) -> list[list[str]]:
    """Carriers lead only if every scenario has them."""
    carriers = (estimates["metric"] == CARRIERS_LOST[0]).sum() == estimates["scenario"].nunique()
    return leading_panels([name for name in estimates["metric"] if carriers or name not in CARRIERS_LOST])


def _chosen_panel(metrics: str | Iterable[str], known: Sequence[str], rates: Collection[str]) -> list[str]:
    given = metrics if isinstance(metrics, Iterable) and not isinstance(metrics, str) else [metrics]
    panel = [find("metric", str(metric), known) for metric in given]
    if len({metric in rates for metric in panel}) != 1:
        raise McsimError("a panel takes one metric or more: all shares of battles, or all means.")
    return panel


def figure_of(
    comparison: "Comparison",
    kind: str,
    metric: Metrics,
    *,
    baseline: str | None,
    ships: figures.Ships,
    heading: str,
    rates: Collection[str],
    ax: Axes | None,
) -> Axes:
    kind, names = figures.check_kind(kind, KINDS, metric, ships), short_labels(list(comparison.results))
    if baseline is not None and kind != "differences":
        raise McsimError("baseline applies only to kind='differences'.")
    of_margin = metric == "margin" or (metric is None and kind in ("histogram", "cumulative"))
    notes = [note[0].upper() + note[1:] for note in comparison.notes if of_margin or note[:7] != "margin "]
    if kind in figures.KINDS:
        results = {names[label]: one for label, one in comparison.results.items()}
        return figures.figure_of(results, kind, metric, ships=ships, title=heading, notes=notes, ax=ax)
    if kind == "differences" and len(names) < 2:
        raise McsimError("differences need two scenarios or more.")
    estimates = comparison.differences(baseline) if kind == "differences" else comparison.summary()
    if estimates.empty:
        raise McsimError("there are no trials to plot.")
    if kind == "differences":
        base = next(iter(names)) if baseline is None else baseline
        base = base if base in names else find("baseline", str(base), names)
        heading = f"Difference from {names[base]}\n{heading}"
    known = list(estimates["metric"].unique())
    panels = default_panels(estimates) if metric is None else [_chosen_panel(metric, known, rates)]
    estimates["scenario"] = estimates["scenario"].map(names)
    return estimate_panels(estimates, panels, rates, title=heading, notes=notes, ax=ax)
