import numpy as np
import pytest
from icepool import d12

from mcsim import odds
from tests.distributions import assert_follows


@pytest.mark.parametrize(
    ("inputs", "number"),
    [
        ({"bombing": 60, "shelling": 50, "cargo": 60}, 7),
        ({"bombing": 60, "shelling": 49, "cargo": 61}, 6),
        ({"bombing": 60, "shelling": 50, "cargo": 60, "stormy": True}, 6),
        ({"bombing": 60, "shelling": 50, "cargo": 60, "defense": 12}, 11),
        ({"cargo": 39}, 0),
        ({"shelling": 220, "cargo": 40}, 12),
        ({"shelling": 900, "cargo": 40}, 46),
    ],
)
def test_the_landing_is_the_printed_roll(inputs, number):
    frame = odds.invasion(**inputs, trials=100_000)
    assert_follows(frame.success, d12 <= number)
    assert (frame.cargo_lost == np.where(frame.success, 0, inputs["cargo"] / 4)).all()


def test_more_shelling_never_loses_a_trial():
    frame = odds.invasion(shelling=range(0, 240, 20), cargo=40, trials=500)
    landed = frame.pivot(index="trial", columns="shelling", values="success").astype(int)
    assert (np.diff(landed, axis=1) >= 0).all()
    assert landed[220].all() and not landed[0].all()
