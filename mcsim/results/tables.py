"""Summaries and differences as tables, with metrics down the side."""

from collections.abc import Collection, Mapping, Sequence
from textwrap import fill

import pandas as pd

from mcsim.display.content import Grid, Phrase, on_page
from mcsim.display.text import decimals, plus_minus
from mcsim.display.wording import MARGIN, MINUS, metric_words
from mcsim.results.metrics import headline

SCENARIOS_ACROSS = 4
COLUMN_WIDTH = 17
# By scenario and metric, what goes under its estimate in a terminal and on a page.
Ranges = Mapping[tuple[str, str], tuple[str, str]]
SAMPLING = on_page("Intervals cover the luck of the dice in this many trials, not doubt about the rules.")


def short_labels(labels: Sequence[str]) -> dict[str, str]:
    """Labels without the family name, if they all have the same one."""
    family = labels[0].partition("/")[0] + "/"
    shared = all(label.startswith(family) and label != family for label in labels)
    return {label: label.removeprefix(family) if shared else label for label in labels}


def _wrapped(label: str) -> str:
    return fill(label.replace("+", " +"), COLUMN_WIDTH, break_long_words=False)


def _metric(metric: str, *, flagged: bool = False) -> Phrase:
    title = {"margin": MARGIN, "draw": "Draws"}.get(metric) or metric_words(metric)
    return Phrase(metric + " *" * flagged, title + "\N{NO-BREAK SPACE}*" * flagged)


def summary_grid(summary: pd.DataFrame, rates: Collection[str]) -> Grid:
    """Each metric, its mean, the mean's interval and the battles' standard deviation."""
    rows = []
    for metric, mean, low, high, sd in summary[["metric", "mean", "low", "high", "sd"]].to_numpy():
        scale, unit = (100, "%") if metric in rates else (1, "")
        digits = decimals((high - low) / 2 * scale)
        value, least, most = (f"{number * scale:z.{digits}f}{unit}" for number in (mean, low, high))
        cells = value, f"{least} to {most}".replace("inf", "∞"), "" if unit else f"{sd:.{digits}f}"
        rows.append((_metric(metric), *(Phrase(cell, cell.replace("-", MINUS)) for cell in cells)))
    corner, spread = Phrase("metric", ""), Phrase("sd of battles", "SD of battles")
    header = corner, "mean", "95% interval of the mean", spread
    return Grid(header, rows, (1, 2, 3), leading=len(headline(summary["metric"])))


def _cells(estimates: pd.DataFrame, rates: Collection[str], ranges: Ranges) -> dict[tuple[str, str], Phrase]:
    signed, cells = "difference" in estimates, {}
    for metric, rows in estimates.groupby("metric"):
        numbers = rows[["difference" if signed else "mean", "low", "high"]].to_numpy().tolist()
        texts = plus_minus(numbers, rate=metric in rates, signed=signed)
        for label, text, (_, low, high) in zip(rows["scenario"], texts, numbers, strict=True):
            value, reach = text.replace("-", MINUS).split()
            value, clear = value.replace("%", " pts") if signed else value, signed and (low > 0 or high < 0)
            plain, worded = ranges.get((label, metric), ("", ""))
            cells[label, metric] = Phrase(
                f"{text}\n{plain}".strip(), value, "bold" if clear else "", reach, worded.replace("-", MINUS)
            )
    return cells


def side_by_side(
    estimates: pd.DataFrame,
    names: Mapping[str, str],
    rates: Collection[str],
    ranges: Ranges,
    *,
    flag_margin: bool,
) -> tuple[list[Grid], list[Grid]]:
    """A summary or differences, in blocks that fit a page: the headline metrics, and the rest."""
    cells, labels = _cells(estimates, rates, ranges), list(estimates["scenario"].unique())
    corner, leading = "difference" if "difference" in estimates else "mean", headline(estimates["metric"])
    others = [metric for metric in estimates["metric"].unique() if metric not in leading]

    def grid(block: Sequence[str], metrics: Sequence[str]) -> Grid:
        rows = [
            [_metric(x, flagged=flag_margin and x == "margin"), *(cells.get((one, x), "") for one in block)]
            for x in metrics
            if x in leading or any((one, x) in cells for one in block)
        ]
        titles = (Phrase(_wrapped(names[x]), names[x], "name") for x in block)
        return Grid([Phrase(corner, ""), *titles], rows, range(1, len(block) + 1))

    blocks = [labels[start : start + SCENARIOS_ACROSS] for start in range(0, len(labels), SCENARIOS_ACROSS)]
    return [grid(block, leading) for block in blocks], [grid(block, others) for block in blocks]
