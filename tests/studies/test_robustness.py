import numpy as np
import pytest

import mcsim
from mcsim.assumptions.drawing import playable
from mcsim.assumptions.ranges import assumptions_of, values_at
from mcsim.scenario.model import definition_of
from mcsim.storage.recipe import Recipe
from mcsim.studies.robustness.screening import screen, true_spread

SMALL = {"points": 24, "trials": 200, "workers": 1}


def rule_sets_at(recipes, varied, design, trials):
    columns = [
        {one.name: values_at(one.ranges[i], at) for one, at in zip(varied, design.T, strict=True)}
        for i in range(len(recipes))
    ]
    return playable(recipes, columns, len(design), trials)


def extended(tmp_path, parameters, name="mine.yaml"):
    (tmp_path / name).write_text(f"extends: toy/duel\nparameters: {{{parameters}}}")
    return mcsim.load(tmp_path / name)


def test_a_scenario_never_differs_from_itself(toy):
    found = mcsim.robustness(toy, toy, metric="margin", **SMALL)
    assert (found.share_positive, found.share_negative, found.share_undecided, found.spread) == (0, 0, 1, 0)
    assert not found.ranking["clear"].any() and found.frame["a"].std() > 1


def test_a_sure_gain_is_positive_everywhere(toy):
    favoured = toy.with_values({"vp.handicap.allies": 3})
    found = mcsim.robustness(toy, favoured, metric="margin", **SMALL)
    assert (found.share_positive, found.mean) == (1, 3)
    assert mcsim.robustness(favoured, toy, metric="margin", **SMALL).share_negative == 1


def test_a_planted_driver_is_ranked_first_at_its_true_size(toy, tmp_path):
    doubtful = extended(tmp_path, "vp.handicap.japan: {value: 0, low: -100, high: 100}")
    found = mcsim.robustness(doubtful, metric="margin", **SMALL)
    first = found.ranking.iloc[0]
    assert (
        first["parameter"] == "vp.handicap.japan" and first["clear"] and first["low"] < -200 < first["high"]
    )
    assert found.spread == pytest.approx(200 / 12**0.5, rel=0.1)
    assert found.plot().figure.axes[1].get_yticklabels()[0].get_text().startswith("vp.handicap.japan")


def test_a_point_can_be_played_again_from_its_values(toy):
    found = mcsim.robustness(toy, metric="margin", seed=3, **SMALL)
    again = mcsim.run(toy.with_values(found.values.iloc[1].to_dict()), trials=400, seed=3)
    assert again.frame["margin"][200:].mean() == pytest.approx(found.frame["mean"][1])
    assert found.frame.equals(mcsim.robustness(toy, metric="margin", seed=3, **SMALL | {"workers": 2}).frame)


def test_what_a_scenario_fixes_is_held_and_what_both_doubt_moves_together(toy, tmp_path):
    other = extended(tmp_path, "class.Fleet.guns: 9, class.Light.guns: {value: 9, low: 8, high: 10}")
    definitions = [definition_of(toy), definition_of(other)]
    varied, held, _ = assumptions_of(definitions, None)
    sets, _ = rule_sets_at(
        [Recipe.of(one, 0) for one in (toy, other)], varied, np.full((1, len(varied)), 0.99), 1
    )
    moved = [one.scenario_at(0) for one in sets]
    assert held == ["class.Fleet.guns"]
    assert [(one.value("class.Fleet.guns"), one.value("class.Light.guns")) for one in moved] == [
        (7, 6),
        (9, 10),
    ]


def test_a_doctrine_preset_is_held():
    definitions = [definition_of(mcsim.load(f"midway/american-plan{x}")) for x in ("", "+japan-bold")]
    assert "doctrine.japan.reserve" in assumptions_of(definitions, None)[1]


def test_values_that_constrain_each_other_never_make_an_invalid_scenario(toy, tmp_path):
    counts = "{value: 2, low: 1, high: 6}"
    crowded = extended(tmp_path, f"counters.Red.Picket: {counts}, counters.Blue.Picket: {counts}")
    found = mcsim.robustness(crowded, **SMALL)
    assert (found.values["counters.Red.Picket"] + found.values["counters.Blue.Picket"]).max() == 8
    assert found.frame["refused"].any() and "refused" in repr(found)


@pytest.mark.parametrize("name", mcsim.scenarios().index)
def test_the_ends_of_every_shipped_range_are_valid(name):
    scenario = mcsim.load(name)
    varied, *_ = assumptions_of([definition_of(scenario)], "*")
    (sets,), refused = rule_sets_at([Recipe.of(scenario, 0)], varied, np.tile([[0], [1]], len(varied)), 1)
    assert refused.max() < len(varied) / 10
    for end in (0, 1):
        scenario.with_values({name: column[end] for name, column in sets.values.items()})


def test_screening_finds_a_few_drivers_among_more_inputs_than_points():
    rng = np.random.default_rng(0)
    inputs = rng.random((200, 600))
    ranking = screen(inputs, inputs[:, [7, 300, 41]] @ [4, -2, 1] + rng.normal(0, 0.3, 200), 21 / 12)
    assert list(ranking.index[:3]) == [7, 300, 41] and 3 <= ranking["clear"].sum() <= 4
    assert ranking["effect"][:3].tolist() == pytest.approx([4, -2, 1], abs=0.3)


def test_screening_seldom_finds_a_driver_in_noise():
    rng = np.random.default_rng(0)
    alarms = [screen(rng.random((60, 150)), rng.normal(size=60), 1)["clear"].any() for _ in range(300)]
    assert np.mean(alarms) < 0.05 + 3 * (0.05 * 0.95 / 300) ** 0.5


def test_the_spread_leaves_out_dice_noise():
    rng = np.random.default_rng(0)
    spread, low, high = true_spread(rng.normal(0, 3, 2000) + rng.normal(0, 4, 2000), np.full(2000, 16.0), 0)
    assert low < spread < high and spread == pytest.approx(3, abs=0.4)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"metric": "margn"}, "'margin'"),
        ({"parameters": "clas.*"}, "with a range"),
        ({"points": 2}, "from 3"),
    ],
)
def test_bad_arguments_are_named(toy, arguments, message):
    with pytest.raises(mcsim.McsimError, match=message):
        mcsim.robustness(toy, **arguments)


def test_every_value_with_a_range_varies_whatever_its_basis():
    found = mcsim.robustness("kido-butai/midway", points=60, trials=100)
    parameters = mcsim.load("kido-butai/midway").parameters
    ranged = parameters[[one.low != one.high for one in parameters.itertuples()]]
    assert set(found.values) == set(ranged.index) and ranged["basis"].nunique() > 1
    assert "special.despite_engaged_cap" in found.ranking.query("clear")["parameter"].tolist()


def test_a_difference_that_never_varies_has_no_shares(toy):
    found = mcsim.robustness(toy, toy.with_values({"vp.handicap.japan": 0.1}), metric="margin", **SMALL)
    assert found.spread == 0 and not found.ranking["share"].any() and not found.ranking["clear"].any()
    assert found.summary().set_index("quantity").loc["spread"].tolist() == [0, 0, 0]


def test_nor_does_anything_explain_a_margin_that_never_varies(toy):
    nothing = dict.fromkeys(["vp.sunk", "vp.sunk.CV", "vp.hit", "vp.air", "vp.island"], 0)
    results = mcsim.run(toy.with_values(nothing | {"vp.handicap.japan": 0.1}), trials=333)
    assert mcsim.explain(results, metric="margin", by="Hiryu").frame["explained"].max() == 0
