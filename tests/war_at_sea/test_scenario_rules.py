"""The special rules of In Harm's Way. Expected values are read from the booklet."""

import numpy as np
import pytest
from icepool import d6

import mcsim
from mcsim.core.dice import trial_key
from mcsim.games.war_at_sea import state
from mcsim.games.war_at_sea.attacks import apply_damage, attack
from mcsim.games.war_at_sea.movement import bring_on, roll_for_reinforcement, set_up, speed_of
from mcsim.games.war_at_sea.sequence import (
    begin,
    initiative_bonus,
    play_turn,
    roll_for_surprise,
    roll_initiative,
    step,
)
from mcsim.games.war_at_sea.sight import friend_beyond
from mcsim.games.war_at_sea.state import MAIN, NOBODY, TORPEDOES, For, Status
from tests.distributions import assert_follows
from tests.war_at_sea.positions import SUNDA, TRIALS, Position, played

PICKETS = ["Fubuki", "Hatakaze", "Hatsuyuki", "Asakaze", "Shirayuki"]
TRANSPORTS = [f"Kinai Maru {number}" for number in (1, 2, 3)]
HARMLESS = {
    f"class.{card}.{weapon}": ""
    for card in ("USS Baltimore", "HMAS Sydney", "HMS Javelin", "Myoko", "Jintsu", "Yukikaze")
    for weapon in ("main", "secondary", "torpedoes")
}


def unarmed(turns, options=""):
    """Games in which nobody is hit, so that the turn's rolls go unmodified."""
    scenario = mcsim.load(SUNDA + options).with_values(HARMLESS | {"turns": turns})
    return mcsim.run(scenario, trials=TRIALS, workers=1).frame


def test_fleet_points_come_to_41_and_151():
    scenario = mcsim.load(SUNDA)
    points = scenario.ships.assign(points=[card.rating.points for card in Position().sea.cards[:15]])
    assert points.groupby("side")["points"].sum().to_dict() == {"allies": 41, "japan": 151}


def test_set_up_follows_the_booklet(dice):
    position = Position()
    position.sea.turn, dice[For.SET_UP] = 0, [5, 4, 6, 1, 3]
    set_up(position.battle)
    *japanese, houston, perth = position.events("set_up")
    assert {event.unit: event.hex for event in japanese} == {
        "Natori": "G-4", "Hatakaze": "A-7", "Asakaze": "C-1", "Shirayuki": "I-4",
        "Kinai Maru 1": "G-7", "Kinai Maru 2": "H-7", "Kinai Maru 3": "I-7",
    }  # fmt: skip
    assert (houston.unit, houston.hex[0], perth.unit, perth.hex[0]) == ("Houston", "A", "Perth", "A")


def test_five_destroyers_fill_all_five_berths(dice):
    position = Position()
    set_up(position.battle)
    assert [position.where(name) for name in PICKETS] == ["A-7", "C-1", "I-4", "K-3", "K-5"]


def test_destroyers_present_matches_the_exact_odds():
    present = played().frame["destroyers_present"]
    assert_follows(present, 5 @ (d6 <= 4))
    assert ((played().fates[PICKETS] != "absent").sum(axis=1) == present).all()


def test_the_allies_have_the_first_initiative_and_move_second(dice):
    position = Position(Houston="A-1", Natori="G-4")
    dice[For.INITIATIVE] = [1, 1, 6, 6]
    play_turn(position.battle)
    assert [event.unit for event in position.events("move")] == ["Natori", "Houston"]


@pytest.mark.parametrize(
    ("surprised", "rolls", "winner"),
    [
        (False, [3, 4, 3, 3], 1),
        (False, [4, 4, 3, 3], 0),
        (True, [3, 4, 3, 3], 0),
        (True, [3, 3, 3, 3, 1, 1, 1, 2], 1),
    ],
)
def test_initiative_with_flagships_surprise_and_ties(dice, surprised, rolls, winner):
    position = Position(surprised=surprised, Houston="A-1", Natori="G-4", Mogami="K-1")
    position.sea.turn, dice[For.INITIATIVE] = 2, list(rolls)
    assert [initiative_bonus(position.sea, side) for side in (0, 1)] == [surprised, 1]
    assert roll_initiative(position.battle) == winner and not dice[For.INITIATIVE]


