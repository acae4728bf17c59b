"""Surface actions, submarines, fuel, landings and ground combat, in set positions."""

import pytest

from mcsim.games.flat_top.damage import hit_defenders, mark_boxes, may_bombard, settle
from mcsim.games.flat_top.encounters import resolve_encounters, submarine_attack
from mcsim.games.flat_top.movement import give_orders, move_forces
from mcsim.games.flat_top.outcome import end_turn
from mcsim.games.flat_top.shore import bombard, build_base, fight_ashore, unload
from mcsim.games.flat_top.state import Ending
from mcsim.games.flat_top.surface import gun_factors, surface_action
from mcsim.operations.settings import Mission
from mcsim.operations.state import Sky
from mcsim.operations.turns import set_clock
from tests.flat_top.positions import Position


def every_roll(result):
    return {f"hit_table.{roll}": f"{result} " * 6 for roll in range(1, 7)}


def by_die():
    """A table on which the hits are the modified roll."""
    return {f"hit_table.{roll}": f"{roll} " * 6 for roll in range(1, 7)}


def savo(name="G1", values=None, daylight=False, sky=Sky.CLEAR, screen="TF 62.3"):
    at = Position(name, values, daylight=daylight)
    raiders, guards = at.force("CG", at="23J"), at.force(screen, at="23J")
    raiders.sky = guards.sky = sky
    surface_action(at.fray, raiders, guards)
    return at


def is_over(fray):
    end_turn(fray)
    return fray.facts.ended_by != Ending.TIME


@pytest.mark.parametrize(
    ("first", "daylight", "reply"), [(True, False, False), (False, False, True), (True, True, True)]
)
def test_japan_fires_first_only_at_night_and_under_that_rule(first, daylight, reply):
    at = savo(
        values=every_roll(9)
        | {"surface.japan_fires_first": first, "class.Takao.guns": 99, "class.Aoba.guns": 99},
        daylight=daylight,
    )
    assert any(event.side == "allies" for event in at.events("gunfire")) == reply


def test_only_guadalcanal_has_the_first_fire_rule():
    assert [Position(name).fray.rules.surface.japan_fires_first for name in ("G6c", "E1", "S1")] == [1, 0, 0]


def test_us_gunfire_is_worse_at_night():
    def boxes(modifier):
        at = savo(
            values=by_die() | {"modifier.us_night_gunfire": modifier, "surface.japan_fires_first": False}
        )
        return next(int(event.text.split()[-2]) for event in at.events("gunfire") if event.side == "allies")

    assert (boxes(-6), boxes(6)) == (1, 6)


def test_no_torpedoes_in_a_storm():
    assert savo(values=every_roll(1)).events("torpedoes")
    assert not savo(values=every_roll(1), sky=Sky.STORM).events("torpedoes")


@pytest.mark.parametrize(("sky", "fires", "hits"), [(Sky.CLEAR, True, 1), (Sky.STORM, False, 0)])
def test_a_storm_stops_submarines_and_hinders_bombardment(sky, fires, hits):
    values = {"submarine.position": 12, "submarine.screen": 0, "modifier.storm": -6}
    at = Position("S1", every_roll(1) | values | {"modifier.below_one_misses": True})
    at.force("TF 17").sky = at.force("Henderson Field").sky = sky
    submarine_attack(at.fray, at.force("Japanese SS 1"), at.force("TF 17"))
    at.force("BF", at="23J")
    bombard(at.fray, at.force("Henderson Field"))
    assert (bool(at.events("submarine")), at.ship("Henderson Field").hits) == (fires, hits)


def test_armament_1_to_3():
    def guns(name, force, apart):
        at = Position(name)
        return gun_factors(at.fray, at.force(force), apart)

    assert guns("G1+no-armament-1", "CG", 2) - guns("G1", "CG", 2) == 4 * (9 - 7)
    assert (guns("S1", "TF 64", 4), guns("S1+armament-3", "TF 64", 4)) == (0, 30)
    quiet = every_roll(1) | {"class.US DD pair.torpedoes": 0, "class.County.hull": 30}
    for name, fires in (("G1", False), ("G1+armament-2", True)):
        assert (
            any(e.side == "allies" for e in savo(name, quiet, screen="TF 62.2").events("torpedoes")) == fires
        )


def test_warships_screen_the_transports_for_a_turn():
    at = Position("G1", every_roll(0), daylight=False)
    for force in ("CG", "TF 62.1", "TF 62.2"):
        at.force(force, at="23J")
    for _ in range(2):
        resolve_encounters(at.fray)
    assert [event.target for event in at.events("surface_action")] == ["TF 62.2", "TF 62.1"]


def test_midway_fights_as_a_ship_at_range_2():
    at = Position("midway", every_roll(1))
    at.force("Kurita", at="24H")
    resolve_encounters(at.fray)
    assert {event.text.split()[-3] for event in at.events("gunfire") if event.unit == "Midway"} == {
        "2:",
        "1:",
    }


def test_asw_rolls_for_each_counter_or_holds_the_force():
    for name, hits, held in (("S1", 2, False), ("S1+no-asw", 1, True)):
        at = Position(name, {"submarine.position": 12, "submarine.damaged_on": 6})
        submarine_attack(at.fray, at.force("Japanese SS 1"), at.force("TF 17"))
        assert (at.ship("I-boat 1 (Japanese SS 1)").hits, at.errand("TF 17").held) == (hits, held)


def test_us_submarines_attack_at_minus_one():
    values = by_die() | {"submarine.position": 12, "submarine.screen": 0}
    worst = 0
    for trial in range(40):
        at = Position("S1", values, trial=trial)
        submarine_attack(at.fray, at.force("US SS 1"), at.force("Advance Force"))
        worst = max(worst, at.ship("Kongo").hits, at.ship("Haruna").hits)
    assert worst == 5


