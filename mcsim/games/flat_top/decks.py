"""The deck cycle: landing, rearming and CAP, and aircraft that change base."""

from mcsim.core.hexes import distance
from mcsim.core.jit import rule
from mcsim.games.flat_top.events import Log
from mcsim.games.flat_top.rolls import For, d6
from mcsim.games.flat_top.state import Fray
from mcsim.operations import events
from mcsim.operations.decks import force_of, is_aboard, is_bomber, lose, move_unit
from mcsim.operations.events import note
from mcsim.operations.forces import is_base, is_carrier, is_surface, is_wrecked
from mcsim.operations.ratings import Mission, Role
from mcsim.operations.rolls import d12
from mcsim.operations.state import AIR_PER_DECK, NOBODY, Deck, Duty, Force, Sky, Status


@rule
def can_launch(fray: Fray, deck: Deck) -> bool:
    """Not in a storm, nor from a tender that is bound for a base still to be built."""
    force = force_of(fray.battle, deck)
    if force.status != Status.ON_MAP or force.sky == Sky.STORM or force.mission == Mission.TEND:
        return False
    return not deck.closed and not is_wrecked(fray.battle, deck)


@rule
def _refuge(fray: Fray, u: int, home: Force) -> int:
    """The nearest working deck in reach that takes the type and has room, or else the nearest such base.

    Aircraft that belong to a base never go to a ship.
    """
    battle = fray.battle
    nearest, least = NOBODY, 999
    for d in range(battle.deck_count):
        deck = battle.decks[d]
        force = force_of(battle, deck)
        room = AIR_PER_DECK if is_base(force) else deck.complement + battle.rules.flight.spare_room
        apart = distance(force.place, home.place)
        suits = force.side == home.side and fray.welcome[u] >> d & 1 and deck.count < min(room, AIR_PER_DECK)
        if (
            suits
            and (is_base(force) or not is_base(home))
            and apart <= battle.air[u].reach
            and apart + 99 * is_base(force) < least
            and can_launch(fray, deck)
        ):
            nearest, least = d, apart + 99 * is_base(force)
    return nearest


@rule
def _reallocate(fray: Fray, u: int, d: int) -> None:
    """A carrier's aircraft that go ashore stay there, with their range doubled."""
    battle, unit = fray.battle, fray.battle.air[u]
    force = force_of(battle, battle.decks[d])
    if is_base(force) and is_carrier(battle.ships[battle.decks[unit.deck].ship]):
        unit.reach *= 2
    move_unit(battle, u, d, battle.rules.flight.rearm_hours)
    note(battle, events.Log.DIVERTED, force.side, force.place, u, battle.decks[d].ship, 0, 0)


@rule
def _crashes(fray: Fray, u: int, home: Force) -> bool:
    """Strikes risk a carrier landing by night or in a storm, and are lost if it is both."""
    battle, unit = fray.battle, fray.battle.air[u]
    if unit.duty != Duty.STRIKE:
        return False
    hazards = 0 if is_base(home) else int(not battle.daylight) + int(home.sky == Sky.STORM)
    number = battle.rules.flight.ditch * unit.stretched + fray.rules.flight.night_landing * hazards
    return hazards == 2 or (number > 0 and d12(battle, For.LANDING, unit.id, 0) <= number)


@rule
def _land(fray: Fray, u: int, deck: Deck, home: Force, wrecked: bool) -> None:
    """A damaged deck can still take its aircraft in, though it cannot launch them again."""
    battle, unit, ship = fray.battle, fray.battle.air[u], fray.battle.ships[deck.ship]
    crashes = _crashes(fray, u, home)
    may_divert = wrecked and fray.rules.optional.reallocation and not crashes
    refuge = _refuge(fray, u, home) if may_divert else NOBODY
    if refuge != NOBODY:
        _reallocate(fray, u, refuge)
    elif crashes or ship.sunk or deck.closed:
        note(
            battle, events.Log.DITCHED if crashes else events.Log.STRANDED, home.side, home.place, u, 0, 0, 0
        )
        lose(battle, u)
    elif unit.duty == Duty.STRIKE:
        unit.until += battle.rules.flight.rearm_hours
        unit.duty = Duty.REARMING if unit.until > battle.now else Duty.READY
    else:
        unit.duty = Duty.READY


