"""What the kernel is told about a raid."""

from enum import IntEnum

from mcsim.core.records import Record
from mcsim.games.carrier_clashes.settings import Combat, PlaneCombat, ShipCombat

# Lanes number the units of a flight in one byte, whose last value means none.
MAX_UNITS, NO_UNIT = 200, 255


class Part(IntEnum):
    BOMBERS = 0
    ESCORT = 1
    CAP = 2


class Unit(Record):
    """An air unit, or the pattern for all those of one type. `number` counts from 0 within the type."""

    id: int
    number: int
    part: Part
    plane: PlaneCombat
    torpedo_plane: bool
    attack_modifier: int
    air_modifier: int


class Conditions(Record):
    cloud: bool
    drawn_low: bool
    waves_met: int
    aboard: int


class Target(Record):
    """The ship or base attacked, what its force lends it, and the rules in play."""

    rules: Combat
    side: int
    radar: bool
    aa_points: int
    ship: ShipCombat
    hull: int
    is_carrier: bool
    is_base: bool
