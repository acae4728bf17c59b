import numpy as np
import pytest
from pandas.testing import assert_frame_equal

import mcsim
from mcsim.studies.best_play.matrix_game import solve, value_of

IN_PORT = {"doctrine.allies.sails": False}


@pytest.mark.parametrize(
    ("payoffs", "value", "rows", "columns"),
    [
        ([[0, -1, 1], [1, 0, -1], [-1, 1, 0]], 0, [1 / 3] * 3, [1 / 3] * 3),
        ([[3, -1], [-2, 1]], 1 / 7, [3 / 7, 4 / 7], [2 / 7, 5 / 7]),
        # Haywood's Battle of the Bismarck Sea, in days of bombing: both sides go north.
        ([[2, 2], [1, 3]], 2, [1, 0], [1, 0]),
        ([[4, 1, 3]], 1, [1], [0, 1, 0]),
        ([[1, 1], [1, 1]], 1, [1, 0], [1, 0]),
    ],
)
def test_games_with_known_answers(payoffs, value, rows, columns):
    solved = solve(np.array(payoffs, float))
    assert [solved.value, *solved.rows, *solved.columns] == pytest.approx([value, *rows, *columns])


def test_neither_side_gains_by_leaving_its_mix():
    for payoffs in np.random.default_rng(0).random((20, 5, 7)):
        value, rows, columns = solve(payoffs)
        assert ((rows @ payoffs).min(), (payoffs @ columns).max()) == pytest.approx((value, value))
        assert value_of(payoffs) == pytest.approx(value)


def test_doctrines_that_beat_each_other_in_a_circle_are_mixed(game):
    found = mcsim.best_play(game, trials=1_000, seed=4)
    assert list(found.matrix.index) == ["default", "blue-wedge", "blue-ring"]
    winner = mcsim.run(game.with_options("blue-ring", "red-wedge"), trials=1_000, seed=4).frame["winner"]
    share = (winner == "allies").mean() + (winner == "draw").mean() / 2
    assert found.matrix.loc["blue-ring", "red-wedge"] == pytest.approx(share)
    assert [*found.mix["allies"], *found.mix["japan"]] == pytest.approx([1 / 3] * 6)
    assert found.value == pytest.approx(found.matrix.to_numpy().mean())
    assert (found.dominant, found.exploits) == ({"allies": None, "japan": None}, {"allies": [], "japan": []})
    assert len(found.plot().patches) == 9


def test_a_handicap_can_make_staying_in_port_pay(game):
    doctrines = {"fight": "default", "port": IN_PORT}
    fair = mcsim.best_play(game, allies=doctrines, japan=["default"], trials=1_000)
    assert (fair.dominant["allies"], fair.exploits["allies"], fair.survives) == ("fight", [], True)
    table = {"vp.handicap.allies": 9}
    broken = fair.rescore(table)
    assert (broken.dominant["allies"], broken.exploits["allies"], broken.survives) == (
        "port",
        ["port"],
        False,
    )
    assert "port exploits the scoring" in " ".join(broken.notes)
    fresh = mcsim.best_play(game.with_values(table), allies=doctrines, japan=["default"], trials=1_000)
    assert_frame_equal(broken.matrix, fresh.matrix)


def test_a_table_is_fitted_to_good_play_as_brute_force_would(game):
    found = mcsim.best_play(game, allies=["default", "blue-ring"], trials=300)
    values = {points: found.rescore({"vp.handicap.japan": points}).value for points in range(-12, 1)}
    best = min(values, key=lambda points: (round(abs(values[points] - 0.5), 9), -points))
    fit = mcsim.balance(found, bounds=(-12, 0), tolerance=0)
    fresh = mcsim.best_play(game.with_values(fit.values), allies=["default", "blue-ring"], trials=300, seed=1)
    assert fit.values == {"vp.handicap.japan": best}
    assert list(fit.shares.iloc[0][["after", "checked"]]) == pytest.approx([values[best], fresh.value])
    assert dict(fit.plot().lines[0].get_xydata())[best] == pytest.approx(values[best])


def test_good_play_needs_a_larger_handicap_against_a_better_doctrine(solitaire):
    usual, good = (mcsim.balance(solitaire, good_play=flag, target=0.4, trials=500) for flag in (False, True))
    assert good.values["vp.handicap.japan"] < usual.values["vp.handicap.japan"]


def test_a_solitaire_game_ranks_one_sides_doctrines(solitaire):
    found = mcsim.best_play(solitaire, trials=1_000)
    assert list(found.ranking["doctrine"]) == ["red-wedge", "default", "red-ring"]
    assert list(found.ranking["dominated"]) == [False, True, True]
    assert found.ranking["share"][0] == pytest.approx(1 - found.value)
    assert found.dominant == {"allies": None, "japan": "red-wedge"}
    assert [label.get_text() for label in found.plot().get_yticklabels()] == list(found.ranking["doctrine"])


def test_equal_doctrines_do_not_dominate_each_other(game, tmp_path):
    (tmp_path / "mine.csv").write_text("name,value\ndoctrine.japan.formation,1\n")
    japan = ["Red-Wedge", tmp_path / "mine.csv", {"doctrine.japan.formation": 1}]
    found = mcsim.best_play(game, allies="default", japan=japan, trials=200)
    assert list(found.matrix) == ["red-wedge", "mine", "formation=1"]
    assert found.dominant["japan"] is None and not found.ranking["dominated"].any()


def test_a_label_stays_text_in_a_notebook(game):
    page = mcsim.best_play(game, allies={"<b>mine</b>": "default"}, trials=20, japan="default")._repr_html_()
    assert "&lt;b&gt;mine" in page and "<b>" not in page


def test_a_game_without_doctrines_has_its_plain_share(toy):
    found = mcsim.best_play(toy, trials=100)
    assert found.matrix.shape == (1, 1) and "Neither side has a choice" in str(found)


@pytest.mark.parametrize(
    ("allies", "message"),
    [
        (["blue-wedg"], "Did you mean 'blue-wedge'"),
        (["red-ring"], "preset for japan"),
        ([{"vp.sunk": 9}], "sets only doctrine.allies"),
        ([{"doctrine.allies.formation": 7}], "out of range"),
        (IN_PORT, "a label"),
        (["default", "Default"], "two doctrines"),
        ([], "from 1 to 30"),
        ([3], "not int"),
    ],
)
def test_bad_doctrines(game, allies, message):
    with pytest.raises(mcsim.McsimError, match=message):
        mcsim.best_play(game, allies=allies, trials=10)
