"""A side's attack step: who makes smoke, and what each weapon fires at."""

from mcsim.core.jit import rule
from mcsim.games.war_at_sea.appraisal import expected_share, priority
from mcsim.games.war_at_sea.attacks import attack, hull_left, shot_at
from mcsim.games.war_at_sea.events import Log
from mcsim.games.war_at_sea.movement import ward_of
from mcsim.games.war_at_sea.salvo import aim
from mcsim.games.war_at_sea.settings import Smoke
from mcsim.games.war_at_sea.sight import escapes_on, friend_beyond, in_sight, is_hidden
from mcsim.games.war_at_sea.state import MAIN, NOBODY, RANGES, Battle, note, range_between


@rule
def _worth(battle: Battle, attacker: int, target: int, weapon: int) -> float:
    """Players see the damage already scored in this phase, and waste nothing on a doomed ship."""
    left = hull_left(battle, target)
    if left == 0:
        return 0.0
    card, shot = battle.cards[attacker], shot_at(battle, attacker, target, weapon)
    share = expected_share(battle, aim(battle.rules, card, battle.cards[target], shot), left)
    exposure = (escapes_on(battle, battle.ships[target].sector, shot.distance) - 1) / 6
    return share * exposure * priority(battle, card.side, target)


@rule
def choose_target(battle: Battle, attacker: int, weapon: int) -> int:
    """The enemy in range and sight that is most worth this weapon, allowing for friends beyond her."""
    card, here = battle.cards[attacker], battle.ships[attacker].sector
    enemies, best, most = battle.fleets[1 - card.side], NOBODY, 0.0
    for e in range(enemies.count):
        enemy = enemies.ships[e]
        there = battle.ships[enemy].sector
        distance = range_between(battle, here, there)
        if distance >= RANGES or card.weapons[weapon].dice[distance] == 0:
            continue
        worth = _worth(battle, attacker, enemy, weapon)
        if worth <= most or not in_sight(battle, here, there):
            continue
        friend = friend_beyond(battle, attacker, here, there)
        if friend != NOBODY:
            worth -= battle.rules.doctrine[card.side].spare_friends * _worth(battle, attacker, friend, weapon)
        if worth > most:
            best, most = enemy, worth
    return best


@rule
def _is_threatened(battle: Battle, index: int) -> bool:
    """Whether an enemy could have her in range after one more move."""
    enemies, here = battle.fleets[1 - battle.cards[index].side], battle.ships[index].sector
    for e in range(enemies.count):
        card, there = battle.cards[enemies.ships[e]], battle.ships[enemies.ships[e]].sector
        if card.reach >= 0 and range_between(battle, here, there) <= card.reach + card.rating.speed:
            return True
    return False


@rule
def wants_smoke(battle: Battle, index: int) -> bool:
    card, here = battle.cards[index], battle.ships[index].sector
    if not card.rating.smoke_screen or battle.rules.doctrine[card.side].smoke == Smoke.NEVER:
        return False
    if is_hidden(battle, here) or not _is_threatened(battle, index):
        return False
    ward = ward_of(battle, index)
    return (ward != NOBODY and battle.ships[ward].sector == here) or choose_target(
        battle, index, MAIN
    ) == NOBODY


@rule
def lay_smoke(battle: Battle, index: int) -> None:
    """It takes the place of her attacks in this phase, and lasts until the end of the next turn."""
    ship, cloud = battle.ships[index], battle.clouds[battle.cloud_count]
    cloud.sector, cloud.until = ship.sector, battle.turn + 1
    battle.cloud_count += 1
    note(battle, Log.SMOKE, battle.cards[index].side, ship.sector, index, 0, 0, 0)


@rule
def attack_step(battle: Battle, side: int, first_weapon: int, last_weapon: int) -> None:
    """Each ship attacks once with each of these weapons, and each may have its own target."""
    fleet = battle.fleets[side]
    for f in range(fleet.count):
        index = fleet.ships[f]
        if battle.ships[index].silent_until >= battle.turn:
            continue
        if first_weapon == MAIN and wants_smoke(battle, index):
            lay_smoke(battle, index)
            continue
        for weapon in range(first_weapon, last_weapon + 1):
            if battle.cards[index].weapons[weapon].fitted and battle.ships[index].silent_until < battle.turn:
                target = choose_target(battle, index, weapon)
                if target != NOBODY:
                    attack(battle, index, target, weapon)
