"""Which row an attack rolls on, and the cumulative modifiers of table 3.925."""

from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES
from mcsim.games.flat_top.settings import Modifiers, Row
from mcsim.operations.ratings import Role
from mcsim.operations.state import Sky


@rule
def torpedo_row(side: int) -> int:
    return Row.SHIP_US_TORPEDO.value if side == ALLIES else Row.SHIP_JAPANESE_TORPEDO.value


@rule
def attack_row(role: int, heavy: bool, side: int, against_base: bool) -> int:
    """Against a base, T aircraft count as L aircraft (Armament 4)."""
    if role == Role.DIVE:
        return Row.BASE_DIVE.value if against_base else Row.SHIP_DIVE.value
    if heavy:
        return Row.BASE_HEAVY.value if against_base else Row.SHIP_HEAVY.value
    if against_base:
        return Row.BASE_LEVEL.value
    return torpedo_row(side) if role == Role.TORPEDO else Row.SHIP_LEVEL.value


@rule
def is_torpedo(row: int) -> bool:
    return Row.SHIP_US_TORPEDO <= row <= Row.SHIP_JAPANESE_TORPEDO


@rule
def weather_modifier(rules: Modifiers, sky: int) -> int:
    """For air combat, and for B and D attacks."""
    return rules.cloud * (sky != Sky.CLEAR) + rules.storm * (sky == Sky.STORM)


@rule
def target_modifier(rules: Modifiers, slowed: bool, stopped: bool) -> int:
    """For any attack on a ship."""
    return rules.dead_in_water if stopped else rules.speed_damaged * slowed


@rule
def bombing_modifier(
    rules: Modifiers, row: int, sky: int, land_based: bool, combined: bool, armed: bool
) -> int:
    """For an air attack, apart from the state of its target. `combined` is for D and T aircraft together."""
    dive = row in (Row.SHIP_DIVE.value, Row.BASE_DIVE.value)
    heavy = row in (Row.SHIP_HEAVY.value, Row.BASE_HEAVY.value)
    modifier = weather_modifier(rules, sky) if dive or heavy else 0
    if row >= Row.BASE_DIVE:
        return modifier
    modifier += rules.land_based * land_based + rules.armed_deck * (dive and armed)
    return modifier + rules.combined * (combined and (dive or is_torpedo(row)))
