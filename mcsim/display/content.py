"""What a result has to say, as plain data. `text` sets it for a terminal, and `markup` for a page."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Literal, NamedTuple

from mcsim.core.events import Event


class Phrase(NamedTuple):
    """Words that a terminal gives as `plain`, and a page as `worded`. `aside` and `beneath` are small.

    An empty paragraph is left out. So is a column whose heading is only `on_page`, in a terminal.
    """

    plain: str
    worded: str
    style: Literal["", "bold", "name"] = ""
    aside: str = ""
    beneath: str = ""


Text = str | Phrase


def verbatim(name: str, aside: str = "") -> Phrase:
    """A name as the user spells it. A page may wrap it at its dots, but never gives it a capital."""
    return Phrase(name, name, "name", aside)


def on_page(text: str, style: Literal["", "bold"] = "") -> Phrase:
    return Phrase("", text, style)


class Grid(NamedTuple):
    """A table. The columns in `numbers` align right. A page folds away all rows but the `leading` ones."""

    header: Sequence[Text]
    rows: Sequence[Sequence[object]]
    numbers: Collection[int] = ()
    leading: int | None = None


class Folded(NamedTuple):
    """Detail that a page opens at a click. A terminal leaves it out, unless it is `printed`."""

    summary: str
    parts: Sequence["Part"]
    printed: bool = False


class Story(NamedTuple):
    """A battle's log, told turn by turn."""

    events: Sequence[Event]


Part = Text | Grid | Folded | Story


class Content(NamedTuple):
    """A terminal gives these in order. A page gives the conclusion and the findings before the parts."""

    heading: Text
    lead: Sequence[Text] = ()
    parts: Sequence[Part] = ()
    legend: Sequence[Text] = ()
    findings: Sequence[Text] = ()
    caveats: Sequence[str] = ()
    conclusion: str = ""


class Picture(NamedTuple):
    """`name` is for its file, and `alt` for readers who cannot see it.

    Given a `height` in inches, `draw` fills the `ax` of one narrow panel. Otherwise it makes its own figure.
    """

    name: str
    alt: str
    draw: Callable[..., Any]
    height: float = 0
    title: str = ""


class Gallery(NamedTuple):
    heading: str
    caption: str
    pictures: Sequence[Picture]
