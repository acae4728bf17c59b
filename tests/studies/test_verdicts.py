"""What `robustness` concludes: the verdict, the groups and families, and where a finding reverses."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import mcsim
from mcsim.assumptions.agreement import Outcomes
from mcsim.assumptions.drawing import STRUCTURES
from mcsim.assumptions.groups import OTHER, group_of
from mcsim.studies.robustness.screening import screen

QUICK = {"metric": "margin", "trials": 10, "workers": 1}


def handicapped(written, low, high, more=""):
    """The Allies' handicap is in doubt, and so large that it alone decides the margin."""
    span = f"{{value: {(low + high) / 2}, low: {low}, high: {high}}}"
    return written(f"extends: toy/duel\nparameters: {{vp.handicap.allies: {span}, {more}}}")


@pytest.mark.parametrize(
    ("low", "verdict", "agreement"), [(100, "robust", 1), (-200, "leaning", 0.8), (-700, "open", 8 / 15)]
)
def test_the_verdict_follows_the_share_of_rule_sets_that_agree(toy, written, low, verdict, agreement):
    found = mcsim.robustness(handicapped(written, low, 800), points=400, **QUICK)
    assert found.verdict == verdict and found.agreement == pytest.approx(agreement, abs=0.02)
    assert str(found).endswith(f"Verdict: {verdict}.") and "above 0" in found.finding


def test_a_few_rule_sets_cannot_make_a_finding_robust(toy, written):
    assert mcsim.robustness(handicapped(written, 100, 800), points=12, **QUICK).verdict == "leaning"


def test_no_difference_is_open_and_a_count_has_no_verdict_without_a_threshold(toy):
    same = mcsim.robustness(toy, toy, points=50, **QUICK)
    assert (same.verdict, same.agreement) == ("open", 0)
    how = QUICK | {"metric": "japan_ships_lost", "points": 60}
    assert mcsim.robustness(toy, **how).verdict == "" and "threshold" in str(mcsim.robustness(toy, **how))
    assert mcsim.robustness(toy, threshold=50, **how).verdict == "robust"
    with pytest.raises(mcsim.McsimError, match=r"0\.6"):
        mcsim.robustness(toy, threshold=60)


def test_dice_noise_is_taken_out_of_the_range_and_the_share():
    rng = np.random.default_rng(0)
    outcomes = Outcomes.of(rng.normal(1, 1, (4000, 1)) + rng.normal(0, 8, (4000, 40)))
    assert (outcomes.means > 0).mean() < 0.76
    assert outcomes.agreement(0, 1, 4000).share == pytest.approx(0.841, abs=0.03)
    assert outcomes.middle == pytest.approx((1 - 1.645, 1 + 1.645), abs=0.15)


@pytest.mark.parametrize(
    ("ups", "downs", "verdict", "share"),
    [([0.01], 0, "robust", 1), ([0.01], 0.01, "open", None), ([0, 0.4], 0, "open", 0.5)],
    ids=["small everywhere", "nothing on balance", "absent from half the sets"],
)
def test_a_set_with_no_difference_counts_against_only_if_the_dice_do_not_explain_it(
    ups, downs, verdict, share
):
    rolls = np.random.default_rng(0).random((1000, 20))
    outcomes = Outcomes.of(1.0 * (rolls < np.resize(ups, 1000)[:, None]) - (rolls > 1 - downs))
    found = outcomes.agreement(0, outcomes.means.mean(), 1000)
    assert found.verdict == verdict and (share is None or found.share == pytest.approx(share, abs=0.05))


def test_pure_noise_is_seldom_called_robust():
    rng = np.random.default_rng(0)
    studies = [Outcomes.of(rng.normal(size=(100, 20))) for _ in range(200)]
    verdicts = [one.agreement(0, one.means.mean(), 100).verdict for one in studies]
    assert verdicts.count("robust") <= 2 and verdicts.count("open") > 180


def test_a_planted_reversal_is_found_and_holds_on_fresh_sets(toy, written):
    scenario = handicapped(written, 200, 1000, "vp.handicap.japan: {value: 0, low: 0, high: 700}")
    found = mcsim.robustness(scenario, points=1200, **QUICK)
    said = {(one.parameter, one.relation) for one in found.conditions.itertuples()}
    assert said == {("vp.handicap.allies", "below"), ("vp.handicap.japan", "above")}
    assert found.reversal.startswith("It reverses mostly when") and found.held_out["sets"] == 600
    inside = found.values.eval(
        " and ".join(
            f"`{name}` {'<' if way == 'below' else '>'} {cut}" for name, way, cut in found.conditions.values
        )
    )[1::2]
    truly = (found.values["vp.handicap.allies"] < found.values["vp.handicap.japan"])[1::2]
    assert found.held_out["density"] == pytest.approx(truly[inside].mean(), abs=0.04)
    assert found.held_out["coverage"] == pytest.approx(inside[truly].mean(), abs=0.04)
    assert found.held_out["density"] > 0.7 > 0.35 > found.held_out["dummy_density"]


