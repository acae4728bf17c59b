"""Which side was first to find the other's carriers, and to strike. A game asks until one has been."""

from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES, JAPAN, Who
from mcsim.operations.state import Battle


@rule
def _who(allies: bool, japan: bool) -> Who:
    if allies:
        return Who.BOTH if japan else Who.ALLIES
    return Who.JAPAN if japan else Who.NEITHER


@rule
def who_has_sighted(battle: Battle) -> Who:
    return _who(battle.sides[ALLIES].carriers_sighted, battle.sides[JAPAN].carriers_sighted)


@rule
def who_has_struck(battle: Battle) -> Who:
    return _who(battle.sides[ALLIES].has_struck, battle.sides[JAPAN].has_struck)
