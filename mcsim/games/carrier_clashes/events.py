"""What combat and the invasion write in the log."""

from enum import IntEnum


class Log(IntEnum):
    RAID = 64
    SHOT_DOWN = 65
    DRIVEN_OFF = 66
    FLAK_KILL = 67
    FLAK_ABORT = 68
    ATTACK = 69
    ARMED_SEARCH = 70
    FIRE = 71
    BURNS = 72
    FIRE_OUT = 73
    DECK_OUT = 74
    DECK_MENDED = 75
    SURFACE_ACTION = 76
    SHELL_HIT = 77
    TORPEDO_HIT = 78
    SUBMARINE = 79
    DEPTH_CHARGES = 80
    BOMBARDMENT = 81
    LANDING = 82
    CAPTURED = 83
    REPULSED = 84
    UNLOADED = 85
    BASE_CHANGES_HANDS = 86
    COUNTERSTRIKE = 87
    SEARCHER_CLOSES = 88


TEMPLATES: dict[IntEnum, str] = {
    Log.RAID: "A wave of {c:unit} from {a:force} reaches {b:force} in {hex}, and {d} of the CAP meet it.",
    Log.SEARCHER_CLOSES: "An armed search from {a:force} closes on {b:force}, and {d} of the CAP meet it.",
    Log.SHOT_DOWN: "{a:air} shoots down {b:air}.",
    Log.DRIVEN_OFF: "{a:air} drives off {b:air}.",
    Log.FLAK_KILL: "AA from {a:force} shoots down {b:air}.",
    Log.FLAK_ABORT: "AA from {a:force} drives off {b:air}.",
    Log.ATTACK: "{a:air} attacks {b:ship}: {c:hit}, {d:box}.",
    Log.ARMED_SEARCH: "{a:air}, on an armed search, attacks {b:ship}: {c:hit}, {d:box}.",
    Log.FIRE: "A fire breaks out on {a:ship}, with {b:bomber} aboard.",
    Log.BURNS: "{a:ship} burns: {b} of {c:box} gone.",
    Log.FIRE_OUT: "The fires on {a:ship} are out.",
    Log.DECK_OUT: "{a:ship} can no longer fly aircraft.",
    Log.DECK_MENDED: "{a:ship} can fly aircraft again.",
    Log.SURFACE_ACTION: "{a:force} and {b:force} fight in {hex}.",
    Log.SHELL_HIT: "{a:ship} shells {b:ship}: {c:box}.",
    Log.TORPEDO_HIT: "{a:ship} torpedoes {b:ship}: {c:box}.",
    Log.SUBMARINE: "{a:ship} fires at {b:ship} in {hex}.",
    Log.DEPTH_CHARGES: "The escorts of {a:force} drive {b:ship} down.",
    Log.BOMBARDMENT: "{a:force} bombards with {b:counter}, bringing the tally of shelling to {c}.",
    Log.LANDING: "Troops land in {hex} with {a} cargo. They need {b} or less on a D12, and roll {c}.",
    Log.CAPTURED: "The landing succeeds.",
    Log.REPULSED: "The landing fails, and a quarter of the cargo is lost.",
    Log.UNLOADED: "{a:force} unloads {b} cargo.",
    Log.BASE_CHANGES_HANDS: "The base in {hex} changes hands.",
    Log.COUNTERSTRIKE: "{a:bomber} have struck the captured base.",
}
