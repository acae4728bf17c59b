"""The start of a battle and of each turn: set-up, arrivals and initiative."""

from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES, JAPAN
from mcsim.operations.contacts import learn_of, suspect
from mcsim.operations.events import Log, note
from mcsim.operations.forces import is_base, is_surface
from mcsim.operations.ratings import Mission, Trigger
from mcsim.operations.rolls import For, d12, roll
from mcsim.operations.state import Battle, Force, Status
from mcsim.operations.weather import sky_at


@rule
def enter(battle: Battle, force: Force) -> None:
    force.status = Status.ON_MAP
    force.place = battle.starts[force.first_start + roll(battle, For.START, force.id, 0, force.starts) - 1]
    force.sky = sky_at(battle, force.place)
    force.station = force.station or force.place
    own = battle.sides[force.side]
    if own.entry_turn == 0 and is_surface(force) and force.mission != Mission.DECOY:
        own.entry_turn = battle.turn
    note(battle, Log.SET_UP if battle.now == 0 else Log.ARRIVE, force.side, force.place, force.tag, 0, 0, 0)
    if is_base(force):
        learn_of(battle, force, battle.now)
    elif force.briefing.foreknown:
        suspect(battle, force)


@rule
def bring_arrivals(battle: Battle) -> None:
    """A garrison or a reserve never arrives by itself: the game brings it in."""
    for f in range(battle.force_count):
        force = battle.forces[f]
        if force.status != Status.DUE or force.mission >= Mission.GARRISON:
            continue
        due = force.briefing.arrives
        if force.briefing.after == Trigger.ALARM:
            alarm = battle.sides[force.side].alarm_turn
            due = alarm + due if alarm else battle.turn + 1
        if due <= battle.turn:
            enter(battle, force)


@rule
def roll_initiative(battle: Battle) -> int:
    """The side with the higher modified D12. Ties are rolled again."""
    attempt = allies = japan = 0
    while allies == japan:
        allies = d12(battle, For.INITIATIVE, ALLIES, attempt) + battle.rules.side[ALLIES].initiative
        japan = d12(battle, For.INITIATIVE, JAPAN, attempt) + battle.rules.side[JAPAN].initiative
        attempt += 1
    winner = ALLIES if allies > japan else JAPAN
    note(battle, Log.INITIATIVE, winner, 0, winner, max(allies, japan), min(allies, japan), 0)
    return winner
