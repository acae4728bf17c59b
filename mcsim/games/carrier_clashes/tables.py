"""From dice to results. These are pure functions of numbers, shared by battles and single engagements."""

from enum import IntEnum

from mcsim.core.jit import rule
from mcsim.games.carrier_clashes.settings import Bombing, Flak, Interception

CARGO_LOST_IN_REPULSE = 0.25


class Shot(IntEnum):
    MISS = 0
    ABORT = 1
    KILL = 2


@rule
def shot_result(roll: int, number: int) -> int:
    """A `Shot` at an air unit: a hit drives it off, and a roll of half the number or less destroys it."""
    return int(roll <= number) + int(2 * roll <= number)


@rule
def intercept_number(rules: Interception, radar: bool, cloud: bool, drawn_low: bool, waves_met: int) -> int:
    number = rules.number + rules.radar * radar - rules.cloud * cloud
    return max(number - rules.drawn_low * drawn_low - rules.fatigue * waves_met, 1)


@rule
def flak_number(rules: Flak, aa_points: int, toughness: int) -> int:
    """Sturdy and high-flying aircraft take half their toughness from it; frail ones are no worse off."""
    number = min((aa_points + rules.points_per_pip - 1) // rules.points_per_pip, rules.most)
    return number - max(toughness, 0) // 2


@rule
def attack_number(rules: Bombing, accuracy: int, agility: int, cloud: bool, crippled: bool) -> int:
    return accuracy - rules.cloud * cloud + (rules.crippled if crippled else -agility)


@rule
def attack_hits(roll: int, modifier: int, number: int) -> bool:
    """A natural 1 always hits."""
    return (roll == 1) | (roll + modifier <= number)


@rule
def boxes_marked(strength: int, armor: int, critical: bool) -> int:
    """Half the strength, doubled by a critical hit, less the armour."""
    return max(strength // 2 * (1 + critical) - armor, 0)


@rule
def landing_number(bombing: float, shelling: float, cargo: float, defense: int, stormy: bool) -> int:
    """Highest D12 roll that takes the island (Battle of Midway scenarios, IJN rule 5d-e)."""
    cargo_share = 0.25 if stormy else 0.5
    # The allowance keeps a tally of tenths that should reach a multiple from falling just short of it.
    return int((bombing + shelling + cargo * cargo_share + 1e-9) / defense)
