"""The kinds of figure that one scenario's results, or several side by side, can draw."""

from collections.abc import Iterable, Mapping, Sequence

import pandas as pd
from matplotlib.axes import Axes

from mcsim.core.errors import McsimError, find
from mcsim.plots.curves import cumulative
from mcsim.plots.history import mark_history
from mcsim.plots.losses import fate_bars, fate_key, loss_grid
from mcsim.plots.outcomes import bar_edges, histogram
from mcsim.plots.style import caption, panels_for, tidy, wrapped_name
from mcsim.results.fates import fates_side_by_side, loss_shares
from mcsim.results.model import Results, columns_of, empty_frame, recipe_of

KINDS = ("histogram", "cumulative", "losses", "fates")
MOST_PANELS = 12
Ships = str | Iterable[str] | None


def check_kind(kind: str, kinds: Sequence[str], metric: object, ships: Ships) -> str:
    kind = find("kind of plot", str(kind), kinds)
    if metric is not None and kind in ("losses", "fates"):
        raise McsimError(f"a plot of {kind} takes no metric.")
    if ships is not None and kind != "fates":
        raise McsimError("ships applies only to kind='fates'.")
    return kind


def _column(results: Mapping[str, Results], metric: object) -> str:
    first, *others = map(empty_frame, results.values())
    shared = [name for name in first if all(name in other for other in others)]
    return find("column", "margin" if metric is None else str(metric), shared)


def _panels(count: int, ax: Axes | None, across: int, size: tuple[float, float], lead: float) -> list[Axes]:
    """A panel of this size for each scenario, and `lead` inches for the labels on the left."""
    if ax is not None and count > 1:
        raise McsimError("this plot has a panel for each scenario. For one, plot from .results[label].")
    if count > MOST_PANELS:
        raise McsimError(f"this plot has a panel for each scenario, and takes up to {MOST_PANELS}.")
    across = min(across, count)
    whole = lead + across * size[0], 1.3 + -(-count // across) * size[1]
    return [ax] if ax is not None else panels_for(count, across, whole, sharey=True)


def _histograms(results: Mapping[str, Results], column: str, ax: Axes | None) -> list[Axes]:
    axes = _panels(
        len(results), ax, 1 + (len(results) > 1), (4.6, 2.9) if len(results) > 1 else (7.5, 3.5), 0.5
    )
    frames = [columns_of(one, ["winner", column]) for one in results.values()]
    # The panels share their bars' edges, or their heights would not compare.
    every = pd.concat(frame[column] for frame in frames)
    edges, tallest = bar_edges(every.to_numpy(float)) if every.dtype.kind in "iuf" else None, 0.0
    for panel, frame, one in zip(axes, frames, results.values(), strict=True):
        histogram(frame, column, edges=edges, ax=panel)
        if actual := recipe_of(one).definition.history:
            mark_history(panel, frame[column], actual.outcome.get(column))
        tallest = max(tallest, panel.get_ylim()[1])
    limits = [limit for panel in axes for limit in panel.get_xlim()]
    for panel in axes:
        panel.set(xlim=(min(limits), max(limits)), ylim=(0, tallest))
    return axes


def _curves(results: Mapping[str, Results], column: str, ax: Axes | None) -> Axes:
    outcomes = {label: columns_of(one, [column])[column] for label, one in results.items()}
    if any(series.dtype.kind not in "iuf" for series in outcomes.values()):
        raise McsimError(f"{column} is not a number, so it has no cumulative curve. Use kind='histogram'.")
    return cumulative(outcomes, ax=ax)


def _losses(results: Mapping[str, Results], ax: Axes | None) -> list[Axes]:
    shares, count = loss_shares(results), len(results)
    axes = _panels(count, ax, 2 if count == 4 else 3, (3.9, 3.2) if count > 1 else (5.5, 3.8), 0.5)
    darkest = max(grid.max(axis=None) for grid in shares.values())
    return [loss_grid(grid, darkest, ax=panel) for panel, grid in zip(axes, shares.values(), strict=True)]


def _fates(results: Mapping[str, Results], ships: Ships, ax: Axes | None) -> tuple[list[Axes], str]:
    shares, fleet = fates_side_by_side(results, ships)
    shown, several = len(next(iter(shares.values()))), len(results) > 1
    axes = _panels(len(results), ax, 4, (2.3 if several else 5, 0.9 + 0.22 * shown), 2.2)
    for panel, fates in zip(axes, shares.values(), strict=True):
        fate_bars(fates, ax=panel, key=not several)
    if several:
        key = fate_key(*shares.values())
        axes[0].figure.legend(
            handles=key, loc="outside right upper", frameon=False, handlelength=1, fontsize=9
        )
    chosen = ships is None and shown < fleet
    return axes, f"Of {fleet} ships, the {shown} shown are any carriers and those that suffer most." * chosen


def figure_of(
    results: Mapping[str, Results],
    kind: str,
    metric: object,
    *,
    ships: Ships,
    title: str,
    notes: Sequence[str],
    ax: Axes | None,
) -> Axes:
    """One of `KINDS`. A figure of its own carries the notes. The caller's axes take the title only."""
    if not all(map(len, results.values())):
        empty = next(label for label, one in results.items() if not len(one))
        raise McsimError(f"there are no trials to plot{f' in {empty}' * (len(results) > 1)}.")
    note = ""
    if kind == "histogram":
        axes = _histograms(results, _column(results, metric), ax)
    elif kind == "cumulative":
        axes = [_curves(results, _column(results, metric), ax)]
    elif kind == "losses":
        axes, note = _losses(results, ax), "Each cell is the share of battles with that pair of losses."
    else:
        axes, note = _fates(results, ships, ax)
    if len(axes) > 1:
        for panel, label in zip(axes, results, strict=True):
            panel.set_title(wrapped_name(label, 24 if kind == "fates" else 40), loc="left", fontsize=10)
    if ax is not None:
        return tidy(ax, title)
    return caption(axes[0], title, [note, *notes])
