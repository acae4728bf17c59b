"""CAP and its optional rules, in set positions."""

import pytest

from mcsim.games.flat_top.air_combat import is_over_hex
from mcsim.games.flat_top.decks import work_deck
from mcsim.games.flat_top.launching import fly_cap, follow_wards
from mcsim.games.flat_top.search import chase_shadower
from mcsim.operations.state import Duty, Status
from tests.flat_top.positions import Position

NO_HITS = {f"hit_table.{roll}": "0 0 0 0 0 0" for roll in range(1, 7)} | {"interception.shadower": 12}


def posts(at, ship):
    at.begin(2)
    fly_cap(at.fray, at.ship(ship).deck)
    return {at.fray.patrols[u].post for u in at.factors(ship, "Wildcat") if at.battle.air[u].duty == Duty.CAP}


def test_distant_cap_reaches_half_a_fighters_range():
    for name, place, covered in [("S1", "33N", False), ("S1+cap-2", "33N", True), ("S1+cap-2", "33O", False)]:
        at = Position(name)
        at.force("TF 64", at="23J"), at.force("TF 61", at=place)
        assert posts(at, "Hornet") == ({0, at.hex(place)} if covered else {0})


def test_the_carriers_cover_the_guadalcanal_landing():
    at = Position("G1")
    at.force("TF 62.1", at="23J")
    assert posts(at, "Wasp") == {0, at.hex("23J")}


def chases(name, trial, force, ship, fighter):
    at = Position(name, {"interception.shadower": 12}, trial=trial)
    unit = at.battle.air[at.factors(ship, fighter)[0]]
    unit.duty = Duty.CAP
    chase_shadower(at.fray, at.factors("Espiritu Santo", "Catalina")[0], at.force(force))
    return len(at.events("shadower")), unit.turned_back


def test_radar_and_cap_1():
    nagumo, hornet = ("Carrier Force", "Shokaku", "Zero"), ("TF 17", "Hornet", "Wildcat")
    assert chases("S1", 0, *nagumo) == chases("S1+radar", 0, *hornet) == (1, False)
    assert chases("S1+radar", 0, *nagumo) == (0, False)
    assert 30 < sum(chases("S1+cap-1", trial, *hornet)[1] for trial in range(100)) < 70


@pytest.mark.parametrize(("name", "next_turn"), [("S1", Duty.READY), ("S1+cap-1", Duty.REARMING)])
def test_a_chaser_lands_from_the_second_box(name, next_turn):
    at = Position(name, NO_HITS)
    posts(at, "Hornet")
    chase_shadower(at.fray, at.factors("Rabaul", "Mavis")[0], at.force("TF 17"))
    chaser, other = (at.battle.air[u] for u in at.factors("Hornet", "Wildcat")[:2])
    at.begin(3)
    assert (chaser.duty, other.duty) == (next_turn, Duty.READY)
    at.begin(4)
    assert chaser.duty == Duty.READY


def cover_from_buin(place, hour=0):
    """One of Buin's Zeros, in 15E, is spare. AF is the only force that it could cover."""
    at = Position("S1+cap-2", NO_HITS)
    at.begin(1)
    for force in at.battle.forces[: at.battle.force_count]:
        force.status = Status.GONE
    at.force("Buin", at="15E"), at.force("AF", at=place)
    at.battle.now = hour
    fly_cap(at.fray, at.ship("Buin").deck)
    return at, at.factors("Buin", "Zero (land)")[-1]


@pytest.mark.parametrize(
    ("place", "launch", "over", "home"),
    [
        ("23E", 0, [0, 2, 4, 6], 8),
        ("31E", 0, [2, 4], 8),
        ("31E", 6, [8], 12),
        ("31E", 8, [], 10),
        ("32E", 0, [], 2),
    ],
)
def test_distant_cap_has_transit_and_endurance(place, launch, over, home):
    """A land-based Zero reaches 16 hexes and has four turns in the air. Dusk is at hour 12."""
    at, u = cover_from_buin(place, launch)
    hours = []
    while at.battle.air[u].duty == Duty.CAP:
        hours += [at.battle.now] * int(is_over_hex(at.fray, u, at.force("Buin"), at.hex(place)))
        at.battle.now += 2
        work_deck(at.fray, at.ship("Buin").deck)
    assert (hours, at.battle.now) == (over, home)


def test_distant_cap_chases_after_its_first_turn_and_then_goes_home():
    at, u = cover_from_buin("23E")
    chased = []
    for at.battle.now in (0, 2, 4):
        chase_shadower(at.fray, at.factors("Espiritu Santo", "Catalina")[0], at.force("AF"))
        chased.append(len(at.events("shadower")))
    assert chased == [0, 1, 1] and not is_over_hex(at.fray, u, at.force("Buin"), at.hex("23E"))


@pytest.mark.parametrize(("moves_to", "post"), [("22E", "22E"), ("24E", "23E")])
def test_distant_cap_keeps_with_its_ships(moves_to, post):
    at, u = cover_from_buin("23E")
    at.force("AF", at=moves_to)
    follow_wards(at.fray, at.deck("Buin"))
    assert at.fray.patrols[u].post == at.hex(post)
