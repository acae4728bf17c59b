"""Strikes and damage, on set positions with loaded dice."""

import pytest

from mcsim.games.kido_butai.state import ISLAND, Stage
from mcsim.games.kido_butai.umpire import For
from tests.kido_butai.position import DUMMY, Position

BOMBERS = ("Akagi Bomber 1", "Akagi Bomber 2", "Akagi Bomber 3")


def covered(*options, values=None, low=False):
    p = Position(*options, values=values)
    p.patrol("Hiryu Zero 1", low=low)
    return p


def test_a_regular_attack_is_dealt_from_left_to_right_and_hits_on_five_or_six(dice):
    p = covered()
    dice[For.ATTACK] = [4, 5, 6, 1, 1]
    p.raid(dice, 5)
    assert [target for _, target in p.pairs("attack")] == ["Akagi", "Kaga", "Soryu", "Hiryu", "Akagi"]
    assert p.hits() == {"Kaga": 1, "Soryu": 1}


def test_in_a_regular_attack_only_the_target_fires_and_only_at_its_assailant(dice):
    p = covered()
    dice[For.FLAK], dice[For.ATTACK] = [6, 5], 6
    p.raid(dice, 2)
    assert p.pairs("flak") == [("Akagi", "US bomber 1"), ("Kaga", "US bomber 2")]
    assert p.hits() == {"Kaga": 1}


def test_in_a_special_attack_every_ship_fires_and_every_pip_is_a_hit(dice):
    p = Position()
    dice[For.FLAK], dice[For.ATTACK] = [1, 1, 5, 6], [4, 2]
    p.raid(dice, 3)
    assert [ship for ship, _ in p.pairs("flak")] == ["Akagi", "Kaga", "Soryu", "Hiryu"]
    assert len(p.events("special_attack")) == 2
    assert p.hits() == {"Akagi": 2, "Kaga": 2, "Soryu": 1, "Hiryu": 1}


def test_special_hits_may_sink_ships_in_order(dice):
    p = Position(values={"special.spread": "in_order"})
    dice[For.ATTACK] = 5
    p.raid(dice, 1)
    assert p.hits() == {"Akagi": 2, "Kaga": 2, "Soryu": 1}


@pytest.mark.parametrize(
    ("low", "dive", "opposed"),
    [(False, False, True), (False, True, True), (True, False, True), (True, True, False)],
)
def test_low_cap_stops_torpedo_bombers_but_not_dive_bombers(dice, low, dive, opposed):
    p = covered(low=low)
    p.raid(dice, 1, dive=dive)
    assert (len(p.events("interception")), p.day.facts.allies_special_attacks) == (opposed, not opposed)


@pytest.mark.parametrize("despite", [False, True])
def test_cap_that_escorts_tie_up_still_opposes_unless_told_otherwise(dice, despite):
    p = covered(values={"special.despite_engaged_cap": despite})
    p.raid(dice, 1, 1, dive=True)
    assert not p.events("interception") and p.day.facts.allies_special_attacks == despite


@pytest.mark.parametrize(
    ("escorts", "dive", "low"), [(0, False, True), (1, False, True), (0, True, False), (1, True, False)]
)
def test_fighting_torpedo_bombers_or_their_escorts_puts_cap_low(dice, escorts, dive, low):
    p = covered()
    p.raid(dice, 1, escorts, dive=dive)
    assert bool(p.events("cap_low")) == low


@pytest.mark.parametrize(("later", "special"), [(1, 1), (2, 0)])
def test_low_cap_recovers_after_one_turn(dice, later, special):
    p = covered()
    p.raid(dice, 1)
    p.bridge.turn += later
    p.raid(dice, 1, dive=True)
    assert p.day.facts.allies_special_attacks == special


@pytest.mark.parametrize(("roll", "stage"), [(5, Stage.ON_CAP), (6, Stage.LOST)])
def test_an_escort_neutralises_low_cap_which_cannot_fire_back(dice, roll, stage):
    p = covered(low=True)
    dice[For.DOGFIGHT] = roll
    p.raid(dice, 1, 1)
    assert p.pairs("dogfight") == [("US fighter 1", "Hiryu Zero 1")] and not p.events("interception")
    assert p.squadron("Hiryu Zero 1").stage == stage