@pytest.mark.parametrize(("name", "moves"), [("E1", False), ("E1+refuelling", True)])
def test_wasp_refuels_from_the_oilers(name, moves):
    at = Position(name)
    at.begin(1)
    wasp, _ = at.force("TF 18", at="31R"), at.force("TF 61", at="31R")
    assert wasp.tanks - wasp.fuel == 25 * 4
    for _ in range(6):
        give_orders(at.fray, 0)
        move_forces(at.fray)
    assert len(at.events("refuel")) == 1 and wasp.fuel >= wasp.tanks - 2
    assert (wasp.place != at.hex("31R")) == moves


def test_us_transports_take_72_hours_and_count_if_they_leave_early():
    at = Position("G1")
    convoy = at.force("TF 62.1", at="23J")
    for turn in range(36):
        assert not at.errand("TF 62.1").done, turn
        unload(at.fray, convoy)
    assert at.errand("TF 62.1").done
    for hour, early in ((70, 15), (72, 0)):
        at = Position("G1", {"force.TF 62.1.leaves": hour})
        set_clock(at.battle, hour, True)
        give_orders(at.fray, 0)
        assert at.fray.facts.transports_left_early == early


def test_the_invasion_rule_unloads_a_sound_box_every_four_hours():
    at = Position("E1+invasion")
    mark_boxes(at.fray, at.index("Kinryu Maru"), 2, 1)
    landed = []
    for _ in range(6):
        unload(at.fray, at.force("TT", at="23J"))
        landed.append(at.fray.facts.japan_boxes_unloaded)
    assert landed == [0, 3, 3, 5, 5, 7]


def test_sinking_ten_transports_wins_at_once():
    at = Position("G1")
    for number in range(1, 11):
        assert not is_over(at.fray)
        mark_boxes(at.fray, at.index(f"US transport {number} (TF 62.1)"), 3, 1)
        settle(at.fray, at.force("TF 62.1"))
    assert is_over(at.fray) and at.fray.facts.ended_by == Ending.TRANSPORTS_SUNK


@pytest.mark.parametrize(("name", "hour", "wins"), [("S1", 24, True), ("S1", 26, False), ("E1", 2, False)])
def test_destroying_henderson_in_time_wins_santa_cruz(name, hour, wins):
    at = Position(name)
    at.battle.now = hour
    mark_boxes(at.fray, at.index("Henderson Field"), 99, 1)
    assert is_over(at.fray) == wins


def test_bombarding_forces_add_their_guns():
    at = Position("S1", every_roll(2))
    at.force("AF", at="23J")
    bombard(at.fray, at.force("Henderson Field"))
    assert at.ship("Henderson Field").hits == 0
    at.force("BF", at="23J")
    bombard(at.fray, at.force("Henderson Field"))
    assert at.ship("Henderson Field").hits == 2


def test_bombardment_leaves_the_floor_and_stops_at_the_landing():
    at = Position("midway+kure-garrison")
    for base, floor in (("Midway", 3), ("Kure", 1)):
        hit_defenders(at.fray, at.force(base), 99)
        assert at.errand(base).defenders == floor
    assert may_bombard(at.fray, at.force("Midway"))
    unload(at.fray, at.force("Convoy", at="24H"))
    assert not may_bombard(at.fray, at.force("Midway"))


def assault(values, *, transports, garrison, night=False):
    at = Position("midway", values | {"counters.Convoy.Maru": transports, "force.Midway.garrison": garrison})
    unload(at.fray, at.force("Convoy", at="24H"))
    at.battle.daylight = not night
    fight_ashore(at.fray, at.force("Midway"))
    return at


def test_troops_land_only_by_day():
    at = Position("midway", daylight=False)
    unload(at.fray, at.force("Convoy", at="24H"))
    assert not at.errand("Midway").invaded


def test_the_defender_fires_first():
    at = assault(every_roll("3*"), transports=1, garrison=1)
    assert at.errand("Midway").defenders == 1 and not at.errand("Midway").captured


def test_midway_can_fall_without_a_bombardment_floor():
    at = assault(every_roll(2) | {"force.Midway.garrison_floor": 0}, transports=2, garrison=1)
    assert at.errand("Midway").captured


def test_japan_adds_one_at_night():
    values = every_roll(0) | {"hit_table.6": "1 1 1 1 1 1", "modifier.night_assault": 6}
    assert assault(values, transports=8, garrison=2, night=True).errand("Midway").defenders == 0
    assert assault(values, transports=8, garrison=2).errand("Midway").defenders > 0


def test_troops_share_their_transports_fate_and_it_must_stay():
    at = assault(every_roll(2), transports=2, garrison=1)
    assert at.errand("Midway").captured
    at.battle.sides[1].withdrawing = True
    give_orders(at.fray, 1)
    assert at.force("Convoy").mission == Mission.LAND
    for number in (1, 2):
        mark_boxes(at.fray, at.index(f"Maru {number} (Convoy)"), 3, 1)
    fight_ashore(at.fray, at.force("Midway"))
    assert not at.errand("Midway").captured


@pytest.mark.parametrize(("name", "built"), [("midway", True), ("midway+kure-garrison", False)])
def test_kure_needs_a_seaplane_base_and_no_defenders(name, built):
    at = Position(name)
    for _ in range(6):
        build_base(at.fray, at.force("Seaplane Group", at="23H"))
    assert at.errand("Kure").captured == built
    assert at.deck("Kure Seaplane Base").count == 8 * built
