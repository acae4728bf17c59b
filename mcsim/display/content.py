"""A heading, tables and notes, shown as text in a terminal and as HTML in a notebook."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import NamedTuple

from mcsim.display import markup, text


class Grid(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    numbers: Collection[int]


# A heading, then tables or paragraphs, then notes.
Content = tuple[str, Sequence[Grid | str], Sequence[str]]


def as_text(heading: str, parts: Sequence[Grid | str], notes: Sequence[str]) -> str:
    blocks = [
        text.table(part.header, part.rows, right=part.numbers)
        if isinstance(part, Grid)
        else text.paragraphs([part])
        for part in (heading, *parts)
    ]
    return "\n\n".join(filter(None, [*blocks, text.paragraphs(notes)]))


class Printout(ABC):
    @abstractmethod
    def _content(self) -> Content: ...

    def __repr__(self) -> str:
        return as_text(*self._content())

    def _repr_html_(self) -> str:
        heading, parts, notes = self._content()
        blocks = [
            markup.table(part.header, part.rows, numbers=part.numbers)
            if isinstance(part, Grid)
            else markup.paragraph(part)
            for part in parts
        ]
        return markup.page(heading, *blocks, *map(markup.paragraph, notes))
