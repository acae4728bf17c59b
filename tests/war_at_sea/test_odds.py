"""Single attacks against exact odds. The ratings here are read from the cards, not from the scenario."""

import json

import pytest
from icepool import Die, d6
from typer.testing import CliRunner

import mcsim
from mcsim import odds
from mcsim.cli import app
from tests.distributions import assert_follows
from tests.war_at_sea.positions import SUNDA

TRIALS = 100_000
PLAIN, MINUS_1, SINGLE = (
    Die(faces) for faces in ([0, 0, 0, 1, 1, 2], [0, 0, 0, 0, 1, 2], [0, 0, 0, 0, 1, 1])
)


def guns(dice, die, armor, vital, left):
    return (dice @ die).map(lambda successes: left if successes >= vital else int(successes >= armor))


@pytest.mark.parametrize(
    ("options", "attacker", "target", "conditions", "exact"),
    [
        ("", "Houston", "Natori", {}, guns(10, PLAIN, 3, 8, 3)),
        ("", "Houston", "Natori", {"battery": "secondary", "target_hits": 1}, guns(5, PLAIN, 3, 8, 2)),
        ("", "Perth", "Kinai Maru 1", {"attacker_hits": 2}, guns(8, MINUS_1, 1, 4, 2)),
        ("", "Natori", "Evertsen", {"shocked": True}, guns(6, MINUS_1, 2, 7, 2)),
        ("", "Mogami", "Fubuki", {}, guns(10, MINUS_1, 2, 7, 2)),
        ("", "Mogami", "Perth", {"smoke": True}, (d6 >= 5).if_else(0, guns(10, PLAIN, 4, 9, 3))),
        ("+larger-class", "Fubuki", "Perth", {}, guns(5, SINGLE, 4, 9, 3)),
        ("+chasing-salvoes", "Houston", "Fubuki", {}, (d6 >= 5).if_else(0, guns(10, PLAIN, 2, 7, 2))),
    ],
)
def test_gunnery_matches_the_exact_odds(options, attacker, target, conditions, exact):
    frame = odds.gunnery(
        SUNDA + options, attacker=attacker, target=target, distance=1, trials=TRIALS, **conditions
    )
    assert_follows(frame["damage"], exact)
    hull = 3 if target in ("Natori", "Perth") else 2
    assert frame["sunk"].equals(frame["damage"] == hull - conditions.get("target_hits", 0))


@pytest.mark.parametrize(
    ("attacker", "target", "distance", "dice", "each"),
    [("Fubuki", "Houston", 1, 3, 2), ("Mogami", "Perth", 3, 1, 3), ("Perth", "Natori", 0, 2, 2)],
)
def test_torpedoes_match_the_exact_odds(attacker, target, distance, dice, each):
    frame = odds.torpedoes(SUNDA, attacker=attacker, target=target, distance=distance, trials=TRIALS)
    assert_follows(frame["damage"], (dice @ (d6 == 6)).map(lambda hits: min(hits * each, 3)))
    assert frame["sunk"].equals(frame["damage"] == 3)


def test_a_battles_one_attack_has_the_same_odds():
    """Houston's main battery is the only weapon in play, and neither ship can move."""
    scenario = mcsim.load(SUNDA).with_values(
        {"turns": 1, "ship.Houston.start": "G-3", "ship.Houston.anchored": True, "ship.Natori.anchored": True}
        | {"class.USS Baltimore.secondary": ""}
    )
    scenario = scenario.without(*set(scenario.ships["name"]) - {"Houston", "Natori"})
    fates = mcsim.run(scenario, trials=TRIALS, workers=1).fates["Natori"]
    assert_follows(fates.astype(str).map({"unharmed": 0, "damaged": 1, "sunk": 3}), guns(10, PLAIN, 3, 8, 3))


def test_a_grid_of_ranges_runs_out_of_reach():
    frame = odds.gunnery(SUNDA, attacker="houston", target="Hatakuze", distance=range(8))
    means = frame.groupby("distance")["damage"].mean()
    assert means[0] == means[1] > means[2] > means[3] > 0 and not means[4:].any()


@pytest.mark.parametrize(
    ("question", "inputs", "message"),
    [
        (odds.torpedoes, {}, "Houston has no torpedoes"),
        (odds.gunnery, {"target": "Perth"}, "same side"),
        (odds.gunnery, {"target": "Natory"}, "Did you mean 'Natori'"),
        (odds.gunnery, {"distance": -1}, "cannot be negative"),
        (odds.gunnery, {"target_hits": 3}, "from 0 to 2"),
        (odds.gunnery, {"battery": "torpedoes"}, "unknown battery"),
    ],
)
def test_bad_questions_are_refused(question, inputs, message):
    with pytest.raises(mcsim.McsimError, match=message):
        question(SUNDA, **{"attacker": "Houston", "target": "Natori", "distance": 1} | inputs)


@pytest.mark.parametrize("question", ["gunnery", "torpedoes"])
def test_the_commands_give_the_functions_odds(question):
    words = ["odds", question, SUNDA, "--attacker", "Perth", "--target", "Natori", "--distance", "0..2"]
    result = CliRunner().invoke(app, [*words, "--with", "target_hits=1", "--json"])
    frame = getattr(odds, question)(
        SUNDA, attacker="Perth", target="Natori", distance=range(3), target_hits=1
    )
    means = [case["outcomes"]["damage"]["mean"] for case in json.loads(result.stdout)["cases"]]
    assert means == pytest.approx(frame.groupby("distance")["damage"].mean().tolist())
