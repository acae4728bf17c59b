"""The columns that this game adds to the aircraft, class, force and ship tables."""

from enum import IntEnum
from typing import Annotated

from mcsim.core.records import Dial, Record


class AirRow(IntEnum):
    """The air-against-air rows of the hit table, each named for its first type."""

    ZERO = 0
    WILDCAT = 1
    BUFFALO = 2
    MAVIS = 3
    DAUNTLESS = 4
    DEVASTATOR = 5


class PlaneCombat(Record):
    air_row: Annotated[AirRow, Dial("Its row in air combat")]
    heavy: Annotated[bool, Dial("Whether it bombs as a B type rather than an L type")] = False
    searches: Annotated[bool, Dial("Whether it is a bomber that may also search (SD or ST)")] = False
    carrier_plane: Annotated[bool, Dial("Whether it can land on a carrier")] = False
    patrol_nm: Annotated[int, Dial("Miles out at which it can fly CAP; 0 is half its radius", 0, 2000)] = 0
    patrol_turns: Annotated[int, Dial("Turns that it can stay in the air on distant CAP", 1, 12)] = 1


class ShipCombat(Record):
    aa: Annotated[int, Dial("AA factors", 0, 40)] = 0
    guns: Annotated[int, Dial("Gun factors", 0, 99)] = 0
    gun_range: Annotated[int, Dial("Range of its guns, in range factors", 1, 6)] = 1
    torpedoes: Annotated[int, Dial("Torpedo factors", 0, 20)] = 0
    handling: Annotated[int, Dial("Air factors that it can launch in one strike", 0, 99)] = 99
    runway: Annotated[bool, Dial("Whether it is a base that carrier aircraft can land on")] = False


class FullGroup(Record):
    """What a carrier has only when her side draws full air groups."""

    drawn_fighters: Annotated[int, Dial("Fighter factors that she has only at full strength")] = 0
    drawn_dive: Annotated[int, Dial("Dive bomber factors that she has only at full strength")] = 0
    drawn_torpedo: Annotated[int, Dial("Torpedo factors that she has only at full strength")] = 0


class Task(Record):
    """A force's orders. Times are hours from the start of the scenario."""

    chance: Annotated[int, Dial("D6 number for it to take part", 0, 6)] = 6
    enters: Annotated[
        int, Dial("Hour at which it enters, or at which a base's aircraft are ready", 0, 999)
    ] = 0
    leaves: Annotated[int, Dial("Hour at which it turns for home; 0 is never", 0, 999)] = 0
    fuel_used: Annotated[int, Dial("Fuel factors spent before play", 0, 99)] = 0
    home: Annotated[str, Dial("Hex of the port that it retires to; blank is its side's map edge")] = ""
    raids: Annotated[str, Dial("Enemy base that its aircraft attack when they have no ships to strike")] = ""
    covers: Annotated[bool, Dial("Whether it guards the objective: with CAP, or by holding its station")] = (
        False
    )
    detached: Annotated[bool, Dial("Whether its carriers sail apart from the others")] = False
    stays: Annotated[bool, Dial("Whether it goes on bombarding by day instead of retiring")] = False
    unload_hours: Annotated[int, Dial("Hours that its transports take to unload", 0, 999)] = 0
    moves_to: Annotated[str, Dial("Base that its aircraft fly to once they are released")] = ""
    release: Annotated[int, Dial("D6 number for their release, rolled each dawn", 0, 6)] = 6
    joins_carriers: Annotated[bool, Dial("Whether its aircraft may attack a hex along with carriers'")] = (
        False
    )
    may_fall: Annotated[bool, Dial("Whether Japanese troops that land in its hex assault it")] = False
    garrison: Annotated[int, Dial("Ground combat strength of its defenders", 0, 99)] = 0
    garrison_floor: Annotated[int, Dial("Strength below which bombardment cannot bring them", 0, 99)] = 0
    home_hex: int
    raided: int
