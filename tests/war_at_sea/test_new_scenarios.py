"""Scenarios that a designer writes: they play and plot, and their mistakes are named."""

import re
from pathlib import Path

import matplotlib.pyplot as plt
import pytest

import mcsim
from mcsim.games.war_at_sea.board import Board
from tests.war_at_sea.positions import SUNDA

MANUAL = Path(__file__).parents[2] / "docs" / "war-at-sea.md"


def test_the_manuals_scenario_plays(tmp_path):
    file = tmp_path / "duel.yaml"
    file.write_text(re.search(r"```yaml\n(game:.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1])
    results = mcsim.run(file, trials=500, workers=1)
    assert {"allies", "japan"} <= set(results.frame["winner"])
    assert (results.fates["Picket 2 (Screen)"] == "sunk").any()


def test_the_manual_cites_only_real_tests():
    written = "".join(path.read_text("utf-8") for path in Path(__file__).parent.glob("test_*.py"))
    cited = set(re.findall(r"`(test_\w+)`", MANUAL.read_text("utf-8")))
    assert cited and cited <= set(re.findall(r"def (test_\w+)", written))


def test_sectors_are_read_as_people_type_them():
    board = Board(11, 7, a_is_north=False, a_is_offset=False)
    assert board.listed("g7; G 7, g\u20137 ,G-07,") == board.listed("G-7") * 4
    assert board.listed("North Edge") == board.listed("row k")
    assert [board.name(sector) for sector in board.listed("column 2")][::10] == ["A-2", "K-2"]


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"ship.Natori.start": "L-4"}, "L-4 is off the map, which runs from A-1 to K-7"),
        ({"ship.Natori.start": "the bay"}, "expected a sector such as G-7"),
        ({"ship.Natori.start": ""}, "Natori needs a start"),
        ({"map.islands": "G-4"}, "Natori cannot start in G-4, which is an island"),
        ({"map.rows": 26, "map.columns": 30}, "a map may have 300 sectors"),
        ({"force.Transport Force.berths": "A-7, C-1"}, "no berth left for Hatsuyuki"),
        ({"force.Allied Force.zone": "A-1", "stacking": 1}, "Perth may find no room in A-1"),
        ({"class.Myoko.main": "10/10/9/7/5"}, "such as 5/5/4/-"),
        ({"class.Myoko.main": "5/5/2004"}, "up to 24 dice"),
        ({"class.Myoko.extended_range": 2}, "expected 4 or 5"),
        ({"counters.Escort Force.Yukikaze": 18}, "at most 32 ships"),
        ({"initiative.first_turn": "both"}, "cannot be both"),
        ({f"ship.{name}.present": False for name in ("Houston", "Perth", "Evertsen")}, "Each side needs one"),
    ],
)
def test_mistakes_are_named(values, message):
    with pytest.raises(mcsim.McsimError, match=message):
        mcsim.load(SUNDA).with_values(values)


def test_the_largest_and_longest_game_fits():
    values = {"counters.Escort Force.Myoko": 17, "map.rows": 20, "map.columns": 15, "turns": 99}
    values |= {"class.USS Baltimore.armor": 30, "class.USS Baltimore.vital": 30}
    values |= {
        "class.USS Baltimore.torpedo_defense": 8,
        "class.USS Baltimore.main": "1",
        "class.Myoko.speed": 3,
    }
    replay = mcsim.run(mcsim.load(SUNDA).with_values(values), trials=20, workers=1).replay(0)
    assert replay.outcome["turns_played"] == replay.events["turn"].max() == 99


def test_spare_berths_go_unused():
    scenario = mcsim.load(SUNDA).with_values({"force.Transport Force.berths": "anywhere, " * 4})
    events = mcsim.run(scenario, trials=1).replay(0).events
    assert events.query("event == 'set_up'")["hex"].iloc[1] == "A-1"


def test_a_side_may_arrive_after_play_begins():
    results = mcsim.run(mcsim.load(SUNDA).without("Houston", "Perth"), trials=50, workers=1)
    assert (results.fates["Evertsen"] != "absent").all()


def test_a_replay_is_drawn_on_the_scenarios_own_map():
    ax = mcsim.run("war-at-sea/the-narrows", trials=1).replay(0).plot()
    islands = [text.get_position() for text in ax.texts if text.get_text() == "island"]
    assert islands == [(3.5, 4), (3, 5), (6, 5), (8.5, 8)]
    assert len(ax.collections[0].get_paths()) == 9 * 8
    assert ax.yaxis.get_major_formatter()(4) == "D" and ax.yaxis_inverted()
    plt.close(ax.figure)
