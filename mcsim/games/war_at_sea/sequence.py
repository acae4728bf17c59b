"""The sequence of play, and the facts that a game leaves for its ledger."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mcsim.core.dice import trial_key
from mcsim.core.jit import entry, rule
from mcsim.core.ledger import Fate
from mcsim.core.legacy import restore
from mcsim.core.sides import ALLIES, JAPAN
from mcsim.games.war_at_sea.appraisal import survey
from mcsim.games.war_at_sea.arrivals import bring_on, roll_for_reinforcement, set_up
from mcsim.games.war_at_sea.attacks import apply_damage
from mcsim.games.war_at_sea.movement import move_ship, speed_of
from mcsim.games.war_at_sea.sight import clear_smoke
from mcsim.games.war_at_sea.state import (
    MAIN,
    TERTIARY,
    TORPEDOES,
    Battle,
    Ending,
    Status,
    is_crippled,
    is_transport,
)
from mcsim.games.war_at_sea.targets import attack_step
from mcsim.games.war_at_sea.turns import roll_for_surprise, roll_initiative


@rule
def attack_phase(battle: Battle, initiative: int, first_weapon: int, last_weapon: int) -> None:
    for side in (1 - initiative, initiative):
        attack_step(battle, side, first_weapon, last_weapon)
    apply_damage(battle)


@rule
def play_turn(battle: Battle) -> None:
    for side in (ALLIES, JAPAN):
        roll_for_surprise(battle, side)
    initiative = roll_initiative(battle)
    for side in (ALLIES, JAPAN):
        roll_for_reinforcement(battle, side)
    for side in (1 - initiative, initiative):
        fleet = battle.fleets[side]
        for f in range(fleet.count):
            move_ship(battle, fleet.ships[f], speed_of(battle, fleet.ships[f]))
        bring_on(battle, side)
    attack_phase(battle, initiative, MAIN, TERTIARY if battle.rules.torpedo.own_phase else TORPEDOES)
    if battle.rules.torpedo.own_phase:
        attack_phase(battle, initiative, TORPEDOES, TORPEDOES)
    clear_smoke(battle)


@rule
def _is_wiped_out(battle: Battle, side: int) -> bool:
    """A side whose ships have yet to arrive is not."""
    return battle.fleets[side].count == 0 and battle.fleets[side].losses > 0


@rule
def ending(battle: Battle) -> Ending:
    if _is_wiped_out(battle, ALLIES):
        return Ending.BOTH_SUNK if _is_wiped_out(battle, JAPAN) else Ending.ALLIES_SUNK
    return Ending.JAPAN_SUNK if _is_wiped_out(battle, JAPAN) else Ending.TIME


@rule
def fate_of(battle: Battle, index: int) -> Fate:
    ship = battle.ships[index]
    if ship.status != Status.AFLOAT:
        return Fate.SUNK if ship.status == Status.SUNK else Fate.ABSENT
    if is_crippled(battle.cards[index], ship.hits):
        return Fate.CRIPPLED
    return Fate.DAMAGED if ship.hits else Fate.UNHARMED


@rule
def play_game(battle: Battle) -> None:
    facts = battle.facts
    set_up(battle)
    while battle.turn < battle.rules.turns and ending(battle) == Ending.TIME:
        battle.turn += 1
        play_turn(battle)
    facts.ended_by, facts.turns_played = ending(battle), battle.turn
    for index in range(battle.ship_count):
        if is_transport(battle.cards[index]):
            facts.transports_sunk += fate_of(battle, index) == Fate.SUNK
            facts.transports_crippled += fate_of(battle, index) == Fate.CRIPPLED


@entry("games/war_at_sea")
def play_sea_battles(
    battles: NDArray[Any],
    words: NDArray[np.int64],
    start: NDArray[np.int64],
    seed: int,
    trials: NDArray[np.int64],
    fates: NDArray[np.int8],
    hits: NDArray[np.int8],
    facts: NDArray[Any],
) -> None:
    """Play each trial in `battles[0]`, of which `words` is a view, from the position `start`."""
    battle: Battle = battles[0]
    survey(battle)
    for row in range(len(trials)):
        restore(words, start)
        battle.key = trial_key(seed, trials[row])
        play_game(battle)
        for index in range(battle.ship_count):
            fates[row, index], hits[row, index] = fate_of(battle, index).value, battle.ships[index].hits
        facts[row] = battle.facts
