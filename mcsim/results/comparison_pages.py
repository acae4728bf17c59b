"""A comparison as HTML: metrics down the side, scenarios across the top."""

from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING

import pandas as pd
from markupsafe import Markup

from mcsim.display.markup import NOTHING, breakable, folded, joined, page, paragraph, table, tag
from mcsim.display.text import plus_minus
from mcsim.results.differences import margin_warning
from mcsim.results.metrics import headline
from mcsim.results.model import recipe_of
from mcsim.results.pages import SAMPLING, metric_title
from mcsim.results.tables import short_labels
from mcsim.scenario.parameters import written

if TYPE_CHECKING:
    from mcsim.results.comparison import Comparison

SCENARIOS_ACROSS = 4
PAIRED = "Differences are paired on trial. Those in bold are clear of zero."


def _cells(estimates: pd.DataFrame, rates: Collection[str]) -> dict[tuple[str, str], Markup]:
    signed, cells = "difference" in estimates, {}
    for metric, rows in estimates.groupby("metric"):
        numbers = rows[["difference" if signed else "mean", "low", "high"]].to_numpy().tolist()
        texts = plus_minus(numbers, rate=metric in rates, signed=signed)
        for label, text, (_, low, high) in zip(rows["scenario"], texts, numbers, strict=True):
            value, _, reach = text.replace("-", "\N{MINUS SIGN}").partition(" ")
            value = value.replace("%", " pts") if signed else value
            clear = signed and (low > 0 or high < 0)
            cells[label, metric] = joined([tag("b", value) if clear else value, " ", tag("small", reach)])
    return cells


def estimates_table(
    estimates: pd.DataFrame, names: Mapping[str, str], rates: Collection[str], *, flag_margin: bool = False
) -> Markup:
    """A summary or differences, in blocks that fit a page."""
    cells, labels, blocks = _cells(estimates, rates), list(estimates["scenario"].unique()), []
    for start in range(0, len(labels), SCENARIOS_ACROSS):
        block = labels[start : start + SCENARIOS_ACROSS]
        rows = [
            [
                metric_title(metric) + "\N{NO-BREAK SPACE}*" * (flag_margin and metric == "margin"),
                *(cells.get((label, metric), "") for label in block),
            ]
            for metric in estimates["metric"].unique()
            if any((label, metric) in cells for label in block)
        ]
        header = ["", *(breakable(names[label]) for label in block)]
        blocks.append(table(header, rows, numbers=range(1, len(header))))
    return joined(blocks)


def changes_table(changes: pd.DataFrame, names: Mapping[str, str]) -> Markup:
    rows = [
        (breakable(name), *("" if x is None else written(x) for x in values))
        for name, *values in changes.itertuples()
    ]
    return table(["Input", *(breakable(names[label]) for label in changes)], rows)


def split_headline(estimates: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The rows that a short table shows, and the rest."""
    leading = estimates["metric"].isin(headline(estimates["metric"]))
    return estimates[leading], estimates[~leading]


def comparison_page(comparison: "Comparison", heading: str, rates: Collection[str]) -> str:
    names = short_labels(list(comparison.results))
    warning = margin_warning([recipe_of(one) for one in comparison.results.values()])

    def tables(means: pd.DataFrame, moves: pd.DataFrame) -> Markup:
        against = paragraph(tag("b", f"Difference from {next(iter(names.values()))}"))
        means_table, moves_table = (
            estimates_table(rows, names, rates, flag_margin=bool(warning)) for rows in (means, moves)
        )
        return means_table + (against + moves_table if moves_table else NOTHING)

    means, moves = split_headline(comparison.summary()), split_headline(comparison.differences())
    changes = comparison.changes()
    notes = [f"* M{note[1:]}" if note == warning else note for note in comparison.notes]
    return page(
        heading,
        tables(means[0], moves[0]),
        folded("Other metrics", tables(means[1], moves[1])),
        folded(f"Inputs that differ ({len(changes):,})", changes_table(changes, names)),
        paragraph(f"± is the 95% interval of the estimate. {PAIRED * (len(names) > 1)} {SAMPLING}", "note"),
        *(paragraph(note, "note") for note in notes),
    )
