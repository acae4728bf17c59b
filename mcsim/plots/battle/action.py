"""Tracks, strikes and marks on a map. A `span` is the steps to show, or None for the whole battle."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import FancyArrowPatch

from mcsim.plots.battle.plotting import Plot, Point
from mcsim.plots.battle.sea import View
from mcsim.plots.style import COLOURS, INK, colour_of

BEND = 0.18
SYMBOLS: Mapping[str, dict[str, Any]] = {
    "track": {"marker": "s", "ms": 4, "lw": 1, "label": "Force and track"},
    "strike": {"marker": ">", "ms": 5, "lw": 1.6, "label": "Attack"},
    "failure": {"ls": ":", "lw": 1.1, "label": "Attack fails"},
    "sighting": {"marker": "o", "ls": "", "ms": 8, "mfc": "none", "mew": 0.8, "label": "Sighting"},
    "surface": {"marker": "D", "ls": "", "ms": 8, "mfc": "none", "mew": 1.1, "label": "Ships engage"},
    "landing": {"marker": "^", "ls": "", "ms": 14, "mfc": "none", "mew": 1.3, "label": "Landing"},
    "smoke": {"marker": "p", "ls": "", "ms": 15, "mfc": "none", "mew": 0.9, "label": "Smoke"},
    "sunk": {"marker": "X", "ls": "", "ms": 9, "mec": "white", "mew": 0.6, "label": "Sinking"},
}


class Action:
    """Draws on being made. `standing` has the forces by side and place, and `busy` the spots drawn on."""

    def __init__(self, ax: Axes, plot: Plot, view: View, span: range | None) -> None:
        self.standing: dict[tuple[str, Point], list[str]] = defaultdict(list)
        self.busy: list[Point] = []
        self.symbols = {"track"}
        self._ax, self._plot, self._view, self._span = ax, plot, view, span
        self._tracks()
        self._strikes()
        self._marks()

    def _tracks(self) -> None:
        """A force stands where it first comes into view or, in a span, where it has got to."""
        ax, span = self._ax, self._span
        for name, track in self._plot.tracks.items():
            fixes = [fix for fix in track.fixes if span is None or fix.step < span.stop]
            gone = span is not None and track.ended is not None and track.ended < span.stop
            if not fixes or (span is not None and track.ended is not None and track.ended < span.start):
                continue
            colour, points = colour_of(track.side), [fix.at for fix in fixes]
            alpha = 0.5 if track.fought and span is None else 0.2
            ax.plot(*np.transpose(points), color=colour, linewidth=1, alpha=alpha, zorder=2)
            if span is not None:
                latest = points[max(sum(fix.step < span.start for fix in fixes) - 1, 0) :]
                ax.plot(*np.transpose(latest), color=colour, linewidth=1, alpha=0.7, zorder=3)
            spots = list(filter(self._view.holds, points if span is None else points[-1:]))
            if spots and not gone and not (span is None and track.detached):
                self.standing[track.side, spots[0]].append(name)
        for side, at in self.standing:
            ax.plot(*at, "s", color=colour_of(side), ms=4.5, zorder=5)

    def _strikes(self) -> None:
        """An arrow for each route, heavier for more attacks. They bend, so that two ways do not overlap."""
        span, strikes = self._span, self._plot.strikes
        routes = Counter(one[1:] for one in strikes if (one.found if span is None else one.step in span))
        for (side, origin, target, found), attacks in routes.items():
            if not found and (side, origin, target, True) in routes:
                continue
            arrow = FancyArrowPatch(
                origin,
                target,
                arrowstyle="-|>",
                connectionstyle=f"arc3,rad={BEND}",
                mutation_scale=12 if found else 8,
                shrinkA=3,
                shrinkB=5,
                color=colour_of(side),
                linewidth=min(1 + 0.2 * attacks, 2.2) if found else 0.8,
                linestyle="-" if found else ":",
                zorder=4,
            )
            self._ax.add_artist(arrow).set_in_layout(False)
            self.symbols.add("strike" if found else "failure")
            way = np.subtract(target, origin)
            for part in np.linspace(0.1, 0.95, 9):
                x, y = origin + part * way + 2 * part * (1 - part) * BEND * np.array([-way[1], way[0]])
                self.busy.append((x, y))

    def _marks(self) -> None:
        """Over a whole battle, only each force's first sighting is marked."""
        span = self._span
        marks = [mark for mark in self._plot.marks if span is None or mark.step in span]
        first = {mark.name: mark for mark in reversed(marks) if mark.kind == "sighting"}
        shown = [m for m in marks if m.kind != "sighting" or span is not None or m is first[m.name]]
        for kind, side, at in dict.fromkeys((mark.kind, mark.side, mark.at) for mark in shown):
            self._ax.plot(
                *at, color=colour_of(side, INK), zorder=7.5 if kind == "sunk" else 6, **SYMBOLS[kind]
            )
            self.symbols.add(kind)
            self.busy.append(at)


def symbol_key(symbols: set[str], *, whole: bool) -> list[Line2D]:
    renamed = {"sighting": "First sighting"} if whole else {}
    sides = [Line2D([], [], color=colour, lw=5, label=side.capitalize()) for side, colour in COLOURS.items()]
    styles: list[dict[str, Any]] = [
        style | {"label": renamed.get(k, style["label"])} for k, style in SYMBOLS.items() if k in symbols
    ]
    return sides + [Line2D([], [], color=INK, **style) for style in styles]
