"""Rolling an attack, and the damage that takes effect when the phase ends."""

from mcsim.core.jit import inlined, rule
from mcsim.games.war_at_sea.events import FATAL, Log, pack_salvo
from mcsim.games.war_at_sea.salvo import Salvo, Shot, aim, damage_of, successes_of
from mcsim.games.war_at_sea.settings import NO_ROLL
from mcsim.games.war_at_sea.sight import escapes_on, friend_beyond
from mcsim.games.war_at_sea.state import (
    NOBODY,
    Battle,
    For,
    Status,
    d6,
    is_crippled,
    is_shocked,
    muster,
    note,
    range_between,
)

NIGHT_FIGHTER_TURN = 4
BAD_LUCK_GUNS, BAD_LUCK_TORPEDOES = 4, 2
# Each weapon has a block of a ship's dice keys. The two rolls to escape come at the end of it.
KEYS, SMOKE_KEY, CHASE_KEY = 64, 62, 63


@inlined
def hull_left(battle: Battle, index: int) -> int:
    """Hull points that will remain once this phase's damage so far takes effect."""
    return battle.cards[index].rating.hull - battle.ships[index].hits - battle.ships[index].pending


@inlined
def shot_at(battle: Battle, attacker: int, target: int, weapon: int) -> Shot:
    card, ship, other = battle.cards[attacker], battle.ships[attacker], battle.ships[target]
    distance = range_between(battle, ship.sector, other.sector)
    stray = battle.cards[target].side == card.side
    return Shot(weapon, distance, ship.hits, other.hits, is_shocked(battle, card), stray)


@rule
def _roll(battle: Battle, purpose: int, unit: int, weapon: int, salvo: Salvo) -> tuple[int, int]:
    """Successes, and how many 1s were rolled."""
    successes, ones = 0, 0
    for count in range(weapon * KEYS, weapon * KEYS + salvo.dice):
        roll = d6(battle, purpose, unit, count)
        successes += successes_of(roll, salvo.needs, salvo.six)
        ones += roll == 1
    return successes, ones


@rule
def _suffer_bad_luck(battle: Battle, index: int) -> None:
    """She collides with a friend in her sector, or loses two turns if she is alone."""
    ship, side = battle.ships[index], battle.cards[index].side
    fleet = battle.fleets[side]
    for f in range(fleet.count):
        friend = fleet.ships[f]
        if friend != index and battle.ships[friend].sector == ship.sector:
            for one in (index, friend):
                battle.ships[one].pending += min(1, hull_left(battle, one))
                battle.ships[one].halted_until = max(battle.ships[one].halted_until, battle.turn + 1)
            note(battle, Log.COLLISION, side, ship.sector, index, friend, 0, 0)
            return
    ship.halted_until = ship.silent_until = battle.turn + 2
    note(battle, Log.MISHAP, side, ship.sector, index, 0, 0, 0)


@rule
def _may_re_roll(battle: Battle, index: int) -> bool:
    in_play = battle.rules.night_fighter != 0 and battle.turn >= NIGHT_FIGHTER_TURN
    return in_play and battle.cards[index].rating.night_fighter != 0 and not battle.ships[index].re_rolled


@rule
def _escapes(battle: Battle, purpose: int, attacker: int, target: int, shot: Shot, salvo: Salvo) -> bool:
    unit, first = battle.cards[attacker].unit, shot.weapon * KEYS
    side, sector = battle.cards[target].side, battle.ships[target].sector
    hidden_on = escapes_on(battle, sector, shot.distance)
    if hidden_on != NO_ROLL and d6(battle, purpose, unit, first + SMOKE_KEY) >= hidden_on:
        note(battle, Log.CONCEALED, side, sector, target, attacker, shot.weapon, 0)
        return True
    if salvo.chased_on != NO_ROLL and d6(battle, purpose, unit, first + CHASE_KEY) >= salvo.chased_on:
        note(battle, Log.CHASES_SALVOES, side, sector, target, attacker, shot.weapon, 0)
        return True
    return False


@rule
def resolve(battle: Battle, attacker: int, target: int, weapon: int) -> bool:
    """Roll one attack and mark its damage. Returns whether the dice brought Bad Luck."""
    card, shot = battle.cards[attacker], shot_at(battle, attacker, target, weapon)
    salvo = aim(battle.rules, card, battle.cards[target], shot)
    if salvo.dice == 0:
        return False
    purpose = For.FRIENDLY_FIRE if shot.stray else For.ATTACK
    battle.facts.friendly_fire_attacks += shot.stray
    if _escapes(battle, purpose, attacker, target, shot, salvo):
        return False
    sector, left = battle.ships[target].sector, hull_left(battle, target)
    successes, ones = _roll(battle, purpose, card.unit, weapon, salvo)
    if not (salvo.torpedoes or shot.stray or damage_of(salvo, successes, left)) and _may_re_roll(
        battle, attacker
    ):
        battle.ships[attacker].re_rolled = True
        note(battle, Log.RE_ROLL, card.side, sector, attacker, target, 0, 0)
        successes, ones = _roll(battle, For.RE_ROLL, card.unit, weapon, salvo)
    damage = damage_of(salvo, successes, left)
    battle.ships[target].pending += damage
    battle.facts.friendly_fire_damage += damage * shot.stray
    if battle.logging:
        kind = Log.FRIENDLY_FIRE if shot.stray else Log.ATTACK if damage else Log.MISS
        harm = FATAL if 0 < damage == left else damage
        note(battle, kind, card.side, sector, attacker, target, pack_salvo(shot, salvo, successes), harm)
    return card.rating.bad_luck != 0 and ones >= (BAD_LUCK_TORPEDOES if salvo.torpedoes else BAD_LUCK_GUNS)


@rule
def attack(battle: Battle, attacker: int, target: int, weapon: int) -> None:
    """An attack on an enemy, then the friendly-fire roll if she lies between the attacker and a friend."""
    unlucky = resolve(battle, attacker, target, weapon)
    friend = friend_beyond(battle, attacker, battle.ships[attacker].sector, battle.ships[target].sector)
    if friend != NOBODY:
        resolve(battle, attacker, friend, weapon)
    if unlucky:
        _suffer_bad_luck(battle, attacker)


@rule
def apply_damage(battle: Battle) -> None:
    for index in range(battle.ship_count):
        ship, card = battle.ships[index], battle.cards[index]
        if ship.pending == 0:
            continue
        ship.hits += ship.pending
        ship.pending = 0
        if ship.hits == card.rating.hull:
            ship.status = Status.SUNK
            battle.fleets[card.side].losses += 1
            muster(battle, card.side)
            note(battle, Log.SUNK, card.side, ship.sector, index, 0, 0, 0)
        elif is_crippled(card, ship.hits):
            note(battle, Log.CRIPPLED, card.side, ship.sector, index, 0, 0, 0)
