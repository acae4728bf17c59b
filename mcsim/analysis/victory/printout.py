"""A heading, tables and notes, shown as text in a terminal and as HTML in a notebook."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from typing import NamedTuple

from mcsim import markup
from mcsim.results import text


class Grid(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[object]]
    numbers: Collection[int]


class Printout(ABC):
    @abstractmethod
    def _content(self) -> tuple[str, list[Grid], list[str]]:
        """The heading, the tables and the notes."""

    def __repr__(self) -> str:
        heading, grids, notes = self._content()
        tables = [text.table(grid.header, grid.rows, right=grid.numbers) for grid in grids]
        return "\n\n".join([text.paragraphs([heading]), *tables, text.paragraphs(notes)])

    def _repr_html_(self) -> str:
        heading, grids, notes = self._content()
        tables = [markup.table(grid.header, grid.rows, numbers=grid.numbers) for grid in grids]
        return markup.page(heading, *tables, *map(markup.paragraph, notes))
