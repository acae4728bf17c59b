"""What a player can work out before rolling: what an attack should do, and how much he wants it."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from mcsim.core.jit import inlined, rule
from mcsim.games.war_at_sea.ratings import ShipType
from mcsim.games.war_at_sea.salvo import Salvo, Shot, aim, successes_of
from mcsim.games.war_at_sea.settings import Quarry
from mcsim.games.war_at_sea.state import (
    HANDFULS,
    MAX_HULL_POINTS,
    MAX_SUCCESSES,
    RANGES,
    TORPEDOES,
    Battle,
    Card,
    is_crippled,
    is_shocked,
    is_transport,
)

TRANSPORTS, CRIPPLED_TRANSPORTS, CRUISERS, DESTROYERS, BATTLESHIPS = map(int, Quarry)


@cache
def chances() -> NDArray[np.float64]:
    """The table for `Battle.chances`: a row for each roll needed, worth of a 6 and number of dice."""
    table = np.zeros((7, 3, HANDFULS, MAX_SUCCESSES + 1))
    for needs, six in np.ndindex(table.shape[:2]):
        one_die = np.bincount([successes_of(roll, needs, six) for roll in range(1, 7)]) / 6
        total = np.ones(1)
        for dice in range(HANDFULS):
            tail = total[::-1].cumsum()[::-1][: MAX_SUCCESSES + 1]
            table[needs, six, dice, : len(tail)] = tail
            total = np.convolve(total, one_die)
    return table.reshape(-1, MAX_SUCCESSES + 1)


@rule
def expected_share(battle: Battle, salvo: Salvo, hull_left: int) -> float:
    """The mean share of a target's remaining hull that a salvo takes."""
    if salvo.dice == 0:
        return 0.0
    at_least, damage = battle.chances[(salvo.needs * 3 + salvo.six) * HANDFULS + salvo.dice].at_least, 0.0
    if salvo.torpedoes:
        for hits in range(min(salvo.dice, hull_left)):
            damage += at_least[hits + 1] * max(0, min(salvo.per_hit, hull_left - hits * salvo.per_hit))
    else:
        vital = min(salvo.vital, MAX_SUCCESSES)
        damage = at_least[min(salvo.armor, vital)] + at_least[vital] * (hull_left - 1)
    return damage / hull_left * (salvo.chased_on - 1) / 6


@inlined
def _pairing(shocked: bool, attacker: Card, hits: int, target: Card, target_hits: int) -> int:
    """The index into `Battle.prospects`."""
    row = attacker.first_state + hits + (MAX_HULL_POINTS if shocked else 0)
    return row * MAX_HULL_POINTS + target.first_state + target_hits


@rule
def _survey_pair(battle: Battle, attacker: Card, hits: int, target: Card, target_hits: int) -> None:
    for shock in range(2 if attacker.briefing.shocked else 1):
        prospects = battle.prospects[_pairing(shock == 1, attacker, hits, target, target_hits)].share
        for distance in range(attacker.reach + 1):
            share = 0.0
            for weapon in range(TORPEDOES + 1):
                shot = Shot(weapon, distance, hits, target_hits, shock == 1, attacker.side == target.side)
                salvo = aim(battle.rules, attacker, target, shot)
                share += (1 - share) * expected_share(battle, salvo, target.rating.hull - target_hits)
            prospects[distance] = share


@rule
def survey(battle: Battle) -> None:
    """Fill in `prospects`, which holds for every battle of a scenario."""
    for a in range(battle.ship_count):
        for t in range(battle.ship_count):
            for hits in range(battle.cards[a].rating.hull):
                for target_hits in range(battle.cards[t].rating.hull):
                    _survey_pair(battle, battle.cards[a], hits, battle.cards[t], target_hits)


@inlined
def prospect(battle: Battle, attacker: int, target: int, distance: int) -> float:
    """The share of the target that all the attacker's weapons should destroy in a turn."""
    if distance >= RANGES:
        return 0.0
    card, hits = battle.cards[attacker], battle.ships[attacker].hits
    pairing = _pairing(is_shocked(battle, card), card, hits, battle.cards[target], battle.ships[target].hits)
    return battle.prospects[pairing].share[distance]


@inlined
def priority(battle: Battle, side: int, index: int) -> float:
    """What a side's doctrine makes of a ship. It values its own by the same scale."""
    card, ship = battle.cards[index], battle.ships[index]
    if is_transport(card):
        kind = CRIPPLED_TRANSPORTS if is_crippled(card, ship.hits + ship.pending) else TRANSPORTS
    else:
        kind = (
            DESTROYERS if card.kind == ShipType.DD else BATTLESHIPS if card.kind == ShipType.BB else CRUISERS
        )
    return battle.rules.doctrine[side].priority[kind]
