"""The user's own games: how they are read, and whether they fit."""

import json

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import mcsim

CLEAN = "winner,margin,japan_ships_lost,island_captured\nallies,9.5,3,no\njapan,-1.25,0,yes\njapan,-4,,no\n"
AS_SAVED = {
    "german": "Winner;Margin;Japan ships lost;Island captured\r\n"
    "Allies;9,5;3;FALSCH\r\nJAPAN;-1,25;0;WAHR\r\nJapan;-4;;FALSCH\r\n",
    "diary": "Our games\n\nGame,Date,winner,margin,japan_ships_lost,island_captured,Notes\n"
    "1,3 May,allies,9.5,3.0,0,close\n\n2,4 May,japan,-1.25,0,1,\n"
    "4,9 May,japan,-4,n/a,0,=1+1\n",
}


@pytest.fixture
def sheet(tmp_path):
    def write(text):
        (tmp_path / "games.csv").write_bytes(text.encode("utf-8-sig"))
        return tmp_path / "games.csv"

    return write


def test_averages_pass_over_blank_cells(results, sheet):
    frame = mcsim.history(results, records=sheet(CLEAN)).frame.set_index("metric")
    facts = ["winner=japan", "margin", "japan_ships_lost", "island_captured"]
    assert list(frame["actual"][facts]) == pytest.approx([2 / 3, 4.25 / 3, 1.5, 1 / 3])
    assert frame["mean"]["margin"] == pytest.approx(results.frame["margin"].mean())


@pytest.mark.parametrize("form", [*AS_SAVED, "xlsx", "frame"])
def test_a_sheet_reads_the_same_however_it_was_saved(results, sheet, tmp_path, form):
    clean, records = mcsim.history(results, records=sheet(CLEAN)), pd.read_csv(tmp_path / "games.csv")
    if form == "xlsx":
        with pd.ExcelWriter(tmp_path / "games.xlsx") as book:
            pd.DataFrame({"Read me": ["Played in May"]}).to_excel(book, sheet_name="Notes", index=False)
            records.iloc[:, ::-1].to_excel(book, index=False)
        records = tmp_path / "games.xlsx"
    records = sheet(AS_SAVED[form]) if form in AS_SAVED else records
    assert_frame_equal(mcsim.history(results, records=records).games, clean.games)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("winner,margn\njapan,3\n", "column 'margn'.*'margin'"),
        ("winner,margin\njapan,3\nalies,2\n", "line 3, cell A3.*'allies'"),
        ("margin,japan_ships_lost\n1,2.5\n", "cell B2.*whole number"),
        ("margin,japan_ships_lost\n1,-2\n", "cell B2.*out of range"),
        ("margin;winner\n1.000;japan\n", "could mean"),
        ("japan_ships_lost,Japan ships lost\n1,2\n", "same column"),
        ("winner,margin\n", "from 1 to"),
        ("winner,notes\n,rained off\n", "tell nothing"),
        ("scenario,margin\ntoy/long-duel,3\n", "tell nothing of toy/duel"),
    ],
)
def test_a_fault_is_named_by_its_cell(results, sheet, text, message):
    with pytest.raises(mcsim.McsimError, match=message):
        mcsim.history(results, records=sheet(text))


def test_one_sheet_may_hold_several_scenarios(toy, results):
    games = mcsim.compare([toy, "toy/long-duel"], trials=6, seed=5).frame[["scenario", "margin"]]
    found = mcsim.history(results, records=games)
    assert len(found.games) == 6 and "left out: 6, of toy/long-duel" in " ".join(found.notes)
    fit = mcsim.calibrate([toy, "toy/long-duel"], records=games, points=50)
    assert list(fit.facts["actual"]) == pytest.approx(
        list(games.groupby("scenario", observed=True)["margin"].mean())
    )
    with pytest.raises(mcsim.McsimError, match="column 'scenario'"):
        mcsim.calibrate([toy, "toy/long-duel"], records=games[["margin"]])


def test_the_models_own_games_seldom_fail_to_fit_and_anothers_do(toy):
    results, columns = (
        mcsim.run(toy, trials=4000),
        ["winner", "margin", "japan_ships_lost", "allies_air_lost"],
    )
    own = mcsim.run(toy, trials=2000, seed=1).frame[columns]
    fits = [mcsim.history(results, records=own[first : first + 10]).fits for first in range(0, 2000, 10)]
    assert 0.95 - 3 * (0.05 * 0.95 / 200) ** 0.5 < sum(fits) / 200 < 1
    other = mcsim.history(
        results, records=mcsim.run(toy.with_values({"class.Fleet.guns": 1}), trials=30).frame[columns]
    )
    assert not other.fits and "do not fit" in other.verdict and str(other).endswith(").")


def test_a_whole_frame_will_do_and_an_impossible_cell_is_pointed_out(toy, results):
    games = mcsim.run(toy, trials=8, seed=3).frame
    assert mcsim.history(results, records=games).fits and len(
        mcsim.calibrate(toy, records=games, points=200).sets
    )
    assert "beyond every battle" in mcsim.history(results, records={"japan_ships_lost": [1, 30]}).notes[0]


def test_the_commands_take_a_sheet(toy, sheet, run_line):
    sheet(CLEAN)
    printed = json.loads(run_line("history toy/duel --records games.csv -n 200 --json", 0).out)
    assert printed["fits"] == (printed["share"] >= 0.05) and len(printed["facts"]) == 6
    assert "3 recorded games" in run_line("calibrate toy/duel --records games.csv --points 50", 0).out
    assert "not both" in run_line("history toy/duel --records games.csv --against toy/duel", 2).err
