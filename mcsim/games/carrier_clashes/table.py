"""A scenario checked, packed into its record, and ready to play."""

import re
from datetime import date, datetime, time, timedelta
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mcsim.core.errors import fold
from mcsim.core.events import Chart, Event
from mcsim.core.hexes import distance
from mcsim.core.ledger import Ledger
from mcsim.core.records import blank, fields_of, fill, offset_of
from mcsim.core.sides import JAPAN
from mcsim.games.carrier_clashes.events import TEMPLATES
from mcsim.games.carrier_clashes.sequence import play_battles
from mcsim.games.carrier_clashes.settings import AirCrews, Combat, PlaneCombat, ShipCombat
from mcsim.games.carrier_clashes.state import Clash, Facts
from mcsim.operations.deployment import Deployment, Posting, deploy
from mcsim.operations.narration import chart, narrator
from mcsim.operations.packing import pack
from mcsim.operations.ratings import Briefing, PlaneRating, ShipRating, ShipRules, ShipType
from mcsim.operations.settings import Rules
from mcsim.operations.state import NEVER, NOBODY
from mcsim.scenario.model import Definition
from mcsim.scenario.schema import Schema

DAWN = time(6)
_RESET_WORDS = offset_of(Clash, "battle", "rules") // 8


def _columns(definition: Definition) -> dict[str, str]:
    """The ledger's name for each fact. Those about the objective carry its name: `midway_captured`."""
    place = re.sub(r"\W+", "_", fold(definition.value("map.objective_name")))
    named = {fact: f"{place}_{fact}" for fact in ("captured", "struck", "not_struck", "bombing", "shelling")}
    return {fact.name: named.get(fact.name, fact.name) for fact in fields_of(Facts)}


def _kept_columns(definition: Definition) -> dict[str, str]:
    """A scenario that neither has the counterstrike rule nor scores it leaves its two facts out."""
    scored = {line.fact for line in definition.scoring.values()}
    idle = () if definition.value("invasion.counterstrike") else ("struck", "not_struck")
    return {fact: name for fact, name in _columns(definition).items() if fact not in idle or name in scored}


def _numeric_facts(definition: Definition) -> tuple[str, ...]:
    columns = _columns(definition)
    return tuple(columns[fact.name] for fact in fields_of(Facts) if fact.kind in (bool, int, float))


def _first_dawn(definition: Definition) -> datetime:
    try:
        return datetime.combine(date.fromisoformat(definition.value("date")), DAWN)
    except ValueError:
        raise definition.error("date", "expected a date such as 1942-06-04.") from None


def _base(deployment: Deployment, side: str, mission: str) -> int:
    """The index of the side's base on the objective."""
    here = (deployment.objective,)
    bases = (
        i for i, f in enumerate(deployment.forces) if (f.side, f.mission, f.starts) == (side, mission, here)
    )
    return next(bases, NOBODY)


def _check_opening_strike(definition: Definition, deployment: Deployment, force: Posting) -> None:
    name = f"force.{force.name}.opening_strike"
    if force.side != "japan":
        raise definition.error(name, "only a Japanese force can be ordered to open on the objective.")
    radii = [
        definition.value(f"aircraft.{group.type}.radius_nm")
        for group in definition.groups
        if any(ship.name == group.base for ship in force.ships)
    ]
    hex_nm = definition.value("map.hex_nm")
    miles = hex_nm * max(distance(start, deployment.objective) for start in force.starts)
    if radii and miles > min(radii) + hex_nm / 2:
        problem = f"{miles} nm is too far for the opening strike. Start nearer, or set {name} to false."
        raise definition.error(f"force.{force.name}.start", problem)


def check(definition: Definition) -> Deployment:
    _first_dawn(definition)
    if definition.value("turn_hours") % definition.value("day_segments"):
        raise definition.error("day_segments", "it must divide turn_hours into whole hours.")
    deployment = deploy(definition)
    for force in deployment.forces:
        if definition.value(f"force.{force.name}.opening_strike"):
            _check_opening_strike(definition, deployment, force)
    return deployment


