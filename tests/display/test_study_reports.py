import json

import matplotlib.pyplot as plt
import pandas as pd
import pytest

import mcsim
from tests.display.reading import MARKUP, Parsed
from tests.scenario.test_history_section import fought
from tests.victory.conftest import game

__all__ = ["fought", "game"]

# By study: how to make it, a table that its report exports, and where the study keeps that table.
STUDIES = {
    "sweep": (lambda s: mcsim.sweep(s, {"turns": [2, 6]}, trials=60), "effects", lambda x: x.effects()),
    "robustness": (
        lambda s: mcsim.robustness(s, s.with_options("osprey"), points=6, trials=20),
        "points",
        lambda x: x.frame,
    ),
    "history": (lambda s: mcsim.history(mcsim.run(s, trials=60)), "facts", lambda x: x.frame),
    "games": (
        lambda s: mcsim.history(
            mcsim.run(s, trials=60), records={"winner": ["japan", None], "margin": [-3, 4]}
        ),
        "facts",
        lambda x: x.frame,
    ),
    "calibrate": (lambda s: mcsim.calibrate(s, points=50, trials=8), "facts", lambda x: x.facts),
    "explain": (lambda s: mcsim.explain(mcsim.run(s, trials=60), by="Hiryu"), "factors", lambda x: x.frame),
    "points": (lambda s: mcsim.points(s, trials=60), "lines", lambda x: x.frame),
    "best_play": (lambda s: mcsim.best_play(s, trials=60), "ranking", lambda x: x.ranking),
    "balance": (lambda s: mcsim.balance(s, trials=60), "shares", lambda x: x.shares),
    "replay": (lambda s: mcsim.run(s, trials=5).replay(3), "events", lambda x: x.events),
}


@pytest.fixture
def page_of(tmp_path):
    def page(subject, **options):
        file = mcsim.report(subject, out=tmp_path / "study.html", **options)
        return Parsed(file.read_text(encoding="utf-8"))

    return page


@pytest.mark.parametrize("name", STUDIES)
def test_a_report_has_all_that_a_notebook_shows_and_exports_it(fought, page_of, tmp_path, name):
    make, table, kept = STUDIES[name]
    study = make(fought)
    page, notebook = page_of(study, export="csv svg"), Parsed(study._repr_html_())
    assert all(row in page.rows for row in notebook.rows)
    assert page.named("li") and "The toy's rules are made up." in page.text
    assert all(page.cells(assumed) for assumed in fought.parameters.query("basis == 'assumed'").index)
    assert len(list(tmp_path.glob("study-files/*.svg"))) == len(page.named("img")) > 0
    assert not plt.get_fignums()
    numbers = kept(study).select_dtypes("number").reset_index(drop=True)
    written = pd.read_csv(tmp_path / f"study-files/{table}.csv")
    pd.testing.assert_frame_equal(written[list(numbers)], numbers, check_dtype=False)


@pytest.mark.parametrize("name", STUDIES)
def test_the_code_in_a_report_makes_the_same_study(fought, page_of, name):
    study, found = STUDIES[name][0](fought.with_values({"vp.hit": 2.5})), {}
    page = page_of(study)
    exec(page.by_id["code"], found)
    assert str(found[{"replay": "replay", "calibrate": "calibration"}.get(name, "study")]) == str(study)
    assert f"mcsim {mcsim.__version__}" in page.by_id["methods"] and "seed 0" in page.by_id["methods"]
    assert "command" not in page.by_id


def test_the_code_for_a_what_if_keeps_its_conditions_and_its_real_battle(fought, page_of):
    results = mcsim.run(fought.with_options("osprey"), trials=80).given("margin > 0")
    study, found = mcsim.history(results, against=fought), {}
    exec(page_of(study).by_id["code"], found)
    assert str(found["study"]) == str(study)


def test_a_sweeps_findings_name_its_largest_clear_effect(toy, page_of):
    sweep = mcsim.sweep(toy, {"vp.handicap.allies": [0, 1000], "vp.island": [5, 6]}, trials=100)
    lines = page_of(sweep).text.split("Allied wins: from")
    assert lines[0].count("No effect is clear of chance.") == 3
    assert "of vp.handicap.allies at 1000." in lines[1]


def test_a_sweep_of_many_cells_lists_each_value_once(toy, page_of, tmp_path):
    factors = {"turns": [2, 3, 4], "vp.hit": [1, 2, 3], "vp.air": [0, 1, 2], "vp.island": [4, 5, 6]}
    page = page_of(mcsim.sweep(toy, factors | {"osprey": [False, True]}, trials=2), export="csv")
    assert [image["alt"] for image in page.named("img")] == ["Effects on Allied wins"]
    assert "and 138 more" in page.text
    parameters = pd.read_csv(tmp_path / "study-files/parameters.csv")
    assert not parameters.duplicated(["name", "value", "basis"]).any()
    assert set(parameters.query("name == 'turns'")["value"]) == {"2", "3", "4"}


@pytest.mark.parametrize(
    "make",
    [
        lambda s: mcsim.sweep(s, {"turns": [2]}, trials=1),
        lambda s: mcsim.explain(mcsim.run(s, trials=1)),
        lambda s: mcsim.points(s, trials=1),
        lambda s: mcsim.robustness(s, metric="margin", points=3, trials=2),
    ],
    ids=["sweep", "explain", "points", "robustness"],
)
def test_the_smallest_study_has_a_report(toy, page_of, make):
    page = page_of(make(toy))
    assert page.named("li") and " nan" not in page.text


def test_good_play_is_reported_with_its_mixes_and_its_fit(game, page_of, tmp_path):
    play = mcsim.best_play(game, trials=100)
    page = page_of(play)
    assert f"{play.mix['japan'].idxmax()} ({play.mix['japan'].max():.0%})" in page.text
    assert all(page.cells(label) for label in play.matrix.index)
    assert "Shares are under good play" in page_of(mcsim.balance(play), overwrite=True).text


@pytest.mark.parametrize("name", ["sweep", "replay"])
def test_users_text_stays_text(toy, page_of, tmp_path, name):
    file, text = tmp_path / "mine.yaml", json.dumps(MARKUP)
    file.write_text(f"extends: toy/duel\ntitle: {text}\nforces:\n  Red:\n    ships:\n      {text}: Fleet\n")
    sweep = mcsim.sweep({MARKUP: {MARKUP: file, "plain": toy}}, trials=5)
    page = page_of(sweep if name == "sweep" else mcsim.run(file, trials=1).replay(0))
    assert page.text.count(MARKUP) > 2 and not page.named("script")


def test_what_is_no_study_is_refused_by_name(results, page_of, tmp_path):
    refused = {"DataFrame": results.summary(), "NoneType": None, "Results in a list": [results, results]}
    for name, subject in refused.items():
        with pytest.raises(mcsim.McsimError, match=f"cannot report on {name}"):
            page_of(subject)
    with pytest.raises(mcsim.McsimError, match="their own trials"):
        page_of(mcsim.points(results), trials=5)
    assert not list(tmp_path.iterdir())
