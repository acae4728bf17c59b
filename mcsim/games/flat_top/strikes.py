"""Doctrine: what each force launches, and at what. It knows enemy ships only by report."""

from mcsim.core.hexes import distance
from mcsim.core.jit import rule
from mcsim.games.flat_top.damage import may_bombard
from mcsim.games.flat_top.decks import can_launch
from mcsim.games.flat_top.state import Fray
from mcsim.operations.decks import is_bomber
from mcsim.operations.doctrine import best_target, worth
from mcsim.operations.ratings import Role
from mcsim.operations.state import NOBODY, Deck, Duty, Force, is_base
from mcsim.operations.waves import form_up


@rule
def hour_of_day(fray: Fray) -> int:
    return (fray.first_hour + fray.battle.now) % 24


@rule
def flying_hours(fray: Fray, apart: int) -> int:
    """The hours from a strike's launch to the turn in which it attacks."""
    rules = fray.battle.rules
    turns = max(apart * rules.map.hex_nm - 1, 0) // (fray.rules.flight.knots * rules.turn_hours)
    return turns * rules.turn_hours


@rule
def _may_raid(fray: Fray, force: Force, reach: int) -> bool:
    """Carriers raid while no enemy carriers are about. A base does so once a day, in strength."""
    battle, errand = fray.battle, fray.errands[force.index]
    if fray.tasks[force.index].raided == NOBODY or battle.rules.doctrine[force.side].priority.airfield == 0:
        return False
    base, enemy = battle.forces[fray.tasks[force.index].raided], fray.errands[fray.tasks[force.index].raided]
    abandoned = enemy.moves_to != NOBODY and battle.now >= fray.tasks[base.index].enters
    if abandoned or not may_bombard(fray, base) or distance(force.place, base.place) > reach:
        return False
    if is_base(force):
        hangar = fray.hangars[force.decks[0]]
        in_strength = 2 * hangar.ready_bombers >= hangar.bombers
        return (
            in_strength and hour_of_day(fray) > fray.rules.daylight.dawn and battle.now >= errand.next_attempt
        )
    return not battle.sides[force.side].carriers_about


@rule
def _choose_target(fray: Fray, force: Force, reach: int) -> int:
    """The best ships reported, unless the base to be suppressed matters more; or else a blind strike."""
    battle, own = fray.battle, fray.battle.sides[force.side]
    age, priority = battle.rules.fresh_hours, battle.rules.doctrine[force.side].priority
    ships = best_target(battle.rules, battle.sides[force.side], force.place, reach, age, False)
    if _may_raid(fray, force, reach):
        if ships == NOBODY:
            return fray.tasks[force.index].raided
        report = own.contacts[ships].latest
        pressing = report.seen.decks > 0 or worth(report, priority) >= 100 * priority.airfield
        return ships if pressing else fray.tasks[force.index].raided
    if ships == NOBODY and fray.rules.optional.blind_strike and not is_base(force):
        return best_target(
            battle.rules,
            battle.sides[force.side],
            force.place,
            reach,
            age + 2 * battle.rules.turn_hours,
            False,
        )
    return ships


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
    """A carrier keeps a reserve for enemy carriers that may appear, and everything once they have."""
    battle, own = fray.battle, fray.battle.sides[force.side]
    ready = reach = 0
    for d in range(force.deck_count):
        hangar = fray.hangars[force.decks[d]]
        if hangar.ready_bombers and can_launch(fray, battle.decks[force.decks[d]]):
            ready, reach = ready + hangar.ready_bombers, max(reach, hangar.reach)
    least = fray.rules.doctrine[force.side].least_strike
    target = _choose_target(fray, force, reach) if ready >= least else NOBODY
    if target == NOBODY or (battle.rules.doctrine[force.side].withdraw_at == 0 and not is_base(force)):
        return
    report = own.contacts[target].latest
    apart = distance(force.place, report.place)
    hours_out, first_wave = flying_hours(fray, apart), battle.wave_count
    if hour_of_day(fray) + hours_out >= fray.rules.daylight.dusk:
        return
    wary = own.carriers_unmet and report.seen.decks == 0 and not is_base(force)
    reserve = battle.rules.doctrine[force.side].reserve if wary else 0.0
    if reserve > 0 and own.carriers_about:
        return
    torpedoes = fray.rules.optional.torpedo_planes_bomb or not report.airfield
    for d in range(force.deck_count):
        deck, hangar = battle.decks[force.decks[d]], fray.hangars[force.decks[d]]
        bombers = hangar.ready_bombers - int(reserve * hangar.bombers + 0.5)
        fewest = max(min(least, hangar.bombers), 1)
        if bombers >= fewest and can_launch(fray, deck):
            form_up(
                battle,
                deck,
                _choose_factors(fray, deck, apart, bombers, fewest, torpedoes),
                target,
                report.place,
            )
    if report.airfield and battle.wave_count > first_wave:
        fray.errands[force.index].next_attempt = battle.now + 24 - hour_of_day(fray)
    _dispatch(fray, first_wave, hours_out)
