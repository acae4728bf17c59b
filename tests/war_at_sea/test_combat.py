"""Guns, torpedoes, damage, card abilities and the house rules."""

import pytest

from mcsim.games.war_at_sea.attacks import apply_damage, attack, attack_step
from mcsim.games.war_at_sea.movement import speed_of
from mcsim.games.war_at_sea.sequence import play_turn
from mcsim.games.war_at_sea.state import MAIN, SECONDARY, TORPEDOES, For, Status
from tests.war_at_sea.positions import Position


def fire(position, attacker, target, weapon=MAIN):
    attack(position.battle, position.index(attacker), position.index(target), weapon)
    return position[target].pending


@pytest.mark.parametrize(
    ("rolls", "damage"), [([4, 5, 3], 0), ([4, 6], 1), ([6, 6, 6, 5], 1), ([6, 6, 6, 6], 3)]
)
def test_armor_and_vital_armor(dice, rolls, damage):
    dice[For.ATTACK] = list(rolls)
    assert fire(Position(Houston="C-3", Natori="C-4"), "Houston", "Natori") == damage


@pytest.mark.parametrize(
    ("distance", "counts"), [(0, (10, 4, 3)), (1, (10, 4, 3)), (2, (9, 3, 2)), (3, (7, 0, 1)), (4, (0, 0, 0))]
)
def test_dice_by_battery_and_range(distance, counts):
    position = Position(Mogami="C-1", Perth=f"C-{1 + distance}")
    weapons = (MAIN, SECONDARY, TORPEDOES)
    assert tuple(position.salvo("Mogami", "Perth", weapon).dice for weapon in weapons) == counts


@pytest.mark.parametrize(
    ("attacker", "target", "damage"),
    [("Perth", "Mogami", 2), ("Fubuki", "Perth", 3), ("Fubuki", "Houston", 2)],
)
def test_torpedoes_long_lance_and_torpedo_defense(dice, attacker, target, damage):
    position = Position(**{attacker: "C-3", target: "C-4"})
    dice[For.ATTACK] = [*[5] * position.salvo(attacker, target, TORPEDOES).dice, 6]
    assert fire(position, attacker, target, TORPEDOES) == 0
    assert fire(position, attacker, target, TORPEDOES) == damage


def test_a_crippled_ship_is_weaker_in_every_way():
    position = Position(Perth="C-3", Mogami="C-5", Fubuki="C-6")
    position["Mogami"].hits = 1
    assert position.salvo("Perth", "Mogami")[4:6] == (4, 9) and position.salvo("Mogami", "Perth").needs == 4
    position["Mogami"].hits, position["Fubuki"].hits = 2, 1
    assert position.salvo("Perth", "Mogami")[4:6] == (3, 8)
    assert position.salvo("Mogami", "Perth")[1:4] == (9, 5, 2)
    assert position.salvo("Mogami", "Perth", TORPEDOES).dice == 1
    assert position.salvo("Fubuki", "Perth", TORPEDOES).dice == 1
    assert speed_of(position.sea, position.index("Mogami")) == 1


@pytest.mark.parametrize(("own_phase", "replies"), [(False, 2), (True, 1)])
def test_fire_in_a_phase_is_simultaneous(dice, own_phase, replies):
    values = {"torpedo.own_phase": own_phase, "initiative.first_turn": "japan"}
    position = Position("", values, Houston="C-3", Fubuki="C-4")
    dice[For.ATTACK] = [6] * 10
    play_turn(position.battle)
    assert position["Fubuki"].status == Status.SUNK
    assert [event.unit for event in position.events("miss")] == ["Fubuki"] * replies


def test_each_weapon_picks_its_own_target_and_spares_the_doomed(dice):
    position = Position(Houston="C-3", Natori="C-4", Fubuki="C-2")
    dice[For.ATTACK] = [6] * 15
    attack_step(position.battle, 0, MAIN, TORPEDOES)
    assert {event.target for event in position.events("attack")} == {"Natori", "Fubuki"}


def test_houston_alone_is_denied_extended_range():
    ships = {"Houston": "C-1", "Mogami": "C-5", "Fubuki": "G-1"}
    assert Position(**ships).salvo("Houston", "Mogami").dice == 0
    position = Position("", {"ship.Houston.no_extended_range": False}, **ships)
    assert (position.salvo("Houston", "Mogami").dice, position.salvo("Houston", "Fubuki").dice) == (8, 0)
    position["Houston"].hits = 1
    assert position.salvo("Houston", "Mogami").dice == 0


