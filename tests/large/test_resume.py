import errno
import json
import shutil
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest
from pandas.testing import assert_frame_equal

import mcsim
import tests.toy
from mcsim.storage.folders import LOCK
from tests.large.processes import started

TRIALS = 450
SPOT_CHECKED = set(range(20))


def run(folder, **changes):
    return mcsim.run("toy/duel", **{"trials": TRIALS, "seed": 1, "workers": 2, "out": folder} | changes)


def files(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name != LOCK)
    return {str(path.relative_to(folder)): path.read_bytes() for path in found}


def stalled_run(folder):
    """The command line, stuck after writing two parts."""
    line = f"run toy/duel -n {TRIALS} --seed 1 --workers 1 --out".split()
    return started("mcsim", 250, *line, folder, stderr=subprocess.PIPE)


@pytest.fixture
def unbroken(toy, tmp_path):
    run(tmp_path / "unbroken")
    return files(tmp_path / "unbroken")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "run"


def test_streaming_writes_what_saving_does(unbroken, folder):
    in_memory = run(None)
    in_memory.save(folder)
    assert files(folder) == unbroken and len(unbroken) == 6
    assert_frame_equal(pd.read_parquet(folder)[in_memory.frame.columns], in_memory.frame)


def test_a_writer_keeps_others_out_until_it_is_killed(unbroken, folder, played, capsys):
    with stalled_run(folder) as (child, said):
        assert said == "stalled"
        before = files(folder)
        for write in (lambda: run(folder), lambda: run(None).save(folder)):
            with pytest.raises(mcsim.McsimError, match="still writing"):
                write()
        assert files(folder) == before
        child.kill()
    (folder / f".{'a' * 32}.tmp").write_bytes(b"half a part")
    with pytest.raises(mcsim.McsimError, match=r"part-000002.parquet is missing, so the run is unfinished"):
        mcsim.read_results(folder)
    played.clear()
    run(folder)
    assert files(folder) == unbroken
    assert played == SPOT_CHECKED | set(range(200, TRIALS))
    assert "Resuming: 200 of 450" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_stops_cleanly_and_the_run_resumes(unbroken, folder):
    with stalled_run(folder) as (child, _):
        child.send_signal(signal.SIGINT)
        assert child.wait(30) == 130
        assert child.stderr.read().strip() == "Interrupted."
    run(folder)
    assert files(folder) == unbroken


@pytest.mark.filterwarnings("error")
def test_a_full_disk_leaves_whole_parts_and_the_run_resumes(unbroken, folder, monkeypatch):
    write = Path.write_bytes

    def filling(path, content):
        if (folder / "part-000001.parquet").exists():
            write(path, content[:100])
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, content)

    with monkeypatch.context() as patch, pytest.raises(mcsim.McsimError, match="No space left"):
        patch.setattr(Path, "write_bytes", filling)
        run(folder)
    assert len(files(folder)) == 3 and files(folder).items() <= unbroken.items()
    run(folder)
    assert files(folder) == unbroken


@pytest.mark.parametrize("damage", ["empty", "cut short", "footer", "another part", "another run's"])
def test_only_a_damaged_part_is_played_again(unbroken, folder, tmp_path, played, capsys, damage):
    run(tmp_path / "other", seed=2)
    shutil.copytree(tmp_path / "unbroken", folder)
    name = "part-000002.parquet"
    spoilt = {
        "empty": b"",
        "cut short": unbroken[name][:-1],
        "footer": unbroken[name].replace(b"allies_vp", b"allies_vq"),
        "another part": unbroken["part-000001.parquet"],
        "another run's": files(tmp_path / "other")[name],
    }
    (folder / name).write_bytes(spoilt[damage])
    with pytest.raises(mcsim.McsimError, match=f"{name} is damaged"):
        mcsim.read_results(folder)
    played.clear()
    run(folder)
    assert files(folder) == unbroken and played == SPOT_CHECKED | set(range(200, 300))
    assert f"{name} is damaged" in capsys.readouterr().err


def test_a_folder_with_no_seals_is_still_mended(toy, folder):
    expected = run(folder).frame
    manifest = json.loads((folder / "_manifest.json").read_text())
    del manifest["run_id"]
    (folder / "_manifest.json").write_text(json.dumps(manifest))
    (folder / "part-000001.parquet").write_bytes(b"PAR1")
    assert_frame_equal(run(folder).frame, expected)


@pytest.mark.parametrize("announced", [True, False])
def test_resuming_under_changed_rules_is_refused(toy, folder, monkeypatch, announced):
    run(folder)
    (folder / "part-000003.parquet").unlink()
    before = files(folder)
    if announced:
        monkeypatch.setattr(tests.toy, "GAME", replace(tests.toy.GAME, rules_version=2))
    else:
        monkeypatch.setattr(tests.toy, "GAME", tests.toy.EDITED)
    with pytest.raises(mcsim.McsimError, match=r"different run.*rules"):
        run(folder)
    assert files(folder) == before


def test_a_comparison_resumes(toy, folder, played):
    mcsim.compare("toy", trials=250, out=folder)
    whole = files(folder)
    shutil.rmtree(folder / "2-toy-long-duel")
    with pytest.raises(mcsim.McsimError, match="no results for toy/long-duel"):
        mcsim.read_results(folder)
    (folder / "1-toy-duel" / "part-000002.parquet").unlink()
    mcsim.compare("toy", trials=250, out=folder)
    assert files(folder) == whole