SCHEMA = Schema(
    game="carrier-clashes",
    rules=(Rules, Combat),
    tables={
        "aircraft": (PlaneRating, PlaneCombat),
        "class": (ShipRating, ShipCombat),
        "force": (Briefing,),
        "ship": (ShipRules, AirCrews),
    },
    ship_types=tuple(kind.name for kind in ShipType),
    check=check,
    facts=_numeric_facts,
)


class ClashTable:
    legend = property(lambda self: self)

    def __init__(self, definition: Definition) -> None:
        self.definition, self.deployment = definition, check(definition)
        self.start = blank(Clash)
        clash: Clash = self.start[0]
        fill(clash.rules, Combat, definition.value)
        battle = clash.battle
        self.cast = pack(battle, definition, self.deployment, crippled_at=clash.rules.damage.crippled_at)
        for index, ship in enumerate(self.cast.ships):
            fill(clash.ships[index], ShipCombat, definition.row("class", ship.ship_class))
            fill(clash.crews[index], AirCrews, definition.row("ship", ship.name))
        for index, (_, group) in enumerate(self.cast.air):
            fill(clash.planes[index], PlaneCombat, definition.row("aircraft", group.type))
        for cover in clash.cover:
            cover.hour = NEVER
        clash.airfield = _base(self.deployment, "allies", "airfield")
        clash.garrison = _base(self.deployment, "japan", "garrison")
        if clash.garrison != NOBODY:
            battle.decks[battle.forces[clash.garrison].decks[0]].closed = True
        battle.sides[JAPAN].strike_airfield = True
        last_day, hours = battle.rules.turns - 1 + battle.rules.turns % 2, battle.rules.turn_hours
        segment = hours // clash.rules.day_segments
        battle.last_landing = last_day * hours - segment
        # However long a segment is, a report from the last one is still fresh.
        battle.rules.search.fresh_hours = max(battle.rules.search.fresh_hours, segment)

    @property
    def chart(self) -> Chart:
        return chart(self.definition, self.deployment)

    def position(self, *, logging: bool = False) -> NDArray[Any]:
        """A copy of the start record. The log, which is most of it, is left for the system to zero."""
        clashes = blank(Clash)
        log, after_log = offset_of(Clash, "battle", "log"), offset_of(Clash, "rules")
        for part in (slice(log), slice(after_log, None)):
            clashes.view(np.uint8)[part] = self.start.view(np.uint8)[part]
        clashes[0].battle.logging = logging
        return clashes

    def play_in(self, clashes: NDArray[Any], seed: int, trials: range) -> Ledger:
        ledger = Ledger.blank(trials, len(self.definition.counters), len(self.definition.groups))
        facts, start = blank(Facts, len(trials)), self.start.view(np.int64)[:_RESET_WORDS]
        tables = (ledger.trial, ledger.fates, ledger.hits, ledger.air_lost, facts)
        play_battles(clashes, clashes.view(np.int64), start, seed, *tables)
        return ledger.with_facts(facts, Facts, _kept_columns(self.definition))

    def play(self, seed: int, trials: range) -> Ledger:
        return self.play_in(self.position(), seed, trials)

    def replay(self, seed: int, trial: int) -> tuple[Ledger, list[Event]]:
        clashes = self.position(logging=True)
        ledger = self.play_in(clashes, seed, range(trial, trial + 1))
        return ledger, narrator(self.cast, self.deployment, TEMPLATES, self._clock).read(
            clashes[0].battle.log
        )

    def _clock(self, hour: int) -> tuple[int, str]:
        when = _first_dawn(self.definition) + timedelta(hours=hour)
        turn = min(hour // self.definition.value("turn_hours") + 1, self.definition.value("turns"))
        return turn, f"{when.day} {when:%B %H:%M}"