def test_raider_hunter_adds_a_die_against_cruisers_and_transports():
    position = Position(Perth="C-3", Natori="C-4", Maru="C-4", Fubuki="C-2")
    assert [position.salvo("Perth", target).dice for target in ("Natori", "Maru", "Fubuki")] == [8, 8, 7]


@pytest.mark.parametrize(("in_play", "turn", "damage"), [(False, 4, 0), (True, 3, 0), (True, 4, 1)])
def test_night_fighter_re_rolls_once_from_turn_4_unless_ignored(dice, in_play, turn, damage):
    position = Position("", {"night_fighter": True} if in_play else {}, Natori="C-3", Perth="C-4")
    position.sea.turn, dice[For.RE_ROLL] = turn, [5] * 12
    assert [fire(position, "Natori", "Perth") for _ in range(2)] == [damage, damage]


def test_tough_cruiser_counts_only_against_destroyers():
    position = Position("+later-cards", Houston="C-3", Natori="C-4", Fubuki="C-2")
    assert [position.salvo(attacker, "Houston").armor for attacker in ("Natori", "Fubuki")] == [4, 5]


@pytest.mark.parametrize(("weapon", "ones"), [(MAIN, 4), (TORPEDOES, 2)])
def test_bad_luck_brings_a_collision(dice, weapon, ones):
    position = Position("+later-cards", Mogami="C-3", Mikuma="C-3", Perth="C-4")
    for count in (ones - 1, ones):
        dice[For.ATTACK] = [1] * count
        fire(position, "Mogami", "Perth", weapon)
        assert position["Mogami"].pending == position["Mikuma"].pending == (count == ones)
    apply_damage(position.battle)
    for position.sea.turn, speed in ((2, 0), (3, 2)):
        assert speed_of(position.sea, position.index("Mikuma")) == speed


def test_bad_luck_costs_a_lone_ship_two_turns(dice):
    position = Position("+later-cards", Mogami="C-3", Perth="C-4")
    dice[For.ATTACK] = [1] * 4
    fire(position, "Mogami", "Perth")
    for position.sea.turn in (2, 3, 4):
        attack_step(position.battle, 1, MAIN, MAIN)
    assert [event.turn for event in position.events("miss")] == [1, 4]


def test_darkness_spares_range_0_cripples_and_torpedoes():
    position = Position("+darkness", Perth="C-3", Natori="C-4", Mogami="C-3", Fubuki="C-2")
    position["Fubuki"].hits = 1
    assert [position.salvo("Perth", target).needs for target in ("Natori", "Mogami", "Fubuki")] == [5, 4, 4]
    assert position.salvo("Perth", "Natori", TORPEDOES)[1:3] == (2, 6)


@pytest.mark.parametrize(
    ("option", "attacker", "target", "weapon", "needs", "six"),
    [
        ("larger-class", "Fubuki", "Perth", MAIN, 5, 1),
        ("larger-class", "Evertsen", "Maru", MAIN, 5, 1),
        ("larger-class", "Natori", "Houston", MAIN, 4, 2),
        ("larger-class", "Fubuki", "Evertsen", MAIN, 4, 2),
        ("weak-secondaries", "Houston", "Fubuki", SECONDARY, 5, 1),
        ("weak-secondaries", "Houston", "Fubuki", MAIN, 4, 2),
    ],
)
def test_house_rules_on_class_and_secondaries(option, attacker, target, weapon, needs, six):
    ships = {attacker: "C-3", target: "C-4"}
    assert Position(f"+{option}", **ships).salvo(attacker, target, weapon)[2:4] == (needs, six)
    assert Position(**ships).salvo(attacker, target, weapon)[2:4] == (4, 2)


@pytest.mark.parametrize(
    ("attacker", "weapon", "roll", "escapes"),
    [
        ("Houston", MAIN, 5, True),
        ("Houston", MAIN, 4, False),
        ("Houston", SECONDARY, 6, False),
        ("Evertsen", MAIN, 6, False),
    ],
)
def test_destroyers_chase_cruisers_main_salvoes(dice, attacker, weapon, roll, escapes):
    dice[For.ATTACK] = [roll, 6, 6, 6, 6]
    position = Position("+chasing-salvoes", **{attacker: "C-3", "Fubuki": "C-4"})
    assert (fire(position, attacker, "Fubuki", weapon) == 0) == escapes


def test_the_chase_the_salvoes_card_works_only_against_battleships():
    values = {"class.Yukikaze.chase_salvoes": True, "class.USS Baltimore.type": "BB"}
    position = Position("", values, Houston="C-3", Perth="C-3", Fubuki="C-4")
    assert [position.salvo(attacker, "Fubuki").chased_on for attacker in ("Houston", "Perth")] == [5, 7]
