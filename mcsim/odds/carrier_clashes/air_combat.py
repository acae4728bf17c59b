"""CAP, escorts and AA in lanes, step for step as in the game's own `air_combat`.

A unit's `state` in a trial is the worst `Shot` that it has taken, so it presses on while that is a miss.
"""

from typing import NamedTuple

from mcsim.core.dice import label
from mcsim.games.carrier_clashes.state import For
from mcsim.games.carrier_clashes.tables import Shot, flak_number, intercept_number, shot_result
from mcsim.odds.carrier_clashes.state import NO_UNIT, Conditions, Target, Unit
from mcsim.odds.grid import Array
from mcsim.odds.lanes import HANDFUL, I8, U8, Keys, Row, d12, lanewise, set_all, shake, throw

PRESSING, TURNED_BACK, LOST = I8(Shot.MISS), I8(Shot.ABORT), I8(Shot.KILL)


class Flight(NamedTuple):
    """The bombers, the escort or the CAP: `Unit` records, and a row of states for each."""

    units: Array
    states: Array


class Fight(NamedTuple):
    """The working rows. The last four are about the CAP unit in hand, which engages unit `foe`."""

    keys: Keys
    cup: Row
    escorts_met: Row
    next_bomber: Row
    foe: Row
    passes: Row
    own_roll: Row
    foe_roll: Row


@lanewise
def _needs(modifier: int, number: int) -> tuple[int, int]:
    """The highest rolls that hit and that kill. Reading the table once spares each lane the arithmetic."""
    hit = kill = 0
    for roll in range(1, 13):
        result = shot_result(roll + modifier, number)
        hit, kill = hit + (result != Shot.MISS), kill + (result == Shot.KILL)
    return I8(hit), I8(kill)


@lanewise
def _shot(roll: int, needs: tuple[int, int]) -> int:
    return I8(I8(roll <= I8(needs[0])) + I8(roll <= I8(needs[1])))


@lanewise
def _exchange(fight: Fight, fighter: Unit, state: Row, foes: Flight, purpose: int, nth: int) -> None:
    """The fighter fires at its foe, which fires too if it is still pressing on.

    `nth` counts the exchanges of the fighter's type, two of which empty the cup.
    Trials differ in who the foe is. Going through all the foes in turn is much quicker than a gather.
    """
    cup, foe, own_roll, foe_roll = fight.cup, fight.foe, fight.own_roll, fight.foe_roll
    if 2 * nth % HANDFUL == 0:
        shake(fight.keys, label(purpose, 0, fighter.id, nth), cup)
    for lane in range(len(cup)):
        own_roll[lane], foe_roll[lane] = d12(cup, lane), d12(cup, lane)
    for u in range(len(foes.units)):
        unit, foe_state = foes.units[u], foes.states[u]
        fire = _needs(fighter.air_modifier, fighter.plane.air_attack - unit.plane.toughness)
        reply = _needs(unit.air_modifier, unit.plane.air_attack - fighter.plane.toughness)
        for lane in range(len(cup)):
            before, taken, given = foe_state[lane], _shot(foe_roll[lane], reply), _shot(own_roll[lane], fire)
            engaged = foe[lane] == U8(u)
            replies = engaged & (before == PRESSING) & (purpose != For.PARTING)
            state[lane] = max(state[lane], taken if replies else PRESSING)
            foe_state[lane] = max(before, given if engaged else PRESSING)


@lanewise
def scramble(fight: Fight, target: Target, conditions: Conditions, bombers: Flight, cap: Flight) -> None:
    """A CAP unit that fails to meet the wave is out of the fight, as if turned back."""
    drawn_low, cup = conditions.drawn_low, fight.cup
    for u in range(len(bombers.units)):
        drawn_low = drawn_low and not bombers.units[u].torpedo_plane
    rules = target.rules.interception
    number = I8(intercept_number(rules, target.radar, conditions.cloud, drawn_low, conditions.waves_met))
    for u in range(len(cap.units)):
        unit, state = cap.units[u], cap.states[u]
        if unit.number % HANDFUL == 0:
            shake(fight.keys, label(For.INTERCEPT, 0, unit.id, 0), cup)
        for lane in range(len(cup)):
            state[lane] = PRESSING if d12(cup, lane) <= number else TURNED_BACK


