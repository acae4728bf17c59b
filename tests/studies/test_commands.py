import json
from pathlib import Path

import pandas as pd
import pytest

LINES = {
    "batch cases.csv": ("differences", "difference_low"),
    "sweep toy/duel -f turns=2..6:2 -f osprey=no,yes": ("effects", "osprey"),
    "robustness toy/duel toy/duel+osprey --points 8": ("share_positive", "effect"),
    "history fought.yaml": ("one_in", "percentile"),
    "explain fought.yaml --by Hiryu": ("examples", "explained"),
}


@pytest.mark.parametrize("line", LINES)
def test_each_study_prints_exports_and_draws(cli, fought, line):
    Path("cases.csv").write_text("scenario,label,turns\ntoy/duel,=1+1,\ntoy/duel,$short$,2")
    key, column = LINES[line]
    assert "95%" in cli(f"{line} -n 40 --export a.xlsx --figure a.svg").out
    assert column in pd.read_excel("a.xlsx") and "<svg" in Path("a.svg").read_text()
    assert key in json.loads(cli(f"{line} -n 40 --json").out)
    refusal = cli(f"{line} --export a.xlsx", code=2)
    assert "already exists" in refusal.err and not refusal.out


def test_set_lies_under_a_batchs_own_cells(cli):
    Path("cases.csv").write_text("scenario,vp.handicap.allies\ntoy/duel,\ntoy/duel,10")
    moves = json.loads(cli("batch cases.csv -n 20 --set vp.handicap.allies=3 --json").out)["differences"]
    assert next(row["difference"] for row in moves if row["metric"] == "margin") == 7


def test_history_reads_saved_results(cli, fought):
    cli("run fought.yaml -n 50 --out saved")
    assert cli("history saved").out == cli("history fought.yaml -n 50").out
    assert "leave out" in cli("history saved --seed 1", code=2).err
