"""What a result hands to `mcsim.report`."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Self

import pandas as pd

from mcsim.display.content import Content, Gallery, Part, Picture
from mcsim.display.printout import Printout
from mcsim.results.calls import Call, Recorded
from mcsim.storage.recipe import Recipe

MOST_SCENARIOS = 24
DICE_ONLY = "Each ± or interval is at 95%, and covers the luck of the dice, not doubt about the rules."
USUAL_PLAY = "Each side kept to the doctrine that its scenario gives it, and no better one was searched for."


class Dossier(NamedTuple):
    """What a report has room for, beyond a result's content.

    `topic` ends the report's title, `played` gives its assumptions, and `frames` are the tables to export.
    `findings` come before those of the content, under headings, and `inputs` say how the scenarios differ.
    `methods` are sentences on what the study did. `content` takes the place of the result's own.
    """

    topic: str
    played: Mapping[str, Recipe]
    galleries: Sequence[Gallery]
    frames: Mapping[str, pd.DataFrame]
    findings: Mapping[str, Sequence[str]]
    methods: Sequence[str]
    content: Content | None = None
    inputs: Sequence[Part] = ()
    trust: str = DICE_ONLY


def one_figure(name: str, heading: str, draw: Callable[[], object]) -> Gallery:
    """A figure that carries its own title and notes."""
    return Gallery(heading, "", [Picture(name, heading, draw)])


class Reportable(Printout):
    _made_by: Recorded | None = None

    @property
    def _call(self) -> Recorded | None:
        return self._made_by

    def _rescored_from(self, original: "Reportable", values: object) -> Self:
        self._made_by = original._call.then("rescore", values) if isinstance(original._call, Call) else None
        return self

    @abstractmethod
    def _dossier(self) -> Dossier: ...
