"""This game's dice. A purpose's number is part of every key, so renumbering one changes all results."""

from enum import IntEnum

import numpy as np

from mcsim.core.dice import label
from mcsim.core.jit import rule
from mcsim.games.flat_top.hit_table import volley
from mcsim.games.flat_top.state import Fray
from mcsim.operations.rolls import roll


class For(IntEnum):
    DRAW = 64
    WEATHER = 65
    RELEASE = 66
    SEARCH = 67
    SHADOWER = 68
    FIND = 69
    INTERCEPT = 70
    AIR_COMBAT = 71
    CASUALTY = 72
    AA = 73
    PICK = 74
    ATTACK = 75
    CRITICAL = 76
    GROUNDED = 77
    FOUNDER = 78
    LANDING = 79
    EVADE = 80
    GUNNERY = 81
    TORPEDO = 82
    POSITION = 83
    ASW = 84
    BOMBARD = 85
    GROUND = 86
    COURSE = 87


@rule
def d6(fray: Fray, purpose: int, unit: int, count: int) -> int:
    return roll(fray.battle, purpose, unit, count, 6)


@rule
def tag(fray: Fray, purpose: int, unit: int, count: int) -> int:
    """An id for one volley, on which its own dice and those that follow from it are keyed."""
    return int(np.int64(label(purpose, fray.battle.now, unit, count) >> np.uint64(2)))


@rule
def fire(fray: Fray, row: int, strength: int, modifier: int, volley_id: int) -> tuple[int, int]:
    return volley(fray.table, row, strength, modifier, fray.battle.key, volley_id)
