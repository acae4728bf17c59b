import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from pandas.testing import assert_frame_equal, assert_series_equal

import mcsim
import tests.toy
from mcsim.results import intervals, memory
from mcsim.storage import runs as storage

TRIALS = 450


@pytest.fixture
def both(toy, tmp_path):
    """The same run in memory and on disk."""
    mcsim.run(toy, trials=TRIALS, out=tmp_path / "run")
    return mcsim.run(toy, trials=TRIALS), mcsim.read_results(tmp_path / "run")


@pytest.mark.parametrize(
    "view",
    [
        lambda r: r,
        lambda r: r.given("Hiryu != 'unharmed'"),
        lambda r: r.given("trial > 310").rescore({"vp.level.decisive": 9}).given("margin > 0"),
        lambda r: r.given("margin > 1000"),
    ],
    ids=["whole", "given", "chained", "empty"],
)
def test_results_on_disk_answer_as_those_in_memory(both, tmp_path, view):
    held, lazy = map(view, both)
    assert len(lazy) == len(held) and repr(lazy) == repr(held)
    assert_frame_equal(lazy.summary(), held.summary(), check_exact=True)
    assert_frame_equal(lazy.frame, held.frame)
    assert_frame_equal(lazy.fates, held.fates)
    lazy.save(tmp_path / "copy")
    assert_frame_equal(mcsim.read_results(tmp_path / "copy").frame, held.frame)


def test_a_plot_from_disk_has_the_same_bars(both):
    held, lazy = ([bar.get_height() for bar in one.plot("japan_vp").patches] for one in both)
    assert held == lazy and sum(held) == pytest.approx(1)


def test_a_replay_finds_its_part(both, tmp_path):
    held, lazy = both
    lazy.given("margin > 0").save(tmp_path / "subset")
    wins, losses = (held.frame["trial"][(held.frame["margin"] > 0) == won] for won in (True, False))
    assert len(wins) > storage.PART_TRIALS
    for subset in (lazy.given("margin > 0"), mcsim.read_results(tmp_path / "subset")):
        for trial in wins.iloc[[0, 99, 100, -1]]:
            assert_series_equal(subset.replay(trial).outcome, held.frame.loc[trial])
        for trial in (losses.iloc[-1], TRIALS, 10**9):
            with pytest.raises(mcsim.McsimError, match="not among"):
                subset.replay(trial)


@pytest.mark.parametrize("other", ["toy/duel+osprey", "toy/duel"])
def test_blocks_give_the_estimates_of_the_whole(toy, tmp_path, monkeypatch, other):
    lazy = mcsim.compare([toy, other], trials=TRIALS, out=tmp_path)
    found = lazy.summary(), lazy.differences(), lazy.given("margin > 0").differences()
    monkeypatch.setattr(storage, "PART_TRIALS", TRIALS)
    held = mcsim.compare([toy, other], trials=TRIALS)
    expected = held.summary(), held.differences(), held.given("margin > 0").differences()
    for one, same in zip(found, expected, strict=True):
        assert_frame_equal(one, same, rtol=1e-9, atol=1e-12)


@pytest.mark.parametrize("share", [0, 0.002, 0.03, 0.9])
@pytest.mark.parametrize("kind", [bool, int, float])
def test_tallies_keep_the_allowances_for_rare_events(share, kind):
    dice = np.random.default_rng(1)
    before, change = (dice.integers(1, 30, 2_000) * (dice.random(2_000) < share) for _ in range(2))
    before, after = before.astype(kind), (before + change).astype(kind)
    tally, pairs = intervals.Tally(), intervals.PairedTally()
    for block in np.split(np.arange(2_000), [1, 700, 750]):
        tally.add(before[block])
        pairs.add(before[block], after[block])
    assert (tally.mean, tally.sd) == pytest.approx((before.mean(), before.std(ddof=1)))
    assert tally.estimate() == pytest.approx(intervals.estimate(before))
    assert pairs.estimate() == pytest.approx(intervals.paired(before, after))


def test_a_run_too_large_for_memory_works_with_out(toy, tmp_path, monkeypatch):
    monkeypatch.setattr(memory, "machine_memory", lambda: 100_000)
    with pytest.raises(mcsim.McsimError, match=r"out= \(--out"):
        mcsim.run(toy, trials=TRIALS)
    comparison = mcsim.compare("toy", trials=TRIALS, out=tmp_path)
    assert "450 trials" in repr(comparison) and comparison.plot()
    results = comparison.results["toy/duel"]
    assert len(results.given("trial < 10").frame) == 10 and results.plot() and results.replay(449)
    for table in ("frame", "fates"):
        with pytest.raises(mcsim.McsimError, match="a part at a time"):
            getattr(results, table)


def test_ten_times_the_trials_take_no_more_memory(toy, tmp_path, monkeypatch):
    monkeypatch.setattr(storage, "PART_TRIALS", 1_000)

    def peak(trials):
        tracemalloc.start()
        try:
            repr(mcsim.run(toy, trials=trials, workers=1, out=tmp_path / str(trials)))
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    monkeypatch.setattr(tests.toy, "GAME", replace(tests.toy.GAME, chunk=1_000))
    peak(1_001)  # Imports.
    assert peak(20_000) < 1.5 * peak(2_000)


def test_a_part_that_changes_after_opening_is_noticed(both, tmp_path):
    (tmp_path / "run" / "part-000001.parquet").write_bytes(b"")
    with pytest.raises(mcsim.McsimError, match=r"part-000001\.parquet is damaged"):
        both[1].summary()


def test_results_outlive_a_change_of_directory(toy, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    results = mcsim.run(toy, trials=TRIALS, out="here")
    monkeypatch.chdir(tmp_path.parent)
    assert len(results.frame) == TRIALS
