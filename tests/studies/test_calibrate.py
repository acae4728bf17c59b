import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import mcsim
from mcsim.studies.calibrate.matching import Allowance, Match
from mcsim.studies.validate.predictions import predicted

DOUBTFUL = """
extends: toy/duel
parameters:
  vp.hit: {value: 3, low: 0, high: 8}
  vp.handicap.japan: {value: 0, low: -20, high: 20}
  class.Picket.guns: {value: 3, low: 0, high: 12}
"""
RECORDED = ["margin", "allies_vp", "japan_ships_lost", "allies_ships_lost"]
QUICK = {"points": 400, "workers": 1}


@pytest.fixture
def doubtful(toy, written):
    return written(DOUBTFUL)


def games_of(scenario, values, count=12, seed=99):
    return mcsim.run(scenario.with_values(values), trials=count, seed=seed, workers=1).frame[RECORDED]


@pytest.fixture
def battle(toy, written):
    """A scenario whose record is a margin, which a doubtful handicap all but decides."""

    def make(name, margin, more=""):
        history = (
            f"{{battle: {name}, source: made up, calibration: no, outcome: {{margin: {margin}, {more}}}}}"
        )
        span = "vp.handicap.allies: {value: 0, low: -300, high: 300}"
        return written(f"extends: toy/duel\nhistory: {history}\nparameters: {{{span}}}", f"{name}.yaml")

    return make


def test_planted_values_are_recovered_at_the_stated_coverage(doubtful):
    rng, repeats, covered, widths = np.random.default_rng(0), 100, [], []
    for seed in range(repeats):
        planted = {"vp.hit": rng.uniform(0, 8), "vp.handicap.japan": rng.uniform(-20, 20)}
        planted["class.Picket.guns"] = int(rng.integers(13))
        games = games_of(doubtful, planted, seed=1000 + seed)
        fit = mcsim.calibrate(doubtful, records=games, parameters=list(planted), points=1500, seed=seed)
        table = fit.table.loc[list(planted)]
        covered.append(
            (table["after_low"] <= list(planted.values())) & (table["after_high"] >= list(planted.values()))
        )
        widths.append(
            (table["after_high"] - table["after_low"]) / (table["before_high"] - table["before_low"])
        )
    assert np.mean(covered, axis=0).min() >= 0.9 - 2.5 * (0.9 * 0.1 / repeats) ** 0.5
    assert np.mean(widths, axis=0).max() < 0.8 and np.mean(widths) < 0.6


def test_only_what_the_record_bears_on_moves(doubtful):
    fit = mcsim.calibrate(doubtful, records=games_of(doubtful, {"class.Picket.guns": 12}), points=3000)
    assert fit.table.loc["class.Picket.guns", ["moved", "usual"]].tolist() == [True, 3]
    assert (
        fit.table.loc["class.Picket.guns", "shift"] > 0 and not fit.table.loc["class.Airfield.hull", "moved"]
    )
    assert 1 < fit.effective_sample_size < 3000 * fit.plausible < 3000


def test_winners_alone_bear_on_the_points(doubtful):
    fit = mcsim.calibrate(doubtful, records={"winner": ["japan"] * 10}, **QUICK)
    assert fit.table.loc["vp.handicap.japan", "moved"] and fit.table.loc["vp.handicap.japan", "shift"] > 0


def test_the_sets_are_equally_likely_and_ready_to_play(battle):
    scenario = battle("one", 200)
    fit = mcsim.calibrate(scenario, model_error=0, points=2000)
    handicaps, row = fit.sets["vp.handicap.allies"], fit.table.loc["vp.handicap.allies"]
    assert list(handicaps.quantile([0.05, 0.95])) == pytest.approx(
        [row["after_low"], row["after_high"]], abs=2
    )
    assert mcsim.run_many(scenario, fit.sets)["margin"].mean() == pytest.approx(200, abs=3)
    assert fit.facts["after"].item() == pytest.approx(200, abs=3)


def test_several_battles_count_together_and_an_allowance_widens_the_range(battle):
    def span(scenarios, error):
        row = mcsim.calibrate(scenarios, model_error=error, points=3000).table.loc["vp.handicap.allies"]
        return row["after_low"], row["after_median"], row["after_high"]

    low, median, high = span([battle("one", 0), battle("two", 60)], 0.3)
    alone = span(battle("one", 0), 0.3)
    assert median - alone[1] == pytest.approx(30, abs=6)
    assert high - low == pytest.approx((alone[2] - alone[0]) / 2**0.5, rel=0.1)
    assert alone[2] - alone[0] == pytest.approx(2 * 1.645 * 0.3 * 600 / 12**0.5, rel=0.1)


def test_a_fact_out_of_reach_is_named_and_has_no_say(battle):
    plain, strained = (mcsim.calibrate(battle("one", 50, x), **QUICK) for x in ("", "japan_ships_lost: 40"))
    assert plain.unreachable.empty and list(strained.unreachable["metric"]) == ["japan_ships_lost"]
    assert "No rule set comes near japan_ships_lost" in str(strained)
    assert_frame_equal(plain.sets, strained.sets)


