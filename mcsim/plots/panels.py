"""Figures with a panel for each scenario, all on one scale."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd
from matplotlib.axes import Axes

from mcsim.core.errors import McsimError
from mcsim.plots.losses import fate_bars, fate_key, loss_grid
from mcsim.plots.outcomes import bar_edges, histogram, mark_history
from mcsim.plots.style import panels_for

MOST_PANELS = 12


def _panels(count: int, ax: Axes | None, across: int, size: tuple[float, float], lead: float) -> list[Axes]:
    """A panel of this size for each scenario, and `lead` inches for the labels on the left."""
    if ax is not None and count > 1:
        raise McsimError("this plot has a panel for each scenario. For one, plot from .results[label].")
    if count > MOST_PANELS:
        raise McsimError(f"this plot has a panel for each scenario, and takes up to {MOST_PANELS}.")
    across = min(across, count)
    whole = lead + across * size[0], 1.3 + -(-count // across) * size[1]
    return [ax] if ax is not None else panels_for(count, across, whole, sharey=True)


def histograms(
    frames: Sequence[pd.DataFrame], column: str, real: Sequence[Any], ax: Axes | None
) -> list[Axes]:
    """`real` has each scenario's value in history, or None."""
    several = len(frames) > 1
    axes = _panels(len(frames), ax, 1 + several, (4.6, 2.9) if several else (7.5, 3.5), 0.5)
    # The panels share their bars' edges, or their heights would not compare.
    every = pd.concat(frame[column] for frame in frames)
    edges, tallest = bar_edges(every.to_numpy(float)) if every.dtype.kind in "iuf" else None, 0.0
    for panel, frame, actual in zip(axes, frames, real, strict=True):
        mark_history(histogram(frame, column, edges=edges, ax=panel), frame[column], actual)
        tallest = max(tallest, panel.get_ylim()[1])
    limits = [limit for panel in axes for limit in panel.get_xlim()]
    for panel in axes:
        panel.set(xlim=(min(limits), max(limits)), ylim=(0, tallest))
    return axes


def loss_grids(shares: Mapping[str, pd.DataFrame], ax: Axes | None) -> list[Axes]:
    count = len(shares)
    axes = _panels(count, ax, 2 if count == 4 else 3, (3.9, 3.2) if count > 1 else (5.5, 3.8), 0.5)
    darkest = max(grid.max(axis=None) for grid in shares.values())
    return [loss_grid(grid, darkest, ax=panel) for panel, grid in zip(axes, shares.values(), strict=True)]


def fate_panels(shares: Mapping[str, pd.DataFrame], ax: Axes | None) -> list[Axes]:
    shown, several = len(next(iter(shares.values()))), len(shares) > 1
    axes = _panels(len(shares), ax, 4, (2.3 if several else 5, 0.9 + 0.22 * shown), 2.2)
    for panel, fates in zip(axes, shares.values(), strict=True):
        fate_bars(fates, ax=panel, key=not several)
    if several:
        key = fate_key(*shares.values())
        axes[0].figure.legend(
            handles=key, loc="outside right upper", frameon=False, handlelength=1, fontsize=9
        )
    return axes
