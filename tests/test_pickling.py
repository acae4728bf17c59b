"""Whatever a public function returns can go to another process, or into joblib's cache."""

import pickle
import subprocess
import sys

import joblib
import pytest
from pandas.testing import assert_frame_equal

import mcsim
from mcsim.storage import runs as storage

GAMES = ["midway/american-plan", "flat-top/G1", "kido-butai/midway", "war-at-sea/sunda-strait"]
VARIANTS = [
    ("midway/american-plan+saratoga", "Hornet", "no-yorktown"),
    ("flat-top/midway+random", "Kaga", "torpedoes"),
    ("kido-butai/midway+random-targets", "Hornet", "us-damage-control"),
    ("war-at-sea/sunda-strait+house-rules", "Perth", "darkness"),
]
STUDIES = {
    "run": lambda name: mcsim.run(name, trials=20).given("margin != 0.5").rescore({"vp.handicap.japan": 1}),
    "replay": lambda name: mcsim.run(name, trials=2).replay(1),
    "compare": lambda name: mcsim.compare([name, name], trials=20),
    "sweep": lambda name: mcsim.sweep(name, {"vp.handicap.japan": [0, 5]}, trials=20),
    "robustness": lambda name: mcsim.robustness(name, parameters="doctrine.*", points=4, trials=5),
    "history": lambda name: mcsim.history(mcsim.run(name, trials=20)),
    "games": lambda name: mcsim.history(mcsim.run(name, trials=20), records={"margin": [1, 5]}),
    "calibrate": lambda name: mcsim.calibrate(name, parameters="doctrine.*", points=10, trials=2),
    "explain": lambda name: mcsim.explain(mcsim.run(name, trials=20)),
    "points": lambda name: mcsim.points(name, trials=20),
    "best_play": lambda name: mcsim.best_play(name, allies=["default"], trials=20),
    "balance": lambda name: mcsim.balance(name, trials=20),
    "best_response": lambda name: mcsim.best_response(name, side="japan", budget=2_000),
}


def copy_of(anything):
    return pickle.loads(pickle.dumps(anything))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("study", STUDIES)
def test_a_result_pickles_before_and_after_it_is_shown(study, name):
    found = STUDIES[study](name)
    assert str(copy_of(found)) == str(found) == str(copy_of(found))


def test_so_do_the_results_of_searches():
    name = "kido-butai/midway"
    fit = mcsim.balance(name, adjust="turns", bounds=(10, 11), search=True, budget=10_000, trials=50)
    for found in (fit, mcsim.playtest(name, budget=10_000, trials=50)):
        assert str(copy_of(found)) == str(found)


@pytest.mark.parametrize("trials", [20, 120])
def test_so_do_saved_results_and_their_replays(tmp_path, monkeypatch, trials):
    monkeypatch.setattr(storage, "PART_TRIALS", 50)
    for results in (
        mcsim.run("kido-butai/midway", trials=trials, out=tmp_path),
        mcsim.read_results(tmp_path),
    ):
        replay = results.replay(7)
        assert str(copy_of(results).replay(7)) == str(copy_of(replay)) == str(replay)
        assert_frame_equal(copy_of(results).frame, results.frame)


def test_an_error_reads_the_same_in_another_process(results, tmp_path):
    results.save(tmp_path)
    (tmp_path / "part-000000.parquet").unlink()
    with pytest.raises(mcsim.McsimError) as caught:
        mcsim.read_results(tmp_path)
    assert str(copy_of(caught.value)) == str(caught.value)


@pytest.mark.parametrize("name", GAMES)
def test_joblibs_cache_knows_a_scenario_that_has_been_played(name, tmp_path):
    scenario, run = (
        mcsim.load(name).with_values({"vp.handicap.japan": 1}),
        joblib.Memory(tmp_path, verbose=0).cache(mcsim.run),
    )
    first = run(scenario, trials=20)
    assert str(first) and run.check_call_in_cache(scenario, trials=20)
    assert_frame_equal(run(scenario, trials=20).frame, first.frame)


def edited(name, ship):
    return mcsim.load(name).without(ship).with_values({"vp.handicap.japan": 7})


def played(scenario):
    return mcsim.run(scenario, trials=6, seed=2, workers=1)


@pytest.mark.parametrize(("name", "ship", "option"), VARIANTS)
def test_a_scenario_comes_back_equal_and_still_varies(name, ship, option):
    scenario = edited(name, ship)
    copy = pickle.loads(pickle.dumps(scenario))
    assert copy == scenario and copy.name == scenario.name
    assert_frame_equal(played(copy.with_options(option)).frame, played(scenario.with_options(option)).frame)
    with pytest.raises(mcsim.McsimError, match="unknown ship"):
        copy.without("Bismarck")


@pytest.mark.parametrize(("name", "ship"), [variant[:2] for variant in VARIANTS])
def test_results_come_back_whole_before_and_after_they_are_read(name, ship):
    results = played(edited(name, ship))
    unread = pickle.dumps(results)
    chosen, story = results.given("trial > 1"), str(results.replay(3))
    for copy in map(pickle.loads, (unread, pickle.dumps(results))):
        assert_frame_equal(copy.frame, results.frame)
        assert_frame_equal(copy.fates, results.fates)
        assert str(copy) == str(results) and str(copy.replay(3)) == story
    assert str(pickle.loads(pickle.dumps(chosen))) == str(chosen)


def test_another_process_reads_them():
    runs = [played(edited(name, ship)) for name, ship, _ in VARIANTS]
    script = "import pickle, sys; print([run.frame.margin.tolist() for run in pickle.load(sys.stdin.buffer)])"
    child = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps(runs), capture_output=True, check=True
    )
    assert child.stdout.decode().strip() == str([run.frame["margin"].tolist() for run in runs])
