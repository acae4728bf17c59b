"""What the shared rules write in the log."""

from enum import IntEnum

from mcsim.core.events import write
from mcsim.core.jit import rule
from mcsim.operations.state import Battle


class Log(IntEnum):
    """Games number their own events from 64."""

    SET_UP = 1
    ARRIVE = 2
    INITIATIVE = 3
    MOVE = 4
    EXIT = 5
    REFUEL = 6
    SIGHTING = 7
    UNMASKED = 8
    ALARM = 9
    LAUNCH = 10
    ASTRAY = 11
    DITCHED = 12
    DIVERTED = 13
    TRANSFER = 14
    LOST_ABOARD = 15
    CRIPPLED = 16
    SUNK = 17
    DETACHED = 18
    WITHDRAWAL = 19
    STRANDED = 20


TEMPLATES: dict[IntEnum, str] = {
    Log.SET_UP: "{a:force} starts in {hex}.",
    Log.ARRIVE: "{a:force} enters at {hex}.",
    Log.INITIATIVE: "Initiative: {a:side}, by {b} to {c}.",
    Log.MOVE: "{a:force} moves to {hex}{b:sky}.",
    Log.EXIT: "{a:force} leaves the map at {hex}.",
    Log.REFUEL: "{a:force} has refuelled in {hex}.",
    Log.SIGHTING: "{a:force} reports {b:force} in {hex} as {c:makeup}{d:delay}.",
    Log.UNMASKED: "{a:force} in {hex} proves to be a dummy.",
    Log.ALARM: "The alarm is raised.",
    Log.LAUNCH: "{a:ship} launches {c:bomber} and {d:escort} at {b:force}, reported in {hex}.",
    Log.ASTRAY: "A wave of {c:unit} from {a:force} fails to find {b:force} near {hex}.",
    Log.DITCHED: "{a:air} ditches on the way home.",
    Log.STRANDED: "{a:air} has nowhere to land, and is lost.",
    Log.DIVERTED: "{a:air} lands on {b:ship} instead.",
    Log.TRANSFER: "{a:air} transfers to {b:ship}.",
    Log.LOST_ABOARD: "{a:air} is destroyed at {b:ship}.",
    Log.CRIPPLED: "{a:ship} is crippled.",
    Log.SUNK: "{a:ship} sinks in {hex}.",
    Log.DETACHED: "{a:force} leaves {b:force} and turns for home.",
    Log.WITHDRAWAL: "The fleet is ordered to withdraw.",
}


@rule
def note(battle: Battle, kind: int, side: int, place: int, a: int, b: int, c: int, d: int) -> None:
    if battle.logging:
        write(battle.log, kind, battle.now, side, place, a, b, c, d)
