"""Air combat, AA, damage, surface actions and submarines, on set positions with loaded dice."""

from collections import Counter

import pytest

from mcsim.core.sides import ALLIES
from mcsim.games.carrier_clashes.air_combat import fire_flak, intercept, scramble
from mcsim.games.carrier_clashes.damage import fight_fires, take_hit
from mcsim.games.carrier_clashes.decks import can_fly
from mcsim.games.carrier_clashes.raids import raid
from mcsim.games.carrier_clashes.sequence import air_operations
from mcsim.games.carrier_clashes.surface import resolve_encounters
from mcsim.games.carrier_clashes.tables import Shot, shot_result
from mcsim.games.carrier_clashes.umpire import For
from mcsim.operations import umpire
from mcsim.operations.contacts import sight
from mcsim.operations.forces import assess_damage
from mcsim.operations.state import Duty
from tests.carrier_clashes.position import Position

SBDS = ("Enterprise SBD-3 #1", "Enterprise SBD-3 #2")


def test_half_of_all_hits_on_aircraft_kill():
    results = Counter(shot_result(roll, 6) for roll in range(1, 13))
    assert results == {Shot.KILL: 3, Shot.ABORT: 3, Shot.MISS: 6}


@pytest.mark.parametrize(("radar", "met"), [(True, 1), (False, 0)])
def test_midways_radar_helps_its_cap(dice, radar, met):
    assert Position().force("Midway").radar
    position = Position(values={"class.Atoll.radar": radar})
    position.fly_cap("Midway F4F-3 #1")
    dice[For.INTERCEPT] = position.clash.rules.interception.number + 1
    wave = position.wave("Nagumo", "Midway", "Akagi D3A1 #1")
    assert scramble(position.clash, wave, position.force("Midway")) == met


@pytest.mark.parametrize(("first", "met"), [("Hornet SBD-3 #1", 1), ("Hornet TBD-1 #1", 0)])
def test_torpedo_planes_draw_the_cap_low(dice, first, met):
    position = Position()
    position.fly_cap("Akagi A6M2 #1")
    dice[For.INTERCEPT] = 5
    assert scramble(position.clash, position.wave("TF 16", "Nagumo", first), position.force("Nagumo")) == 1
    assert scramble(position.clash, position.wave("TF 16", "Nagumo", *SBDS), position.force("Nagumo")) == met


@pytest.mark.parametrize(("escort", "stopped"), [((), 2), (("Enterprise F4F-4 #1",), 1)])
def test_an_escort_costs_the_cap_a_pass(dice, escort, stopped):
    position = Position()
    position.fly_cap("Akagi A6M2 #1")
    dice.update({For.INTERCEPT: 1, For.PASS: 4})
    wave, nagumo = position.wave("TF 16", "Nagumo", *escort, *SBDS), position.force("Nagumo")
    intercept(position.clash, wave, scramble(position.clash, wave, nagumo))
    assert sum(position.unit(name).turned_back for name in SBDS) == stopped


def test_aa_fires_at_each_bomber(dice):
    position = Position()
    dice[For.FLAK] = [1, 3]
    fire_flak(position.clash, position.wave("TF 16", "Nagumo", *SBDS), position.force("Nagumo"))
    assert position.on_duty(Duty.LOST) == [SBDS[0]] and position.unit(SBDS[1]).turned_back


def test_bombers_go_for_the_carriers(dice):
    position = Position()
    dice[For.ATTACK] = 1
    raid(position.clash, position.wave("TF 16", "Nagumo", SBDS[0]))
    assert position.ship("Soryu").hits == 6 and position.ship("Soryu").crippled


@pytest.mark.parametrize(("aloft", "fires"), [(False, 1), (True, 0)])
def test_a_deck_with_armed_aircraft_burns(dice, aloft, fires):
    position = Position()
    if aloft:
        position.wave("Nagumo", "Midway", *position.aboard("Hiryu"))
    dice[For.FIRE] = 6
    take_hit(position.clash, position.index("Hiryu"), 1, 0, 0)
    assert position.ship("Hiryu").fires == fires
    assert can_fly(position.battle, position.deck("Hiryu")) == aloft


def test_fires_burn_until_put_out_and_a_sunk_ship_takes_her_aircraft(dice):
    position = Position()
    position.ship("Hiryu").fires = position.ship("Hornet").fires = 1
    dice[For.CONTROL] = 6
    for _ in range(4):
        fight_fires(position.clash)
    assert position.ship("Hiryu").sunk and len(position.on_duty(Duty.LOST, "Hiryu")) == 6
    assert position.ship("Hornet").hits == position.ship("Hornet").fires == 0


@pytest.mark.parametrize(("hits", "state"), [(7, (False, False)), (8, (True, False)), (12, (False, True))])
def test_crippling_and_sinking(hits, state):
    position = Position()
    position.ship("Kaga").hits = hits
    assess_damage(position.battle, position.force("Nagumo"))
    assert (position.ship("Kaga").crippled, position.ship("Kaga").sunk) == state


@pytest.mark.parametrize(("preempt", "launches"), [(1, False), (12, True)])
def test_the_initiative_can_wreck_a_deck_before_it_launches(dice, preempt, launches):
    position = Position(values={"force.Nagumo.opening_strike": False})
    position.only("Nagumo", "TF 16")
    for observer, target in (("Nagumo", "TF 16"), ("TF 16", "Nagumo")):
        sight(position.battle, position.force(observer), position.force(target), False)
    dice.update({For.PREEMPT: preempt, umpire.For.FIND: 1, For.ATTACK: 1})
    air_operations(position.clash, ALLIES)
    assert ("Soryu" in set(position.events("launch").unit)) == launches


@pytest.mark.parametrize(("evade", "fought"), [(1, False), (12, True)])
def test_surface_action(dice, evade, fought):
    position = Position()
    position.put("TF 17", "0312")
    dice.update({umpire.For.LOOKOUTS: 1, For.EVADE: evade, For.GUNNERY: 1, For.PICK: 1})
    resolve_encounters(position.clash)
    assert position.ship("Yorktown").sunk == position.ship("Hosho").sunk == fought


@pytest.mark.parametrize(("escorts", "hits"), [(12, 8), (2, 0)])
def test_a_submarine_attacks_once_a_turn_unless_driven_down(dice, escorts, hits):
    position = Position()
    position.only("North Cordon", "TF 17")
    position.put("North Cordon", "1513")
    dice.update({umpire.For.LOOKOUTS: 1, For.POSITION: 1, For.ESCORTS: escorts, For.TORPEDO: 1})
    for _ in range(2):
        resolve_encounters(position.clash)
    assert position.ship("Yorktown").hits == hits
