"""Doctrine against doctrine."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.patches import Rectangle
from matplotlib.ticker import PercentFormatter

from mcsim.plots.style import COLOURS, INK, axes_for, caption, literal, tidy


def _labels(mix: pd.Series) -> list[str]:
    return [literal(str(name), 16) + (f"\n(play {part:.0%})" if part else "") for name, part in mix.items()]


def payoff_matrix(
    matrix: pd.DataFrame,
    mix: Mapping[str, pd.Series],
    *,
    title: str = "",
    notes: Sequence[str] = (),
    ax: Axes | None = None,
) -> Axes:
    """The Allies' share in each pairing, shaded towards the side that it favours."""
    rows, columns = matrix.shape
    axes = axes_for(ax, max(3 + 1.4 * columns, 8), 2.2 + 0.65 * rows)
    shades = LinearSegmentedColormap.from_list("sides", [COLOURS["japan"], "white", COLOURS["allies"]])
    axes.imshow(matrix.to_numpy(), cmap=shades, vmin=0, vmax=1, aspect="auto")
    for (row, column), share in np.ndenumerate(matrix.to_numpy()):
        ink = "white" if abs(share - 0.5) > 0.35 else "black"
        axes.text(column, row, f"{share:.1%}", ha="center", va="center", color=ink)
        if mix["allies"].iloc[row] and mix["japan"].iloc[column]:
            axes.add_patch(Rectangle((column - 0.48, row - 0.47), 0.96, 0.94, fill=False, color=INK, lw=2))
    axes.set_xticks(range(columns), _labels(mix["japan"]), fontsize=9)
    axes.set_yticks(range(rows), _labels(mix["allies"]), fontsize=9)
    axes.set(xlabel="Japanese doctrine", ylabel="Allied doctrine")
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    if ax is None:
        caption(
            axes, "", ["Cells are Allied wins plus half the draws. Good play uses the boxed ones.", *notes]
        )
    return tidy(axes, title)


def ranked_doctrines(
    ranking: pd.DataFrame, *, title: str = "", notes: Sequence[str] = (), ax: Axes | None = None
) -> Axes:
    """Each doctrine's share for its own side, best first."""
    axes = axes_for(ax, 8, 2 + 0.45 * len(ranking))
    share, low, high = (ranking[column].to_numpy(float) for column in ("share", "low", "high"))
    colours, style = [COLOURS[side] for side in ranking["side"]], {"ecolor": INK, "capsize": 2}
    bars = axes.barh(
        range(len(share)), share, 0.6, xerr=[share - low, high - share], color=colours, error_kw=style
    )
    axes.bar_label(bars, [f"{one:.1%}" for one in share], padding=3, fontsize=9)
    axes.set_yticks(range(len(share)), [literal(label, 30) for label in ranking["doctrine"]])
    axes.set(xlim=(0, 1.1), ylim=(len(share) - 0.5, -0.5), xlabel="The side's own wins plus half the draws")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.tick_params(axis="y", length=0)
    axes.grid(axis="x", color="0.9")
    if ax is None:
        caption(axes, "", ["Whiskers are 95% intervals.", *notes])
    return tidy(axes, title)
