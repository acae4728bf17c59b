"""The key beside a map. Forces are numbered and sinkings lettered, since their names would cover the sea."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from string import ascii_uppercase
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.offsetbox import AnchoredOffsetbox, HPacker, OffsetBox, TextArea, VPacker

from mcsim.core.events import Chart
from mcsim.display.wording import ADJECTIVES, listed
from mcsim.plots.battle.plotting import Plot, Point
from mcsim.plots.battle.sea import Label
from mcsim.plots.style import INK, colour_of, literal

LETTERS_ACROSS, NAMES_SHOWN = 40, 4
LINE_INCHES = 0.155


class Entry(NamedTuple):
    heading: str
    label: Label
    text: str


def key_entries(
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


def key_inches(entries: Sequence[Entry]) -> float:
    """About how tall the key is."""
    headings = {entry.heading for entry in entries}
    return LINE_INCHES * (sum(entry.text.count("\n") + 1 for entry in entries) + 2 * len(headings))


def _row(entry: Entry) -> OffsetBox:
    tag = {"color": entry.label.colour, "size": 8, "weight": "bold", "family": "monospace"}
    parts = [TextArea(f"{entry.label.text:>2}", textprops=tag), TextArea(entry.text, textprops={"size": 8})]
    return HPacker(children=[*parts], align="top", pad=0, sep=5)


def key_beside(ax: Axes, entries: Sequence[Entry]) -> OffsetBox:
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
