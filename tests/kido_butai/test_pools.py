"""Searches, blind draws and the turn track."""

import pytest

from mcsim.games.kido_butai.pools import ground_squadrons
from mcsim.games.kido_butai.sequence import reconnaissance
from mcsim.games.kido_butai.state import ISLAND
from mcsim.games.kido_butai.umpire import For
from tests.kido_butai.position import DUMMY, Position, draws

QUIET = {"raids.first_turn": 25, "doctrine.japan.reserve": 1}


def on_track(pool):
    return pool.track["squadrons"].sum()


def cup(pool):
    return pool.cup.squadrons, pool.cup.dummies


def test_a_dummy_first_means_no_raid_and_no_escorts(dice):
    p = Position()
    p.raid(dice, 0, 2)
    assert p.events("no_raid") and (cup(p.day.bombers), cup(p.day.fighters)) == ((12, 10), (4, 4))


def test_a_draw_with_no_dummy_empties_the_cup(dice):
    p = Position(values={"pools.bomber_dummies": 0})
    p.raid(dice, 12)
    assert cup(p.day.bombers) == (0, 0) and on_track(p.day.bombers) == 12


def test_a_raid_returns_after_five_turns_and_us_cap_after_three(dice):
    p = Position(values=QUIET)
    p.patrol("Hiryu Zero 1")
    p.raid(dice, 3, 1)
    p.strike(dice, ISLAND, "Kaga Bomber 1", cap=2)
    seen = {}
    for turn in range(6, 11):
        p.play_turn(turn)
        seen[turn] = cup(p.day.bombers), cup(p.day.fighters)
    assert seen[7] == ((9, 10), (1, 2))
    assert seen[8] == seen[9] == ((9, 10), (3, 3))
    assert seen[10] == ((12, 11), (4, 4))


def test_a_squadron_shot_down_takes_a_dummy_with_it(dice):
    p = Position()
    p.patrol("Hiryu Zero 1", "Soryu Zero 1")
    dice[For.INTERCEPT] = 6
    p.raid(dice, 3)
    pool = p.day.bombers
    assert (pool.lost, cup(pool), pool.track[10].squadrons, pool.track[10].dummies) == (2, (9, 9), 1, 0)


def test_hits_remove_squadrons_from_the_track_first_and_the_commonest_first(dice):
    p = Position()
    p.patrol("Hiryu Zero 1")
    p.raid(dice, 1, 2)
    ground_squadrons(p.day, 1)
    assert (on_track(p.day.bombers), on_track(p.day.fighters)) == (1, 1)
    ground_squadrons(p.day, 3)
    assert (cup(p.day.bombers), cup(p.day.fighters)) == ((10, 9), (2, 2))
    ground_squadrons(p.day, 40)
    assert (p.day.bombers.lost, p.day.fighters.lost) == (12, 4)


def test_carriers_are_drawn_until_the_dummy_and_the_rest_need_a_new_search(dice):
    p = Position()
    dice[For.SEARCH] = 6
    reconnaissance(p.day)
    reconnaissance(p.day)
    assert p.day.fleet_count == ISLAND + 2
    dice[For.DRAW_CARRIER] = [DUMMY, DUMMY]  # The first draw has no dummy to give.
    p.strike(dice, ISLAND + 1, "Kaga Bomber 1", cap=1)
    assert p.pairs("carrier_found") == [("Yorktown", "US fleet 1")]
    reconnaissance(p.day)
    dice[For.DRAW_CARRIER] = 1
    p.strike(dice, ISLAND + 2, "Kaga Bomber 2", cap=1)
    assert p.pairs("carrier_found")[1:] == [("Enterprise", "US fleet 2"), ("Hornet", "US fleet 2")]
    reconnaissance(p.day)
    assert p.day.fleet_count == ISLAND + 3


@pytest.mark.parametrize(("found_on", "first_raid"), [(1, 3), (3, 3), (5, 5)])
def test_raids_begin_on_turn_three_once_japan_is_found(dice, found_on, first_raid):
    p = Position(values={"doctrine.japan.reserve": 1})
    dice[For.DRAW] = draws(*[0] * 9)
    for turn in range(1, 7):
        dice[For.SEARCH] = 5 if turn == found_on else 4
        p.play_turn(turn)
    assert [event.turn for event in p.events("no_raid")] == list(range(first_raid, 7))
