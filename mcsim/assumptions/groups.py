"""The part of a battle that each parameter bears on."""

import re
from fnmatch import translate
from functools import cache

SET_UP, OTHER = "set-up", "other rules"
# The first group with a pattern that fits takes the parameter.
_PATTERNS = {
    "doctrine": "doctrine.*",
    "scoring": "vp.* sudden.*",
    "search": "search.* weather.* daylight.* day_segments surprise.* smoke.* darkness *.scouts *.scout_nm",
    "CAP": (
        "interception.* cap.* flak.* *.air_attack *.air_row *.toughness *.patrol_turns *.patrol_nm *.radar "
        "*.aa *aa_dice pools.island_cap decks.ready_fighters special.despite_engaged_cap heading.buffalo "
        "heading.dauntless heading.devastator heading.mavis heading.wildcat heading.zero"
    ),
    "damage": (
        "damage.* critical.* bombing.* land_effect.* heading.* hit_table.* modifier.* surface.* submarine.* "
        "torpedo.* friendly_fire.* special.* house.* *.accuracy *.dice *.strength *.hull *.armor *.agility "
        "*.guns *.gun_range *.torpedoes *.merchant *.attack_modifier *.modifier_in_air *.grounds *.main "
        "*.vital"
    ),
    "flying": (
        "flight.* mishap.* decks.* preempt *.radius_nm *.role *.may_fly_light *.deck *.handling "
        "*.reduced_capacity *.strike_bombers *.takes_strays"
    ),
    "movement": "movement.* fuel.* initiative.* exit_cost *.knots *.endurance",
    SET_UP: (
        "force.* ship.* air.* counters.* side.* map.* pools.* position.* report.* forced.* draw.* invasion.* "
        "landing.* reinforcements.* turns hours *.cargo *.hulls *.size"
    ),
}
_GROUPS = {group: re.compile("|".join(map(translate, text.split()))) for group, text in _PATTERNS.items()}


@cache
def group_of(name: str) -> str:
    return next((group for group, pattern in _GROUPS.items() if pattern.match(name)), OTHER)
