"""Content as plain text, for a terminal. Digits follow precision."""

import io
import re
import textwrap
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from math import floor, isfinite, log10

from mcsim.display.content import Content, Folded, Grid, Part, Phrase, Story
from mcsim.display.terminal import legible
from mcsim.display.wording import moment_words

WIDTH = 100


def printable(text: object) -> str:
    """Text from a user's file, without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", str(text))


def _plain(text: object) -> str:
    return legible(printable(text.plain if isinstance(text, Phrase) else text))


def paragraphs(texts: Iterable[object]) -> str:
    return "\n".join(
        textwrap.fill(text, WIDTH, break_on_hyphens=False) for text in map(_plain, texts) if text
    )


def table(header: Sequence[object], rows: Iterable[Sequence[object]], *, right: Collection[int] = ()) -> str:
    """Columns within WIDTH, aligned right if numbered in `right`. No cell is cut or read as markup."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    shown = [
        i for i, title in enumerate(header) if not isinstance(title, Phrase) or title.plain or title.style
    ]
    for i in shown:
        grid.add_column(Text(_plain(header[i])), justify="right" if i in right else "left", overflow="fold")
    for row in rows:
        grid.add_row(*(Text(_plain(row[i])) for i in shown))
    page = io.StringIO()
    Console(file=page, width=WIDTH, color_system=None, force_jupyter=False, legacy_windows=False).print(grid)
    return "\n".join(line.rstrip() for line in legible(page.getvalue()).splitlines())


def decimals(half_width: float) -> int:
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
        digits = max(decimals(max(halves)), decimals(half * 3))
        cells.append(
            f"{value * scale:{'+' if signed else ''}z.{digits}f}{unit} ±{half:.{digits}f}".replace("inf", "∞")
        )
    return cells


def _blocks(parts: Iterable[Part]) -> Iterator[str]:
    for part in parts:
        match part:
            case Grid(header, rows, numbers):
                yield table(header, rows, right=numbers)
            case Folded():
                yield from _blocks(part.parts if part.printed else ())
            case Story(events):
                for moment, own in groupby(events, lambda event: (event.turn, event.time)):
                    yield "\n".join([moment_words(*moment), *(_told(one.side, one.text) for one in own)])
            case _:
                yield paragraphs([part])


def _told(side: str, text: str) -> str:
    lead = f"  {side:8}"
    return textwrap.fill(printable(text), WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead))


def as_text(content: Content) -> str:
    head = paragraphs([content.heading, *content.lead])
    foot = paragraphs([*content.legend, *content.findings, *content.caveats])
    return "\n\n".join(filter(None, [head, *_blocks(content.parts), foot]))
