"""What a player can work out before rolling: what an attack should do."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from mcsim.core.jit import inlined, rule
from mcsim.games.war_at_sea.salvo import Salvo, Shot, aim, successes_of
from mcsim.games.war_at_sea.ships import includes, is_shocked
from mcsim.games.war_at_sea.state import HANDFULS, MAX_SUCCESSES, RANGES, TORPEDOES, Card, Sea


@cache
def chances() -> NDArray[np.float64]:
    """The table for `Sea.chances`: a row for each roll needed, worth of a 6 and number of dice."""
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
def expected_share(sea: Sea, salvo: Salvo, hull_left: int) -> float:
    """The mean share of a target's remaining hull that a salvo takes."""
    if salvo.dice == 0:
        return 0.0
    at_least, damage = sea.chances[(salvo.needs * 3 + salvo.six) * HANDFULS + salvo.dice].at_least, 0.0
    if salvo.torpedoes:
        for hits in range(min(salvo.dice, hull_left)):
            damage += at_least[hits + 1] * max(0, min(salvo.per_hit, hull_left - hits * salvo.per_hit))
    else:
        vital = min(salvo.vital, MAX_SUCCESSES)
        damage = at_least[min(salvo.armor, vital)] + at_least[vital] * (hull_left - 1)
    return damage / hull_left * (salvo.chased_on - 1) / 6


@inlined
def _pairing(sea: Sea, shocked: bool, attacker_state: int, target_state: int) -> int:
    """The index into `Sea.prospects`."""
    return (2 * attacker_state + (1 if shocked else 0)) * sea.state_count + target_state


@rule
def _survey_pair(sea: Sea, attacker: Card, hits: int, target: Card, target_hits: int) -> None:
    stray, left = attacker.side == target.side, target.rating.hull - target_hits
    for shock in range(2 if attacker.briefing.shocked else 1):
        pairing = _pairing(sea, shock == 1, attacker.first_state + hits, target.first_state + target_hits)
        for distance in range(attacker.reach + 1):
            share = 0.0
            for weapon in range(TORPEDOES + 1):
                if attacker.weapons[weapon].dice[distance]:
                    shot = Shot(weapon, distance, hits, target_hits, shock == 1, stray)
                    salvo = aim(sea.rules, attacker, target, shot)
                    share += (1 - share) * expected_share(sea, salvo, left)
            sea.prospects[pairing].share[distance] = share


@rule
def _number_states(sea: Sea) -> None:
    """Ships that fight alike share their prospects, which leaves far fewer to work out."""
    sea.state_count = 0
    for index in range(sea.ship_count):
        card = sea.cards[index]
        card.first_state, card.surveyed = sea.state_count, True
        for earlier in range(index):
            other = sea.cards[earlier]
            if other.model == card.model and other.force == card.force and other.reach == card.reach:
                card.first_state, card.surveyed = other.first_state, False
        sea.state_count += card.rating.hull if card.surveyed else 0


@rule
def survey(sea: Sea) -> None:
    """Fill in `prospects`, which holds for every battle of a rule set."""
    _number_states(sea)
    sea.prospect_count = 2 * sea.state_count**2
    for pairing in range(sea.prospect_count):
        for distance in range(RANGES):
            sea.prospects[pairing].share[distance] = 0.0
    for a in range(sea.ship_count):
        for t in range(sea.ship_count):
            attacker, target = sea.cards[a], sea.cards[t]
            may_hit = attacker.side != target.side or includes(sea.rules.friendly_fire.side, attacker.side)
            if attacker.surveyed and target.surveyed and may_hit:
                for hits in range(attacker.rating.hull):
                    for target_hits in range(target.rating.hull):
                        _survey_pair(sea, attacker, hits, target, target_hits)


@inlined
def prospect(sea: Sea, attacker: int, target: int, distance: int) -> float:
    """The share of the target that all the attacker's weapons should destroy in a turn."""
    if distance >= RANGES:
        return 0.0
    card = sea.cards[attacker]
    firing = card.first_state + sea.ships[attacker].hits
    receiving = sea.cards[target].first_state + sea.ships[target].hits
    return sea.prospects[_pairing(sea, is_shocked(sea, card), firing, receiving)].share[distance]
