"""A side's choices: where to set up and sail, what to fire at, and when to make smoke.

Each is made from the `Sea`, where all lies face up, and the side's own `Doctrine`, and changes nothing.
"""

from collections.abc import Sequence
from typing import NamedTuple

from mcsim.core.hexes import distance, straight_line
from mcsim.core.jit import inlined, rule
from mcsim.games.war_at_sea import ships
from mcsim.games.war_at_sea.appraisal import expected_share, prospect
from mcsim.games.war_at_sea.salvo import LONG_RANGE, aim, shot_at
from mcsim.games.war_at_sea.settings import Doctrine, Entry, Quarry, ShipType, Smoke
from mcsim.games.war_at_sea.ships import has_room, is_crippled, is_transport, range_between
from mcsim.games.war_at_sea.sight import escapes_on, friend_beyond, in_sight, is_hidden
from mcsim.games.war_at_sea.state import MAIN, NO_SECTOR, NOBODY, RANGES, Sea, Status

TRANSPORTS, CRIPPLED_TRANSPORTS, CRUISERS, DESTROYERS, BATTLESHIPS = map(int, Quarry)
FAR = 999
# Small enough to decide only between sectors that are otherwise as good.
STRAIGHTNESS = 1e-7


class Course(NamedTuple):
    """The aim of a move: to end from `nearest` to `farthest` sectors from `goal`."""

    goal: int
    nearest: int
    farthest: int


@inlined
def _priority(sea: Sea, doctrine: Doctrine, index: int) -> float:
    """What a side makes of a ship. It values its own by the same scale."""
    card, ship = sea.cards[index], sea.ships[index]
    kind = DESTROYERS if card.kind == ShipType.DD else BATTLESHIPS if card.kind == ShipType.BB else CRUISERS
    if is_transport(card):
        kind = CRIPPLED_TRANSPORTS if is_crippled(card, ship.hits + ship.pending) else TRANSPORTS
    return doctrine.priority[kind]


@rule
def _ward_of(sea: Sea, doctrine: Doctrine, index: int) -> int:
    """The friend that a ship screens with smoke: the one of most points, if that is more than her own."""
    card = sea.cards[index]
    if not card.rating.smoke_screen or doctrine.smoke != Smoke.SCREEN:
        return NOBODY
    fleet, ward, most = sea.fleets[card.side], NOBODY, card.rating.points
    for f in range(fleet.count):
        if sea.cards[fleet.ships[f]].rating.points > most:
            ward, most = fleet.ships[f], sea.cards[fleet.ships[f]].rating.points
    return ward


@rule
def _set_course(sea: Sea, doctrine: Doctrine, index: int, here: int) -> Course:
    """Hunt the enemy of most priority for her distance, or run from the nearest."""
    card, ward = sea.cards[index], _ward_of(sea, doctrine, index)
    if ward != NOBODY:
        return Course(sea.ships[ward].sector, 0, 0)
    enemies = sea.fleets[1 - card.side]
    hits = sea.ships[index].hits
    running = card.reach < 0 or (doctrine.cripples_retire != 0 and is_crippled(card, hits))
    goal, most = NO_SECTOR, 0.0
    for e in range(enemies.count):
        sector = sea.ships[enemies.ships[e]].sector
        lure = 1.0 if running else _priority(sea, doctrine, enemies.ships[e])
        lure /= 1 + sea.sectors[here].sailing[sector]
        if lure > most:
            goal, most = sector, lure
    if goal == NO_SECTOR:
        return Course(here, 0, 0)
    if running:
        return Course(goal, FAR, FAR)
    farthest = min(doctrine.farthest, card.reach if hits == 0 else min(card.reach, LONG_RANGE - 1))
    least = doctrine.shocked_range if ships.is_shocked(sea, card) else 0
    return Course(goal, max(least, min(doctrine.nearest, farthest)), max(least, farthest))


@inlined
def _off_course(sea: Sea, course: Course, sector: int) -> int:
    away = sea.sectors[course.goal].sailing[sector]
    return max(0, course.nearest - away, away - course.farthest)


@inlined
def _merit(sea: Sea, doctrine: Doctrine, index: int, sector: int, to_beat: float) -> float:
    """The best attack to be made from a sector, less the fire to be taken there and the risk to friends."""
    enemies = sea.fleets[1 - sea.cards[index].side]
    given, taken, target = 0.0, 0.0, NO_SECTOR
    place, reach = sea.sectors[sector].place, sea.cards[index].reach
    for e in range(enemies.count):
        enemy = enemies.ships[e]
        there = sea.ships[enemy].sector
        away = distance(place, sea.sectors[there].place)
        if away > max(reach, sea.cards[enemy].reach):
            continue
        if in_sight(sea, sector, there):
            exposure = (escapes_on(sea, sector, away) - 1) / 6
            taken += (1 - taken) * prospect(sea, enemy, index, away) * exposure
            worth = _priority(sea, doctrine, enemy) * prospect(sea, index, enemy, away)
            if worth > given:
                given, target = worth, there
    merit = given - doctrine.caution * taken * _priority(sea, doctrine, index)
    if merit > to_beat and target != NO_SECTOR:
        friend = friend_beyond(sea, index, sector, target)
        if friend != NOBODY:
            risk = prospect(sea, index, friend, range_between(sea, sector, sea.ships[friend].sector))
            merit -= doctrine.spare_friends * risk * _priority(sea, doctrine, friend)
    return merit