@rule
def work_deck(fray: Fray, d: int) -> None:
    """Land the factors whose time is up, ready those that have rearmed, and count them all."""
    battle, deck, hangar = fray.battle, fray.battle.decks[d], fray.hangars[d]
    home, wrecked = force_of(battle, deck), deck.closed or is_wrecked(battle, deck)
    fighters = bombers = ready = reach = 0
    for i in range(deck.count - 1, -1, -1):
        unit = battle.air[deck.units[i]]
        if unit.duty != Duty.READY and unit.until <= battle.now:
            if unit.duty == Duty.REARMING or (unit.duty != Duty.STRIKE and not wrecked):
                unit.duty = Duty.READY
            else:
                _land(fray, deck.units[i], deck, home, wrecked)
        fighters += unit.plane.role == Role.FIGHTER
        if is_bomber(unit):
            bombers += 1
            if unit.duty == Duty.READY:
                ready, reach = ready + 1, max(reach, unit.reach)
    hangar.fighters, hangar.bombers, hangar.ready_bombers, hangar.reach = fighters, bombers, ready, reach


@rule
def _ward_of(fray: Fray, force: Force, reach: int) -> int:
    """The hex of the friendly ships in reach that most need distant CAP, or 0. Transports come first."""
    battle, own = fray.battle, fray.battle.sides[force.side]
    place = most = 0
    for i in range(own.count):
        ward = battle.forces[own.forces[i]]
        allowed = fray.rules.optional.distant_cap or ward.place == battle.objective
        if (
            allowed
            and is_surface(ward)
            and ward.makeup.decks == 0
            and 0 < distance(force.place, ward.place) <= reach
        ):
            need = 10 * (ward.makeup.transports + ward.makeup.cripples) + ward.makeup.guns
            if need > most:
                place, most = ward.place, need
    return place


@rule
def fly_cap(fray: Fray, d: int) -> None:
    """Put up the doctrine's share of a deck's fighters, or all if there are no bombers to escort.

    While no enemy carriers are about, half of the rest may cover other ships (CAP 2).
    """
    battle, deck, hangar = fray.battle, fray.battle.decks[d], fray.hangars[d]
    force = force_of(battle, deck)
    overhead = int(battle.rules.doctrine[force.side].cap_share * hangar.fighters + 0.5)
    may_cover = fray.rules.optional.distant_cap or fray.errands[force.index].task.covers
    spare = (
        (hangar.fighters - overhead + 1) // 2
        if may_cover and not battle.sides[force.side].carriers_about
        else 0
    )
    if hangar.bombers == 0:
        overhead = hangar.fighters - spare
    for i in range(deck.count):
        u = deck.units[i]
        unit = battle.air[u]
        if unit.plane.role != Role.FIGHTER or unit.duty != Duty.READY:
            continue
        post = 0
        if overhead:
            overhead -= 1
        elif spare:
            spare -= 1
            post = _ward_of(
                fray, force, fray.planes[u].patrol_nm // battle.rules.map.hex_nm or unit.reach // 2
            )
            if post == 0 and hangar.bombers:
                continue
        else:
            break
        unit.duty, unit.until, unit.turned_back, fray.posts[u] = Duty.CAP, battle.now + 1, False, post


@rule
def ferry(fray: Fray, deck: Deck, base: Force) -> None:
    """Send all that are on the ground or aboard to a base, as far as it has room."""
    battle, moved = fray.battle, 0
    for i in range(deck.count - 1, -1, -1):
        if is_aboard(battle.air[deck.units[i]]) and battle.decks[base.decks[0]].count < AIR_PER_DECK:
            move_unit(battle, deck.units[i], base.decks[0], fray.rules.flight.ferry_hours)
            moved += 1
    if moved:
        note(battle, Log.RELEASE, base.side, base.place, deck.ship, base.ships[0], moved, 0)


@rule
def release_aircraft(fray: Fray, force: Force, dawn: bool) -> None:
    """A base off the map rolls each dawn. One on it that is to be abandoned goes as soon as it is ready."""
    errand, battle = fray.errands[force.index], fray.battle
    if battle.now >= errand.task.enters and (dawn or force.mission == Mission.AIRFIELD):
        deck = battle.decks[force.decks[0]]
        if deck.count and d6(fray, For.RELEASE, force.id, 0) <= errand.task.release:
            ferry(fray, deck, battle.forces[errand.moves_to])
