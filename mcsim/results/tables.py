"""A comparison as text: metrics down the side, scenarios across the top."""

import textwrap
from collections.abc import Collection, Mapping, Sequence

import pandas as pd

from mcsim.display.text import plus_minus, table
from mcsim.results.metrics import headline

SCENARIOS_ACROSS = 4
COLUMN_WIDTH = 17


def short_labels(labels: Sequence[str]) -> dict[str, str]:
    """Labels without the family name, if they all have the same one."""
    family = labels[0].partition("/")[0] + "/"
    shared = all(label.startswith(family) and label != family for label in labels)
    return {label: label.removeprefix(family) if shared else label for label in labels}


def _header(label: str) -> str:
    return textwrap.fill(label.replace("+", " +"), COLUMN_WIDTH)


def side_by_side(
    estimates: pd.DataFrame, corner: str, names: Mapping[str, str], rates: Collection[str], flag_margin: bool
) -> str:
    """The headline metrics of a summary or of differences, in blocks that fit the page."""
    signed = "difference" in estimates
    cells: dict[tuple[str, object], str] = {}
    for metric, row in estimates.groupby("metric"):
        numbers = row[["difference" if signed else "mean", "low", "high"]].to_numpy().tolist()
        texts = plus_minus(numbers, rate=metric in rates, signed=signed)
        cells |= {(label, metric): text for label, text in zip(row["scenario"], texts, strict=True)}
    labels, blocks = list(estimates["scenario"].unique()), []
    for start in range(0, len(labels), SCENARIOS_ACROSS):
        block = labels[start : start + SCENARIOS_ACROSS]
        rows = [
            [
                metric + " *" * (flag_margin and metric == "margin"),
                *(cells.get((x, metric), "") for x in block),
            ]
            for metric in headline(estimates["metric"])
        ]
        header = [corner, *(_header(names[label]) for label in block)]
        blocks.append(table(header, rows, right=range(1, len(header))))
    return "\n\n".join(blocks)
