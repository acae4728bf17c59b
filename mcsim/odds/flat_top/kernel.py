"""One raid, again and again, on a battle's own record and by its own rules."""

from enum import IntEnum

from mcsim.core.dice import trial_key
from mcsim.core.jit import entry, rule
from mcsim.games.flat_top.air_combat import enlist, intercept, meets_wave
from mcsim.games.flat_top.attacks import attack, face_aa
from mcsim.games.flat_top.state import Fray
from mcsim.odds.grid import Array
from mcsim.operations.state import NOBODY, Duty, Force

WAVE_ID, ATTACK_ID = 1, 2


class Part(IntEnum):
    BOMBERS = 0
    ESCORT = 1
    CAP = 2


class Steps(IntEnum):
    """How far the raid goes."""

    INTERCEPTION = 0
    ANTI_AIR = 1
    STRIKE = 2


@rule
def _take_off(fray: Fray, target: Force, groups: Array, factors: Array) -> None:
    """A row of `groups` is a type's part in the raid and its first air unit; `factors` counts them."""
    fray.bombers.count = fray.escort.count = fray.cap.count = 0
    for g in range(len(groups)):
        for u in range(groups[g, 1], groups[g, 1] + factors[g]):
            fray.battle.air[u].duty = Duty.STRIKE
            if groups[g, 0] != Part.CAP:
                enlist(fray.bombers if groups[g, 0] == Part.BOMBERS else fray.escort, u)
            elif meets_wave(fray, u, target, WAVE_ID):
                enlist(fray.cap, u)


@rule
def _restore_target(fray: Fray, index: int, damage: int) -> None:
    ship, rating = fray.battle.ships[index], fray.battle.ratings[index]
    ship.hits, ship.crippled = damage, damage >= rating.cripple_at
    fray.hulls[index].stopped = ship.crippled and damage >= fray.rules.damage.stopped_at * rating.hull
    if ship.deck != NOBODY:
        fray.battle.decks[ship.deck].damage = damage


@entry("odds", "operations", "games/flat_top")
def play_raids(
    frays: Array, index: int, steps: int, groups: Array, cases: Array, seed: int, first_trial: int, out: Array
) -> None:
    """A case is cloud, land-based, armed deck and damage, then the factors of each group.

    `out` gets the factors lost by each `Part`, then the hits and the boxes marked.
    """
    fray: Fray = frays[0]
    battle = fray.battle
    target = battle.forces[battle.ships[index].force]
    for case in range(len(cases)):
        cloud, land_based, armed, damage = cases[case, :4]
        factors = cases[case, 4:]
        target.sky = cloud
        for i in range(out.shape[2]):
            battle.key = trial_key(seed, first_trial + i)
            _restore_target(fray, index, damage)
            _take_off(fray, target, groups, factors)
            if fray.cap.count:
                intercept(fray, target, WAVE_ID, 1)
            if steps >= Steps.ANTI_AIR:
                face_aa(fray, target, index, 0, 1, ATTACK_ID)
            if steps >= Steps.STRIKE:
                out[3, case, i] = attack(fray, target, index, 0, 1, land_based > 0, armed > 0, ATTACK_ID)
                out[4, case, i] = battle.ships[index].hits - damage
            for g in range(len(groups)):
                for u in range(groups[g, 1], groups[g, 1] + factors[g]):
                    out[groups[g, 0], case, i] += battle.air[u].duty == Duty.LOST
