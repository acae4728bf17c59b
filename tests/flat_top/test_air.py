"""Weather, decks, searches and strikes, in set positions."""

import pytest

from mcsim.core.hexes import distance, row_of
from mcsim.games.flat_top.damage import has_armed_deck, mark_boxes, settle
from mcsim.games.flat_top.decks import can_launch, release_aircraft, work_deck
from mcsim.games.flat_top.launching import launch_from
from mcsim.games.flat_top.raids import blind_strike_finds, fly_waves, raid
from mcsim.games.flat_top.search import search_from
from mcsim.games.flat_top.sequence import move_weather
from mcsim.operations.contacts import learn_of
from mcsim.operations.decks import join, new_wave
from mcsim.operations.state import Duty, Sky
from tests.flat_top.positions import Position


def weather_moves(at):
    for hour in range(0, 24, 2):
        at.battle.now = hour
        move_weather(at.fray)
    return [event.time[-5:] for event in at.events("weather")]


def test_the_weather_moves_once_or_three_times_a_day():
    assert weather_moves(Position("G1")) == ["04:00"]
    assert weather_moves(Position("G1+weather-1")) == ["04:00", "12:00", "20:00"]
    assert weather_moves(Position("G2+weather-1")) == ["12:00", "20:00"]


def test_markers_move_as_one_unless_each_rolls():
    for name, together in (("G1", True), ("G1+weather-2", False)):
        at = Position(name)
        before = at.battle.fronts[:9].copy()
        move_weather(at.fray)
        assert (len(set(at.battle.fronts[:9] - before)) == 1) == together
        assert all(distance(a, b) == 2 for a, b in zip(before, at.battle.fronts, strict=False))


def test_a_marker_that_meets_another_starts_again_in_row_t():
    at = Position("G1+weather-2", {"weather.markers": "20F, 20F", "weather.hexes": 0})
    move_weather(at.fray)
    assert at.battle.fronts[0] == at.hex("20F") and row_of(at.battle.fronts[1]) == 1


def test_a_storm_stops_launches_and_night_landings():
    at = Position("S1+storms", daylight=False)
    at.force("TF 17").sky = Sky.STORM
    unit = at.battle.air[at.factors("Hornet", "Dauntless")[0]]
    unit.duty = Duty.STRIKE
    work_deck(at.fray, at.ship("Hornet").deck)
    assert unit.duty == Duty.LOST and not can_launch(at.fray, at.deck("Hornet"))


def storm_losses(ship, kind, duty, *, until, now, sky=Sky.STORM):
    lost = 0
    for trial in range(120):
        at = Position("S1+storms", trial=trial, daylight=now < 12)
        at.battle.now, at.battle.forces[at.ship(ship).force].sky = now, sky
        unit = at.battle.air[at.factors(ship, kind)[0]]
        unit.duty, unit.until = duty, until
        work_deck(at.fray, at.ship(ship).deck)
        lost += unit.duty == Duty.LOST
    return lost


@pytest.mark.parametrize("duty", [Duty.CAP, Duty.SEARCH])
def test_every_flight_risks_a_storm_landing(duty):
    """Dusk is at hour 12, and a night landing loses one factor in six."""
    assert 8 < storm_losses("Hornet", "Wildcat", duty, until=3, now=4) < 35
    assert 8 < storm_losses("Hornet", "Wildcat", duty, until=11, now=12) < 35
    assert storm_losses("Hornet", "Wildcat", duty, until=14, now=14) == 120
    assert storm_losses("Hornet", "Wildcat", duty, until=14, now=14, sky=Sky.CLOUD) == 0
    assert storm_losses("Buin", "Zero (land)", duty, until=14, now=14) == 0


def test_a_diverted_flight_escapes_the_storm():
    at = Position("S1+storms+reallocation", {"flight.night_landing": 12})
    unit = at.battle.air[at.factors("Hornet", "Wildcat")[0]]
    unit.duty, unit.until, at.battle.now = Duty.CAP, 1, 2
    mark_boxes(at.fray, at.index("Hornet"), 4, 1)
    at.force("TF 17", at="33J").sky = Sky.STORM
    work_deck(at.fray, at.ship("Hornet").deck)
    assert unit.deck == at.ship("Enterprise").deck and unit.duty == Duty.REARMING


def test_the_deck_cycle():
    at = Position("S1")
    unit = at.battle.air[at.factors("Hornet", "Dauntless")[0]]
    unit.duty, unit.until, duties = Duty.STRIKE, 4, []
    for hour in (2, 4, 6):
        at.battle.now = hour
        work_deck(at.fray, at.ship("Hornet").deck)
        duties.append(unit.duty)
    assert duties == [Duty.STRIKE, Duty.REARMING, Duty.READY]


