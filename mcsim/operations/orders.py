"""Doctrine: where each force steers. Like the rest of doctrine, it knows the enemy only by report."""

from mcsim.core.hexes import distance
from mcsim.core.jit import rule
from mcsim.operations.forces import is_base
from mcsim.operations.movement import HOMEWARD, home_hex
from mcsim.operations.ratings import Mission
from mcsim.operations.state import NOBODY, Battle, Force, Status
from mcsim.operations.targets import best_target


@rule
def steer(force: Force, goal: int, keep: int, hurry: bool) -> None:
    force.goal, force.keep, force.hurry = goal, keep, hurry


@rule
def go_home(battle: Battle, force: Force) -> None:
    threatened = battle.sides[force.side].carriers_about
    steer(force, home_hex(battle, force.side, force.place), HOMEWARD, threatened)


@rule
def _go_refuel(battle: Battle, force: Force) -> bool:
    """Make for the nearest rendezvous with a turn's fuel in hand, unless the fuel will outlast the battle."""
    own, rules = battle.sides[force.side], battle.rules
    if own.rendezvous_count == 0 or force.fuel >= rules.turns * rules.turn_hours - battle.now:
        return False
    nearest = own.rendezvous[0]
    for i in range(1, own.rendezvous_count):
        if distance(force.place, own.rendezvous[i]) < distance(force.place, nearest):
            nearest = own.rendezvous[i]
    miles_left = (force.fuel - rules.turn_hours) * min(force.knots, rules.movement.cruise_knots)
    force.refuelling |= miles_left <= distance(force.place, nearest) * rules.map.hex_nm
    if force.refuelling:
        steer(force, nearest, 0, False)
    return force.refuelling


@rule
def hunt(battle: Battle, force: Force) -> None:
    """Carriers close to their stand-off range and submarines all the way. Warships chase what they outgun."""
    own, doctrine = battle.sides[force.side], battle.rules.doctrine[force.side]
    steer(force, force.station, 0, False)
    if battle.now - own.last_report > doctrine.memory_hours:
        return
    quarry = best_target(battle, force.side, force.station, doctrine.pursuit, doctrine.memory_hours, False)
    if quarry == NOBODY:
        return
    report = own.contacts[quarry].latest
    if force.mission == Mission.STRIKE or force.mission == Mission.DECOY:
        # With no carriers to fight, striking the enemy's base comes before chasing his ships.
        if report.seen.decks >= 2 or not own.strike_airfield:
            steer(force, report.place, doctrine.stand_off, battle.daylight)
    elif force.mission == Mission.PATROL:
        steer(force, report.place, 0, False)
    elif report.seen.guns < force.makeup.guns and not (battle.daylight and own.carriers_about):
        steer(force, report.place, 0, True)


@rule
def _close_objective(battle: Battle, force: Force) -> None:
    """Wait out enemy carriers for as long as the transports can afford to."""
    own, doctrine = battle.sides[force.side], battle.rules.doctrine[force.side]
    if force.mission == Mission.LAND:
        knots = min(force.knots, battle.rules.movement.cruise_knots)
        miles_in_hand = (battle.last_landing - battle.now - battle.rules.turn_hours) * knots
        own.pressed |= miles_in_hand <= distance(force.place, battle.objective) * battle.rules.map.hex_nm
    if own.contested and not own.pressed and not own.landing_over and force.place != battle.objective:
        steer(force, battle.objective, doctrine.hold_off, False)
    elif force.mission == Mission.TEND and not own.holds_objective and battle.anchorage:
        steer(force, battle.anchorage, 0, False)
    else:
        steer(force, battle.objective, 0, force.mission == Mission.BOMBARD and not battle.daylight)


@rule
def keep_clear(battle: Battle, force: Force) -> None:
    """Open the range from the nearest surface force reported to be stronger: twice as far by night."""
    own, enemy = battle.sides[force.side], battle.sides[1 - force.side]
    doctrine = battle.rules.doctrine[force.side]
    least = berth = doctrine.caution if battle.daylight else 2 * doctrine.caution
    age = battle.rules.search.fresh_hours if battle.daylight else battle.rules.turn_hours
    if battle.now - own.last_report > age:
        return
    for i in range(enemy.count):
        report = own.contacts[enemy.forces[i]].latest
        recent = battle.now - report.hour <= age
        if recent and report.seen.guns > force.makeup.guns and distance(force.place, report.place) < least:
            least = distance(force.place, report.place)
            steer(force, report.place, berth, True)
            force.leader = NOBODY


@rule
def _is_finished(battle: Battle, force: Force) -> bool:
    repulsed = battle.sides[force.side].repulsed
    if force.mission == Mission.LAND:
        return repulsed or force.makeup.transports == 0
    if force.mission == Mission.TEND:
        return repulsed
    return force.mission == Mission.RETIRE or (force.mission == Mission.STRIKE and force.makeup.decks == 0)


@rule
def give_orders(battle: Battle, side: int) -> None:
    own, flagship = battle.sides[side], NOBODY
    for i in range(own.count):
        force = battle.forces[own.forces[i]]
        if force.status != Status.ON_MAP or is_base(force):
            continue
        force.leader = NOBODY
        mission = force.mission
        if mission == Mission.PATROL:
            hunt(battle, force)
        elif own.withdrawing or _is_finished(battle, force):
            go_home(battle, force)
        elif not _go_refuel(battle, force):
            shelling = mission == Mission.BOMBARD and not own.landing_over
            if shelling or mission == Mission.LAND or mission == Mission.TEND:
                _close_objective(battle, force)
            else:
                hunt(battle, force)
            if mission == Mission.STRIKE:
                force.leader, flagship = flagship, min(flagship, force.index)
            in_company = force.leader != NOBODY and battle.rules.doctrine[side].concentrate
            if not in_company and not (mission == Mission.LAND and own.pressed):
                keep_clear(battle, force)
