"""What the game writes in the log."""

from enum import IntEnum

from mcsim.core.events import NOWHERE, write
from mcsim.core.jit import rule
from mcsim.games.kido_butai.state import Day

# US squadrons have no names, so the log numbers them as they are drawn, from these tags.
US_FIGHTER, US_BOMBER = 100, 200


class Log(IntEnum):
    SET_UP = 1
    LAUNCH = 2
    CAP_LAUNCH = 3
    FLY_OUT = 4
    NO_TARGET = 5
    RECOVER = 6
    READY = 7
    DITCH = 8
    JETTISON = 9
    SIGHTING = 10
    CARRIER_FOUND = 11
    NO_RAID = 12
    RAID = 13
    STRIKE = 14
    CAP = 15
    DOGFIGHT = 16
    NEUTRALISED = 17
    INTERCEPTION = 18
    CAP_LOW = 19
    FLAK = 20
    ATTACK = 21
    UNOPPOSED = 22
    SPECIAL_ATTACK = 23
    REDUCED = 24
    HIT_AGAIN = 25
    SUNK = 26
    DESTROYED = 27
    LOST_ABOARD = 28
    GROUNDED = 29
    NIGHT_LANDING = 30


TEMPLATES: dict[IntEnum, str] = {
    Log.SET_UP: "{a:air} starts with {b:load}.",
    Log.LAUNCH: "{a:ship} launches {b:air} {c:task}.",
    Log.CAP_LAUNCH: "{a:ship} launches {b:air} on CAP, to land on turn {c}.",
    Log.FLY_OUT: "A strike of {b:squadron} flies out to {a:force}.",
    Log.NO_TARGET: "{a:air} has no target left, and turns back.",
    Log.RECOVER: "{a:ship} recovers {b:air}.",
    Log.READY: "{a:air} is readied{b:arms}.",
    Log.DITCH: "{a:air} finds no deck, and ditches.",
    Log.JETTISON: "{a:ship} jettisons {b:air} to make room.",
    Log.SIGHTING: "A search rolls {b} and sights {a:force}.",
    Log.CARRIER_FOUND: "{a:ship} proves to be in {b:force}.",
    Log.NO_RAID: "The draw brings no raid.",
    Log.RAID: "A raid comes in: {a:squadron} of {b:bombers}, with {c:escorts}.",
    Log.STRIKE: "A strike reaches {a:force}: {b:squadron} with {c:load}, and {d:escorts}.",
    Log.CAP: "{a:force} has {b:cap}{c:low}.",
    Log.DOGFIGHT: "{a:air} rolls {c} against {b:air}{d:result}.",
    Log.NEUTRALISED: "{a:air} is low, and cannot fire back.",
    Log.INTERCEPTION: "{a:air} intercepts {b:air} and rolls {c}{d:result}.",
    Log.CAP_LOW: "{a:air} is drawn down to low CAP.",
    Log.FLAK: "AA from {a:ship} rolls {c} against {b:air}{d:result}.",
    Log.ATTACK: "{a:air} attacks {b:ship} and rolls {c}: {d:outcome}.",
    Log.UNOPPOSED: "No CAP opposes the bombers over {a:force}, so every pip is a hit.",
    Log.SPECIAL_ATTACK: "{a:air} attacks {b:force}: {c:hit}.",
    Log.REDUCED: "{a:ship} is hit and reduced.",
    Log.HIT_AGAIN: "{a:ship} is hit again, to no further effect.",
    Log.SUNK: "{a:ship} sinks.",
    Log.DESTROYED: "{a:ship} is destroyed.",
    Log.LOST_ABOARD: "{a:air} is lost aboard {b:ship}.",
    Log.GROUNDED: "That takes {a:squadron} of US {b:role} out of play.",
    Log.NIGHT_LANDING: "{a:air} lands in the dark and rolls {b}{c:wrecked}.",
}


@rule
def note(day: Day, kind: Log, side: int, a: int, b: int, c: int, d: int) -> None:
    if day.logging:
        write(day.log, kind.value, day.bridge.turn, side, NOWHERE, a, b, c, d)