def test_a_flight_that_lands_late_at_night_is_ready_at_dawn():
    at = Position("S1")
    unit = at.battle.air[at.factors("Rabaul", "Betty")[0]]
    unit.duty, unit.until = Duty.STRIKE, 18
    at.begin(13)
    assert unit.duty == Duty.READY


def test_one_bomber_factor_arms_a_deck():
    at = Position("S1")
    assert has_armed_deck(at.fray, at.index("Zuiho"))
    at.battle.air[at.factors("Zuiho", "Kate (ST)")[0]].duty = Duty.SEARCH
    assert not has_armed_deck(at.fray, at.index("Zuiho"))


def test_the_first_searches_face_the_enemy():
    at = Position("midway")
    at.begin(1)
    assert (at.battle.sides[0].threat, at.battle.sides[1].threat) == (at.hex("20D"), at.hex("40H"))


def test_land_based_carrier_types_have_twice_the_range():
    at = Position("S1")
    for kind in ("Wildcat", "Dauntless", "Avenger"):
        ashore, afloat = at.factors("Henderson Field", f"{kind} (land)")[0], at.factors("Hornet", kind)[0]
        assert at.battle.air[ashore].reach == 2 * at.battle.air[afloat].reach


def test_a_carrier_loses_aircraft_in_proportion_to_her_boxes():
    at = Position("S1")
    mark_boxes(at.fray, at.index("Hornet"), 4, 1)
    assert at.deck("Hornet").count == 11 and not can_launch(at.fray, at.deck("Hornet"))


@pytest.mark.parametrize(
    ("name", "place", "refuge", "reach"),
    [
        ("S1", "33K", None, 6),
        ("S1+reallocation", "33K", "Enterprise", 6),
        ("S1+reallocation", "24J", "Henderson Field", 12),
    ],
)
def test_reallocation(name, place, refuge, reach):
    at = Position(name)
    unit = at.battle.air[at.factors("Hornet", "Dauntless")[0]]
    unit.duty = Duty.STRIKE
    mark_boxes(at.fray, at.index("Hornet"), 99, 1)
    settle(at.fray, at.force("TF 17", at=place))
    work_deck(at.fray, at.ship("Hornet").deck)
    assert unit.deck == at.ship(refuge).deck if refuge else unit.duty == Duty.LOST
    assert unit.reach == reach


def test_aircraft_of_a_base_never_go_to_a_carrier():
    at = Position("S1+reallocation", {"air.Henderson Field.Dauntless": 1})
    unit = at.battle.air[at.factors("Henderson Field", "Dauntless")[0]]
    unit.duty = Duty.STRIKE
    at.force("TF 17", at="24J")
    mark_boxes(at.fray, at.index("Henderson Field"), 99, 1)
    work_deck(at.fray, at.ship("Henderson Field").deck)
    assert unit.deck == at.ship("Henderson Field").deck


def test_truk_is_released_on_a_one_or_two():
    released = 0
    for trial in range(240):
        at = Position("G1", trial=trial)
        release_aircraft(at.fray, at.force("Truk"), True)
        released += at.deck("Rabaul").count == 22 + 10
    assert 55 < released < 105


def test_tulagi_is_caught_unready_and_leaves_the_turn_after():
    at = Position("G1")
    at.begin(2)
    assert {at.battle.air[u].duty for u in at.factors("Tulagi", "Rufe")} == {Duty.REARMING}
    at.begin(3)
    assert (at.deck("Tulagi").count, at.deck("Shortland").count) == (0, 3 + 4)


def test_a_blind_strike_needs_its_printed_roll():
    assert [[die for die in range(1, 7) if blind_strike_finds(die, sky)] for sky in Sky] == [
        [3, 4, 5, 6],
        [5, 6],
        [],
    ]


@pytest.mark.parametrize(
    ("name", "age", "launches"), [("S1", 2, True), ("S1", 4, False), ("S1+blind-strike", 4, True)]
)
def test_only_a_blind_strike_goes_on_a_stale_report(name, age, launches):
    at = Position(name)
    at.begin(3)
    learn_of(at.battle, at.force("Carrier Force", at="33G"), at.battle.now - age)
    launch_from(at.fray, at.force("TF 17"))
    assert bool(at.events("launch")) == launches