def test_reversals_that_only_the_dice_make_are_not_explained(toy):
    even = mcsim.run(toy, trials=20_000).frame["margin"].mean()
    for seed in range(4):
        found = mcsim.robustness(
            toy, parameters="class.Airfield.*", threshold=even, points=400, seed=seed, **QUICK
        )
        assert found.conditions.empty and "reverses mostly" not in found.reversal


def test_groups_share_out_the_variance(toy, written):
    found = mcsim.robustness(handicapped(written, -10, 10), points=1500, **QUICK | {"trials": 40})
    groups = found.groups.set_index("group")
    assert groups["share"].is_monotonic_decreasing and groups["values"].sum() == len(found.ranking)
    assert groups.loc["scoring", "low"] < 20**2 / 12 / found.spread**2 < groups.loc["scoring", "high"]
    assert groups.loc["damage", "low"] > 0
    assert str(found).index("group of assumptions") < str(found).index("vp.handicap.allies")


def test_every_shipped_doubt_has_a_group():
    names = set()
    for name in mcsim.scenarios().index:
        names |= {one.Index for one in mcsim.load(name).parameters.itertuples() if one.low != one.high}
    assert not [name for name in names if group_of(name) == OTHER]
    examples = [
        "search.cloud",
        "interception.passes",
        "class.Kaga.hull",
        "force.TF 16.start",
        "doctrine.japan.cap",
    ]
    assert list(map(group_of, examples)) == ["search", "CAP", "damage", "set-up", "doctrine"]


def test_a_familys_ratings_err_together_and_each_keeps_its_range():
    how = {"parameters": "aircraft.*.radius_nm", "points": 600, "trials": 2}
    found, apart = (mcsim.robustness("midway/american-plan", correlation=x, **how) for x in (0.5, 0))
    kate, val, dauntless = (f"aircraft.{name}.radius_nm" for name in ("B5N2", "D3A1", "SBD-3"))
    assert found.values[kate].corr(found.values[val]) == pytest.approx(0.48, abs=0.12)
    assert abs(found.values[kate].corr(found.values[dauntless])) < 0.15
    assert abs(apart.values[kate].corr(apart.values[val])) < 0.15
    quartiles = [0, 0.25, 0.5, 0.75, 1]
    assert list(found.values[kate].quantile(quartiles)) == pytest.approx(
        list(apart.values[kate].quantile(quartiles)), rel=0.04
    )
    assert set(found.families["family"]) == {f"radius_nm of all {x} aircraft" for x in ("Allied", "Japanese")}


def test_an_idle_rating_is_not_credited_with_its_familys_effect():
    rng = np.random.default_rng(0)
    inputs = rng.normal(size=(2000, 1)) + rng.normal(size=(2000, 30))
    outcome = 0.02 * inputs[:, 1:].sum(axis=1) + rng.normal(size=2000)
    assert screen(inputs, outcome, 1)["clear"].sum() > 3
    assert screen(inputs, outcome, 1, kin=inputs.sum(axis=1, keepdims=True) - inputs)["clear"].sum() == 0


def test_rule_sets_share_a_few_orders_of_battle(toy, written):
    spans = ", ".join(
        f"air.{x}: {{value: 3, low: 1, high: 5}}" for x in ("Eagle.Fighter", "Eagle.Bomber", "Hiryu.Bomber")
    )
    values = mcsim.robustness(
        written(f"extends: toy/duel\nparameters: {{{spans}}}"), points=500, **QUICK
    ).values
    air = values.filter(like="air.")
    assert 20 < len(air.drop_duplicates()) <= STRUCTURES and list(air.nunique()) == [5, 5, 5]
    assert list(air.mean()) == pytest.approx([3, 3, 3], abs=0.15)


def test_it_plays_two_thousand_rule_sets_unless_told(toy):
    assert len(mcsim.robustness(toy).frame) == 2_000


def test_a_study_that_an_earlier_release_saved_opens_as_it_was(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "formats/robustness-1", tmp_path / "saved")
    found = mcsim.robustness("kido-butai/midway", metric="margin", points=40, trials=2, out=folder)
    saved = pd.read_parquet(next(folder.glob("1-*")))
    assert list(found.frame["mean"]) == list(saved.groupby("point")["margin"].mean())
    assert mcsim.robustness("kido-butai/midway", points=40, trials=2).values.ne(found.values).any(axis=None)
