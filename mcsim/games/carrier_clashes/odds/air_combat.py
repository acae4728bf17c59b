"""CAP, escorts and AA in lanes, step for step as in the game's own `air_combat`."""

from collections.abc import Sequence

from mcsim.core.dice import label
from mcsim.engine.odds.grid import Array
from mcsim.engine.odds.lanes import HANDFUL, I8, U8, Cup, lanewise, set_all, throw, throw_handful
from mcsim.engine.odds.raids import Part
from mcsim.games.carrier_clashes.odds.state import NO_UNIT, Group, Raid, Rows
from mcsim.games.carrier_clashes.tables import Shot, flak_number, intercept_number, shot_result
from mcsim.games.carrier_clashes.umpire import For

PRESSING, TURNED_BACK, LOST = I8(Shot.MISS), I8(Shot.ABORT), I8(Shot.KILL)
BOMBERS, ESCORT, CAP = map(int, Part)
Flight = Sequence[Group]


@lanewise
def _needs(modifier: int, number: int) -> tuple[int, int]:
    """The highest rolls that hit and that kill. Reading the table once spares each lane the arithmetic."""
    hit = kill = 0
    for roll in range(1, 13):
        result = shot_result(roll + modifier, number)
        hit, kill = hit + (result != Shot.MISS), kill + (result == Shot.KILL)
    return I8(hit), I8(kill)


@lanewise
def _shot(pips: int, needs: tuple[int, int]) -> int:
    return I8(I8(pips < I8(needs[0])) + I8(pips < I8(needs[1])))


@lanewise
def _exchange(cup: Cup, rows: Rows, cap: Group, number: int, foes: Flight, purpose: int, nth: int) -> None:
    """A CAP unit fires at its foe, which fires too if it is still pressing on.

    `nth` counts the exchanges of the unit's type, two of which empty the cup.
    Trials differ in who the foe is. Going through all the foes in turn is much quicker than a gather.
    """
    if 2 * nth % HANDFUL == 0:
        throw_handful(cup, label(purpose, 0, cap.id + number, nth))
    own_roll, foe_roll = cup.pips[2 * nth % HANDFUL], cup.pips[2 * nth % HANDFUL + 1]
    state = rows.states[CAP, cap.first + number]
    for group in foes:
        fire = _needs(cap.air_modifier, cap.plane.air_attack - group.plane.toughness)
        reply = _needs(group.air_modifier, group.plane.air_attack - cap.plane.toughness)
        if purpose == For.PARTING:
            reply = I8(0), I8(0)
        for lane in range(cup.lanes):
            rows.given[lane], rows.taken[lane] = _shot(own_roll[lane], fire), _shot(foe_roll[lane], reply)
        for unit in range(group.first, group.first + group.count):
            foe_state = rows.states[group.part, unit]
            for lane in range(cup.lanes):
                before, given, taken = foe_state[lane], rows.given[lane], rows.taken[lane]
                engaged = rows.foe[lane] == U8(unit)
                state[lane] = max(state[lane], taken if engaged & (before == PRESSING) else PRESSING)
                foe_state[lane] = max(before, given if engaged else PRESSING)


@lanewise
def scramble(cup: Cup, rows: Rows, raid: Raid, bombers: Flight, cap: Flight) -> None:
    """A CAP unit that fails to meet the wave is out of the fight, as if turned back."""
    drawn_low = raid.drawn_low != 0
    for group in bombers:
        drawn_low = drawn_low and not (group.torpedo_plane and group.count)
    needs = I8(intercept_number(raid.rules.interception, raid.radar, raid.cloud, drawn_low, raid.waves_met))
    for group in cap:
        for number in range(group.count):
            if number % HANDFUL == 0:
                throw_handful(cup, label(For.INTERCEPT, 0, group.id + number, 0))
            state, roll = rows.states[CAP, group.first + number], cup.pips[number % HANDFUL]
            for lane in range(cup.lanes):
                state[lane] = PRESSING if roll[lane] < needs else TURNED_BACK


