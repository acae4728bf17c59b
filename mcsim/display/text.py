"""Estimates as plain text for a terminal or a notebook. Digits follow precision."""

import io
import re
import textwrap
from collections.abc import Collection, Iterable, Sequence
from math import floor, isfinite, log10

import pandas as pd

from mcsim.display.terminal import legible

WIDTH = 100


def printable(text: object) -> str:
    """Text from a user's file, without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", str(text))


def paragraphs(texts: Iterable[str]) -> str:
    shown = (legible(printable(text)) for text in texts if text)
    return "\n".join(textwrap.fill(text, WIDTH, break_on_hyphens=False) for text in shown)


def table(header: Sequence[str], rows: Iterable[Sequence[object]], *, right: Collection[int] = ()) -> str:
    """Columns within WIDTH, aligned right if numbered in `right`. No cell is cut or read as markup."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for number, title in enumerate(header):
        grid.add_column(
            Text(legible(printable(title))), justify="right" if number in right else "left", overflow="fold"
        )
    for row in rows:
        grid.add_row(*(Text(legible(printable(cell))) for cell in row))
    page = io.StringIO()
    Console(file=page, width=WIDTH, color_system=None, force_jupyter=False, legacy_windows=False).print(grid)
    return "\n".join(line.rstrip() for line in legible(page.getvalue()).splitlines())


def _decimals(half_width: float) -> int:
    """Enough to show the half-width to one significant digit, or two if it starts with 1 or 2."""
    return min(6, max(0, -floor(log10(half_width / 3)))) if isfinite(half_width) and half_width > 0 else 1


def plus_minus(estimates: Sequence[Sequence[float]], *, rate: bool, signed: bool = False) -> list[str]:
    """A row of (value, low, high) as cells such as `41.2% ±1.0`. A lopsided interval shows its longer side.

    The cells share their decimals, except one so precise that its interval would read as zero.
    """
    scale, unit = (100, "%") if rate else (1, "")
    halves = [max(high - value, value - low) * scale for value, low, high in estimates]
    cells = []
    for (value, *_), half in zip(estimates, halves, strict=True):
        digits = max(_decimals(max(halves)), _decimals(half * 3))
        cells.append(
            f"{value * scale:{'+' if signed else ''}z.{digits}f}{unit} ±{half:.{digits}f}".replace("inf", "∞")
        )
    return cells


def summary_rows(summary: pd.DataFrame, rates: Collection[str]) -> list[tuple[str, str, str, str]]:
    """Each metric, its mean, the mean's interval and the battles' standard deviation."""
    rows = []
    for metric, mean, low, high, sd in summary[["metric", "mean", "low", "high", "sd"]].to_numpy():
        scale, unit = (100, "%") if metric in rates else (1, "")
        digits = _decimals((high - low) / 2 * scale)
        value, least, most = (f"{number * scale:z.{digits}f}{unit}" for number in (mean, low, high))
        rows.append(
            (metric, value, f"{least} to {most}".replace("inf", "∞"), "" if unit else f"{sd:.{digits}f}")
        )
    return rows


def summary_table(summary: pd.DataFrame, rates: Collection[str]) -> str:
    header = ["metric", "mean", "95% interval of the mean", "sd of battles"]
    return table(header, summary_rows(summary, rates), right=(1, 2, 3))
