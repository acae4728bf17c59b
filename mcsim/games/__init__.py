"""One package per game. Each exposes a `Game` as `GAME`, and has a line in `mcsim.library.GAMES`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from mcsim.core.events import Chart, Event
from mcsim.core.ledger import Ledger
from mcsim.scenario.model import Definition
from mcsim.scenario.schema import Schema


class Table(Protocol):
    """A scenario set up for play. Threads share one, so playing must not change it."""

    @property
    def chart(self) -> Chart | None:
        """The map, if the game has one."""

    def play(self, seed: int, trials: range) -> Ledger: ...

    def replay(self, seed: int, trial: int) -> tuple[Ledger, list[Event]]:
        """The same battle as `play` gives, with its log."""


@dataclass(frozen=True)
class Game:
    """`rules_version` rises whenever the same scenario and seed would give another battle.

    `caveat` goes under every table of results. `chunk` is a number of battles that takes about 0.1 s.
    `length` names the parameters that set how long a battle lasts: margins do not compare across them.
    """

    title: str
    rules_version: int
    caveat: str
    schema: Schema[Definition]
    set_up: Callable[[Definition], Table]
    chunk: int
    length: tuple[str, ...] = ()
