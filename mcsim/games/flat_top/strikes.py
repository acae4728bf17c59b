"""Launching: each deck sends what doctrine asks of it, as far as it can handle and the light allows."""

from mcsim.core.hexes import distance
from mcsim.core.jit import rule
from mcsim.games.flat_top.damage import may_bombard
from mcsim.games.flat_top.decks import can_launch
from mcsim.games.flat_top.doctrine import Brief, bombers_to_send, hour_of_day, strike_target
from mcsim.games.flat_top.state import Fray
from mcsim.operations.decks import is_bomber
from mcsim.operations.ratings import Role
from mcsim.operations.state import NOBODY, Deck, Duty, Force
from mcsim.operations.waves import form_up


@rule
def flying_hours(fray: Fray, apart: int) -> int:
    """The hours from a strike's launch to the turn in which it attacks."""
    rules = fray.battle.rules
    turns = max(apart * rules.map.hex_nm - 1, 0) // (fray.rules.flight.knots * rules.turn_hours)
    return turns * rules.turn_hours


@rule
def _may_raid(fray: Fray, force: Force, reach: int) -> bool:
    """Whether the base that the force has to suppress is in reach and still worth it, as all can see."""
    raided = fray.tasks[force.index].raided
    if raided == NOBODY:
        return False
    base = fray.battle.forces[raided]
    abandoned = fray.errands[raided].moves_to != NOBODY and fray.battle.now >= fray.tasks[raided].enters
    return not abandoned and may_bombard(fray, base) and distance(force.place, base.place) <= reach


@rule
def _choose_factors(fray: Fray, deck: Deck, apart: int, bombers: int, least: int, torpedoes: bool) -> int:
    """List in `battle.chosen` the bombers and then the escort, as far as the deck can handle them."""
    battle, ship = fray.battle, fray.battle.ships[deck.ship]
    most = (
        fray.ships[deck.ship].handling
        * (battle.ratings[ship.index].hull - ship.hits)
        // battle.ratings[ship.index].hull
    )
    count = 0
    for escorts in (False, True):
        for i in range(deck.count):
            unit = battle.air[deck.units[i]]
            armed = is_bomber(unit) and count < bombers and (torpedoes or unit.role != Role.TORPEDO)
            wanted = unit.role == Role.FIGHTER if escorts else armed
            if wanted and unit.duty == Duty.READY and apart <= unit.reach and count < most:
                battle.chosen[count] = deck.units[i]
                count += 1
        if count < least:
            return 0
    return count


@rule
def _dispatch(fray: Fray, first_wave: int, hours_out: int) -> None:
    battle = fray.battle
    for w in range(first_wave, battle.wave_count):
        wave = battle.waves[w]
        wave.id += (battle.now + 1) << 8  # So that a later launch forms a wave of its own.
        fray.due[w] = battle.now + hours_out
        for i in range(wave.count):
            battle.air[wave.units[i]].until += 2 * hours_out


@rule
def launch_from(fray: Fray, force: Force) -> None:
    battle, own = fray.battle, fray.battle.sides[force.side]
    ready = reach = 0
    for d in range(force.deck_count):
        hangar = fray.hangars[force.decks[d]]
        if hangar.ready_bombers and can_launch(fray, battle.decks[force.decks[d]]):
            ready, reach = ready + hangar.ready_bombers, max(reach, hangar.reach)
    least = fray.rules.doctrine[force.side].least_strike
    if ready < least:
        return
    brief = Brief(battle.rules, fray.rules, own, force, fray.tasks[force.index], fray.errands[force.index])
    target = strike_target(brief, fray.hangars[force.decks[0]], reach, _may_raid(fray, force, reach))
    if target == NOBODY:
        return
    report = own.contacts[target].latest
    apart = distance(force.place, report.place)
    hours_out, first_wave = flying_hours(fray, apart), battle.wave_count
    if hour_of_day(fray.rules, battle.now) + hours_out >= fray.rules.daylight.dusk:
        return
    torpedoes = fray.rules.optional.torpedo_planes_bomb or not report.airfield
    for d in range(force.deck_count):
        deck, hangar = battle.decks[force.decks[d]], fray.hangars[force.decks[d]]
        bombers = bombers_to_send(brief, hangar, report)
        fewest = max(min(least, hangar.bombers), 1)
        if bombers >= fewest and can_launch(fray, deck):
            chosen = _choose_factors(fray, deck, apart, bombers, fewest, torpedoes)
            form_up(battle, deck, chosen, target, report.place)
    if report.airfield and battle.wave_count > first_wave:
        fray.errands[force.index].next_attempt = battle.now + 24 - hour_of_day(fray.rules, battle.now)
    _dispatch(fray, first_wave, hours_out)
