from fractions import Fraction

import pytest
from icepool import Die
from icepool import map as combine

from mcsim import McsimError, odds
from tests.distributions import assert_follows

SURE = {"shots": 4, "p_shot": 1, "interceptors": 2, "p_intercept": 1, "damage": 1 / 3, "damage_sd": 0}
EVEN = {"ships": 2, "shots": 3, "p_shot": 0.75, "interceptors": 1, "p_intercept": 0.5, "damage": 0.25}


@pytest.mark.parametrize(("first", "blue", "red"), [("blue", 4 / 3, 2), (None, 4, 2), ("Red", 4, 0)])
def test_the_deterministic_example(first, blue, red):
    frame = odds.salvo(blue={"ships": 4, **SURE}, red={"ships": 5, **SURE}, first=first, trials=2_000)
    assert frame.blue_lost.to_numpy() == pytest.approx(blue)
    assert frame.red_lost.to_numpy() == pytest.approx(red)


def test_the_published_coral_sea_losses():
    """Armstrong and Powell (2005) give 1.55 and 1.45. The model worked exactly gives 1.52 and 1.44."""
    both = {"ships": 2, "interceptors": 1, "damage": 1, "damage_sd": 0.3333}
    us = {**both, "shots": 3, "p_shot": 0.4762, "p_intercept": 0.2857}
    japan = {**both, "shots": 2, "p_shot": 0.6429, "p_intercept": 0.4286}
    frame = odds.salvo(blue=us, red=japan, trials=500_000)
    means = [frame.blue_lost.mean(), frame.red_lost.mean()]
    assert means == pytest.approx([1.55, 1.45], abs=0.05)
    assert means == pytest.approx([1.52, 1.44], abs=0.01)


def _chance(chance):
    return Die({1: chance.numerator, 0: chance.denominator - chance.numerator})


def _loss(afloat):
    """What EVEN does to a whole EVEN, with this many ships left."""
    whole, part = divmod(Fraction(afloat), 1)
    good = (3 * whole) @ _chance(Fraction(3, 4)) + 3 @ _chance(part * 3 / 4)
    return combine(lambda shots, stopped: min(max(shots - stopped, 0) / 4, 2), good, 2 @ Die([0, 1]))


def test_return_fire_is_scaled_by_what_survives():
    frame = odds.salvo(blue=EVEN, red=EVEN, first="blue", trials=200_000)
    assert_follows(frame.red_lost, _loss(2))
    assert_follows(frame.blue_lost, _loss(2).map(lambda lost: _loss(2 - lost)))


def test_damage_adds_up_hit_by_hit():
    blue = {**SURE, "ships": 4, "damage": 2, "damage_sd": 0.5}
    lost = odds.salvo(blue=blue, red={**SURE, "ships": 99, "interceptors": 0}, trials=200_000).red_lost
    assert [lost.mean(), lost.std(), lost.skew(), lost.kurt()] == pytest.approx([32, 2, 0, 0], abs=0.05)


def test_a_side_can_be_a_grid():
    frame = odds.salvo(blue={**SURE, "ships": [0, 3, 4]}, red={**SURE, "ships": 5}, trials=3)
    assert frame.groupby("blue_ships").red_lost.mean().to_dict() == pytest.approx({0: 0, 3: 2 / 3, 4: 2})


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"blue": {**EVEN, "p_shot": 1.2}}, "p_shot.* from 0 to 1"),
        ({"blue": {**EVEN, "ships": -1}}, "negative"),
        ({"red": {**EVEN, "shot": 1}}, "red: unknown field 'shot'. Did you mean 'shots'"),
        ({"red": {"ships": 1}}, "red needs shots"),
        ({"red": 3}, "mapping"),
        ({"first": "green"}, "green"),
    ],
)
def test_bad_sides_are_refused(changes, message):
    with pytest.raises(McsimError, match=message):
        odds.salvo(**{"blue": EVEN, "red": EVEN, **changes})
