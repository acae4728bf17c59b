import matplotlib.pyplot as plt
import pytest

import mcsim


@pytest.fixture(autouse=True)
def _close_figures():
    yield
    plt.close("all")


@pytest.mark.parametrize("column", ["margin", "japan_carriers_lost", "ended_by", "island_captured"])
def test_a_histogram_accounts_for_every_battle(results, column):
    ax = results.rescore({"vp.hit": 0.3}).plot(column)
    assert sum(bar.get_height() for bar in ax.patches) == pytest.approx(1)


def test_whole_numbers_get_a_bar_each(results):
    _, ax = plt.subplots()
    assert results.plot("japan_carriers_lost", ax=ax) is ax
    assert {round(bar.get_center()[0], 6) for bar in ax.patches} == {0, 1, 2}


def test_a_comparison_draws_its_means_and_takes_labels_as_text(toy):
    comparison = mcsim.compare({r"$\nonsense$": toy, "long": "toy/long-duel"}, trials=50)
    figure = comparison.plot().figure
    figure.canvas.draw()
    means = comparison.summary().query("metric == 'island_captured'")["mean"]
    assert len(figure.axes) == 3
    assert [bar.get_width() for bar in figure.axes[1].patches] == list(means)
    assert "differ in length" in comparison.plot("margin").figure.get_supxlabel()


def test_a_replay_draws_tracks_and_names_what_sank(results):
    replay = results.replay(results.given("Hiryu == 'sunk'").frame["trial"].iloc[0])
    ax = replay.plot()
    track = replay.events.query("event == 'move' and unit == 'Blue'")[["x", "y"]].to_numpy().tolist()
    assert track in [line.get_xydata().tolist() for line in ax.lines]
    assert any("Hiryu" in text.get_text() for text in ax.texts)


def test_a_game_without_a_map_gets_a_timeline(toy):
    ax = mcsim.run(toy.with_values({"charted": False}), trials=1).replay(0).plot()
    assert ax.get_xlabel() == "Turn" and "Attack" in [label.get_text() for label in ax.get_yticklabels()]


def test_nothing_to_plot_is_an_error(results):
    with pytest.raises(mcsim.McsimError, match="no trials"):
        results.given("margin > 1000").plot()
    with pytest.raises(mcsim.McsimError, match="Did you mean 'margin'"):
        results.plot("margn")
