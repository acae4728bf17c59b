"""The Allies' share of a scenario: their wins, plus half the draws."""

from mcsim.core.sides import Who
from mcsim.results.intervals import Estimate, Sample, mean, spread
from mcsim.results.model import Results
from mcsim.results.scoring import Points

# What a battle adds to the share, by who won it suddenly.
SUDDEN_SCORES = {Who.ALLIES: 1.0, Who.JAPAN: 0.0, Who.BOTH: 0.5}


def scores_of(results: Results) -> Points:
    """For each trial: 1 for an Allied win, a half for a draw and 0 for a loss."""
    winner = results.frame["winner"]
    return (winner == "allies").to_numpy() + 0.5 * (winner == "draw").to_numpy()


def share_of(scores: Sample) -> Estimate:
    value, low, high = mean(float(scores.mean()), spread(scores), len(scores))
    return Estimate(value, max(low, 0.0), min(high, 1.0))
