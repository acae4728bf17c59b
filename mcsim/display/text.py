"""Content as plain text, for a terminal or a pipe whose encoding may lack some of its characters."""

import codecs
import io
import re
import sys
import textwrap
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby
from math import floor, isfinite, log10

from anyascii import anyascii

from mcsim.core.events import Event
from mcsim.display.content import Content, Folded, Grid, Part, Phrase, Story
from mcsim.display.wording import LOSSES, moment_words

# The name of an error handler, for `errors=`.
NEAREST = "mcsim.nearest"
WIDTH, GAP = 100, 2
# A longer word is no name, and may be broken.
LONGEST_NAME = 80


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return anyascii(error.object[error.start : error.end].replace("±", "+/-")), error.end


codecs.register_error(NEAREST, _nearest)


def _legible(text: str) -> str:
    """The text as stdout will show it, so that it can be measured for a column."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, NEAREST).decode(encoding)


def printable(text: object) -> str:
    """Text from a user's file, without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", str(text))


def _plain(text: object) -> str:
    return _legible(printable(text.plain if isinstance(text, Phrase) else text))


def paragraphs(texts: Iterable[object]) -> str:
    return "\n".join(
        textwrap.fill(text, WIDTH, break_on_hyphens=False) for text in map(_plain, texts) if text
    )


def _fitted(whole: Sequence[int], least: Sequence[int], room: int) -> list[int]:
    """The widest columns are narrowed until all fit the room, but none below its `least`."""
    for cap in range(room, 0, -1):
        widths = [max(min(width, cap), word, 1) for width, word in zip(whole, least, strict=True)]
        if sum(widths) <= room:
            return widths
    return [max(word, 1) for word in least]


def table(header: Sequence[object], rows: Iterable[Sequence[object]], *, right: Collection[int] = ()) -> str:
    """Columns aligned right if numbered in `right`, and within WIDTH unless that would break a name.

    No cell is cut or read as markup.
    """
    from rich import box
    from rich.cells import cell_len
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    hidden = [isinstance(title, Phrase) and not (title.plain or title.style) for title in header]
    shown = [i for i in range(len(header)) if not hidden[i]]
    lines = [[_plain(row[i]) for i in shown] for row in (header, *rows)]
    columns = list(zip(*lines, strict=True))
    whole = [max(map(cell_len, "\n".join(cells).split("\n"))) for cells in columns]
    least = [min(max(map(cell_len, " ".join(cells).split()), default=0), LONGEST_NAME) for cells in columns]
    widths = _fitted(whole, least, WIDTH - GAP * (len(shown) - 1))
    grid = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for i, title, width in zip(shown, lines[0], widths, strict=True):
        grid.add_column(Text(title), justify="right" if i in right else "left", overflow="fold", width=width)
    for line in lines[1:]:
        grid.add_row(*map(Text, line))
    page, room = io.StringIO(), sum(widths) + GAP * len(shown)
    Console(file=page, width=room, color_system=None, force_jupyter=False, legacy_windows=False).print(grid)
    return "\n".join(line.rstrip() for line in _legible(page.getvalue()).splitlines())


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
        number = f"{value * scale:{'+' * signed}z.{digits}f}{unit}"
        cells.append(f"{number} ±{half:.{digits}f}".replace("inf", "∞"))
    return cells


def with_error(value: float, low: float, high: float, *, rate: bool = True, signed: bool = False) -> str:
    """One estimate, as `plus_minus` gives it."""
    return plus_minus([(value, low, high)], rate=rate, signed=signed)[0]


def _blocks(parts: Iterable[Part]) -> Iterator[str]:
    for part in parts:
        match part:
            case Grid(header, rows, numbers):
                yield table(header, rows, right=numbers)
            case Folded():
                yield from _blocks(part.parts if part.printed else ())
            case Story(events):
                for moment, own in groupby(events, lambda event: (event.turn, event.time)):
                    yield "\n".join([moment_words(*moment), *map(_told, own)])
            case _:
                yield paragraphs([part])


def _told(event: Event) -> str:
    lead = f"{'*' * (event.event in LOSSES):2}{event.side:8}"
    return textwrap.fill(printable(event.text), WIDTH, initial_indent=lead, subsequent_indent=" " * len(lead))


def as_text(content: Content) -> str:
    head = paragraphs([content.heading, *content.lead])
    foot = paragraphs([*content.legend, *content.findings, *content.caveats])
    return "\n\n".join(filter(None, [head, *_blocks(content.parts), foot, paragraphs([content.conclusion])]))
