"""Doctrine: where each force steers, mission by mission. It knows the enemy only by report."""

from mcsim.core.hexes import distance, neighbor
from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES
from mcsim.games.flat_top.events import Log, Reason
from mcsim.games.flat_top.fuel import hours_home, seek_oilers
from mcsim.games.flat_top.rolls import For, d6
from mcsim.games.flat_top.state import Fray
from mcsim.games.flat_top.strikes import hour_of_day
from mcsim.operations.doctrine import best_target, go_home, hunt, keep_clear, steer
from mcsim.operations.events import note
from mcsim.operations.ratings import Mission
from mcsim.operations.state import NOBODY, Force, Status, is_base


@rule
def _is_outgunned(fray: Fray, force: Force, times: int) -> bool:
    """Whether a force with more than so many times its guns is reported at its goal."""
    battle, own, enemy = fray.battle, fray.battle.sides[force.side], fray.battle.sides[1 - force.side]
    for i in range(enemy.count):
        report = own.contacts[enemy.forces[i]].latest
        recent = battle.now - report.hour <= battle.rules.doctrine[force.side].memory_hours
        if recent and report.place == force.station and report.seen.guns > times * force.makeup.guns:
            return True
    return False


@rule
def _convoy_reason(fray: Fray, force: Force) -> Reason:
    battle, errand = fray.battle, fray.errands[force.index]
    cargo = 0
    for i in range(force.count):
        cargo += battle.ships[force.ships[i]].cargo
    if errand.cargo - cargo >= fray.rules.doctrine[force.side].convoy_losses * errand.cargo:
        return Reason.ITS_LOSSES_ARE_TOO_HEAVY
    barred = errand.hours_waited > battle.rules.doctrine[force.side].patience_hours
    return Reason.THE_WAY_IS_BARRED if barred else Reason.NONE


@rule
def reason_to_leave(fray: Fray, force: Force) -> Reason:
    """Transports whose troops are ashore must stay (rule 11.5)."""
    battle, errand = fray.battle, fray.errands[force.index]
    if errand.invaded:
        return Reason.NONE
    if errand.done:
        return Reason.ITS_WORK_IS_DONE
    if 0 < fray.tasks[force.index].leaves <= battle.now:
        return Reason.ITS_TIME_IS_UP
    if battle.sides[force.side].withdrawing and not (
        fray.tasks[force.index].covers and force.mission != Mission.STRIKE
    ):
        return Reason.THE_FLEET_IS_WITHDRAWING
    if not errand.fuelling and force.fuel < hours_home(fray, force):
        return Reason.ITS_FUEL_IS_LOW
    if force.mission == Mission.STRIKE:
        bombers = 0
        for d in range(force.deck_count):
            bombers += fray.hangars[force.decks[d]].bombers
        return Reason.NONE if force.makeup.decks and bombers else Reason.IT_CAN_NO_LONGER_STRIKE
    if force.mission == Mission.BOMBARD and _is_outgunned(fray, force, 2):
        return Reason.THE_WAY_IS_BARRED
    return _convoy_reason(fray, force) if force.mission == Mission.LAND else Reason.NONE


@rule
def _retire(fray: Fray, force: Force, reason: int) -> None:
    battle = fray.battle
    note(battle, Log.RETIRE, force.side, force.place, force.tag, reason, 0, 0)
    if force.side == ALLIES and force.mission == Mission.LAND and battle.now < fray.rules.landing.stay_hours:
        for i in range(force.count):
            fray.facts.transports_left_early += battle.ratings[force.ships[i]].cargo > 0
    force.mission = Mission.RETIRE


@rule
def _raid_by_night(fray: Fray, force: Force) -> None:
    """Wait a night's steaming away, then run in so as to arrive about midnight."""
    battle, tactics, hours = fray.battle, fray.rules.doctrine[force.side], fray.battle.rules.turn_hours
    miles = distance(force.place, force.station) * battle.rules.map.hex_nm - force.way
    dash = miles // max(force.knots, 1)
    to_midnight = -hour_of_day(fray) % 24
    if hour_of_day(fray) <= hours:
        to_midnight = -hour_of_day(fray)
    in_time = dash <= to_midnight + 2 * hours
    if force.place == force.station or (in_time and dash >= to_midnight):
        steer(force, force.station, 0, True)
    else:
        steer(force, force.station, min(tactics.run_in, distance(force.place, force.station)), False)


