"""One battle, drawn from its events. Events of other names than those here are left out."""

from collections import defaultdict

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from mcsim.core.events import Chart
from mcsim.core.hexes import centre, hex_at
from mcsim.plots.style import COLOURS, INK, axes_for, colour_of, literal, tidy, words

POSITIONS = ("set_up", "arrive", "move")
# The marker, its size and its name in the legend. Each takes the colour of the event's side.
MARKS = {
    "sighting": (".", 30, "Sighting"),
    "attack": ("o", 150, "Attack"),
    "landing": ("^", 190, "Landing"),
    "sunk": ("x", 70, "Ship sunk"),
}
NAMES_SHOWN = 3
SEA_ROOM = 3
HEX_ASPECT = 2 / np.sqrt(3)


def _view(events: pd.DataFrame, chart: Chart) -> tuple[float, float, float, float]:
    """Left, right, top and bottom of the part of the map that the battle used."""
    points = np.array([*events[["x", "y"]].to_numpy(), *chart.places.values()] or [(1, 1)], float)
    left, top = np.maximum(points.min(axis=0) - SEA_ROOM, (0, 0.2))
    right, bottom = np.minimum(points.max(axis=0) + SEA_ROOM, (chart.columns + 1, chart.rows + 1.3))
    return left, right, top, bottom


def _grid(ax: Axes, chart: Chart) -> None:
    corners = np.array([(2, 0), (1, 1.5), (-1, 1.5), (-2, 0), (-1, -1.5), (1, -1.5)]) / 3
    columns, rows = range(1, chart.columns + 1), range(1, chart.rows + 1)
    hexes = [corners + centre(hex_at(column, row)) for column in columns for row in rows]
    ax.add_collection(PolyCollection(hexes, facecolors="#F5F9FC", edgecolors="#DDE5EB", linewidths=0.5))
    ax.set(xlabel="Column", ylabel="Row", aspect=HEX_ASPECT)
    for axis in (ax.xaxis, ax.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))


def _write(ax: Axes, labels: list[tuple[float, float, str, str]]) -> None:
    """Write each label by its place, on the nearest line where it covers no other."""
    (left, right), (bottom, top) = ax.get_xlim(), ax.get_ylim()
    # A letter's width and a line's height, in hexes, from the size that the map is drawn at.
    drawn = ax.get_window_extent()
    hexes_per_point = (right - left) / drawn.width * ax.figure.dpi / 72
    letter, line = 4.2 * hexes_per_point, 9.5 * hexes_per_point / HEX_ASPECT
    taken: list[tuple[float, float, float]] = []
    for x, y, text, colour in labels:
        width = len(text) * letter
        start = x + 2 * letter if x + 2 * letter + width < right else x - 2 * letter - width
        levels = [
            y + step * line for step in sorted(range(-12, 13), key=abs) if top < y + step * line < bottom
        ]
        crossed = [level for a, b, level in taken if a < start + width and start < b]
        level = next((one for one in levels if all(abs(one - other) > line * 0.99 for other in crossed)), y)
        taken.append((start, start + width, level))
        at, align = (start, "left") if start > x else (start + width, "right")
        leader = {"arrowstyle": "-", "color": colour, "linewidth": 0.4, "relpos": (float(start < x), 0.5)}
        backing = {"facecolor": "white", "alpha": 0.7, "linewidth": 0, "pad": 0.5}
        ax.annotate(
            literal(text), (x, y), (at, level), ha=align, va="center", color=colour, fontsize=7.5,
            bbox=backing, arrowprops=leader if level != y else None, zorder=6,
        )  # fmt: skip


def _sinkings(events: pd.DataFrame) -> list[tuple[float, float, str, str]]:
    sunk = defaultdict(list)
    for event in events[events["event"] == "sunk"].itertuples():
        sunk[event.x, event.y, event.side].append(event.unit)
    labels = []
    for (x, y, side), names in sunk.items():
        more = f" and {len(names) - NAMES_SHOWN} more" if len(names) > NAMES_SHOWN else ""
        labels.append((x, y, f"{', '.join(names[:NAMES_SHOWN])}{more} sunk", colour_of(side)))
    return labels


def battle_map(events: pd.DataFrame, chart: Chart, *, title: str = "", ax: Axes | None = None) -> Axes:
    """Each force's track from where it started, and where things happened."""
    events = events.dropna(subset=["x", "y"])
    left, right, top, bottom = _view(events, chart)
    ax = axes_for(ax, 10, min(10, 1.8 + 9.3 * HEX_ASPECT * (bottom - top) / (right - left)))
    _grid(ax, chart)
    ax.set(xlim=(left, right), ylim=(bottom, top))
    labels = [(x, y, name, INK) for name, (x, y) in chart.places.items()]
    for x, y in chart.places.values():
        ax.plot(x, y, "*", color=INK, markersize=10, zorder=4)
    for (side, force), track in events[events["event"].isin(POSITIONS)].groupby(["side", "unit"], sort=False):
        colour = colour_of(str(side))
        ax.plot(track["x"], track["y"], "-s", color=colour, linewidth=1.2, alpha=0.6, markevery=[0], ms=4)
        if force not in chart.places:
            labels.append((track["x"].iloc[0], track["y"].iloc[0], str(force), colour))
    legend = [Line2D([], [], color=colour, label=side.capitalize()) for side, colour in COLOURS.items()]
    legend.append(Line2D([], [], color=INK, marker="s", markersize=4, label="Start and track"))
    for kind, (marker, size, name) in MARKS.items():
        found = events[events["event"] == kind].drop_duplicates(["side", "x", "y"])
        fill = "full" if marker == "." else "none"
        for side, marks in found.groupby("side"):
            colour = colour_of(str(side))
            ax.plot(
                marks["x"], marks["y"], marker, color=colour, ms=size**0.5, mew=1.4, fillstyle=fill, zorder=5
            )
        if len(found):
            legend.append(Line2D([], [], color=INK, marker=marker, ls="", markerfacecolor="none", label=name))
    _write(ax, labels + _sinkings(events))
    ax.legend(
        handles=legend,
        loc="upper center",
        bbox_to_anchor=(0.5, 0),
        ncols=7,
        borderaxespad=4.5,
        frameon=False,
        fontsize=8,
    )
    return tidy(ax, title)


def timeline(events: pd.DataFrame, *, title: str = "", ax: Axes | None = None) -> Axes:
    """For a game without a map: what kinds of thing happened on each turn, and to or by which side."""
    kinds = list(events["event"].unique())
    ax = axes_for(ax, 8.5, 2 + 0.32 * len(kinds))
    for side, own in events.drop_duplicates(["side", "turn", "event"]).groupby("side"):
        shift = {"allies": -0.15, "japan": 0.15}.get(str(side), 0)
        rows = [kinds.index(kind) + shift for kind in own["event"]]
        ax.scatter(own["turn"], rows, color=colour_of(str(side)), label=str(side).capitalize() or "Neither")
    ax.set_yticks(range(len(kinds)), [words(kind) for kind in kinds])
    ax.set(xlabel="Turn", ylim=(len(kinds), -1))
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    ax.grid(axis="y", color="0.9")
    if kinds:
        ax.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    return tidy(ax, title)
