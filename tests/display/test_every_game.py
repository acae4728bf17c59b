"""Every shipped game draws and reports, alone and beside the others."""

import matplotlib.pyplot as plt
import pytest

import mcsim
from tests.display.reading import Parsed


@pytest.fixture(scope="module")
def games():
    firsts = mcsim.scenarios().drop_duplicates("game").index
    return mcsim.compare(list(firsts), trials=20)


def test_each_game_has_a_timeline_and_a_map_lettered_as_its_log_is(games):
    for label, results in games.results.items():
        replay = results.replay(0)
        assert replay.plot(kind="timeline").get_yticklabels(), label
        placed, ax = replay.events.dropna(subset=["x", "y"]), replay.plot()
        for name, x, y in placed[["hex", "x", "y"]].drop_duplicates().to_numpy():
            column, row = ax.xaxis.get_major_formatter()(x), ax.yaxis.get_major_formatter()(y)
            assert name.replace("-", "") in (column + row, row + column), label
        plt.close("all")


def test_games_with_different_metrics_share_a_report(games, tmp_path):
    page = Parsed(mcsim.report(games, out=tmp_path / "games.html").read_text(encoding="utf-8"))
    assert page.text.count("against the baseline") == len(games.results) - 1
    assert any("Japanese ships lost" in image["alt"] for image in page.named("img"))