@rule
def _run_convoy(fray: Fray, force: Force) -> None:
    """Close the goal, but wait at a distance while enemy carriers or stronger warships are there."""
    battle, errand = fray.battle, fray.errands[force.index]
    apart, hold_off = distance(force.place, force.station), battle.rules.doctrine[force.side].hold_off
    if hold_off // 2 < apart <= hold_off and (
        battle.sides[force.side].contested or _is_outgunned(fray, force, 1)
    ):
        errand.hours_waited += battle.rules.turn_hours
        steer(force, force.station, hold_off, False)
    else:
        steer(force, force.station, 0, False)


@rule
def _may_give_chase(fray: Fray, force: Force) -> bool:
    """Carriers leave their station for other carriers, and for lesser game only with nothing else to do."""
    battle, own = fray.battle, fray.battle.sides[force.side]
    if not (own.carriers_unmet or fray.tasks[force.index].covers or fray.tasks[force.index].raided != NOBODY):
        return True
    doctrine = battle.rules.doctrine[force.side]
    quarry = best_target(
        battle.rules, battle.sides[force.side], force.station, doctrine.pursuit, doctrine.memory_hours, False
    )
    if quarry == NOBODY:
        return False
    seen = own.contacts[quarry].latest.seen
    return seen.decks > 0 or (seen.cripples > 0 and not own.carriers_unmet)


@rule
def _patrol(fray: Fray, force: Force) -> None:
    """Carriers on station keep moving around it, so as not to be a fixed mark."""
    goal = force.station
    if distance(force.place, force.station) <= 1:
        goal = neighbor(force.station, d6(fray, For.COURSE, force.id, 0) - 1)
    steer(force, goal, 0, False)


@rule
def _carry_out(fray: Fray, force: Force) -> None:
    battle, task = fray.battle, fray.tasks[force.index]
    if force.mission == Mission.LAND or force.mission == Mission.TEND:
        _run_convoy(fray, force)
    elif force.mission == Mission.BOMBARD and not task.stays:
        _raid_by_night(fray, force)
    elif force.mission == Mission.BOMBARD:
        _run_convoy(fray, force)
    elif force.mission == Mission.SCREEN and (task.covers or force.makeup.merchants):
        steer(force, force.station, 0, False)
    elif force.mission == Mission.PATROL:
        hunt(battle.rules, battle.sides[force.side], force)
        if distance(force.goal, force.station) > fray.rules.doctrine[force.side].beat:
            steer(force, force.station, 0, False)
    else:
        hunt(battle.rules, battle.sides[force.side], force)
        if force.mission == Mission.STRIKE and not _may_give_chase(fray, force):
            _patrol(fray, force)
        keep_clear(battle.rules, battle.sides[force.side], force)


@rule
def give_orders(fray: Fray, side: int) -> None:
    battle, own = fray.battle, fray.battle.sides[side]
    flagship = NOBODY
    for i in range(own.count):
        force = battle.forces[own.forces[i]]
        if force.status != Status.ON_MAP or is_base(force):
            continue
        force.leader = NOBODY
        if force.mission != Mission.RETIRE and force.mission != Mission.PATROL:
            reason = reason_to_leave(fray, force)
            if reason != Reason.NONE:
                _retire(fray, force, reason)
        if force.mission == Mission.RETIRE:
            go_home(battle.rules, battle.sides[force.side], force)
            force.goal = fray.tasks[force.index].home_hex or force.goal
            force.hurry |= distance(force.place, battle.rules.objective) <= fray.rules.doctrine[side].run_in
        elif not seek_oilers(fray, force):
            if force.mission == Mission.STRIKE and not fray.tasks[force.index].detached:
                force.leader, flagship = flagship, min(flagship, force.index)
            _carry_out(fray, force)