@lanewise
def _pair_off(cup: Cup, rows: Rows, state: Array, escorts: int, passes: int) -> None:
    for lane in range(cup.lanes):
        escort = rows.escorts_met[lane]
        paired = (state[lane] == PRESSING) & (escort < U8(escorts))
        rows.foe[lane] = escort if paired else U8(NO_UNIT)
        rows.escorts_met[lane], rows.passes[lane] = escort + paired, passes - paired


@lanewise
def _take_next_bomber(cup: Cup, rows: Rows, state: Array, bombers: int, attempt: int) -> None:
    for lane in range(cup.lanes):
        bomber = rows.next_bomber[lane]
        closes = (state[lane] == PRESSING) & (I8(attempt) < rows.passes[lane])
        rows.foe[lane] = bomber if closes else U8(NO_UNIT)
        following = U8(bomber + closes)
        rows.next_bomber[lane] = U8(0) if following == U8(bombers) else following


@lanewise
def intercept(cup: Cup, rows: Rows, raid: Raid, bombers: Flight, escort: Flight, cap: Flight) -> None:
    """Escorts pair off with the CAP and both fire. The CAP's passes then go round the bombers in turn."""
    passes = raid.rules.interception.passes
    throw(cup, label(For.FIRST_TARGET, 0, 0, 0), raid.sizes[BOMBERS])
    for lane in range(cup.lanes):
        rows.escorts_met[lane], rows.next_bomber[lane] = 0, cup.thrown[lane]
    for group in cap:
        for number in range(group.count):
            state, earlier = rows.states[CAP, group.first + number], number * (1 + passes)
            _pair_off(cup, rows, state, raid.sizes[ESCORT], passes)
            _exchange(cup, rows, group, number, escort, For.DOGFIGHT.value, earlier)
            for attempt in range(passes):
                _take_next_bomber(cup, rows, state, raid.sizes[BOMBERS], attempt)
                _exchange(cup, rows, group, number, bombers, For.PASS.value, earlier + 1 + attempt)


@lanewise
def fire_flak(cup: Cup, rows: Rows, raid: Raid, bombers: Flight) -> None:
    """One die at each bomber that is still coming."""
    for group in bombers:
        needs = _needs(0, flak_number(raid.rules.flak, raid.aa_points, group.plane.toughness))
        for number in range(group.count):
            if number % HANDFUL == 0:
                throw_handful(cup, label(For.FLAK, 0, group.id + number, 0))
            state, roll = rows.states[BOMBERS, group.first + number], cup.pips[number % HANDFUL]
            for lane in range(cup.lanes):
                result, before = _shot(roll[lane], needs), state[lane]
                state[lane] = result if before == PRESSING else before


@lanewise
def harry(cup: Cup, rows: Rows, raid: Raid, bombers: Flight, cap: Flight) -> None:
    """The CAP that is still in the fight goes round the bombers again as they retire."""
    passes = raid.rules.interception.parting_passes
    for lane in range(cup.lanes):
        rows.next_bomber[lane], rows.passes[lane] = 0, passes
    for group in cap:
        for number in range(group.count):
            state = rows.states[CAP, group.first + number]
            for attempt in range(passes):
                _take_next_bomber(cup, rows, state, raid.sizes[BOMBERS], attempt)
                _exchange(cup, rows, group, number, bombers, For.PARTING.value, number * passes + attempt)


@lanewise
def tally(cup: Cup, rows: Rows, raid: Raid, part: int, wanted: int, total: Array) -> None:
    """Count a flight's units in one state."""
    set_all(cup, rows.counted, 0)
    for unit in range(raid.sizes[part]):
        state = rows.states[part, unit]
        for lane in range(cup.lanes):
            rows.counted[lane] += state[lane] == I8(wanted)
    for lane in range(cup.lanes):
        total[lane] = rows.counted[lane]
