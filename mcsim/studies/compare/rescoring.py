"""What a new table changes, battle for battle."""

import pandas as pd

from mcsim.display.content import Content, Grid, Part
from mcsim.outcomes.frame import WINS
from mcsim.results.differences import differences_between
from mcsim.studies.compare.comparison import Comparison

POINTS = ("margin", "allies_vp", "japan_vp")
COLUMNS = ["scenario", "metric", "before", "after", "difference", "low", "high"]


def before_and_after(before: Comparison, after: Comparison) -> pd.DataFrame:
    """A row for each scenario and each metric that scoring can move. Either table may lack a level."""
    rows = []
    for label, results in before.results.items():
        rescored = after.results[label]
        old, new = (one.summary().set_index("metric")["mean"] for one in (results, rescored))
        moves = differences_between(results, rescored)
        for metric in new.index:
            if metric in (*WINS, *POINTS) or metric.startswith("victory_level="):
                rows.append((label, metric, old.get(metric), new[metric], *moves.get(metric, [None] * 3)))
    return pd.DataFrame(rows, columns=COLUMNS).astype(dict.fromkeys(COLUMNS[2:], float))


def _row(metric: str, old: float, new: float, change: float, low: float, high: float) -> list[str]:
    scale, unit = (1, "") if metric in POINTS else (100, "%")
    before, after = (f"{mean * scale:z.1f}{unit}" for mean in (old, new))
    moved = f"{change * scale:+z.1f}{unit} ±{max(high - change, change - low) * scale:.1f}"
    return [metric, "", after, ""] if pd.isna(old) else [metric, before, after, moved]


def rescoring_content(changes: pd.DataFrame, after: Comparison) -> Content:
    parts: list[Part] = []
    for label, results in after.results.items():
        rows = [_row(*row[1:]) for row in changes[changes["scenario"] == label].to_numpy()]
        parts.append(f"{results._recipe.name}: {len(results):,} trials, seed {results.seed}")
        parts.append(Grid(["metric", "before", "after", "change"], rows, (1, 2, 3)))
    return Content("", parts=parts, legend=["± is the 95% interval of the change."], caveats=after._caveats())
