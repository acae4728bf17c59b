"""Carrier Clashes against exact odds. The numbers are set here, so that retuning the game leaves them be."""

import numpy as np
import pytest
from icepool import Die, d12
from icepool import map as combine

import mcsim
from mcsim import McsimError, odds
from mcsim.odds import frames
from tests.distributions import assert_follows

TRIALS = 200_000
RAID = {"bombers": {"SBD-3": 3}, "escort": {"F4F-4": 1}, "cap": {"A6M2": 2}, "target": "Akagi"}
RATINGS = {
    "aircraft.SBD-3": {"air_attack": 2, "toughness": 1, "strength": 4, "accuracy": 7, "dice": 3},
    "aircraft.F4F-4": {"air_attack": 6, "toughness": 1},
    "aircraft.A6M2": {"air_attack": 6, "toughness": 0},
    "class.Akagi": {"hull": 12, "armor": 0, "agility": 0},
    "interception": {"number": 7, "radar": 2, "passes": 2},
    "flak": {"points_per_pip": 1, "most": 4},
    "damage": {"critical": 2, "fire": 3, "fire_boxes": 3, "control.japan": 4},
}


@pytest.fixture(scope="module")
def midway():
    values = {f"{row}.{column}": value for row, cells in RATINGS.items() for column, value in cells.items()}
    return mcsim.load("midway/american-plan").with_values(values)


def at_most(number):
    return d12.map(lambda roll: int(roll <= number))


def test_anti_air(midway):
    frame = odds.anti_air(midway, bombers={"SBD-3": 7}, target="Akagi", trials=TRIALS)
    assert list(frame) == ["trial", "bombers_through", "bombers_lost"]
    assert_follows(frame.bombers_through, 7 - 7 @ at_most(4))
    assert_follows(frame.bombers_lost, 7 @ at_most(2))


def test_interception_of_an_escorted_bomber(midway):
    def fight(meets, at_escort, by_escort, by_bomber, at_bomber):
        closes = meets and by_escort == "miss"
        through, lost = not closes or at_bomber == "miss", closes and at_bomber == "kill"
        cap_lost = meets and (by_escort == "kill" or (closes and by_bomber == "kill"))
        return 8 * through + 4 * lost + 2 * (meets and at_escort == "kill") + cap_lost

    def shot(number):
        return Die({"kill": number // 2, "abort": number - number // 2, "miss": 12 - number})

    frame = odds.interception(
        midway, bombers={"SBD-3": 1}, escort={"F4F-4": 1}, cap={"A6M2": 1}, trials=TRIALS
    )
    joint = 8 * frame.bombers_through + 4 * frame.bombers_lost + 2 * frame.escort_lost + frame.cap_lost
    assert_follows(joint, combine(fight, at_most(7), shot(5), shot(6), shot(2), shot(5)))


def burn(boxes, fires):
    if boxes >= 12 or fires == 0:
        return min(boxes, 12)
    return (fires @ (1 - at_most(4))).map(lambda burning: burn(boxes + 3 * burning, burning))


def test_an_unopposed_strike_and_its_fires(midway):
    frame = odds.strike(midway, bombers={"SBD-3": 2}, target="Akagi", trials=TRIALS)
    hits = (2 - 2 @ at_most(4)) @ (3 @ at_most(7))
    damage = hits.map(lambda n: combine(burn, 2 * (n + n @ at_most(2)), n @ at_most(3)))
    assert_follows(frame.hits, hits)
    assert_follows(frame.damage, damage)
    assert (frame.sunk == (frame.damage == 12)).all()


def test_fires_that_do_no_harm_and_never_go_out_still_end(midway):
    endless = midway.with_values({"damage.fire": 12, "damage.fire_boxes": 0, "damage.control.japan": 0})
    frame = odds.strike(endless.with_values({"damage.critical": 0}), **RAID, trials=2_000)
    assert (frame.damage == np.minimum(2 * frame.hits, 12)).all()


def test_more_bombers_hit_more_and_more_cap_less(midway):
    bombers, cap = np.ix_(range(5), [0, 2, 4])
    frame = odds.strike(midway, bombers={"sbd-3": bombers}, cap={"A6M2": cap}, target="akagi")
    hits = frame.pivot_table("hits", "bombers_SBD-3", "cap_A6M2").to_numpy()
    assert (
        (hits[0] == 0).all() and (np.diff(hits, axis=0) > 0).all() and (np.diff(hits[1:], axis=1) < 0).all()
    )
    assert (frame.bombers_lost <= frame["bombers_SBD-3"]).all() and (frame.cap_lost <= frame.cap_A6M2).all()


def test_a_trial_is_the_same_in_any_grid_block_or_thread(midway, monkeypatch):
    alone = odds.strike(midway, **RAID, trials=2_500, workers=1)
    wide = {**RAID, "bombers": {"SBD-3": [9, 3], "TBD-1": [2, 0]}, "aboard": [4, 0], "trials": 2_500}
    for rows in (10_000, 333):
        monkeypatch.setattr(frames, "BATCH_ROWS", rows)
        assert (
            odds.strike(midway, **wide, workers=2)[2_500:][list(alone)].reset_index(drop=True).equals(alone)
        )


def test_the_steps_alone_roll_the_strikes_dice(midway):
    whole, part = odds.strike(midway, **RAID), odds.interception(midway, **RAID)
    assert whole.cap_lost.equals(part.cap_lost) and (whole.bombers_through <= part.bombers_through).all()


def test_the_largest_raid_overflows_nothing(midway):
    heavy = midway.with_values({"aircraft.SBD-3.dice": 6, "aircraft.SBD-3.strength": 24, "flak.most": 0})
    frame = odds.strike(heavy, bombers={"SBD-3": 200}, target="Kaga", trials=300)
    assert frame.sunk.all() and frame.hits.mean() == pytest.approx(700, rel=0.01)
    crowd = {"bombers": {"SBD-3": 200}, "escort": {"F4F-4": 200}, "cap": {"A6M2": 200}, "trials": 300}
    assert odds.interception(midway, **crowd).escort_lost.mean() == pytest.approx(200 * 7 / 72, rel=0.1)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"bombers": {"SBD-3": -1}}, r"bombers\['SBD-3'\] cannot be negative"),
        ({"cap": {"A6M2": [1, 1.5]}}, "whole number"),
        ({"bombers": {"SDB-3": 1}}, "Did you mean 'SBD-3'"),
        ({"bombers": {"SBD-3": 1, "sbd-3": 2}}, "twice"),
        ({"bombers": 3}, "mapping"),
        ({"bombers": None}, "needs bombers"),
        ({"bombers": {"F4F-4": 1}}, "its role is fighter"),
        ({"escort": {"SBD-3": 1}}, "its role is dive"),
        ({"bombers": {"SBD-3": 150, "TBD-1": [1, 60]}}, "210 units are too many"),
        ({"target": "Akagy"}, "Did you mean 'Akagi'"),
        ({"target": "Zuikaku"}, "takes no part"),
        ({"target": "Fleet boat 1 (Submarines 1)"}, "submarine"),
        ({"clouds": True}, "Did you mean 'cloud'"),
    ],
)
def test_bad_raids_are_refused(midway, changes, message):
    with pytest.raises(McsimError, match=message):
        odds.strike(midway, **{**RAID, **changes})
