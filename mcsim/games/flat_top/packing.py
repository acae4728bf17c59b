"""Write a checked scenario into the game's record."""

from typing import Any

from mcsim.core.records import fill
from mcsim.games.flat_top.hit_table import fill_table
from mcsim.games.flat_top.ratings import FullGroup, PlaneCombat, ShipCombat, Task
from mcsim.games.flat_top.schema import Layout
from mcsim.games.flat_top.settings import Combat
from mcsim.games.flat_top.state import Fray
from mcsim.operations.packing import Cast, fill_rows, pack
from mcsim.operations.ratings import Mission
from mcsim.operations.state import NOBODY, Duty
from mcsim.scenario.model import Definition


def _pack_errands(fray: Fray, definition: Definition, layout: Layout, cast: Cast) -> None:
    battle, fuel = fray.battle, fray.rules.fuel
    index_of = {name: index for index, name in enumerate(cast.forces)}
    for errand in fray.errands:
        errand.raids = errand.moves_to = NOBODY
    for name, index in index_of.items():
        force, errand = battle.forces[index], fray.errands[index]
        fill(errand.task, Task, definition.row("force", name))
        errand.home, errand.defenders = layout.homes[name], errand.task.garrison
        errand.raids = index_of.get(layout.raids.get(name, ""), NOBODY)
        errand.moves_to = index_of.get(layout.moves_to.get(name, ""), NOBODY)
        errand.cargo = sum(battle.ships[ship].cargo for ship in force.ships[: force.count])
        force.tanks = fuel.factors * fuel.hours
        force.fuel = force.tanks - errand.task.fuel_used * fuel.hours
        if force.mission < Mission.AIRFIELD:
            force.briefing.arrives = -(-errand.task.enters // battle.rules.turn_hours) + 1
        elif errand.task.enters:
            deck = battle.decks[force.decks[0]]
            for u in deck.units[: deck.count]:
                battle.air[u].duty, battle.air[u].until = Duty.REARMING, errand.task.enters


def _pack_welcome(fray: Fray, definition: Definition, cast: Cast) -> None:
    """A type may use a base that starts with it. Carrier types may also use any carrier or runway."""
    battle = fray.battle
    decks = {cast.ships[battle.decks[d].ship].name: d for d in range(battle.deck_count)}
    bases, flight_decks = {base.name for base in definition.bases}, 0
    for d in decks.values():
        ship = battle.decks[d].ship
        flight_decks |= int(cast.ships[ship].type in ("CV", "CVL") or fray.ships[ship].runway) << d
    homes = dict.fromkeys((group.type for group in definition.groups), 0)
    for group in definition.groups:
        homes[group.type] |= (group.base in bases) << decks[group.base]
        homes[group.type] |= flight_decks if definition.value(f"aircraft.{group.type}.carrier_plane") else 0
    fray.welcome[: len(cast.air)] = [homes[group.type] for _, group in cast.air]


def pack_fray(fray: Fray, definition: Definition, layout: Layout) -> Cast:
    fill(fray.rules, Combat, definition.value)
    fill_table(fray.table, definition)
    battle = fray.battle
    cast = pack(battle, definition, layout.deployment, crippled_at=fray.rules.damage.slowed_at)
    battle.rules.turns = -(-fray.rules.hours // battle.rules.turn_hours)
    battle.rules.weather.fronts = len(layout.markers)
    battle.fronts[: len(layout.markers)] = layout.markers
    fray.first_hour = layout.start.hour
    fill_rows(fray.ships, ShipCombat, definition, "class", [ship.ship_class for ship in cast.ships])
    fill_rows(fray.full_groups, FullGroup, definition, "ship", [ship.name for ship in cast.ships])
    fill_rows(fray.planes, PlaneCombat, definition, "aircraft", [group.type for _, group in cast.air])
    ships: Any = battle.ships
    laden = ships["cargo"] > 0  # A damaged transport keeps her place in the convoy.
    ships["cripple_at"][laden] = ships["rating"]["hull"][laden]
    _pack_errands(fray, definition, layout, cast)
    _pack_welcome(fray, definition, cast)
    return cast
