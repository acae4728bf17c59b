"""What the shared rules write in the log."""

from mcsim.core.events import NOWHERE, Logged, write
from mcsim.core.jit import rule
from mcsim.operations.state import Battle


class Log(Logged):
    """Games number their own events from 64."""

    SET_UP = 1, "{a:force} starts in {hex}."
    ARRIVE = 2, "{a:force} enters at {hex}."
    INITIATIVE = 3, "Initiative: {a:side}, by {b} to {c}."
    MOVE = 4, "{a:force} moves to {hex}{b:sky}."
    EXIT = 5, "{a:force} leaves the map at {hex}."
    REFUEL = 6, "{a:force} has refuelled in {hex}."
    SIGHTING = 7, "{a:force} reports {b:force} in {hex} as {c:makeup}{d:delay}."
    UNMASKED = 8, "{a:force} in {hex} proves to be a dummy."
    ALARM = 9, "The alarm is raised."
    LAUNCH = 10, "{a:ship} launches {c:bomber} and {d:escort} at {b:force}, reported in {hex}."
    ASTRAY = 11, "A wave of {c:unit} from {a:force} fails to find {b:force} near {hex}."
    DITCHED = 12, "{a:air} ditches on the way home."
    DIVERTED = 13, "{a:air} lands on {b:ship} instead."
    TRANSFER = 14, "{a:air} transfers to {b:ship}."
    LOST_ABOARD = 15, "{a:air} is destroyed at {b:ship}."
    CRIPPLED = 16, "{a:ship} is crippled."
    SUNK = 17, "{a:ship} sinks in {hex}."
    DETACHED = 18, "{a:force} leaves {b:force} and turns for home."
    WITHDRAWAL = 19, "The fleet is ordered to withdraw."
    STRANDED = 20, "{a:air} has nowhere to land, and is lost."


@rule
def note(
    battle: Battle, kind: int, side: int, place: int = NOWHERE, a: int = 0, b: int = 0, c: int = 0, d: int = 0
) -> None:
    if battle.logging:
        write(battle.log, kind, battle.now, side, place, a, b, c, d)