def test_so_is_a_skewed_fact_that_no_rule_set_makes_more_than_a_freak():
    rng = np.random.default_rng(0)
    chances = np.stack([np.full(2000, 0.012), np.where(np.arange(2000) < 100, 0.3, 0)], axis=1)
    battles = (rng.random((2000, 20, 2)) < chances[:, None]).astype(np.float32)
    match = Match("", pd.DataFrame({"freak": [1.0], "possible": [1.0]}), battles, Allowance(0, 0))
    assert list(match.reached) == [False, True]


def test_facts_that_cannot_be_met_together_are_refused(battle):
    with pytest.raises(mcsim.McsimError, match="all the facts at once"):
        mcsim.calibrate([battle("one", -250), battle("two", 250)], model_error=0, **QUICK)


def test_a_small_effective_sample_is_owned_up_to(battle):
    assert "too few" in str(mcsim.calibrate(battle("one", 0), model_error=0, **QUICK))


def test_robustness_and_compare_draw_from_a_fit_or_its_folder(battle, tmp_path):
    scenario = battle("one", 200)
    fit = mcsim.calibrate(scenario, parameters="vp.handicap.allies", points=1000, out=tmp_path / "fit")
    how = {"metric": "margin", "points": 300, "trials": 5}
    found = mcsim.robustness(scenario, assumptions=fit, **how)
    assert set(found.values["vp.handicap.allies"]) <= set(fit.sets["vp.handicap.allies"])
    assert (found.verdict, mcsim.robustness(scenario, **how).verdict) == ("robust", "open")
    assert found.values[
        "class.Fleet.guns"
    ].nunique() == 3 and "1 of the values came from a calibration" in str(found)
    assert_frame_equal(mcsim.robustness(scenario, assumptions=tmp_path / "fit", **how).frame, found.frame)
    doubts = (
        mcsim.compare([scenario], trials=20, assumptions=tmp_path / "fit").assumptions().set_index("metric")
    )
    assert doubts.loc["margin", "low"] > 80


def test_copies_of_one_calibrated_set_are_not_taken_for_more_evidence(battle):
    scenario = battle("one", 200)
    fit = mcsim.calibrate(scenario, model_error=0, **QUICK)
    found = mcsim.robustness(scenario, metric="margin", assumptions=fit, points=2000, trials=5)
    assert fit.effective_sample_size < 35 and found.agreement == 1 and found.verdict == "leaning"


def test_a_fit_says_nothing_of_a_value_with_another_range(battle, written):
    fit = mcsim.calibrate(battle("one", 200), parameters="vp.handicap.allies", **QUICK)
    other = written("extends: toy/duel\nparameters: {vp.handicap.allies: {value: 0, low: -1, high: 1}}")
    for study in (mcsim.robustness, mcsim.compare):
        with pytest.raises(mcsim.McsimError, match="fitted none of the values"):
            study(other, assumptions=fit)


def test_a_fit_saves_whole_and_a_changed_one_is_refused(battle, tmp_path):
    fit = mcsim.calibrate(battle("one", 50, "japan_ships_lost: 40"), **QUICK)
    fit.save(tmp_path / "fit")
    fit.save(tmp_path / "fit")
    read = mcsim.read_results(tmp_path / "fit")
    assert str(read) == str(fit)
    for name in ("sets", "table", "facts", "unreachable"):
        assert_frame_equal(getattr(read, name), getattr(fit, name))
    with pytest.raises(mcsim.McsimError, match="different run"):
        mcsim.calibrate(battle("one", 90), **QUICK).save(tmp_path / "fit")
    mcsim.calibrate(battle("one", 50, "japan_ships_lost: 40"), out=tmp_path / "fit", **QUICK)
    with pytest.raises(mcsim.McsimError, match="other call"):
        mcsim.calibrate(battle("one", 90), out=tmp_path / "fit", **QUICK)
    index = tmp_path / "fit/_calibration.json"
    content = json.loads(index.read_text(encoding="utf-8"))
    assert content["mcsim_version"] == mcsim.__version__
    index.write_text(json.dumps(content | {"effective": 5000}), encoding="utf-8")
    with pytest.raises(mcsim.McsimError, match="damaged"):
        mcsim.read_results(tmp_path / "fit")


def test_a_fit_of_format_1_still_opens(toy, tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "formats/calibration-1", tmp_path / "fit")
    fit = mcsim.read_results(folder)
    assert fit.sets.shape == (40, 6) and list(fit.facts["actual"]) == [2, 3]
    assert len(mcsim.robustness(toy, assumptions=folder, points=5, trials=2).frame) == 5
    assert mcsim.report(folder, out=tmp_path / "fit.html").exists()