def test_escorts_take_high_cap_first_and_both_fire_at_once(dice):
    p = Position()
    p.patrol("Akagi Zero 1", low=True)
    p.patrol("Kaga Zero 1")
    dice[For.DOGFIGHT] = [6, 5]
    p.raid(dice, 1, 1)
    assert p.at(Stage.LOST) == ["Kaga Zero 1"] and p.day.fighters.lost == 1
    assert p.pairs("interception") == [("Akagi Zero 1", "US bomber 1")]


def test_random_targets_follow_the_printed_die(dice):
    p = covered("random-targets")
    dice[For.TARGET] = [1, 2, 3, 4, 5, 6]
    p.raid(dice, 6)
    assert [ship for _, ship in p.pairs("attack")] == ["Akagi", "Akagi", "Kaga", "Kaga", "Soryu", "Hiryu"]


def test_random_targets_pass_over_a_sunk_carrier(dice):
    p = covered("random-targets")
    dice[For.TARGET], dice[For.ATTACK] = [1, 1, 1, 2, 3, 4], [6, 6, 1, 1, 1, 1]
    p.raid(dice, 2)
    p.raid(dice, 4)
    assert [ship for _, ship in p.pairs("attack")[2:]] == ["Kaga", "Kaga", "Soryu", "Hiryu"]


def test_a_reduced_carrier_loses_squadrons_and_a_sunk_one_loses_all(dice):
    p = covered()
    dice[For.ATTACK] = 6
    p.raid(dice, 1)
    assert p.at(Stage.LOST) == ["Akagi Bomber 2", "Akagi Bomber 3"] and p.bridge.decks[0].capacity == 2
    p.raid(dice, 1)
    assert p.at(Stage.LOST) == ["Akagi Zero 1", *BOMBERS] and p.pairs("sunk") == [("Akagi", "")]


def test_midway_is_hit_on_a_six_and_never_by_a_special_attack(dice):
    p = Position()
    dice[For.ATTACK] = [5, 6, 6]
    p.strike(dice, ISLAND, *BOMBERS)
    assert p.hits() == {"Midway": 2} and not p.events("unopposed") and len(p.events("destroyed")) == 1


@pytest.mark.parametrize(("options", "hits"), [((), 5), (("no-midway-reversed",), 1)])
def test_midway_reversed(dice, options, hits):
    p = Position(*options)
    dice[For.ATTACK] = 5
    p.strike(dice, p.sight_fleet(), BOMBERS[0])
    assert sum(p.hits().values()) == hits
    p.raid(dice, 1)
    assert p.day.facts.allies_special_attacks == 1


@pytest.mark.parametrize(
    ("hits", "story", "grounded"),
    [(1, ["reduced"], 2), (2, ["reduced", "hit_again"], 2), (3, ["reduced", "hit_again", "sunk"], 4)],
)
def test_us_damage_control(dice, hits, story, grounded):
    p = Position("us-damage-control")
    dice[For.DRAW_CARRIER], dice[For.ATTACK] = [1, DUMMY], hits
    p.strike(dice, p.sight_fleet(), BOMBERS[0])
    assert [event.event for event in p.events("reduced", "hit_again", "sunk")] == story
    assert p.day.bombers.lost + p.day.fighters.lost == grounded


def test_damage_control_is_for_us_carriers_alone():
    p = Position("us-damage-control")
    assert [p.rating(name).hits for name in ("Hornet", "Akagi", "Midway")] == [3, 2, 2]


def test_a_bomber_is_shot_down_or_aborted_and_the_aborted_fly_home(dice):
    p = Position()
    dice[For.INTERCEPT] = [5, 4, 2]
    p.strike(dice, ISLAND, *BOMBERS, cap=3)
    assert p.at(Stage.LOST) == [BOMBERS[0]] and p.at(Stage.RETURNING) == list(BOMBERS[1:])
    assert p.pairs("attack") == [(BOMBERS[2], "Midway")]