def test_initiative_matches_the_exact_odds():
    battle, winners = Position(Houston="A-1", Natori="G-4").battle, []
    battle.sea.turn, battle.logging = 2, False
    with np.errstate(over="ignore"):
        for battle.key in np.random.default_rng(0).integers(0, 2**63, 3000, np.uint64):
            winners.append(roll_initiative(battle))
    assert_follows(winners, 2 @ d6 + 1 >= 2 @ d6)


def test_battle_shock_grips_only_the_transport_force():
    position = Position(surprised=True, Perth="C-3", Natori="C-4", Fubuki="C-4", Mogami="C-2")
    for name, expected in {"Natori": (1, 5, 2, 0), "Fubuki": (1, 5, 2, 0), "Mogami": (2, 4, 2, 3)}.items():
        guns, torpedoes = position.salvo(name, "Perth"), position.salvo(name, "Perth", TORPEDOES)
        assert (
            speed_of(position.sea, position.index(name)),
            guns.needs,
            guns.six,
            torpedoes.dice,
        ) == expected


@pytest.mark.parametrize(("turn", "roll", "ends"), [(1, 1, False), (2, 3, True), (2, 4, False), (3, 4, True)])
def test_night_surprise_counts_ships_damaged_crippled_and_sunk(dice, turn, roll, ends):
    position = Position(surprised=True, Natori="G-4", Fubuki="A-7", Maru="G-7", Asakaze="C-1")
    position["Natori"].pending, position["Fubuki"].pending, position["Maru"].pending = 1, 1, 2
    apply_damage(position.battle)
    position.sea.turn, dice[For.SURPRISE] = turn, [roll]
    roll_for_surprise(position.battle, 1)
    assert position.sea.fleets[1].surprised != ends


@pytest.mark.parametrize(("options", "lag"), [("", 1), ("+early-alarm", 0)])
def test_night_surprise_matches_the_exact_odds(options, lag):
    ends = 8
    for turn in range(7, 1, -1):
        ends = (d6 < turn - lag).if_else(turn, ends)
    assert_follows(unarmed(8, options)["surprise_ended_turn"], ends)


@pytest.mark.parametrize(
    ("friend", "hit"),
    [("C-3", True), ("C-4", True), ("C-5", False), ("C-2", False), ("C-1", False), ("E-2", False)],
)
def test_friendly_fire_falls_on_a_friend_beyond_the_target(dice, friend, hit):
    position = Position(Mogami="C-1", Perth="C-2", Natori=friend)
    dice[For.FRIENDLY_FIRE] = [6, 5]
    attack(position.battle, position.index("Mogami"), position.index("Perth"), MAIN)
    assert position["Natori"].pending == position.battle.facts.friendly_fire_damage == hit


@pytest.mark.parametrize(
    ("friend", "line", "far_side"),
    [("C-4", True, True), ("E-3", False, True), ("F-2", False, False)],
)
def test_the_two_readings_of_between(friend, line, far_side):
    for reading, at_risk in {"line": line, "far_side": far_side}.items():
        position = Position("", {"friendly_fire.between": reading}, Mogami="C-1", Perth="C-3", Natori=friend)
        sectors = position["Mogami"].sector, position["Perth"].sector
        assert (friend_beyond(position.sea, position.index("Mogami"), *sectors) != NOBODY) == at_risk


@pytest.mark.parametrize(("hit", "needs"), [(6, 6), (4, 5)])
def test_stray_torpedoes_take_the_penalty_but_hit_on_a_6(hit, needs):
    position = Position("", {"torpedo.hit": hit}, Mogami="C-1", Natori="C-3")
    assert position.salvo("Mogami", "Natori", TORPEDOES).needs == needs


def test_friendly_fire_takes_minus_1_and_is_japans_alone(dice):
    position = Position(Mogami="C-1", Perth="C-2", Natori="C-3", Houston="C-4")
    dice[For.FRIENDLY_FIRE] = [4] * 9 + [6] * 20
    attack(position.battle, position.index("Mogami"), position.index("Perth"), MAIN)
    attack(position.battle, position.index("Perth"), position.index("Natori"), MAIN)
    assert position["Natori"].pending == position["Houston"].pending == 0
    attack(position.battle, position.index("Mogami"), position.index("Perth"), TORPEDOES)
    assert position["Natori"].pending == 3


