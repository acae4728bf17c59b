"""A report says what was run, and holds all that it takes to run that again somewhere else."""

import json
from base64 import b64decode
from pathlib import Path

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal
from ruamel.yaml import YAML

import mcsim
from mcsim.reporting.methods import citation
from mcsim.scenario.own_files import OwnFiles
from tests.display.reading import MARKUP, Parsed

MINE = f"# {MARKUP}\nextends: ../base.yaml\ntitle: Mine\noptions: {{short: {{parameters: {{turns: 2}}}}}}\n"
BASE = """extends: toy/duel
parameters:
  class.Fleet.guns: {value: 9, low: 5, high: 11, basis: sourced, source: My notes}
"""


@pytest.fixture
def mine(toy, tmp_path, monkeypatch):
    (tmp_path / "home/work").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "home")
    Path("base.yaml").write_text(BASE, encoding="utf-8")
    Path("work/mine.yaml").write_text(MINE, encoding="utf-8")
    return "work/mine.yaml"


@pytest.fixture
def rerun(tmp_path, monkeypatch):
    """Report on a subject once its files have gone, and run the page's code from its files alone."""

    def again(subject):
        for file in (tmp_path / "home").rglob("*.*"):
            file.unlink()
        page = Parsed(mcsim.report(subject, out=tmp_path / "page.html").read_text(encoding="utf-8"))
        (tmp_path / "away").mkdir()
        monkeypatch.chdir(tmp_path / "away")
        for name, text in page.by_id.items():
            if name.startswith("file:"):
                file, content = Path(name.removeprefix("file:").removesuffix(".base64")), text[1:].encode()
                file.parent.mkdir(exist_ok=True)
                file.write_bytes(b64decode(content) if name.endswith(".base64") else content)
        exec(page.by_id["code"], found := {})
        assert "will not give the same" not in page.text
        return page, found

    return again


def test_the_users_files_are_in_the_report_as_they_were_played(mine, rerun):
    played = mcsim.compare([mine, f"{mine}+short"], trials=30, seed=4)
    page, found = rerun(played)
    assert page.by_id["file:work/mine.yaml"] == f"\n{MINE}" and not page.named("script")
    assert str(found["comparison"]) == str(played) and page.cells("My notes") == [["sourced", "1"]]


def test_saved_results_keep_them_and_the_version(mine, rerun, tmp_path):
    played = mcsim.run(mine, trials=30, out=tmp_path / "saved")
    assert json.loads((tmp_path / "saved/_manifest.json").read_bytes())["mcsim_version"] == mcsim.__version__
    assert_frame_equal(rerun(tmp_path / "saved")[1]["results"].frame, played.frame)


def test_a_file_edited_between_two_uses_is_given_twice(mine, rerun):
    before = mcsim.load(mine)
    Path("base.yaml").write_text(BASE.replace("value: 9", "value: 6"), encoding="utf-8")
    played = mcsim.compare({"before": before, "after": mine}, trials=30)
    assert_frame_equal(rerun(played)[1]["comparison"].frame, played.frame)


def test_ranges_from_a_values_file_and_values_held_fixed_are_kept(mine, rerun):
    Path("book.csv").write_text("name,value,low,high\nclass.Light.guns,5,1,9\n", encoding="utf-8")
    scenario = mcsim.load(mine).with_values("book.csv").with_values({"class.Picket.hull": 2})
    study = mcsim.robustness(scenario, points=30, trials=5, seed=2)
    assert_frame_equal(rerun(study)[1]["study"].values, study.values)


def test_so_are_sheets_that_a_study_was_given(mine, rerun):
    Path("one.csv").write_text("name\tvalue\nturns\t2\n", encoding="utf-8")
    pd.DataFrame({"name": ["turns"], "value": [7]}).to_excel("two.xlsx", index=False)
    study = mcsim.sweep(mine, {"length": ["one.csv", "two.xlsx"]}, trials=20).rescore({"vp.hit": 2})
    assert_frame_equal(rerun(study)[1]["study"].frame, study.frame)


def test_so_is_a_saved_calibration_with_its_games(mine, rerun, tmp_path):
    Path("games.csv").write_text("winner,margin\nallies,4\njapan,\n", encoding="utf-8")
    mcsim.calibrate(mine, records="games.csv", points=60, seed=3, out=tmp_path / "fit")
    study = mcsim.robustness(mine, assumptions=tmp_path / "fit", points=20, trials=5)
    page, found = rerun(study)
    assert_frame_equal(found["study"].frame, study.frame)
    assert "calibration to 2 recorded games" in page.by_id["methods"]


def test_so_is_a_batch_of_unequal_runs(mine, rerun):
    played = mcsim.batch([{"scenario": mine, "trials": 10}, {"scenario": "toy/duel", "trials": 25}])
    assert_frame_equal(rerun(played)[1]["comparison"].frame, played.frame)


def test_so_is_a_position_that_was_never_saved(rerun):
    played = mcsim.run(mcsim.run("kido-butai/midway", trials=3).replay(2).position(turn=4), trials=20)
    assert_frame_equal(rerun(played)[1]["results"].frame, played.frame)


def test_the_methods_tell_what_was_run(toy, tmp_path):
    def methods(**how):
        file = mcsim.report(
            [toy, "toy/long-duel"], trials=70, seed=9, out=tmp_path / "r.html", overwrite=True, **how
        )
        return Parsed(file.read_text(encoding="utf-8")).by_id["methods"]

    assert all(words in methods() for words in ("70 battles", "seed 9", "100 rule sets", "toy/long-duel"))
    assert "were not varied" in methods(assumptions=False) and "rule sets" not in methods(assumptions=False)


def test_saved_files_are_restored_only_inside_a_folder_of_their_own(tmp_path):
    files = OwnFiles("mine.yaml", {str(tmp_path / "mine.yaml"): ""})
    with pytest.raises(mcsim.McsimError, match="not a path"), files.restored():
        pass
    assert not (tmp_path / "mine.yaml").exists()


def test_the_citation_names_this_release_and_no_person():
    cited = YAML(typ="safe").load(Path(__file__).parents[2] / "CITATION.cff")
    assert cited["version"] == mcsim.__version__ and cited["authors"] == [{"name": "The mcsim project"}]
    assert cited["title"] in citation()
