import numpy as np
import pytest
from pandas.testing import assert_frame_equal

import mcsim

TABLE = {"vp.air.Fighter": 0.25, "vp.handicap.japan": 2, "vp.sunk.Osprey": 9, "vp.level.major": 10}


def test_the_lines_add_up_to_the_scores(battles):
    results = battles.rescore(TABLE)
    totals = mcsim.points(results).frame.sum()
    means = results.frame[["allies_vp", "japan_vp", "margin"]].mean()
    assert list(totals[["allies", "japan", "mean", "variance_share"]]) == pytest.approx([*means, 1])


def test_each_line_matches_a_rescoring_without_it(battles):
    results = battles.rescore(TABLE)
    lines, frame = mcsim.points(results).frame, results.frame
    assert len(lines) == 8
    for name, line in lines.iterrows():
        without = results.rescore({name: 0}).frame
        assert line["decides"] == pytest.approx((without["winner"] != frame["winner"]).mean())
        if not name.startswith("vp.air"):
            net = frame["margin"] - without["margin"]
            share = np.cov(net, frame["margin"])[0, 1] / frame["margin"].var()
            assert (line["mean"], line["variance_share"]) == pytest.approx((net.mean(), share))


def test_lines_that_never_matter(battles):
    found = mcsim.points(
        battles.rescore({"vp.sunk.Osprey": 9, "vp.draw_band": 1.5, "vp.handicap.japan": 0.1})
    )
    assert sorted(found.never_matter) == ["vp.handicap.japan", "vp.sunk.Osprey"]
    assert found.notes[:2] == [
        "Never scored: vp.sunk.Osprey.",
        "Scored, but never changed a result: vp.handicap.japan.",
    ]


def test_one_trial_has_no_variance_to_share(toy):
    found = mcsim.points(toy, trials=1)
    assert not found.frame["variance_share"].any()
    assert len(found.plot().figure.axes) == 3


@pytest.mark.parametrize("name", ["table.csv", "table.xlsx"])
def test_a_whole_table_from_a_sheet_equals_a_fresh_run(battles, tmp_path, name):
    table = battles.scenario.with_values({**TABLE, "vp.draw_band": 3}).parameters.filter(like="vp.", axis=0)
    mcsim.export(table, tmp_path / name)
    fresh = mcsim.run(battles.scenario.with_values(tmp_path / name), trials=len(battles), seed=battles.seed)
    assert_frame_equal(battles.rescore(tmp_path / name).frame, fresh.frame, check_exact=True)
    assert {"allies major", "japan sudden", "draw"} <= set(fresh.frame["victory_level"])
