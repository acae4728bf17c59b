"""Starts and stations with ranges, in the studies that vary them."""

import json

import numpy as np
import pytest

import mcsim
from mcsim.assumptions.ranges import Assumption
from mcsim.cli import main
from mcsim.engine.game import Packed
from mcsim.scenario.parameters import Parameter

START, STATION = "force.Nagumo.start", "force.Nagumo.station"
FEW = {"points": 12, "trials": 2, "workers": 1, "parameters": [START, STATION]}
RANGED = """extends: flat-top/midway
parameters:
  hours: 6
  force.Nagumo.zone: anywhere
  force.Nagumo.start: {value: 20D, low: 19D, high: 20C}
  force.Nagumo.station: {value: 21E, low: 20E, high: 21D}
options:
  narrow: {description: A smaller zone, parameters: {force.Nagumo.zone: column 20}}
  moved: {description: A start of its own, parameters: {force.Nagumo.start: 18D}}
"""


@pytest.fixture
def ranged(tmp_path):
    (tmp_path / "ranged.yaml").write_text(RANGED)
    return mcsim.load(tmp_path / "ranged.yaml")


@pytest.fixture
def packings(monkeypatch):
    made, pack = [], Packed.__init__
    monkeypatch.setattr(Packed, "__init__", lambda *given: (made.append(1), pack(*given))[1])
    return made


@pytest.mark.parametrize("odd", ["19D", "20D", "21D"])
def test_the_place_that_stands_out_is_an_end_of_the_ranked_range(odd):
    values = np.array(["19D", "20D", "21D"] * 4, object)
    place = Assumption(START, (Parameter("20D", "assumed", "19D", "21D", "", ""),))
    scale = place.scale(values, (values == odd) * 1.0)
    assert odd in (scale.low, scale.high) and abs(np.corrcoef(scale.positions, values == odd)[0, 1]) > 0.86


def test_robustness_draws_every_place_and_says_how_to_read_them(ranged):
    study = mcsim.robustness(ranged, **FEW)
    assert study.values[START].value_counts().to_dict() == {"19D": 4, "20D": 4, "20C": 4}
    assert "For a place or a choice" in str(study) and not study.frame["refused"].any()


def test_a_place_that_one_scenario_bars_is_left_out_of_both(ranged):
    study = mcsim.robustness(ranged, ranged.with_options("narrow"), **FEW)
    assert set(study.values[START]) == {"20D", "20C"} and not study.frame["refused"].any()
    assert f"{START}=19D" in " ".join(study.notes)


def test_a_place_that_is_set_or_has_no_room_is_held(ranged):
    for fixed in (ranged.with_options("moved"), ranged.with_values({"force.Nagumo.zone": "20D"})):
        study = mcsim.robustness(fixed, ranged, **FEW)
        assert (study.held, list(study.values)) == ([START], [STATION])


def test_places_are_packed_once_for_each_number_of_hexes(ranged, packings):
    hexes = [f"{column}{row}" for column in range(15, 21) for row in "CDE"]
    starts = [*hexes, *(f"{one} or 14D" for one in hexes)]
    frame = mcsim.run_many(ranged, {START: starts, STATION: hexes * 2}, trials=1, workers=1)
    assert (len(frame), len(packings)) == (36, 2)


def test_the_places_of_a_force_that_stays_out_are_checked_but_not_packed(packings):
    plan, start = mcsim.load("midway/american-plan"), "force.US Dummy Force.start"
    plan = plan.with_values({"doctrine.allies.decoys": False, "turns": 1})
    frame = mcsim.run_many(plan, {start: ["1411", "1310", "1611"]}, trials=1, workers=1)
    assert (len(frame), len(packings)) == (3, 1)
    with pytest.raises(mcsim.McsimError, match="0101 is outside the force's zone"):
        mcsim.run_many(plan, {start: ["1411", "0101"]}, trials=1, workers=1)


def test_the_explorer_offers_the_places_and_follows_an_option(ranged):
    panel = mcsim.explore(ranged, trials=2)
    card = panel._cards[1]
    card.options["moved"].value = True
    assert (card.controls[START].options, card.controls[START].value) == (("19D", "20D", "20C", "18D"), "18D")
    card.controls[START].value = "19D"
    assert list(panel.comparison.changes().loc[START]) == ["20D", "19D"]


def test_commands_show_and_sweep_places(ranged, capsys):
    def printed(*words):
        with pytest.raises(SystemExit):
            main(list(words))
        return capsys.readouterr().out

    assert "19D / 20D / 20C" in " ".join(printed("show", ranged.name, "-p", START).split())
    swept = json.loads(printed("sweep", ranged.name, "-f", f"{START}=19D,20D", "-n", "2", "--json"))
    assert {row[START] for row in swept["summary"]} == {"19D", "20D"}
