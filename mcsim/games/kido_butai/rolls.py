"""The game's dice. A purpose's number is part of every key, so renumbering one changes all results."""

from enum import IntEnum

from mcsim.core.dice import die, label
from mcsim.core.jit import rule
from mcsim.games.kido_butai.state import Day


class For(IntEnum):
    SEARCH = 1
    DRAW = 2
    DRAW_CARRIER = 3
    RAID_TYPE = 4
    DOGFIGHT = 5
    INTERCEPT = 6
    TARGET = 7
    FLAK = 8
    ATTACK = 9
    NIGHT_LANDING = 10


@rule
def roll(day: Day, purpose: For, unit: int, count: int, faces: int) -> int:
    return die(day.key, label(purpose.value, day.bridge.turn, unit, count), faces)


@rule
def d6(day: Day, purpose: For, unit: int) -> int:
    return roll(day, purpose, unit, 0, 6)