@lanewise
def _pair_off(fight: Fight, state: Row, escorts: int, passes: int) -> None:
    foe, met, left = fight.foe, fight.escorts_met, fight.passes
    for lane in range(len(foe)):
        escort = met[lane]
        paired = (state[lane] == PRESSING) & (escort < U8(escorts))
        foe[lane] = escort if paired else U8(NO_UNIT)
        met[lane], left[lane] = escort + paired, passes - paired


@lanewise
def _take_next_bomber(fight: Fight, state: Row, bombers: int, attempt: int) -> None:
    foe, turn, passes = fight.foe, fight.next_bomber, fight.passes
    for lane in range(len(foe)):
        bomber = turn[lane]
        closes = (state[lane] == PRESSING) & (I8(attempt) < passes[lane])
        foe[lane] = bomber if closes else U8(NO_UNIT)
        following = U8(bomber + closes)
        turn[lane] = U8(0) if following == U8(bombers) else following


@lanewise
def intercept(fight: Fight, target: Target, bombers: Flight, escort: Flight, cap: Flight) -> None:
    """Escorts pair off with the CAP and both fire. The CAP's passes then go round the bombers in turn."""
    passes, turn = target.rules.interception.passes, fight.next_bomber
    set_all(fight.escorts_met, 0)
    throw(fight.keys, label(For.FIRST_TARGET, 0, 0, 0), len(bombers.units), turn)
    for lane in range(len(turn)):
        turn[lane] -= 1
    for u in range(len(cap.units)):
        fighter, state = cap.units[u], cap.states[u]
        earlier = fighter.number * (1 + passes)
        _pair_off(fight, state, len(escort.units), passes)
        _exchange(fight, fighter, state, escort, For.DOGFIGHT, earlier)
        for attempt in range(passes):
            _take_next_bomber(fight, state, len(bombers.units), attempt)
            _exchange(fight, fighter, state, bombers, For.PASS, earlier + 1 + attempt)


@lanewise
def fire_flak(fight: Fight, target: Target, bombers: Flight) -> None:
    """One die at each bomber that is still coming."""
    cup = fight.cup
    for u in range(len(bombers.units)):
        unit, state = bombers.units[u], bombers.states[u]
        needs = _needs(0, flak_number(target.rules.flak, target.aa_points, unit.plane.toughness))
        if unit.number % HANDFUL == 0:
            shake(fight.keys, label(For.FLAK, 0, unit.id, 0), cup)
        for lane in range(len(cup)):
            result, before = _shot(I8(d12(cup, lane)), needs), state[lane]
            state[lane] = result if before == PRESSING else before


@lanewise
def harry(fight: Fight, target: Target, bombers: Flight, cap: Flight) -> None:
    """The CAP that is still in the fight goes round the bombers again as they retire."""
    passes = target.rules.interception.parting_passes
    set_all(fight.next_bomber, 0)
    set_all(fight.passes, passes)
    for u in range(len(cap.units)):
        fighter, state = cap.units[u], cap.states[u]
        for attempt in range(passes):
            _take_next_bomber(fight, state, len(bombers.units), attempt)
            _exchange(fight, fighter, state, bombers, For.PARTING, fighter.number * passes + attempt)


@lanewise
def tally(fight: Fight, flight: Flight, wanted: int, total: Row) -> None:
    """Count the units in one state."""
    count = fight.foe
    set_all(count, 0)
    for u in range(len(flight.units)):
        state = flight.states[u]
        for lane in range(len(count)):
            count[lane] += state[lane] == I8(wanted)
    for lane in range(len(count)):
        total[lane] = count[lane]
