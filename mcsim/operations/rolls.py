"""A battle's dice. A purpose's number is part of every key, so renumbering one changes all results."""

from enum import IntEnum

from mcsim.core.dice import die, label
from mcsim.core.jit import rule
from mcsim.operations.state import Battle


class For(IntEnum):
    """Games number their own purposes from 64."""

    START = 1
    FRONT = 2
    DRIFT = 3
    INITIATIVE = 4
    SEARCH = 5
    LOOKOUTS = 6
    LATE = 7
    VAGUE = 8
    WRONG = 9
    UNMASK = 10
    JOIN_UP = 11
    KEEP_TOGETHER = 12
    FIND = 13
    DITCH = 14


@rule
def roll(battle: Battle, purpose: int, unit: int, count: int, faces: int) -> int:
    return die(battle.key, label(purpose, battle.now, unit, count), faces)


@rule
def d12(battle: Battle, purpose: int, unit: int, count: int) -> int:
    return roll(battle, purpose, unit, count, 12)


@rule
def pair(actor: int, subject: int) -> int:
    """The id for a roll that one unit makes about another. It ignores the subject's lowest bit."""
    return actor ^ (subject >> 1)