def test_real_battles_share_rules_but_not_set_ups():
    fit = mcsim.calibrate("carrier-clashes", points=12, trials=2, model_error=3)
    assert set(fit.facts["battle"]) == {"carrier-clashes/coral-sea", "midway/american-plan"}
    assert "search.cloud" in fit.sets and "set-up" not in set(fit.table["group"])
    for name in set(fit.facts["battle"]):
        assert len(mcsim.run_many(name, fit.sets.head(2), trials=1)) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"facts": "margn"}, "'margin'"),
        ({"parameters": "clas.*"}, "with a range"),
        ({"model_error": -1}, "model_error"),
        ({"source_error": "much"}, "source_error"),
        ({"correlation": 2}, "correlation"),
        ({"points": 3}, "from 10"),
        ({"records": 5}, "records must be"),
    ],
)
def test_bad_arguments_are_named(battle, arguments, message):
    with pytest.raises(mcsim.McsimError, match=message):
        mcsim.calibrate(battle("one", 0), **arguments)


def test_so_are_bad_subjects(toy, battle, tmp_path):
    one = battle("one", 0)
    for study, message in [
        (lambda: mcsim.calibrate(toy), "no history"),
        (lambda: mcsim.calibrate([]), "no scenarios"),
        (lambda: mcsim.calibrate([one, one]), "count twice"),
        (lambda: mcsim.calibrate(one, out=tmp_path), "other files"),
        (lambda: mcsim.validate(one), "two real battles"),
        (lambda: mcsim.robustness(one, assumptions=tmp_path), "not a saved calibration"),
        (lambda: mcsim.compare(one, assumptions=pd.DataFrame()), "not DataFrame"),
    ]:
        with pytest.raises(mcsim.McsimError, match=message):
            study()


def test_two_games_are_not_calibrated_together():
    with pytest.raises(mcsim.McsimError, match="one game at a time"):
        mcsim.calibrate(["flat-top/midway", "midway/american-plan"])


def test_a_battle_left_out_has_no_part_in_its_own_prediction(battle):
    first, second = (mcsim.validate([battle("one", x), battle("two", 200)], **QUICK) for x in (210, 20))
    assert first.frame["left_out"].all() and not first.in_sample["left_out"].any()
    assert first.frame["mean"][0] == second.frame["mean"][0] == pytest.approx(195, abs=15)
    assert first.in_sample["mean"][0] > second.in_sample["mean"][0] + 50
    assert list(first.frame["battle"]) == ["one", "two"] and "less than blind" in str(first)


def test_validation_tells_a_calibration_that_helps_from_one_that_harms(battle):
    alike = mcsim.validate([battle(name, 240 + i) for i, name in enumerate("abcd")], **QUICK)
    assert "did better" in alike.verdict and alike.misses.empty and (alike.scores["gain"] > 0.5).all()
    apart = mcsim.validate([battle("a", -110), battle("b", 110)], **QUICK)
    assert "did worse" in apart.verdict and len(apart.misses) == 2
    assert (apart.frame["uncalibrated_share"] > 0.25).all()


def test_a_predictions_error_is_its_ranked_probability_score():
    battles = np.array([[0, 0], [4, 4]], np.float32)[..., None]
    match = Match("", pd.DataFrame({"lost": [1.0]}), battles, Allowance(0, 1))
    row = predicted(match, np.array([0.75, 0.25])).iloc[0]
    assert (row["mean"], row["share"]) == (1, 0.25)
    assert row["error"] * row["sd"] == pytest.approx(0.75**2 * 1 + 0.25**2 * 3)


def test_flat_top_is_validated_on_its_five_battles(tmp_path):
    found = mcsim.validate("flat-top", parameters="damage.*", points=20, trials=4, model_error=3)
    for name in ("Coral Sea", "Midway", "Savo", "Eastern Solomons", "Santa Cruz"):
        assert found.scores["battle"].str.contains(name).sum() == 1
    assert len(found.scores) == 5 and found.frame["share"].between(0, 1).all()
    assert "less than blind" in mcsim.report(found, out=tmp_path / "v.html").read_text(encoding="utf-8")


def test_the_commands(battle, run_line, tmp_path):
    battle("one", 200), battle("two", 180)
    printed = json.loads(
        run_line("calibrate one.yaml two.yaml --points 200 --out fit --export t.csv --json", 0).out
    )
    assert printed["table"][0]["parameter"] == "vp.handicap.allies" and printed["unreachable"] == []
    assert pd.read_csv(tmp_path / "t.csv")["parameter"][0] == "vp.handicap.allies"
    printed = json.loads(run_line("robustness one.yaml --assumptions fit --points 50 --json", 0).out)
    assert printed["agreement"] == 1 and printed["groups"] and printed["trials"] == 200
    assert "calibrated rule sets" in run_line("compare one.yaml -n 20 --assumptions fit", 0).out.replace(
        "\n", " "
    )
    assert "not both" in run_line("compare one.yaml --assumptions fit --no-assumptions", 2).err
    printed = json.loads(run_line("validate one.yaml two.yaml --points 200 --figure v.png --json", 0).out)
    assert len(printed["predictions"]) == 2 and (tmp_path / "v.png").exists()
    assert (tmp_path / run_line("report fit", 0).out.strip()).exists()