@pytest.mark.parametrize(("roll", "enters"), [(3, False), (4, True)])
@pytest.mark.parametrize(("north", "row"), [("last_row", "K"), ("row_a", "A")])
def test_reinforcements_count_ships_sunk_and_crippled(dice, roll, enters, north, row):
    position = Position("", {"map.north": north}, Houston="E-1", Natori="G-4", Fubuki="A-7", Maru="G-7")
    position["Natori"].pending, position["Fubuki"].pending, position["Maru"].pending = 1, 1, 2
    apply_damage(position.battle)
    dice[For.REINFORCEMENT] = [roll]
    roll_for_reinforcement(position.battle, 1)
    bring_on(position.battle, 1)
    assert [(event.unit, event.hex[0]) for event in position.events("arrive")] == [("Mogami", row)] * enters


def test_reinforcements_match_the_exact_odds():
    assert_follows(unarmed(6)["reinforcements_entered"], (6 @ (d6 == 6)).map(lambda sixes: min(sixes, 3)))


def test_evertsen_enters_on_row_a_after_turn_1_or_stays_away():
    position = Position("", {"doctrine.allies.commit_turn": 1}, Natori="G-4")
    for position.sea.turn, status in ((1, Status.WAITING), (2, Status.AFLOAT)):
        bring_on(position.battle, 0)
        assert position["Evertsen"].status == status
    assert position.events("arrive")[0].hex[0] == "A"
    assert (played("+allies-hold-back", 2000).fates["Evertsen"] == "absent").all()


def test_the_game_ends_when_a_side_has_no_ships_left():
    frame, afloat = played().frame, played().fates.isin(["unharmed", "damaged", "crippled"])
    allies = ["Houston", "Perth", "Evertsen"]
    assert frame["ended_by"].isin(["allies_sunk", "both_sunk"]).equals(~afloat[allies].any(axis=1))
    assert (
        frame["ended_by"].isin(["japan_sunk", "both_sunk"]).equals(~afloat.drop(columns=allies).any(axis=1))
    )
    assert (frame["ended_by"] == "time").mean() < 0.001
    assert set(unarmed(3)[["ended_by", "turns_played"]].itertuples(index=False)) == {("time", 3)}


@pytest.mark.parametrize("options", ["", "+allies-hold-back"])
def test_victory_points_are_the_booklets(options):
    results = played(options, 2000)

    def count(state, *ships):
        return (results.fates[list(ships)] == state).sum(axis=1)

    destroyers = [*PICKETS, "Shikinami"]
    allies = 4 * count("crippled", *TRANSPORTS) + 8 * count("sunk", *TRANSPORTS)
    allies += 2 * count("crippled", *destroyers, "Natori", "Mogami", "Mikuma") + 4 * count(
        "sunk", *destroyers
    )
    allies += 19 * count("sunk", "Natori") + 24 * count("sunk", "Mogami", "Mikuma")
    japan = 1.5 * (
        18 * count("sunk", "Houston") + 14 * count("sunk", "Perth") + 9 * count("sunk", "Evertsen")
    )
    japan += 12 * (3 - count("crippled", *TRANSPORTS) - count("sunk", *TRANSPORTS))
    assert (results.frame["allies_vp"] == allies).all() and (results.frame["japan_vp"] == japan).all()
    assert (results.frame["transports_sunk"] == count("sunk", *TRANSPORTS)).all()


def test_python_plays_the_kernels_game_and_draws_no_die_twice(monkeypatch):
    options, labels = "+later-cards+house-rules+allies-smoke-screen+japan-reckless", []
    results, position = played(options, 3), Position(options, surprised=True)
    expected, real_die = results.replay(2).events["text"].tolist(), state.die
    monkeypatch.setattr(
        state, "die", lambda key, label, faces: labels.append(label) or real_die(key, label, faces)
    )
    with np.errstate(over="ignore"):
        position.sea.turn, position.battle.key = 0, trial_key(4, 2)
        begin(position.battle)
        while step(position.battle):
            pass
    assert [event.text for event in position.log()] == expected
    assert len(set(labels)) == len(labels) > 100
