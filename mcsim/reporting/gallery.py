"""A report's figures. Each is one narrow panel, so that it reads on a phone and two fit across a page."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mcsim.display.wording import listed, metric_words
from mcsim.plots.losses import fate_bars, loss_grid
from mcsim.plots.style import literal
from mcsim.results.comparison import Comparison
from mcsim.results.comparison_figures import default_panels
from mcsim.results.fates import fates_side_by_side, loss_shares

INCHES = 4.7


class Picture(NamedTuple):
    """`alt` says what it shows, for readers who cannot see it."""

    name: str
    alt: str
    figure: Figure


class Gallery(NamedTuple):
    heading: str
    caption: str
    pictures: list[Picture]


def _picture(name: str, alt: str, height: float, draw: Callable[..., Axes], title: str = "") -> Picture:
    figure = Figure((INCHES, height), layout="constrained")
    draw(ax=figure.subplots()).set_title("", loc="left")
    if title:
        figure.suptitle(literal(title, 48), x=0.02, ha="left", fontsize=10, weight="bold")
    return Picture(name, alt, figure)


def _estimates(comparison: Comparison, kind: str) -> list[Picture]:
    estimates = comparison.differences() if kind == "differences" else comparison.summary()
    pictures = []
    for panel in default_panels(estimates):
        lines = max(len(panel), 2)
        height = 0.85 + lines * (0.2 + 0.27 * estimates["scenario"].nunique())
        alt = f"{listed([metric_words(metric) for metric in panel])}: {kind} by scenario"
        name = f"{kind}-{panel[0].removeprefix('japan_').removeprefix('allies_').replace('_', '-')}"
        pictures.append(_picture(name, alt, height, partial(comparison.plot, panel, kind=kind)))
    return pictures


def _side_by_side(comparison: Comparison, names: Mapping[str, str]) -> Iterator[Gallery]:
    caption = "Bars are means. Whiskers are their 95% intervals, not the spread of battles."
    yield Gallery("The scenarios side by side", caption, _estimates(comparison, "means"))
    caption = (
        "Each scenario is played on the same dice, and compared trial by trial. Dots are mean differences, "
        "and lines their 95% intervals. A hollow dot may be chance."
    )
    yield Gallery(
        f"Difference from {next(iter(names.values()))}", caption, _estimates(comparison, "differences")
    )


def galleries(comparison: Comparison, names: Mapping[str, str], margin_note: str) -> Iterator[Gallery]:
    results, several = comparison.results, len(names) > 1

    def each(kind: str, alt: str, height: float, draws: Mapping[str, Callable[..., Axes]]) -> list[Picture]:
        return [
            _picture(kind + f"-{n}" * several, f"{alt} in {label}", height, draw, names[label] * several)
            for n, (label, draw) in enumerate(draws.items(), 1)
        ]

    if several:
        yield from _side_by_side(comparison, names)
    grids = loss_shares(results)
    darkest = max(grid.max(axis=None) for grid in grids.values())
    draws = {label: partial(loss_grid, grid, darkest) for label, grid in grids.items()}
    caption = "Each cell is the share of battles that end with that pair of losses."
    yield Gallery(
        "Losses on each side", caption, each("losses", "Allied losses against Japanese", 3.3, draws)
    )

    fates, fleet = fates_side_by_side(results)
    shown = len(next(iter(fates.values())))
    draws = {label: partial(fate_bars, shares) for label, shares in fates.items()}
    caption = "The share of battles in which each ship ends sunk, crippled, damaged or unharmed."
    caption += f" Of {fleet} ships, these are any carriers and those that suffer most." * (shown < fleet)
    yield Gallery(
        "What becomes of each ship", caption, each("fates", "Ships' fates", 1.5 + 0.19 * shown, draws)
    )

    subject = comparison if several else next(iter(results.values()))
    pictures = [] if several else [_picture("margin", "A histogram of the margin", 3.4, subject.plot)]
    curve = partial(subject.plot, kind="cumulative")
    pictures.append(_picture("margin-cumulative", "Cumulative curves of the margin", 3.4, curve))
    caption = (
        f"How the score is spread over the battles. The Allies are ahead to the right of zero. {margin_note}"
    )
    yield Gallery("Victory points", caption, pictures)
