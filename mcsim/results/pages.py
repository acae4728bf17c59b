"""Results and replays as HTML."""

from collections.abc import Collection, Sequence

import pandas as pd
from markupsafe import Markup

from mcsim.display.markup import folded, joined, page, paragraph, table, tag
from mcsim.display.text import summary_rows
from mcsim.display.wording import MARGIN, listed, metric_words, moment_words
from mcsim.results.metrics import headline

SAMPLING = "Intervals cover the luck of the dice in this many trials, not doubt about the rules."


def metric_title(metric: str) -> str:
    return {"margin": MARGIN, "draw": "Draws"}.get(metric) or metric_words(metric)


def summary_table(summary: pd.DataFrame, rates: Collection[str]) -> Markup:
    rows = [
        (metric_title(metric), *(cell.replace("-", "\N{MINUS SIGN}") for cell in cells))
        for metric, *cells in summary_rows(summary, rates)
    ]
    return table(["", "Mean", "95% interval of the mean", "SD of battles"], rows, numbers=(1, 2, 3))


def results_page(heading: str, summary: pd.DataFrame, rates: Collection[str], caveat: str) -> str:
    leading = summary["metric"].isin(headline(summary["metric"]))
    return page(
        heading,
        summary_table(summary[leading], rates),
        folded("Other metrics", summary_table(summary[~leading], rates)),
        paragraph(f"{SAMPLING} {caveat}" if len(summary) else "There are no trials.", "note"),
    )


def story(events: pd.DataFrame) -> Markup:
    """Events as sentences, barred in their side's colour, under each time of day."""
    lines, time = [], ""
    for event in events.itertuples():
        if event.time != time:
            time = event.time
            lines.append(paragraph(time, "note"))
        lines.append(paragraph(event.text, f"event {event.side}"))
    return joined(lines)


def _turn(number: int, events: pd.DataFrame) -> Markup:
    sunk = list(events.loc[events["event"] == "sunk", "unit"])
    when = moment_words(number, events["time"].iloc[0])
    return folded(joined([when, " ", tag("b", f"· {listed(sunk, 4)} sunk" if sunk else "")]), story(events))


def replay_page(title: str, lines: Sequence[str], events: pd.DataFrame, caveat: str) -> str:
    turns = (_turn(number, own) for number, own in events.groupby("turn", sort=False))
    return page(title, *map(paragraph, lines), *turns, paragraph(caveat, "note"))
