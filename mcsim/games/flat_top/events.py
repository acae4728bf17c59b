"""What this game writes in the log."""

from enum import IntEnum

from mcsim.operations.events import Log as Shared

# Several factors of one kind are logged as the first one's index plus this for each of them.
FACTORS = 1000


class Log(IntEnum):
    RAID = 64
    SHOT_DOWN = 65
    FLAK_KILL = 66
    ATTACK = 67
    SHADOWER = 68
    DECK_OUT = 69
    STOPPED = 70
    UNDER_WAY = 71
    FOUNDERS = 72
    SURFACE_ACTION = 73
    GUNFIRE = 74
    TORPEDOES = 75
    SUBMARINE = 76
    DEPTH_CHARGES = 77
    BOMBARDMENT = 78
    DEFENDERS_HIT = 79
    LANDING = 80
    GROUND_COMBAT = 81
    CAPTURED = 82
    SEAPLANE_BASE = 83
    RELEASE = 84
    RETIRE = 85
    WEATHER = 86
    STANDS_OFF = 87
    SUDDEN_VICTORY = 88
    ABSENT = 89
    CALLED_OFF = 90


TEMPLATES: dict[IntEnum, str] = {
    Shared.LAUNCH: "{a:ship} launches {c:bomber factor} and {d:fighter factor} at {b:force} in {hex}.",
    Shared.ASTRAY: "A wave of {c:factor} from {a:force} fails to find {b:force} near {hex}.",
    Shared.CRIPPLED: "{a:ship} has speed damage.",
    Log.RAID: "A wave of {c:factor} from {a:force} reaches {b:force} in {hex}, and {d} of the CAP meet it.",
    Log.SHOT_DOWN: "{a:air} is shot down in air combat.",
    Log.FLAK_KILL: "{a:air} is shot down by AA.",
    Log.ATTACK: "Attack by {a:air} on {b:ship}, at {c:signed}: {d:box}.",
    Log.SHADOWER: "{a:air} chases {b:air} away from {c:force}.",
    Log.DECK_OUT: "{a:ship} can no longer fly aircraft.",
    Log.STOPPED: "{a:ship} is dead in the water.",
    Log.UNDER_WAY: "{a:ship} is under way again.",
    Log.FOUNDERS: "{a:ship} cannot be saved.",
    Log.SURFACE_ACTION: "{a:force} and {b:force} fight a {c:light} action in {hex}.",
    Log.GUNFIRE: "{a:force} shells {b:ship} at range {c}: {d:box}.",
    Log.TORPEDOES: "{a:force} torpedoes {b:ship} at range {c}: {d:box}.",
    Log.SUBMARINE: "{a:ship} fires at {b:ship} in {hex}: {c:box}.",
    Log.DEPTH_CHARGES: "The escorts of {a:force} damage {b:ship}.",
    Log.BOMBARDMENT: "Ships bombard {a:ship} with {b:gun factor}: {c:hit}.",
    Log.DEFENDERS_HIT: "The defenders of {a:ship} are down to a strength of {b}.",
    Log.LANDING: "{a:force} lands {b:box} in {hex}.",
    Log.GROUND_COMBAT: "Ground combat on {a:ship} leaves {b} defending and {c} attacking.",
    Log.CAPTURED: "{a:ship} falls.",
    Log.SEAPLANE_BASE: "{a:force} has built a seaplane base in {hex}.",
    Log.RELEASE: "{a:ship} sends {c:factor} to {b:ship}.",
    Log.RETIRE: "{a:force} turns for home: {b:reason}.",
    Log.WEATHER: "The weather moves.",
    Log.STANDS_OFF: "A wave from {a:force} waits while carrier aircraft attack {hex}.",
    Log.SUDDEN_VICTORY: "Japan wins at once.",
    Log.CALLED_OFF: "A wave from {a:force} has nothing left to attack at {b:force}.",
    Log.ABSENT: "{a:force} takes no part.",
}


class Reason(IntEnum):
    """Why a force turns for home."""

    NONE = 0
    ITS_TIME_IS_UP = 1
    THE_FLEET_IS_WITHDRAWING = 2
    IT_CAN_NO_LONGER_STRIKE = 3
    ITS_FUEL_IS_LOW = 4
    ITS_WORK_IS_DONE = 5
    ITS_LOSSES_ARE_TOO_HEAVY = 6
    THE_WAY_IS_BARRED = 7
