"""What each die means. Games and odds share these, so they take and return plain numbers."""

from mcsim.core.jit import rule
from mcsim.games.kido_butai.state import Result


@rule
def interception_result(roll: int, abort: int, kill: int) -> Result:
    if roll >= kill:
        return Result.SHOT_DOWN
    return Result.ABORTED if roll >= abort else Result.FLYING


@rule
def can_intercept(low: bool, diving: bool) -> bool:
    return not (low and diving)


@rule
def attack_hits(roll: int, number: int, special: bool) -> int:
    """In a special attack every pip is a hit (clarification 6c)."""
    if special:
        return roll
    return 1 if roll >= number else 0
