"""One gunnery or torpedo attack in War at Sea."""

import numpy as np
from numpy.typing import ArrayLike

from mcsim.core.dice import die, label
from mcsim.core.errors import McsimError, find
from mcsim.core.jit import entry
from mcsim.engine.game import Packed
from mcsim.games.war_at_sea import GAME
from mcsim.games.war_at_sea.attacks import CHASE_KEY, KEYS, SMOKE_KEY
from mcsim.games.war_at_sea.salvo import Salvo, Shot, aim, arm, damage_of, successes_of
from mcsim.games.war_at_sea.settings import NO_ROLL
from mcsim.games.war_at_sea.sight import escape_roll
from mcsim.games.war_at_sea.state import TORPEDOES, WEAPONS, For, includes
from mcsim.odds.engagement import COUNT, Batch, Engagement
from mcsim.odds.grid import Array, Grid, counts, flags
from mcsim.odds.lanes import LANES, Keys, deal_keys, key_of, lanewise
from mcsim.scenario.model import Definition
from mcsim.scenario.roster import Counter

MOST_DISTANCE = 99


@lanewise
def _cancel(keys: Keys, roll: np.uint64, escapes_on: int, successes: Array) -> None:
    if escapes_on != NO_ROLL:
        for lane in range(len(successes)):
            successes[lane] *= die(key_of(keys, lane), roll, 6) < escapes_on


@lanewise
def _roll(keys: Keys, unit: int, weapon: int, salvo: Salvo, hidden_on: int, successes: Array) -> None:
    for lane in range(len(successes)):
        successes[lane] = 0
    for count in range(salvo.dice):
        roll = label(For.ATTACK, 0, unit, weapon * KEYS + count)
        for lane in range(len(successes)):
            successes[lane] += successes_of(die(key_of(keys, lane), roll, 6), salvo.needs, salvo.six)
    _cancel(keys, label(For.ATTACK, 0, unit, weapon * KEYS + SMOKE_KEY), hidden_on, successes)
    _cancel(keys, label(For.ATTACK, 0, unit, weapon * KEYS + CHASE_KEY), salvo.chased_on, successes)


@entry("odds", "games/war_at_sea")
def play_sea_attacks(
    settings: Array,
    cards: Array,
    weapon: int,
    cases: Array,
    seed: int,
    first: int,
    damage: Array,
    sunk: Array,
) -> None:
    rules, attacker, target = settings[0], cards[0], cards[1]
    keys, successes = np.empty((2, LANES), np.uint32), np.empty(LANES, np.int32)
    for case in range(len(cases)):
        distance, attacker_hits, target_hits, shocked, smoke = cases[case]
        shot = Shot(weapon, distance, attacker_hits, target_hits, shocked > 0, attacker.side == target.side)
        salvo, left = aim(rules, attacker, target, shot), target.rating.hull - target_hits
        hidden_on = escape_roll(rules, distance) if smoke else NO_ROLL
        if smoke and distance > 0 and rules.smoke.blinds:
            hidden_on = 1
        for start in range(0, damage.shape[1], LANES):
            lanes = min(LANES, damage.shape[1] - start)
            deal_keys(keys, seed, first + start, lanes)
            _roll(keys, attacker.unit, weapon, salvo, hidden_on, successes[:lanes])
            for lane in range(lanes):
                done = damage_of(salvo, successes[lane], left)
                damage[case, start + lane], sunk[case, start + lane] = done, done == left


def _ship(definition: Definition, name: str) -> Counter:
    ships = {ship.name: ship for ship in definition.counters}
    spelt = definition.names().row("ship", str(name))
    if spelt not in ships:
        raise McsimError(f"{spelt} takes no part in {definition.name}.")
    return ships[spelt]


def _attack(
    definition: Definition, attacker: str, target: str, weapon: int, **inputs: ArrayLike
) -> Engagement:
    firing, receiving = _ship(definition, attacker), _ship(definition, target)
    sea, pair = (
        Packed(GAME, definition).records()[0].sea,
        [*map(definition.counters.index, (firing, receiving))],
    )
    arm(sea, pair[0])
    settings, cards = np.array([sea.rules]), sea.cards[pair]
    if not cards[0].weapons[weapon].fitted:
        raise McsimError(
            f"{firing.name} has no {WEAPONS[weapon]}{'' if weapon == TORPEDOES else ' battery'}."
        )
    friendly_fire = includes(settings[0].friendly_fire.side, cards[0].side)
    if firing == receiving or (firing.side == receiving.side and not friendly_fire):
        raise McsimError(f"{firing.name} cannot attack {receiving.name}: they are on the same side.")
    most = {"distance": MOST_DISTANCE}
    most |= {"attacker_hits": int(cards[0].rating.hull) - 1, "target_hits": int(cards[1].rating.hull) - 1}
    grid = Grid(
        {name: counts(name, inputs[name], most=most[name]) for name in most}
        | {name: flags(name, inputs[name]) for name in ("shocked", "smoke")}
    )

    def play(batch: Batch) -> None:
        cases = grid.table(grid.inputs, batch.cases)
        play_sea_attacks(settings, cards, weapon, cases, batch.seed, batch.first_trial, *batch.out)

    return Engagement(grid, {"damage": COUNT, "sunk": np.bool_}, play, dice=12)


def gunnery(
    definition: Definition,
    *,
    attacker: str,
    target: str,
    distance: ArrayLike,
    battery: str = "main",
    attacker_hits: ArrayLike = 0,
    target_hits: ArrayLike = 0,
    shocked: ArrayLike = False,
    smoke: ArrayLike = False,
) -> Engagement:
    weapon = WEAPONS.index(find("battery", str(battery), WEAPONS[:TORPEDOES]))
    hits = {"attacker_hits": attacker_hits, "target_hits": target_hits}
    return _attack(
        definition, attacker, target, weapon, distance=distance, shocked=shocked, smoke=smoke, **hits
    )


def torpedoes(
    definition: Definition,
    *,
    attacker: str,
    target: str,
    distance: ArrayLike,
    attacker_hits: ArrayLike = 0,
    target_hits: ArrayLike = 0,
    smoke: ArrayLike = False,
) -> Engagement:
    hits = {"attacker_hits": attacker_hits, "target_hits": target_hits}
    return _attack(
        definition, attacker, target, TORPEDOES, distance=distance, shocked=False, smoke=smoke, **hits
    )