@rule
def _best_sector(
    sea: Sea, doctrine: Doctrine, index: int, course: Course, choices: Sequence[int], count: int
) -> int:
    """Of the first `count` choices that have room, the best of those nearest to the course."""
    least = 2 * FAR
    for c in range(count):
        off = _off_course(sea, course, choices[c])
        if off < least and has_room(sea, index, choices[c]):
            least = off
    best, most, goal = NO_SECTOR, -1e9, sea.sectors[course.goal].place
    for c in range(count):
        sector = choices[c]
        if _off_course(sea, course, sector) == least and has_room(sea, index, sector):
            detour = STRAIGHTNESS * straight_line(sea.sectors[sector].place, goal)
            merit = _merit(sea, doctrine, index, sector, most + detour) - detour
            if merit > most:
                best, most = sector, merit
    return best


@rule
def sector_to_move_to(sea: Sea, doctrine: Doctrine, index: int, speed: int) -> int:
    here = sea.ships[index].sector
    course, around = _set_course(sea, doctrine, index, here), sea.sectors[here]
    return _best_sector(sea, doctrine, index, course, around.nearby, around.within[speed])


@rule
def sector_to_start_in(sea: Sea, doctrine: Doctrine, index: int) -> int:
    """Where in her zone a ship sets up or enters, or NO_SECTOR if it is full."""
    card = sea.cards[index]
    course = _set_course(sea, doctrine, index, card.zone[card.zone_size // 2])
    return _best_sector(sea, doctrine, index, course, card.zone, card.zone_size)


@rule
def commits(doctrine: Doctrine, turn: int) -> bool:
    """Whether the optional ships are to enter."""
    return 0 < doctrine.commit_turn <= turn


@rule
def next_reinforcement(sea: Sea, doctrine: Doctrine, side: int) -> int:
    chosen, most = NOBODY, -1
    for index in range(sea.ship_count):
        card = sea.cards[index]
        if sea.ships[index].status != Status.WAITING or card.side != side:
            continue
        points = card.rating.points if doctrine.strongest_first else 0
        if card.briefing.entry == Entry.ROLLED and card.briefing.arrives <= sea.turn and points > most:
            chosen, most = index, points
    return chosen


@rule
def _worth(sea: Sea, doctrine: Doctrine, attacker: int, target: int, weapon: int) -> float:
    """Players see the damage already scored in this phase, and waste nothing on a doomed ship."""
    left = ships.hull_left(sea, target)
    if left == 0:
        return 0.0
    card, shot = sea.cards[attacker], shot_at(sea, attacker, target, weapon)
    share = expected_share(sea, aim(sea.rules, card, sea.cards[target], shot), left)
    exposure = (escapes_on(sea, sea.ships[target].sector, shot.distance) - 1) / 6
    return share * exposure * _priority(sea, doctrine, target)


@rule
def choose_target(sea: Sea, doctrine: Doctrine, attacker: int, weapon: int) -> int:
    """The enemy in range and sight that is most worth this weapon, allowing for friends beyond her."""
    card, here = sea.cards[attacker], sea.ships[attacker].sector
    enemies, best, most = sea.fleets[1 - card.side], NOBODY, 0.0
    for e in range(enemies.count):
        enemy = enemies.ships[e]
        there = sea.ships[enemy].sector
        distance = range_between(sea, here, there)
        if distance >= RANGES or card.weapons[weapon].dice[distance] == 0:
            continue
        worth = _worth(sea, doctrine, attacker, enemy, weapon)
        if worth <= most or not in_sight(sea, here, there):
            continue
        friend = friend_beyond(sea, attacker, here, there)
        if friend != NOBODY:
            worth -= doctrine.spare_friends * _worth(sea, doctrine, attacker, friend, weapon)
        if worth > most:
            best, most = enemy, worth
    return best


@rule
def _is_threatened(sea: Sea, index: int) -> bool:
    """Whether an enemy could have her in range after one more move."""
    enemies, here = sea.fleets[1 - sea.cards[index].side], sea.ships[index].sector
    for e in range(enemies.count):
        card, there = sea.cards[enemies.ships[e]], sea.ships[enemies.ships[e]].sector
        if card.reach >= 0 and range_between(sea, here, there) <= card.reach + card.rating.speed:
            return True
    return False


@rule
def wants_smoke(sea: Sea, doctrine: Doctrine, index: int) -> bool:
    card, here = sea.cards[index], sea.ships[index].sector
    if not card.rating.smoke_screen or doctrine.smoke == Smoke.NEVER:
        return False
    if is_hidden(sea, here) or not _is_threatened(sea, index):
        return False
    ward = _ward_of(sea, doctrine, index)
    screening = ward != NOBODY and sea.ships[ward].sector == here
    return screening or choose_target(sea, doctrine, index, MAIN) == NOBODY
