"""This game's own doctrine. Like the shared one, it is handed only what its side knows."""

from mcsim.core.hexes import distance
from mcsim.core.jit import rule
from mcsim.operations.doctrine import best_target, go_home, hunt, keep_clear, steer
from mcsim.operations.settings import Mission, Rules
from mcsim.operations.state import NOBODY, Force, Report, Side, is_base


@rule
def _go_refuel(rules: Rules, own: Side, force: Force) -> bool:
    """Make for the nearest rendezvous with a turn's fuel in hand, unless the fuel will outlast the battle."""
    side = rules.side[own.index]
    if side.rendezvous_count == 0 or force.fuel >= rules.turns * rules.turn_hours - own.now:
        return False
    nearest = side.rendezvous_hexes[0]
    for i in range(1, side.rendezvous_count):
        if distance(force.place, side.rendezvous_hexes[i]) < distance(force.place, nearest):
            nearest = side.rendezvous_hexes[i]
    miles_left = (force.fuel - rules.turn_hours) * min(force.knots, rules.movement.cruise_knots)
    force.refuelling |= miles_left <= distance(force.place, nearest) * rules.map.hex_nm
    if force.refuelling:
        steer(force, nearest, 0, False)
    return force.refuelling


@rule
def _close_objective(rules: Rules, own: Side, force: Force) -> None:
    """Wait out enemy carriers for as long as the transports can afford to."""
    doctrine = rules.doctrine[force.side]
    if force.mission == Mission.LAND:
        knots = min(force.knots, rules.movement.cruise_knots)
        miles_in_hand = (rules.last_landing - own.now - rules.turn_hours) * knots
        own.pressed |= miles_in_hand <= distance(force.place, rules.objective) * rules.map.hex_nm
    if own.contested and not own.pressed and not own.landing_over and force.place != rules.objective:
        steer(force, rules.objective, doctrine.hold_off, False)
    elif force.mission == Mission.TEND and not own.holds_objective and rules.anchorage:
        steer(force, rules.anchorage, 0, False)
    else:
        steer(force, rules.objective, 0, force.mission == Mission.BOMBARD and not own.daylight)


@rule
def _is_finished(own: Side, force: Force) -> bool:
    if force.mission == Mission.LAND:
        return own.repulsed or force.makeup.transports == 0
    if force.mission == Mission.TEND:
        return own.repulsed
    return force.mission == Mission.RETIRE or (force.mission == Mission.STRIKE and force.makeup.decks == 0)


@rule
def give_order(rules: Rules, own: Side, force: Force, flagship: int) -> int:
    """Steer a force. Carriers follow the `flagship`, the first of their forces still in the fight."""
    force.leader, mission = NOBODY, force.mission
    if mission == Mission.PATROL:
        hunt(rules, own, force)
    elif own.withdrawing or _is_finished(own, force):
        go_home(rules, own, force)
    elif not _go_refuel(rules, own, force):
        shelling = mission == Mission.BOMBARD and not own.landing_over
        if shelling or mission == Mission.LAND or mission == Mission.TEND:
            _close_objective(rules, own, force)
        else:
            hunt(rules, own, force)
        if mission == Mission.STRIKE:
            force.leader, flagship = flagship, min(flagship, force.index)
        in_company = force.leader != NOBODY and rules.doctrine[own.index].concentrate
        if not in_company and not (mission == Mission.LAND and own.pressed):
            keep_clear(rules, own, force)
    return flagship


@rule
def strike_target(rules: Rules, own: Side, force: Force, reach: int) -> int:
    """A fleet that never fights leaves the striking to its bases."""
    if rules.doctrine[own.index].withdraw_at == 0 and not is_base(force):
        return NOBODY
    return best_target(rules, own, force.place, reach, rules.fresh_hours, bool(own.strike_airfield))


@rule
def bombers_held(rules: Rules, own: Side, report: Report, bombers: int) -> int:
    """Against anything but fleet carriers, a reserve stays aboard while they may yet appear."""
    if report.seen.decks >= 2 or not own.carriers_unmet:
        return 0
    return int(rules.doctrine[own.index].reserve * bombers + 0.5)


@rule
def lands_now(rules: Rules, own: Side, number: int, hours_offshore: int) -> bool:
    """Once the odds suit, or there is no time to wait."""
    doctrine = rules.doctrine[own.index]
    must = own.now >= rules.last_landing or hours_offshore >= doctrine.patience_hours
    return must or number >= 12 * doctrine.invade_at
