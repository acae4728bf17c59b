"""A comparison's main figure: for each scenario, what each side loses and how often the Allies win."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from mcsim.display.wording import percent
from mcsim.plots import style
from mcsim.plots.style import COLOURS, INK, colour_of, literal, tidy, words

WIDTH, ROW_INCHES, LINE_INCHES = 11.5, 1.7, 0.17
WIDTHS, TEXT_WIDTH = (3.9, 2.8, 2.8, 2.1), 47
MOST_LABELLED = 8


class Losses(NamedTuple):
    """`shares` are by count. `ranges` has each share's low and high across rule sets."""

    metric: str
    shares: pd.Series
    ranges: Any
    real: int | None


class Row(NamedTuple):
    label: str
    question: str
    answer: str
    losses: Sequence[Losses]
    wins: float
    wins_range: tuple[float, float] | None


def _texts(row: Row) -> list[tuple[str, dict[str, Any]]]:
    parts: list[tuple[str, dict[str, Any]]] = [
        (literal(row.label, TEXT_WIDTH * 3 // 4), {"size": 10.5, "weight": "bold"}),
        (literal(row.question, TEXT_WIDTH), {"size": 9, "style": "italic"}),
        (literal(row.answer, TEXT_WIDTH), {"size": 9}),
    ]
    return [part for part in parts if part[0]]


def _words(ax: Axes, row: Row) -> None:
    above: Any = ax
    for text, look in _texts(row):
        place = {
            "xy": (0, 1 if above is ax else 0),
            "xycoords": above,
            "xytext": (0, -4),
            "textcoords": "offset points",
        }
        above = ax.annotate(text, va="top", annotation_clip=False, **place, **look)
        above.set_in_layout(False)
    ax.set_axis_off()


def _bars(ax: Axes, losses: Losses, most: int) -> None:
    counts, shares = losses.shares.index.to_numpy(), losses.shares.to_numpy()
    ax.bar(counts, shares, 0.8, color=colour_of(losses.metric))
    if losses.ranges is not None:
        ax.vlines(counts, *losses.ranges.T, color=INK, linewidth=1.1)
    for count, share in zip(counts, shares, strict=True):
        if share and most < MOST_LABELLED:
            beneath: dict[str, Any] = {"textcoords": "offset points", "ha": "center", "va": "top"}
            ax.annotate(
                percent(share), (count, 0), (0, -18), size=7.5, color=colour_of(losses.metric), **beneath
            )
    if losses.real is not None:
        ax.plot(losses.real, 1.06, "v", color=INK, ms=5, clip_on=False)
        ax.annotate("History", (losses.real, 1.06), (5, 0), textcoords="offset points", va="center", size=8)
    ax.set(xlim=(-0.6, most + 0.6), ylim=(0, 1.12), yticks=[0, 0.5, 1])
    style.round_ticks(ax.xaxis, MOST_LABELLED + 1)
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    tidy(ax, grid="y").tick_params(labelsize=8.5)


def _wins(ax: Axes, row: Row) -> None:
    ax.axvline(0.5, color=INK, linewidth=0.7, linestyle=":")
    if row.wins_range:
        ax.plot(
            row.wins_range, [0, 0], color=COLOURS["allies"], alpha=0.3, linewidth=13, solid_capstyle="butt"
        )
        middle = min(max(sum(row.wins_range) / 2, 0.2), 0.8)
        text = " to ".join(map(percent, row.wins_range))
        ax.text(middle, -0.45, text, ha="center", va="center", size=8.5, bbox={"color": "white", "pad": 1})
    ax.plot(row.wins, 0, "o", color=COLOURS["allies"], ms=9, clip_on=False)
    ax.text(row.wins, 0.4, percent(row.wins), ha="center", va="center", size=11, weight="bold")
    ax.set(xlim=(0, 1), ylim=(-1, 1), xticks=[0, 0.5, 1], yticks=[])
    ax.xaxis.set_major_formatter(PercentFormatter(1))
    tidy(ax).spines["left"].set_visible(False)
    ax.tick_params(labelsize=8.5)


def overview_figure(rows: Sequence[Row], title: str, notes: Sequence[str]) -> Axes:
    lines = max(sum(text.count("\n") + 1.3 for text, _ in _texts(row)) for row in rows)
    height = 1.5 + 0.13 * len(notes) + len(rows) * max(ROW_INCHES, LINE_INCHES * lines)
    grid = np.array(style.panels_for(4 * len(rows), 4, (WIDTH, height)), object).reshape(-1, 4)
    grid[0, 0].get_gridspec().set_width_ratios(WIDTHS)
    most = max(len(losses.shares) for row in rows for losses in row.losses) - 1
    for (text, *panels, wins), row in zip(grid, rows, strict=True):
        _words(text, row)
        for panel, losses in zip(panels, row.losses, strict=True):
            _bars(panel, losses, most)
        _wins(wins, row)
        panels[0].set_ylabel("Share of battles", size=8.5)
    headings = [*(words(losses.metric) for losses in rows[0].losses), "Battles that the Allies win"]
    for panel, heading in zip(grid[0, 1:], headings, strict=True):
        panel.set_title(heading, loc="left", fontsize=10.5)
    return style.caption(grid[0, 1], title, notes)
