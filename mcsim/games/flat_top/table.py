"""A scenario packed into its record, and ready to play."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mcsim.core.events import Chart, Event
from mcsim.core.hexes import centre
from mcsim.core.ledger import Ledger
from mcsim.core.records import blank, fields_of, offset_of
from mcsim.core.sides import SIDES
from mcsim.games.flat_top.events import FACTORS, TEMPLATES, Reason
from mcsim.games.flat_top.packing import pack_fray
from mcsim.games.flat_top.schema import check, column_name
from mcsim.games.flat_top.sequence import play_battles
from mcsim.games.flat_top.state import Facts, Fray
from mcsim.operations.narration import chart, narrator
from mcsim.scenario.model import Definition
from mcsim.scenario.schema import BASE

_RESET_WORDS = offset_of(Fray, "battle", "rules") // 8


def _idle_facts(definition: Definition) -> set[str]:
    """Those that could only ever have one value under this scenario's rules."""
    in_play = {
        "sudden_victory": definition.value("sudden.transports") or definition.value("sudden.airfield_by"),
        "transports_left_early": definition.value("landing.stay_hours"),
        "japan_surprised": definition.value("surprise"),
        **{f"{side}_full_air": definition.value(f"draw.full_air.{side}") < 6 for side in SIDES},
    }
    return {fact for fact, used in in_play.items() if not used}


class FlatTopTable:
    legend = property(lambda self: self)

    def __init__(self, definition: Definition) -> None:
        self.definition, self.layout = definition, check(definition)
        self.start = blank(Fray)
        self.cast = pack_fray(self.start[0], definition, self.layout)
        self._scored = {line.fact for line in definition.scoring.values()}
        idle = _idle_facts(definition) - self._scored
        self._columns = {fact.name: fact.name for fact in fields_of(Facts) if fact.name not in idle}

    @property
    def chart(self) -> Chart:
        forces = self.layout.deployment.forces
        bases = {force.name: centre(force.starts[0]) for force in forces if force.mission == "airfield"}
        marked = chart(self.definition, self.layout.deployment)
        others = {name: place for name, place in marked.places.items() if place not in bases.values()}
        return replace(marked, places=bases | others)

    def position(self, *, logging: bool = False) -> NDArray[Any]:
        """A copy of the start record. The waves and the log, which are most of it, start as zeros."""
        frays = blank(Fray)
        for part in (slice(offset_of(Fray, "battle", "waves")), slice(offset_of(Fray, "rules"), None)):
            frays.view(np.uint8)[part] = self.start.view(np.uint8)[part]
        frays[0].battle.logging = logging
        return frays

    def _base_facts(self, outcomes: NDArray[np.int64]) -> dict[str, NDArray[Any]]:
        """What is scored about any base, and the damage to the one at the objective."""
        present = {base.name: outcomes[:, i] for i, base in enumerate(self.definition.bases)}
        objective = (self.layout.deployment.objective,)
        wanted = {column_name(f.name, "hits") for f in self.layout.deployment.forces if f.starts == objective}
        facts: dict[str, NDArray[Any]] = {}
        for base in (ship.name for ship in self.definition.roster if ship.type == BASE):
            hits, captured = present.get(base, np.zeros((len(outcomes), 2), np.int64)).T
            about = {"hits": hits.copy(), "captured": captured > 0, "held": captured == 0}
            facts |= {column_name(base, fact): column for fact, column in about.items()}
        return {name: column for name, column in facts.items() if name in wanted or name in self._scored}

    def _play(self, frays: NDArray[Any], seed: int, trials: range) -> Ledger:
        ledger = Ledger.blank(trials, len(self.definition.counters), len(self.definition.groups))
        facts, start = blank(Facts, len(trials)), self.start.view(np.int64)[:_RESET_WORDS]
        bases = np.zeros((len(trials), len(self.definition.bases), 2), np.int64)
        tables = (ledger.trial, ledger.fates, ledger.hits, ledger.air_lost, facts, bases)
        play_battles(frays, frays.view(np.int64), start, seed, *tables)
        ledger = ledger.with_facts(facts, Facts, self._columns)
        return replace(ledger, facts={**ledger.facts, **self._base_facts(bases)})

    def play(self, seed: int, trials: range) -> Ledger:
        return self._play(self.position(), seed, trials)

    def replay(self, seed: int, trial: int) -> tuple[Ledger, list[Event]]:
        frays = self.position(logging=True)
        ledger = self._play(frays, seed, range(trial, trial + 1))
        return ledger, self.events(frays[0])

    def events(self, fray: Fray) -> list[Event]:
        names: dict[str, Callable[[int], str]] = {
            "air": self._factors,
            "signed": "{:+}".format,
            "light": ("night", "day").__getitem__,
            "reason": lambda reason: Reason(reason).name.lower().replace("_", " "),
        }
        shared = narrator(self.cast, self.layout.deployment, TEMPLATES, self._clock)
        return replace(shared, names={**shared.names, **names}).read(fray.battle.log)

    def _factors(self, packed: int) -> str:
        count, first = divmod(packed, FACTORS)
        name, group = self.cast.air[first]
        role, heavy = (self.definition.value(f"aircraft.{group.type}.{what}") for what in ("role", "heavy"))
        return f"{count} {'B' if heavy else role[0].upper()} factor{'s' * (count > 1)}" if count else name

    def _clock(self, hour: int) -> tuple[int, str]:
        when = self.layout.start + timedelta(hours=hour)
        last = int(self.start[0].battle.rules.turns)
        return min(hour // self.definition.value("turn_hours") + 1, last), f"{when.day} {when:%B %H:%M}"
