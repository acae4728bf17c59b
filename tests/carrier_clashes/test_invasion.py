"""The landing, (a) to (h), and what follows it."""

import pytest

import mcsim
from mcsim.core.sides import ALLIES
from mcsim.games.carrier_clashes.decks import can_fly
from mcsim.games.carrier_clashes.invasion import fly_in_garrison, invade, land, occupy
from mcsim.games.carrier_clashes.raids import raid
from mcsim.games.carrier_clashes.tables import landing_number
from mcsim.games.carrier_clashes.umpire import For
from mcsim.operations.state import Duty, Status
from tests.carrier_clashes.position import AMERICAN, JAPANESE, Position

CONVOY_CARGO = 12 * 4 + 2 * 2


def offshore(name=AMERICAN, bombing=100):
    position = Position(name, {"doctrine.japan.invade_at": 0, "land_effect.guns": 0})
    position.put("Convoy", "1416")
    position.clash.facts.bombing = bombing
    return position


def captured(name, turn):
    position = Position(name)
    land(position.clash, 10, 12)
    for later in range(2, turn + 1):
        position.go_to(later)
        occupy(position.clash)
    return position


@pytest.mark.parametrize(
    ("bombing", "shelling", "cargo", "defense", "stormy", "number"),
    [
        (40, 60, 40, 20, False, 6),
        (40, 60, 40, 20, True, 5),
        (40, 60, 40, 12, False, 10),
        (0, 0, 39, 20, False, 0),
    ],
)
def test_the_landing_number(bombing, shelling, cargo, defense, stormy, number):
    assert landing_number(bombing, shelling, cargo, defense, stormy) == number


def test_air_attacks_and_bombardments_are_tallied(dice):
    position = Position()
    raid(position.clash, position.wave("Nagumo", "Midway", "Akagi D3A1 #1", "Akagi B5N2 #1"))
    assert position.clash.facts.bombing == 3 + 9 / 2
    position.put("Kurita", "1416")
    tallies = []
    for turn in (1, 1, 2, 3):
        position.go_to(turn)
        invade(position.clash, 3)
        tallies.append(position.clash.facts.shelling)
    assert tallies == [13, 13, 26, 26]


@pytest.mark.parametrize(("roll", "taken"), [(6, True), (7, False)])
def test_the_landing_is_rolled_once_and_cargo_is_landed_or_a_quarter_lost(dice, roll, taken):
    position = offshore()
    dice[For.LANDING] = [roll]
    for _ in range(2):
        invade(position.clash, 3)
    facts = position.clash.facts
    assert (facts.captured, facts.invasion_odds) == (taken, 0.5)
    assert (facts.cargo_landed, facts.cargo_lost) == ((CONVOY_CARGO, 0) if taken else (0, CONVOY_CARGO / 4))


def test_a_storm_halves_the_troops_worth(dice):
    position = offshore()
    position.battle.rules.weather.fronts, position.battle.fronts[0] = 1, position.hex("1416")
    invade(position.clash, 3)
    assert position.clash.facts.invasion_odds == 5 / 12


def test_no_landing_by_night(dice):
    position = offshore()
    position.go_to(2)
    invade(position.clash, 12)
    assert not position.clash.facts.invasion_attempted


def test_later_transports_unload_on_a_captured_island(dice):
    position = offshore(bombing=240)
    invade(position.clash, 3)
    position.put("Supply Group", "1416")
    invade(position.clash, 3)
    assert position.clash.facts.cargo_landed == CONVOY_CARGO + 8


def test_capture_ends_the_us_base(dice):
    position = captured(AMERICAN, 1)
    assert position.force("Midway").status == Status.GONE and len(position.on_duty(Duty.LOST, "Midway")) == 10


@pytest.mark.parametrize(
    ("place", "turn", "flies"), [("1316", 1, True), ("1216", 2, False), ("1416", 1, False), ("1416", 2, True)]
)
def test_seaplanes_fly_from_kure_or_from_midway_the_turn_after_it_falls(dice, place, turn, flies):
    position = captured(AMERICAN, turn)
    position.put("Seaplane Group", place)
    assert can_fly(position.battle, position.deck("Chitose")) == flies


@pytest.mark.parametrize(("name", "turn", "units"), [(JAPANESE, 3, 0), (JAPANESE, 4, 3), (AMERICAN, 4, 0)])
def test_the_base_changes_hands_on_the_third_turn_and_6ag_flies_in(dice, name, turn, units):
    position = captured(name, turn)
    position.put("Nagumo", "1214")
    fly_in_garrison(position.clash)
    assert len(position.events("base_changes_hands")) == (turn == 4)
    assert ["6AG" in unit for unit in position.aboard("Captured Midway")] == [True] * units


@pytest.mark.parametrize(("bombers", "flak", "struck"), [(2, 12, False), (3, 12, True), (3, 1, False)])
def test_the_counterstrike_needs_three_bombers(dice, bombers, flak, struck):
    dice[For.FLAK] = [flak, 12, 12]
    position = captured(JAPANESE, 3)
    assert position.battle.sides[ALLIES].strike_airfield
    units = [f"Hornet SBD-3 #{n + 1}" for n in range(bombers)]
    raid(position.clash, position.wave("TF 16", "Midway Garrison", "Hornet F4F-4 #1", *units))
    assert position.clash.facts.struck == struck


def test_cargo_and_the_counterstrike_are_scored():
    scenario = mcsim.load(JAPANESE).with_values({"invasion.defense": 30, "turns": 10})
    results = mcsim.run(scenario, trials=300)
    kept = ("vp.cargo_", "vp.midway_")
    others = [
        name for name in scenario.parameters.index if name.startswith("vp.") and not name.startswith(kept)
    ]
    frame = results.rescore(dict.fromkeys(others, 0)).frame
    assert frame.midway_struck.any() and frame.midway_not_struck.any() and frame.cargo_lost.any()
    assert ((frame.midway_struck ^ frame.midway_not_struck) == frame.midway_captured).all()
    assert (frame.japan_vp == frame.cargo_landed + 25 * frame.midway_not_struck).all()
    assert (frame.allies_vp == frame.cargo_lost + 25 * frame.midway_struck).all()
