"""The shared columns of the aircraft, class and force tables. Fields with no dial are derived."""

from enum import IntEnum
from typing import Annotated

from mcsim.core.records import Dial, Record


class Role(IntEnum):
    FIGHTER = 0
    DIVE = 1
    TORPEDO = 2
    LEVEL = 3
    SCOUT = 4


class ShipType(IntEnum):
    CV = 0
    CVL = 1
    BB = 2
    CA = 3
    CL = 4
    DD = 5
    AV = 6
    AP = 7
    APD = 8
    AO = 9
    AUX = 10
    SS = 11
    BASE = 12


class Mission(IntEnum):
    STRIKE = 0  # Carriers: seek battle from a stand-off range.
    SCREEN = 1  # Surface ships: hold a station, and run down weaker forces.
    BOMBARD = 2  # Shell the objective until the landing, then screen.
    LAND = 3
    TEND = 4  # Seaplane tenders: fly from an anchorage.
    PATROL = 5  # Submarines.
    DECOY = 6
    RETIRE = 7
    AIRFIELD = 8
    GARRISON = 9  # The base that appears when the objective falls.
    RESERVE = 10  # Aircraft off the map, waiting for that base.


class Trigger(IntEnum):
    START = 0
    ALARM = 1


class Pose(IntEnum):
    WARSHIPS = 0
    CARRIERS = 1


class PlaneRating(Record):
    role: Annotated[Role, Dial("What it does")]
    radius_nm: Annotated[int, Dial("Miles out at which it can strike or search", 0, 2000)]
    light_load: Annotated[bool, Dial("Whether it carries only a light bomb")] = False
    may_fly_light: Annotated[bool, Dial("Whether it may take a light bomb to join a large strike")] = False
    garrison: Annotated[bool, Dial("Whether it is bound for the captured base, and cannot escort")] = False
    reach: int


class ShipRating(Record):
    knots: Annotated[int, Dial("Top speed", 0, 45)]
    endurance: Annotated[int, Dial("Turns that it can steam without refuelling", 1, 9999)]
    hull: Annotated[int, Dial("Hit boxes", 1, 100)]
    deck: Annotated[int, Dial("Boxes of damage that stop it flying aircraft", 1, 100)] = 1
    scouts: Annotated[int, Dial("Searches flown by its own patrol aircraft", 0, 12)] = 0
    scout_nm: Annotated[int, Dial("Miles out that they search", 0, 2000)] = 0
    radar: Annotated[bool, Dial("Whether it has air-search radar")] = False
    merchant: Annotated[bool, Dial("Whether it has a merchant hull (defence class M)")] = False
    cargo: Annotated[int, Dial("Cargo rating", 0, 100)] = 0
    cripple_at: int
    scout_reach: int


class Briefing(Record):
    mission: Annotated[Mission, Dial("What the force is for")]
    zone: Annotated[str, Dial("Where the rules let it set up or enter")] = "anywhere"
    start: Annotated[str, Dial("Where in that zone it does; one of several hexes is drawn")] = "anywhere"
    station: Annotated[str, Dial("Hex that it makes for with no enemy to seek; blank is its start")] = ""
    arrives: Annotated[int, Dial("Turn on which it enters, or turns after the alarm", 0, 999)] = 1
    after: Annotated[Trigger, Dial("What its arrival is counted from")] = Trigger.START
    endurance_used: Annotated[int, Dial("Turns of endurance used before play", 0, 9999)] = 0
    foreknown: Annotated[bool, Dial("Whether the enemy begins knowing roughly where it is")] = False
    opening_strike: Annotated[bool, Dial("Whether its carriers must open by striking the objective")] = False
    search_ban: Annotated[bool, Dial("Whether its air units may not search until a ship is sighted")] = False
    single_arcs: Annotated[bool, Dial("Whether its searches may not overlap")] = False
    poses_as: Annotated[Pose, Dial("What a decoy is reported as")] = Pose.WARSHIPS
    first_start: int
    start_count: int
    station_hex: int
