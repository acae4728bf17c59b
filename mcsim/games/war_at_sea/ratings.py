"""The columns that this game adds to the class, force and ship tables."""

from enum import IntEnum
from typing import Annotated

from mcsim.core.records import Dial, Record
from mcsim.games.war_at_sea.settings import MAX_TURNS, NO_ROLL

MAX_SPEED = 3
MAX_RANGE = 5


class ShipType(IntEnum):
    BB = 0
    CA = 1
    CL = 2
    DD = 3
    AP = 4
    AUX = 5


class Entry(IntEnum):
    SET_UP = 0
    SCHEDULED = 1
    ROLLED = 2  # One ship for each successful reinforcement roll.
    OPTIONAL = 3  # When the side's doctrine commits it, if ever.


class Rating(Record):
    """A ship's card."""

    points: Annotated[int, Dial("Point value", 0, 999)]
    speed: Annotated[int, Dial("Sectors that it moves", 0, MAX_SPEED)]
    armor: Annotated[int, Dial("Gunnery successes that do 1 damage", 1, 30)]
    vital: Annotated[int, Dial("Gunnery successes that sink it", 1, 30)]
    hull: Annotated[int, Dial("Hull points", 1, 8)]
    main: Annotated[str, Dial("Main battery dice at range 0/1/2/3")] = ""
    secondary: Annotated[str, Dial("Secondary battery dice at range 0/1/2/3")] = ""
    tertiary: Annotated[str, Dial("Tertiary battery dice at range 0/1/2/3")] = ""
    torpedoes: Annotated[str, Dial("Torpedo dice at range 0/1/2/3")] = ""
    flagship: Annotated[int, Dial("Flagship: added to its side's initiative", 0, 6)] = 0
    extended_range: Annotated[
        int, Dial("Extended Range: reach of main guns when undamaged", 0, MAX_RANGE)
    ] = 0
    torpedo_defense: Annotated[int, Dial("Torpedo Defense: taken from each torpedo's damage", 0, 8)] = 0
    tough_cruiser: Annotated[int, Dial("Tough Cruiser: added to armor against destroyers' guns", 0, 6)] = 0
    long_lance: Annotated[bool, Dial("Long-Lance: 1 more damage from each torpedo hit")] = False
    night_fighter: Annotated[bool, Dial("Night Fighter: one gunnery re-roll, from turn 4")] = False
    raider_hunter: Annotated[bool, Dial("Raider Hunter: an extra die against cruisers and auxiliaries")] = (
        False
    )
    smoke_screen: Annotated[bool, Dial("Lay Smoke Screen: may make smoke in place of attacking")] = False
    chase_salvoes: Annotated[bool, Dial("Chase the Salvoes: escapes battleships' main guns on 5 or 6")] = (
        False
    )
    bad_luck: Annotated[bool, Dial("Bad Luck: too many 1s in an attack bring a mishap")] = False
    radar: Annotated[bool, Dial("Whether it ignores the gunnery penalty of Darkness")] = False


class Briefing(Record):
    entry: Annotated[Entry, Dial("How its ships come into play")] = Entry.SET_UP
    zone: Annotated[str, Dial("Where its ships set up or enter, unless they have a start of their own")] = ""
    arrives: Annotated[int, Dial("First turn on which it can enter", 1, MAX_TURNS)] = 1
    berths: Annotated[str, Dial("Sectors filled in order by its ships that pass a set-up roll")] = ""
    shocked: Annotated[bool, Dial("Whether it suffers Battle Shock while its side is surprised")] = False


class ShipRules(Record):
    start: Annotated[str, Dial("Where it sets up or enters")] = ""
    absent_on: Annotated[int, Dial("Lowest set-up roll that keeps it away; 7 for no roll", 1, NO_ROLL)] = (
        NO_ROLL
    )
    anchored: Annotated[bool, Dial("Whether it cannot move")] = False
    no_extended_range: Annotated[bool, Dial("Whether it is denied its card's Extended Range")] = False
