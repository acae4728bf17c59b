"""Geometry, movement, sight and smoke."""

from itertools import permutations

import numpy as np
import pytest

import mcsim
from mcsim.core.hexes import distance
from mcsim.games.war_at_sea.attacks import attack, attack_step, lay_smoke
from mcsim.games.war_at_sea.board import Board, sailing_distances
from mcsim.games.war_at_sea.movement import move_ship
from mcsim.games.war_at_sea.sight import CLEAR, CROSSES, clear_smoke, in_sight, is_hidden, passage
from mcsim.games.war_at_sea.state import MAIN, TORPEDOES, For
from tests.war_at_sea.positions import SUNDA, Position

BOARD = Board(11, 7, a_is_north=False, a_is_offset=False)


@pytest.mark.parametrize(
    ("a_is_offset", "touching"), [(False, "A-3 A-4 B-2 B-4 C-3 C-4"), (True, "A-2 A-3 B-2 B-4 C-2 C-3")]
)
def test_a_sector_has_six_neighbours(a_is_offset, touching):
    board = Board(11, 7, False, a_is_offset)
    moves = sailing_distances(board)[board.listed("B-3")[0]]
    assert [board.name(sector) for sector in np.flatnonzero(moves == 1)] == touching.split()


def test_on_open_sea_the_way_is_as_long_as_the_range():
    places = [BOARD.place(sector) for sector in BOARD.sectors]
    assert sailing_distances(BOARD).tolist() == [[distance(a, b) for b in places] for a in places]


def test_lines_of_fire_agree_with_a_ruler():
    board, steps = Board(5, 5, True, False), np.linspace(0, 1, 721)[:, None]
    centres = np.array([board.centre(sector) for sector in board.sectors])
    for start, end in permutations(board.sectors, 2):
        line = centres[start] + steps * (centres[end] - centres[start])
        for sector in set(board.sectors) - {start, end}:
            nearest = np.abs(line - centres[sector]).max(axis=1).min()
            met = passage(board.place(start), board.place(end), board.place(sector))
            assert (met == CROSSES) == (nearest < 0.499) and (met == CLEAR) == (nearest > 0.501)


@pytest.mark.parametrize(
    ("islands", "target", "seen"), [("C-4", "C-5", False), ("D-2", "E-3", True), ("D-2, D-3", "E-3", False)]
)
def test_islands_block_sight_unless_only_grazed(islands, target, seen):
    position = Position("", {"map.islands": islands})
    assert in_sight(position.sea, position.sector("C-3"), position.sector(target)) == seen


def test_ships_sail_round_islands():
    position = Position("", {"map.islands": "D-1, D-2, D-3, D-4, D-5"}, Houston="B-1", Maru="G-1")
    for _ in range(5):
        move_ship(position.battle, position.index("Houston"), 2)
    track = [event.hex for event in position.events("move")]
    assert track[0][0] in "BC" and track[-1][0] in "EFG"


def test_ships_pass_through_full_sectors_but_do_not_stop_in_them():
    values = {"doctrine.japan.farthest": 0, "stacking": 2}
    position = Position(
        "", values, Houston="C-3", Natori="C-3", Fubuki="C-3", Mogami="C-1", Mikuma="C-2", Asakaze="C-2"
    )
    move_ship(position.battle, position.index("Mogami"), 2)
    assert position.where("Mogami") in ("B-2", "D-2")
    position["Fubuki"].sector, position["Mogami"].sector = position.sector("K-1"), position.sector("C-1")
    move_ship(position.battle, position.index("Mogami"), 2)
    assert position.where("Mogami") == "C-3"


@pytest.mark.parametrize("name", [SUNDA, "war-at-sea/the-narrows"])
def test_every_move_in_real_games_is_legal(name):
    scenario, results = mcsim.load(name), mcsim.run(name, trials=40, workers=1)
    board = Position().board if name == SUNDA else Board(9, 8, True, False)
    board = Board(
        board.rows,
        board.columns,
        board.a_is_north,
        False,
        tuple(board.listed(scenario.parameters["value"]["map.islands"])),
    )
    sides, moves = (
        dict(zip(scenario.ships["name"], scenario.ships["side"], strict=True)),
        sailing_distances(board),
    )
    for trial in range(40):
        where, slow, shocked = {}, set(), name == SUNDA
        for event in results.replay(trial).events.itertuples():
            shocked &= event.event != "surprise_ends"
            slow |= {event.unit} if event.event == "crippled" else set()
            if event.event == "sunk":
                del where[event.unit]
            if event.event not in ("set_up", "arrive", "move"):
                continue
            sector = board.listed(event.hex)[0]
            if event.event == "move":
                held = shocked and scenario.ships.set_index("name")["force"][event.unit] == "Transport Force"
                assert moves[where[event.unit], sector] <= (1 if held or event.unit in slow else 2)
                assert "Maru" not in event.unit
            where[event.unit] = sector
            assert sector not in board.islands
            assert sum(at == sector and sides[ship] == event.side for ship, at in where.items()) <= 2


def test_smoke_replaces_the_attack_and_lasts_through_the_next_turn(dice):
    position = Position("+allies-smoke-screen", Houston="C-3", Evertsen="C-3", Mogami="C-4")
    attack_step(position.battle, 0, MAIN, TORPEDOES)
    assert [event.unit for event in position.events("smoke", "miss")] == ["Houston", "Houston", "Evertsen"]
    for position.sea.turn, lingers in ((1, True), (2, False)):
        clear_smoke(position.sea)
        assert is_hidden(position.sea, position.sector("C-3")) == lingers


def test_an_unarmed_ship_can_lay_smoke():
    position = Position("", {"class.Kinai Maru.smoke_screen": True}, Houston="C-3", Maru="C-5")
    attack_step(position.battle, 1, MAIN, TORPEDOES)
    assert is_hidden(position.sea, position.sector("C-5"))


@pytest.mark.parametrize("blinds", [False, True])
def test_smoke_blocks_sight_through_it(blinds):
    position = Position("", {"smoke.blinds": blinds}, Evertsen="C-3")
    lay_smoke(position.battle, position.index("Evertsen"))
    seen = [
        in_sight(position.sea, position.sector("C-2"), position.sector(one)) for one in ("C-3", "C-4", "E-2")
    ]
    assert seen == [not blinds, False, True]


@pytest.mark.parametrize(
    ("sector", "roll", "escapes"), [("C-4", 4, False), ("C-4", 5, True), ("C-3", 5, False), ("C-3", 6, True)]
)
def test_a_ship_in_smoke_or_fog_may_escape(dice, sector, roll, escapes):
    position = Position("", {"map.fog": "C-3"}, Perth="C-3", Mogami=sector)
    dice[For.ATTACK] = [roll, 6, 6]
    attack(position.battle, position.index("Mogami"), position.index("Perth"), MAIN)
    assert (position["Perth"].pending == 0) == escapes
