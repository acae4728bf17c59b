"""A battle on its map: all of it, one turn, or its busiest moments side by side."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from string import ascii_uppercase
from typing import Any, NamedTuple

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.offsetbox import AnchoredOffsetbox, HPacker, OffsetBox, TextArea, VPacker

from mcsim.core.events import Chart
from mcsim.display.wording import ADJECTIVES, listed, moment_words
from mcsim.plots.battle.action import Action, symbol_key
from mcsim.plots.battle.plotting import Plot, Point
from mcsim.plots.battle.sea import Label, draw_sea, view_of, write
from mcsim.plots.style import INK, axes_for, caption, colour_of, key_below, literal, panels_for, tidy

WIDEST, TALLEST, KEY_INCHES = 7.2, 6.2, 2.9
MOST_PANELS, PANELS_INCHES = 9, 10
LETTERS_ACROSS, NAMES_SHOWN = 40, 4
LINE_INCHES = 0.155


class Entry(NamedTuple):
    """A line of the key. Forces are numbered and sinkings lettered, since names would cover the sea."""

    heading: str
    label: Label
    text: str


def _key_entries(
    standing: Mapping[tuple[str, Point], list[str]], plot: Plot, chart: Chart, span: range | None
) -> list[Entry]:
    entries: list[Entry] = []
    for (side, at), forces in sorted(standing.items(), key=lambda item: item[0][0]):
        if names := [name for name in forces if name not in chart.places]:
            heading = f"{ADJECTIVES.get(side, 'Other')} forces"
            label = Label(at, str(len(entries) + 1), colour_of(side), "circle")
            entries.append(Entry(heading, label, literal(listed(names, NAMES_SHOWN), LETTERS_ACROSS)))
    wrecks = defaultdict(list)
    for mark in plot.marks:
        if mark.kind == "sunk" and (span is None or mark.step in span):
            wrecks[mark.side, mark.at].append(mark)
    for number, ((side, at), marks) in enumerate(wrecks.items()):
        first, last = plot.steps[marks[0].step][0], plot.steps[marks[-1].step][0]
        when = f"turn\N{NO-BREAK SPACE}{first}" if first == last else f"turns\N{NO-BREAK SPACE}{first}-{last}"
        text = listed([mark.name for mark in marks], NAMES_SHOWN) + f", {when}" * (span is None)
        label = Label(at, ascii_uppercase[number % 26] * (number // 26 + 1), colour_of(side), "square")
        entries.append(Entry("Sunk", label, literal(text, LETTERS_ACROSS)))
    return entries


def _key_inches(entries: Sequence[Entry]) -> float:
    """About how tall the key is."""
    headings = {entry.heading for entry in entries}
    return LINE_INCHES * (sum(entry.text.count("\n") + 1 for entry in entries) + 2 * len(headings))


def _row(entry: Entry) -> OffsetBox:
    tag = {"color": entry.label.colour, "size": 8, "weight": "bold", "family": "monospace"}
    parts = [TextArea(f"{entry.label.text:>2}", textprops=tag), TextArea(entry.text, textprops={"size": 8})]
    return HPacker(children=[*parts], align="top", pad=0, sep=5)


def _key_beside(ax: Axes, entries: Sequence[Entry]) -> OffsetBox:
    style = {"size": 8.5, "weight": "bold", "color": INK}
    blocks = [
        VPacker(children=[TextArea(heading, textprops=style), *map(_row, own)], pad=0, sep=3)
        for heading, own in groupby(entries, lambda entry: entry.heading)
    ]
    key = AnchoredOffsetbox(
        "upper left",
        child=VPacker(children=[*blocks] or [TextArea("")], pad=0, sep=10),
        bbox_to_anchor=(1.025, 1),
        bbox_transform=ax.transAxes,
        pad=0,
        borderpad=0,
        frameon=False,
    )
    key.set_clip_on(False)
    return key


def _places(chart: Chart) -> list[Label]:
    return [Label(at, name, INK) for name, at in chart.places.items()]


def battle_map(
    events: pd.DataFrame, plot: Plot, chart: Chart, *, span: range | None, title: str, ax: Axes | None = None
) -> Axes:
    """The whole battle or a span of its steps. All have the same view, so they can be leafed through."""
    view, own_figure = view_of(plot.theatre(), chart), ax is None
    width = min(WIDEST, TALLEST / view.shape)
    ax = axes_for(ax, width + KEY_INCHES + 0.5, width * view.shape + 1.4)
    draw_sea(ax, chart, view, events)
    action = Action(ax, plot, view, span)
    entries = _key_entries(action.standing, plot, chart, span)
    if own_figure:
        figure: Any = ax.figure
        figure.set_figheight(max(figure.get_figheight(), _key_inches(entries) + 0.8))
        figure.get_layout_engine().set(rect=(0, 0, 1 - KEY_INCHES / figure.get_figwidth(), 1))
        ax.set_anchor("NW")
    else:
        width = 0.7 * ax.get_window_extent().width / ax.figure.dpi
    write(ax, [entry.label for entry in entries] + _places(chart), action.busy, width)
    # A figure of our own has set room aside. As its artist, the key also survives Jupyter's tight cropping.
    (ax.figure if own_figure else ax).add_artist(_key_beside(ax, entries))
    symbols = symbol_key(action.symbols, whole=span is None)
    key_below(ax, symbols, columns=min(-(-len(symbols) // 2), int(width / 1.1) + 1), gap=0.25)
    tidy(ax, title).spines[:].set_visible(True)
    return ax


def turn_maps(events: pd.DataFrame, plot: Plot, chart: Chart, title: str) -> Axes:
    """A small map for each of the steps with most fighting."""
    view = view_of(plot.theatre(), chart)
    most_across = 4 if view.shape > 1.2 else 3
    steps = plot.busiest(MOST_PANELS // most_across * most_across) or [len(plot.steps) - 1]
    down = -(-len(steps) // most_across)
    across = -(-len(steps) // down)
    inches = min(PANELS_INCHES / max(across, 2), 4.2 / view.shape)
    size = max(across * (inches + 0.15), 8), down * (inches * view.shape + 0.7) + 1.2
    axes, symbols = panels_for(len(steps), across, size), set()
    for ax, step in zip(axes, steps, strict=True):
        draw_sea(ax, chart, view, events)
        action = Action(ax, plot, view, range(step, step + 1))
        write(ax, _places(chart), action.busy, inches)
        symbols |= action.symbols
        sunk = listed([mark.name for mark in plot.marks if mark.kind == "sunk" and mark.step == step], 3)
        ax.set(xticks=[], yticks=[], anchor="N")
        ax.set_title(literal(moment_words(*plot.steps[step])), loc="left", fontsize=9.5)
        ax.set_xlabel(literal(sunk and f"Sunk: {sunk}", int(inches * 15)), loc="left", size=8)
    key = symbol_key(symbols, whole=False)
    columns = len(key) if len(key) < size[0] - 1.5 else -(-len(key) // 2)
    axes[0].figure.legend(handles=key, loc="outside lower center", ncols=columns, frameon=False, fontsize=8.5)
    fighting = len(plot.busiest(len(plot.steps)))
    chosen = f"\nThe busiest {len(steps)} of {fighting} times when there was fighting." * (
        fighting > len(steps)
    )
    return caption(axes[0], title + chosen)
