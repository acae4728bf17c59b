"""The base of every result: it gives its content once, and so shows in a terminal and in Jupyter."""

from abc import ABC, abstractmethod

from mcsim.display.content import Content
from mcsim.display.markup import as_html
from mcsim.display.text import as_text


class Printout(ABC):
    @abstractmethod
    def _content(self) -> Content: ...

    def __repr__(self) -> str:
        return as_text(self._content())

    def _repr_html_(self) -> str:
        return as_html(self._content())
