"""The figures in a report of runs. Each is one narrow panel, to read on a phone and fit two across a page."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import pandas as pd

from mcsim.display.content import Gallery, Picture
from mcsim.display.wording import BARS, listed, metric_words
from mcsim.results.fates import fates_side_by_side
from mcsim.results.model import Results, loss_shares

Draw = Callable[..., Any]
_DIFFERENCES = (
    "Each scenario is played on the same dice, and compared trial by trial. Dots are mean differences, "
    "and lines their 95% intervals. A hollow dot may be chance."
)


def estimates_gallery(heading: str, estimates: pd.DataFrame, panels: list[list[str]], plot: Draw) -> Gallery:
    """`estimates` are a comparison's summary or differences, and `plot` is its method."""
    kind, caption = ("differences", _DIFFERENCES) if "difference" in estimates else ("means", BARS)
    pictures = []
    for panel in panels:
        height = 0.85 + max(len(panel), 2) * (0.2 + 0.27 * estimates["scenario"].nunique())
        alt = f"{listed([metric_words(metric) for metric in panel])}: {kind} by scenario"
        name = f"{kind}-{panel[0].removeprefix('japan_').removeprefix('allies_').replace('_', '-')}"
        pictures.append(Picture(name, alt, partial(plot, panel, kind=kind), height))
    return Gallery(heading, caption, pictures)


def outcome_galleries(
    results: Mapping[str, Results], names: Mapping[str, str], plot: Draw, margin_note: str
) -> list[Gallery]:
    from mcsim.plots.losses import fate_bars, loss_grid

    several = len(names) > 1

    def each(kind: str, alt: str, height: float, draws: Mapping[str, Draw]) -> list[Picture]:
        return [
            Picture(kind + f"-{n}" * several, f"{alt} in {label}", draw, height, names[label] * several)
            for n, (label, draw) in enumerate(draws.items(), 1)
        ]

    grids = loss_shares(results)
    darkest = max(grid.max(axis=None) for grid in grids.values())
    draws = {label: partial(loss_grid, grid, darkest) for label, grid in grids.items()}
    caption = "Each cell is the share of battles that end with that pair of losses."
    pictures = each("losses", "Allied losses against Japanese", 3.3, draws)
    galleries = [Gallery("Losses on each side", caption, pictures)]

    fates, fleet = fates_side_by_side({label: one._fate_shares() for label, one in results.items()})
    shown = len(next(iter(fates.values())))
    draws = {label: partial(fate_bars, shares) for label, shares in fates.items()}
    caption = "The share of battles in which each ship ends sunk, crippled, damaged or unharmed."
    caption += f" Of {fleet} ships, these are any carriers and those that suffer most." * (shown < fleet)
    pictures = each("fates", "Ships' fates", 1.5 + 0.19 * shown, draws)
    galleries.append(Gallery("What becomes of each ship", caption, pictures))

    bars, curves = partial(plot, kind="histogram"), partial(plot, kind="cumulative")
    pictures = [] if several else [Picture("margin", "A histogram of the margin", bars, 3.4)]
    pictures.append(Picture("margin-cumulative", "Cumulative curves of the margin", curves, 3.4))
    caption = "How the score is spread over the battles. The Allies are ahead to the right of zero."
    return [*galleries, Gallery("Victory points", f"{caption} {margin_note}", pictures)]
