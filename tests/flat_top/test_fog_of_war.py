"""Doctrine acts on what its side knows, and on nothing else."""

import pytest

from mcsim.core.sides import ALLIES, JAPAN
from mcsim.games.flat_top.decks import work_deck
from mcsim.games.flat_top.launching import fly_cap, launch_from
from mcsim.games.flat_top.movement import give_orders
from mcsim.operations.contacts import sight
from mcsim.operations.forces import muster
from mcsim.operations.state import Status
from mcsim.operations.turns import set_clock, take_stock
from tests.flat_top.positions import Position


def decisions(position, side):
    fray, battle, own = position.fray, position.battle, position.battle.sides[side]
    forces = [battle.forces[f] for f in own.forces[: own.count] if battle.forces[f].status == Status.ON_MAP]
    decks = [d for force in forces for d in force.decks[: force.deck_count]]
    take_stock(battle, side)
    for d in decks:
        work_deck(fray, d)
        fly_cap(fray, d)
    for force in forces:
        if force.deck_count:
            launch_from(fray, force)
    give_orders(fray, side)
    duties = [battle.air[u].duty for d in decks for u in battle.decks[d].units[: battle.decks[d].count]]
    waves = [(w.target, w.place, w.units[: w.count].tolist()) for w in battle.waves[: battle.wave_count]]
    courses = [(force.mission, force.goal, force.keep, force.hurry) for force in forces]
    return own.threat, own.withdrawing, duties, waves, courses


def fleets_of(position, side):
    forces = position.battle.forces[: position.battle.force_count]
    return [force for force in forces if force.side == side and force.makeup.decks and force.count]


def morning(name):
    position = Position(name)
    set_clock(position.battle, (8 - position.fray.rules.first_hour) % 24, True)
    for force in fleets_of(position, ALLIES) + fleets_of(position, JAPAN):
        force.status, force.place = (
            Status.ON_MAP,
            position.battle.starts[position.battle.briefings[force.index].first_start],
        )
        force.station = force.station or force.place
    return position


@pytest.mark.parametrize("side", [ALLIES, JAPAN])
@pytest.mark.parametrize("name", ["S1", "midway", "E1+cap-2+blind-strike"])
def test_what_befalls_an_unseen_force_changes_no_decision(name, side):
    plain, changed, spotted = morning(name), morning(name), morning(name)
    for position in (changed, spotted):
        observer = fleets_of(position, side)[0]
        for hidden in fleets_of(position, 1 - side):
            hidden.place = observer.place + 2
            position.battle.ships[hidden.ships[hidden.count - 1]].crippled = True
            muster(position.battle, hidden)
    for hidden in fleets_of(spotted, 1 - side):
        sight(spotted.battle, fleets_of(spotted, side)[0], hidden, False)
    assert decisions(plain, side) == decisions(changed, side) != decisions(spotted, side)


@pytest.mark.parametrize("side", [ALLIES, JAPAN])
def test_a_force_that_has_moved_since_its_report_is_sought_where_it_was(side):
    stayed, moved = morning("S1"), morning("S1")
    for position in (stayed, moved):
        observer, quarry = fleets_of(position, side)[0], fleets_of(position, 1 - side)[0]
        reported = quarry.place = observer.place + 4
        sight(position.battle, observer, quarry, False)
    fleets_of(moved, 1 - side)[0].place -= 2
    found = decisions(moved, side)
    assert found == decisions(stayed, side) and reported in [place for _, place, _ in found[3]]