@pytest.mark.parametrize(
    ("name", "base", "carriers", "enemy", "waits"),
    [
        ("S1", "Henderson Field", "TF 17", "Carrier Force", True),
        ("midway", "Midway", "TF 17", "Nagumo", False),
    ],
)
def test_only_midways_aircraft_attack_along_with_carriers(name, base, carriers, enemy, waits):
    at = Position(name)
    at.begin(3)
    at.force(carriers, at="25G").sky = at.force(base).sky = Sky.CLEAR
    learn_of(at.battle, at.force(enemy, at="23F"), at.battle.now)
    for force in (base, carriers):
        launch_from(at.fray, at.force(force))
    fly_waves(at.fray)
    assert bool(at.events("stands_off")) == bool(at.battle.wave_count) == waits


def test_a_long_flight_takes_turns_and_follows_only_reports():
    for name, found in (("G1", False), ("G1+no-land-based-strikes", True)):
        at = Position(name, {"flight.find_target.japan": 12, "flight.find_cloud": 0})
        at.begin(2)
        learn_of(at.battle, at.force("TF 62.1", at="23J"), at.battle.now)
        launch_from(at.fray, at.force("Rabaul"))
        fly_waves(at.fray)
        assert at.battle.wave_count and not at.events("raid")
        at.force("TF 62.1", at="23R")
        at.begin(3)
        fly_waves(at.fray)
        assert bool(at.events("raid")) == found


@pytest.mark.parametrize(("age", "place", "found"), [(2, "23K", True), (4, "23K", False), (4, "23J", True)])
def test_a_land_based_strike_on_a_stale_report_attacks_only_that_hex(age, place, found):
    at = Position("G1", {"flight.find_target.japan": 12, "flight.find_per_hex": 0})
    convoy = at.force("TF 62.1", at="23J")
    learn_of(at.battle, convoy, 0)
    at.force("TF 62.1", at=place)
    at.battle.now = at.fray.due[0] = age
    wave = new_wave(at.battle, 1, at.force("Rabaul"), convoy.index, at.hex("23J"))
    join(at.battle, wave, at.factors("Rabaul", "Betty")[0], False)
    fly_waves(at.fray)
    assert bool(at.events("raid")) == found


def test_torpedo_planes_bomb_bases_only_under_armament_4():
    for name, flies in (("midway", True), ("midway+no-armament-4", False)):
        at = Position(name, {"doctrine.japan.reserve": 0})
        at.begin(1)
        launch_from(at.fray, at.force("Nagumo"))
        assert (at.battle.air[at.factors("Akagi", "Kate")[0]].duty == Duty.STRIKE) == flies


def test_search_options():
    def turn(name, trial):
        at = Position(name, {"search.aircraft.allies": 12, "search.falloff_nm": 2000}, trial=trial)
        at.begin(1 + trial % 3)
        at.battle.sides[0].threat = at.force("Carrier Force", at="33G").place
        at.force("Carrier Force").sky = Sky.CLEAR
        search_from(at.fray, at.force("TF 17"))
        return len(at.events("sighting")), at.battle.wave_count

    # Two factors leave one of three arcs unsearched each turn, unless each makes three searches.
    assert sorted(turn("S1", trial) for trial in range(3)) == [(0, 0), (1, 0), (1, 0)]
    assert [turn("S1+search+search-and-bomb", trial) for trial in range(3)] == [(1, 1)] * 3


@pytest.mark.parametrize(
    ("name", "cap", "lost", "stays"),
    [("S1", 8, 2, False), ("S1+strike", 8, 1, False), ("S1+strike", 0, 0, True)],
)
def test_the_strike_rule(name, cap, lost, stays):
    one_hit = {f"hit_table.{roll}": "1 1 1 1 1 1" for roll in range(1, 7)}
    at = Position(
        name, one_hit | {"interception.number": 12, "heading.wildcat": "4", "air.Buin.Val (land)": 1}
    )
    buin, henderson, escort = at.force("Buin"), at.force("Henderson Field"), at.factors("Buin", "Zero (land)")
    wave = new_wave(at.battle, 1, buin, henderson.index, henderson.place)
    for u in at.factors("Buin", "Val (land)") + escort:
        join(at.battle, wave, u, False)
    for u in at.factors("Henderson Field", "Wildcat (land)")[:cap]:
        at.battle.air[u].duty = Duty.CAP
    raid(at.fray, wave, buin, henderson)
    duties = [at.battle.air[u].duty for u in escort]
    assert (duties.count(Duty.LOST), Duty.CAP in duties) == (lost, stays)
