"""A scenario checked, laid out in its record, and ready to play."""

import re
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mcsim.core.errors import fold
from mcsim.core.events import Event
from mcsim.core.ledger import Ledger
from mcsim.core.records import blank, fields_of, offset_of
from mcsim.games.kido_butai.layout import check, lay_out, rating_of
from mcsim.games.kido_butai.narration import narrator
from mcsim.games.kido_butai.sequence import play_days
from mcsim.games.kido_butai.settings import PlaneRating, Rules, ShipRating
from mcsim.games.kido_butai.state import Day, Facts
from mcsim.scenario.model import Definition
from mcsim.scenario.schema import BASE, Schema

_RESET_WORDS = offset_of(Day, "rules") // 8
_WORDS_BEFORE_LOG = offset_of(Day, "log") // 8


def _columns(definition: Definition) -> dict[str, str]:
    """The ledger's name for each fact. Those about the island carry its name: `midway_destroyed`."""
    bases = (ship for ship in definition.roster if ship.type == BASE and rating_of(definition, ship)("hits"))
    place = re.sub(r"\W+", "_", fold(next((base.name for base in bases), "island")))
    named = {fact: f"{place}_{fact}" for fact in ("destroyed", "hits")}
    return {fact.name: named.get(fact.name, fact.name) for fact in fields_of(Facts)}


def _numeric_facts(definition: Definition) -> tuple[str, ...]:
    columns = _columns(definition)
    return tuple(columns[fact.name] for fact in fields_of(Facts) if fact.kind in (bool, int))


SCHEMA = Schema(
    game="kido-butai",
    rules=(Rules,),
    tables={"aircraft": (PlaneRating,), "class": (ShipRating,)},
    ship_types=("CV", "CVL", BASE),
    check=check,
    facts=_numeric_facts,
)


class KidoTable:
    legend = property(lambda self: self)

    chart = None

    def __init__(self, definition: Definition) -> None:
        self.definition, self.cast, self.columns = definition, check(definition), _columns(definition)
        days = blank(Day)
        lay_out(days[0], definition, self.cast)
        self.start = days.view(np.int64)[:_WORDS_BEFORE_LOG].copy()

    def position(self, *, logging: bool = False) -> NDArray[Any]:
        """A copy of the start record. The log, which is most of it, is left for the system to zero."""
        days = blank(Day)
        days.view(np.int64)[:_WORDS_BEFORE_LOG] = self.start
        days[0].logging = logging
        return days

    def _play(self, days: NDArray[Any], seed: int, trials: range) -> Ledger:
        ledger = Ledger.blank(trials, len(self.definition.counters), len(self.definition.groups))
        facts = blank(Facts, len(trials))
        tables = (ledger.trial, ledger.fates, ledger.hits, ledger.air_lost, facts)
        play_days(days, days.view(np.int64), self.start[:_RESET_WORDS], seed, *tables)
        return ledger.with_facts(facts, Facts, self.columns)

    def play(self, seed: int, trials: range) -> Ledger:
        return self._play(self.position(), seed, trials)

    def replay(self, seed: int, trial: int) -> tuple[Ledger, list[Event]]:
        days = self.position(logging=True)
        ledger = self._play(days, seed, range(trial, trial + 1))
        return ledger, narrator(self.cast).read(days[0].log)
