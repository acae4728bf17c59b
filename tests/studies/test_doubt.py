"""What a comparison shows of the assumptions, and what it calls its scenarios."""

import json

import pytest
from pandas.testing import assert_frame_equal

import mcsim
from mcsim.studies.compare import doubt
from tests.display.reading import Parsed


@pytest.fixture
def pair(toy, written):
    """The second is ahead by a handicap that is 300 as a rule, but may be anything from -100 to 400."""
    spans = {"a": "{value: 0, low: -0.001, high: 0}", "b": "{value: 300, low: -100, high: 400}"}
    return {
        x: written(f"extends: toy/duel\nparameters: {{vp.handicap.allies: {span}}}", f"{x}.yaml")
        for x, span in spans.items()
    }


def test_a_difference_has_its_range_and_the_share_that_agree(pair):
    comparison = mcsim.compare(pair, trials=10_000)
    row = comparison.assumptions().set_index(["scenario", "metric"]).loc["b", "margin"]
    assert list(row[["difference_low", "difference", "difference_high"]]) == pytest.approx(
        [-75, 150, 375], abs=4
    )
    assert (
        row["difference_agreement"] == pytest.approx(0.8, abs=0.01) and row["difference_verdict"] == "leaning"
    )
    assert row["agreement"] == pytest.approx(0.8, abs=0.03)
    back = comparison.assumptions("b").set_index(["scenario", "metric"]).loc["a", "margin"]
    assert back["difference_high"] == pytest.approx(-row["difference_low"])
    assert f"[{row['difference_low']:+.0f}, {row['difference_high']:+.0f}] 80%" in str(comparison)
    assert "80% agree" in Parsed(comparison._repr_html_()).text and "is leaning" in comparison.verdict


def test_rule_sets_are_played_only_when_they_are_wanted(pair, monkeypatch):
    monkeypatch.setattr(doubt, "execute", lambda *_, **__: pytest.fail("rule sets were played"))
    mcsim.compare(pair, trials=20).differences()
    skipped = mcsim.compare(pair, trials=20, assumptions=False)
    assert "rule sets" not in str(skipped) + skipped.verdict + skipped.plot().figure.get_supxlabel()


@pytest.mark.parametrize("trials", [4_000, 10_000, 30_000, 10**6])
def test_they_cost_fewer_battles_than_the_comparison(trials):
    sampling = doubt._sampling(trials, None)
    assert sampling.points >= 100 and 20 <= sampling.trials < 0.7 * trials / sampling.points


def test_a_saved_comparison_has_the_same_doubt_presets_and_all(tmp_path):
    names = ["kido-butai/midway", "kido-butai/midway+japan-midway-first"]
    played = mcsim.compare(names, trials=20, out=tmp_path / "saved")
    assert_frame_equal(mcsim.read_results(tmp_path / "saved").assumptions(), played.assumptions())
    assert str(mcsim.read_results(tmp_path / "saved")) == str(played) and "Held as each" in str(played)


def test_rescoring_keeps_the_doubt_and_a_condition_ends_it(toy):
    comparison = mcsim.compare([toy], trials=20)
    before, after = (
        x.assumptions().set_index("metric")["mean"]
        for x in (comparison, comparison.rescore({"vp.handicap.allies": 7}))
    )
    assert after["margin"] - before["margin"] == pytest.approx(7)
    with pytest.raises(mcsim.McsimError, match="only some of the battles"):
        comparison.given("margin > 0").assumptions()


def test_the_command_gives_it_unless_told_not_to(toy, run_line):
    line = "compare toy/duel toy/duel+osprey -n 50 --json"
    shown, skipped = (json.loads(run_line(line + flag, 0).out) for flag in ("", " --no-assumptions"))
    assert shown["differences"] == skipped["differences"] and "assumptions" not in skipped
    row = next(
        x for x in shown["assumptions"] if (x["scenario"], x["metric"]) == ("toy/duel+osprey", "margin")
    )
    assert row["low"] < row["mean"] < row["high"] and row["difference_agreement"] > 0.9


def test_the_main_figure_shows_distributions_in_words():
    comparison = mcsim.compare("midway", trials=200)
    figure = comparison.plot().figure
    figure.canvas.draw()
    said = " ".join(text.get_text() for ax in figure.axes for text in ax.texts).replace("\n", " ")
    for words in (
        "US warned",
        "unwarned, with Saratoga",
        "no Coral Sea",
        "made up for",
        "overcome",
        "rule sets agree",
    ):
        assert words in said
    assert "-plan" not in said + figure.get_suptitle() and said.count("History") == 2
    lost = comparison.results["midway/american-plan"].frame["japan_fleet_carriers_lost"]
    assert [bar.get_height() for bar in figure.axes[1].patches] == pytest.approx(
        [(lost == n).mean() for n in range(7)]
    )
    assert len(figure.axes[1].collections[0].get_segments()) == 7


def test_a_question_is_put_only_against_the_plain_battle():
    figure = (
        mcsim.compare(["midway/american-plan+zuikaku", "midway/japanese-plan"], trials=5, assumptions=False)
        .plot()
        .figure
    )
    assert "?" not in "".join(text.get_text() for ax in figure.axes for text in ax.texts)


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("midway/american-plan+no-warning+saratoga", "US unwarned, with Saratoga"),
        ("midway/japanese-plan+no-saratoga", "US unwarned, without Saratoga"),
        ("midway/japanese-plan+saratoga", "US unwarned, with Saratoga"),
        ("midway/american-plan+japan-bold", "US warned, +japan-bold"),
        ("flat-top/S2", "Santa Cruz, with Hiyo"),
    ],
)
def test_a_label_says_what_is_played(name, label):
    assert mcsim.load(name).label == label


def test_a_label_is_not_inherited_and_two_never_read_the_same(written):
    assert (
        written("extends: midway/american-plan\ntitle: Mine").without("Kaga").label == "Mine [without Kaga]"
    )
    games = mcsim.compare(["midway/american-plan", "flat-top/midway"], trials=1)
    assert list(games._names.values()) == ["Carrier Clashes: US warned", "Scratch One Flat Top: US warned"]
    alike = mcsim.compare(["midway/japanese-plan", "midway/american-plan+no-warning+saratoga"], trials=1)
    assert list(alike._names.values()) == ["japanese-plan", "american-plan+no-warning+saratoga"]
