"""Where ships go. Each picks a quarry, closes to its doctrine's range, and takes the best sector there."""

from collections.abc import Sequence
from typing import NamedTuple

from mcsim.core.hexes import distance, straight_line
from mcsim.core.jit import inlined, rule
from mcsim.games.war_at_sea.appraisal import priority, prospect
from mcsim.games.war_at_sea.events import Log
from mcsim.games.war_at_sea.salvo import LONG_RANGE
from mcsim.games.war_at_sea.settings import Smoke
from mcsim.games.war_at_sea.sight import escapes_on, friend_beyond, in_sight
from mcsim.games.war_at_sea.state import (
    NO_SECTOR,
    NOBODY,
    Battle,
    is_crippled,
    is_shocked,
    note,
    range_between,
)

FAR = 999
# Small enough to decide only between sectors that are otherwise as good.
STRAIGHTNESS = 1e-7


class Course(NamedTuple):
    """The aim of a move: to end from `nearest` to `farthest` sectors from `goal`."""

    goal: int
    nearest: int
    farthest: int


@rule
def speed_of(battle: Battle, index: int) -> int:
    card, ship = battle.cards[index], battle.ships[index]
    if card.orders.anchored or ship.halted_until >= battle.turn:
        return 0
    speed = card.rating.speed
    if speed > 1 and is_crippled(card, ship.hits):
        speed -= 1
    return min(speed, battle.rules.surprise.speed) if is_shocked(battle, card) else speed


@inlined
def has_room(battle: Battle, index: int, sector: int) -> bool:
    fleet, others = battle.fleets[battle.cards[index].side], 0
    for f in range(fleet.count):
        if fleet.ships[f] != index and battle.ships[fleet.ships[f]].sector == sector:
            others += 1
    return others < battle.rules.stacking


@rule
def ward_of(battle: Battle, index: int) -> int:
    """The friend that a ship screens with smoke: the one of most points, if that is more than her own."""
    card = battle.cards[index]
    if not card.rating.smoke_screen or battle.rules.doctrine[card.side].smoke != Smoke.SCREEN:
        return NOBODY
    fleet, ward, most = battle.fleets[card.side], NOBODY, card.rating.points
    for f in range(fleet.count):
        if battle.cards[fleet.ships[f]].rating.points > most:
            ward, most = fleet.ships[f], battle.cards[fleet.ships[f]].rating.points
    return ward


@rule
def set_course(battle: Battle, index: int, here: int) -> Course:
    """Hunt the enemy of most priority for her distance, or run from the nearest."""
    card, ward = battle.cards[index], ward_of(battle, index)
    if ward != NOBODY:
        return Course(battle.ships[ward].sector, 0, 0)
    doctrine, enemies = battle.rules.doctrine[card.side], battle.fleets[1 - card.side]
    hits = battle.ships[index].hits
    running = card.reach < 0 or (doctrine.cripples_retire != 0 and is_crippled(card, hits))
    goal, most = NO_SECTOR, 0.0
    for e in range(enemies.count):
        sector = battle.ships[enemies.ships[e]].sector
        lure = 1.0 if running else priority(battle, card.side, enemies.ships[e])
        lure /= 1 + battle.sectors[here].sailing[sector]
        if lure > most:
            goal, most = sector, lure
    if goal == NO_SECTOR:
        return Course(here, 0, 0)
    if running:
        return Course(goal, FAR, FAR)
    farthest = min(doctrine.farthest, card.reach if hits == 0 else min(card.reach, LONG_RANGE - 1))
    least = doctrine.shocked_range if is_shocked(battle, card) else 0
    return Course(goal, max(least, min(doctrine.nearest, farthest)), max(least, farthest))


@inlined
def _off_course(battle: Battle, course: Course, sector: int) -> int:
    away = battle.sectors[course.goal].sailing[sector]
    return max(0, course.nearest - away, away - course.farthest)


@inlined
def _merit(battle: Battle, index: int, sector: int, to_beat: float) -> float:
    """The best attack to be made from a sector, less the fire to be taken there and the risk to friends."""
    side = battle.cards[index].side
    doctrine, enemies = battle.rules.doctrine[side], battle.fleets[1 - side]
    given, taken, target = 0.0, 0.0, NO_SECTOR
    place, reach = battle.sectors[sector].place, battle.cards[index].reach
    for e in range(enemies.count):
        enemy = enemies.ships[e]
        there = battle.ships[enemy].sector
        away = distance(place, battle.sectors[there].place)
        if away > max(reach, battle.cards[enemy].reach):
            continue
        if in_sight(battle, sector, there):
            exposure = (escapes_on(battle, sector, away) - 1) / 6
            taken += (1 - taken) * prospect(battle, enemy, index, away) * exposure
            worth = priority(battle, side, enemy) * prospect(battle, index, enemy, away)
            if worth > given:
                given, target = worth, there
    merit = given - doctrine.caution * taken * priority(battle, side, index)
    if merit > to_beat and target != NO_SECTOR:
        friend = friend_beyond(battle, index, sector, target)
        if friend != NOBODY:
            risk = prospect(battle, index, friend, range_between(battle, sector, battle.ships[friend].sector))
            merit -= doctrine.spare_friends * risk * priority(battle, side, friend)
    return merit


@rule
def best_sector(battle: Battle, index: int, course: Course, choices: Sequence[int], count: int) -> int:
    """Of the first `count` choices that have room, the best of those nearest to the course."""
    least = 2 * FAR
    for c in range(count):
        off = _off_course(battle, course, choices[c])
        if off < least and has_room(battle, index, choices[c]):
            least = off
    best, most, goal = NO_SECTOR, -1e9, battle.sectors[course.goal].place
    for c in range(count):
        sector = choices[c]
        if _off_course(battle, course, sector) == least and has_room(battle, index, sector):
            detour = STRAIGHTNESS * straight_line(battle.sectors[sector].place, goal)
            merit = _merit(battle, index, sector, most + detour) - detour
            if merit > most:
                best, most = sector, merit
    return best


@rule
def move_ship(battle: Battle, index: int, speed: int) -> None:
    """Ships pass freely through others of either side. Only where they stop is limited."""
    if speed <= 0:
        return
    ship = battle.ships[index]
    here = battle.sectors[ship.sector]
    course = set_course(battle, index, ship.sector)
    sector = best_sector(battle, index, course, here.nearby, here.within[speed])
    if sector != ship.sector:
        ship.sector = sector
        note(battle, Log.MOVE, battle.cards[index].side, sector, index, 0, 0, 0)
