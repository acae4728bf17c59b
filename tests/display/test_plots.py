import matplotlib.pyplot as plt
import numpy as np
import pytest

import mcsim


@pytest.fixture
def pair(toy):
    return mcsim.compare([toy, toy.with_options("osprey")], trials=200, workers=1)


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
    comparison.plot().figure.canvas.draw()
    figure = comparison.plot(kind="means").figure
    figure.canvas.draw()
    means = comparison.summary().query("metric == 'island_captured'")["mean"]
    assert len(figure.axes) == 3
    assert [bar.get_width() for bar in figure.axes[1].patches] == list(means)
    assert "differ in length" in comparison.plot("margin").figure.get_supxlabel()


def test_histograms_side_by_side_share_their_bars(pair):
    first, second = pair.rescore({"vp.hit": 9}).plot(kind="histogram").figure.axes
    assert {bar.get_x() for bar in first.patches} == {bar.get_x() for bar in second.patches}
    assert first.get_xlim() == second.get_xlim()


def test_a_cumulative_curve_gives_the_share_at_or_below(pair):
    ax = pair.plot(kind="cumulative")
    for line, results in zip(ax.lines, pair.results.values(), strict=False):
        for value, share in line.get_xydata():
            assert share == pytest.approx((results.frame["margin"] <= value).mean())
    assert [text.get_text() for text in ax.get_legend().texts] == ["A duel", "A duel, +osprey"]


def test_a_forest_plot_draws_each_difference_and_its_interval(pair):
    ax = pair.plot("allies_win", kind="differences", baseline="toy/duel+osprey")
    row = pair.differences("toy/duel+osprey").set_index("metric").loc["allies_win"]
    dot = next(line for line in ax.lines if line.get_label() == "Allied wins")
    assert list(dot.get_xdata()) == pytest.approx([100 * row["difference"]])
    assert ax.collections[0].get_segments()[0][:, 0] == pytest.approx([100 * row["low"], 100 * row["high"]])
    assert "Difference from A duel, +osprey" in ax.figure.get_suptitle()


@pytest.mark.parametrize(
    ("asked", "counted"),
    [
        (None, "fleet_carriers"),
        ("Fleet carriers", "fleet_carriers"),
        ("carriers", "carriers"),
        ("allies_carriers_lost", "carriers"),
        ("ships", "ships"),
    ],
)
def test_the_loss_grid_has_japan_across_and_the_allies_up(results, asked, counted):
    ax, frame = results.plot(asked, kind="losses"), results.frame
    for (allies, japan), share in np.ndenumerate(ax.collections[0].get_array().filled(0)):
        both = (frame[f"allies_{counted}_lost"] == allies) & (frame[f"japan_{counted}_lost"] == japan)
        assert share == pytest.approx(both.mean())
    assert ax.get_xlabel() == f"Japanese {counted.replace('_', ' ')} lost"


@pytest.mark.parametrize(
    ("absent", "counted"),
    [
        ([], "fleet carriers"),
        (["Eagle", "Hiryu"], "carriers"),
        (["Eagle", "Hiryu", "Crane", "St. Elmo"], "ships"),
    ],
)
def test_figures_lead_with_the_largest_ships_that_take_part(toy, absent, counted):
    comparison = mcsim.compare([toy.without(*absent), toy.without(*absent, "Picket 1 (Red)")], trials=200)
    assert comparison.plot(kind="losses").get_xlabel() == f"Japanese {counted} lost"
    drawn = comparison.plot(kind="differences")
    assert f"Japanese {counted} lost" in [line.get_label() for line in drawn.lines]


def test_fates_are_drawn_for_the_ships_asked_for(results, pair):
    ax = results.plot(kind="fates", ships=["hiryu"])
    shares = [(results.fates["Hiryu"] == fate).mean() for fate in ("sunk", "crippled", "damaged", "unharmed")]
    assert [bar.get_width() for bar in ax.patches] == pytest.approx(shares)
    first, second = pair.plot(kind="fates", ships="CV").figure.axes
    assert [label.get_text() for label in first.get_yticklabels()] == [
        "Eagle · CV",
        "Osprey · CV",
        "Hiryu · CV",
    ]
    assert "Not present" in [text.get_text() for text in first.texts]
    assert "Not present" not in [text.get_text() for text in second.texts]


@pytest.mark.parametrize("kind", ["histogram", "cumulative", "losses", "fates"])
def test_every_kind_draws_on_the_axes_given_even_for_one_trial(toy, kind):
    figure, ax = plt.subplots()
    assert mcsim.run(toy, trials=1).plot(kind=kind, ax=ax) is ax
    figure.canvas.draw()
    assert plt.get_fignums() == [figure.number]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"kind": "fate"}, "Did you mean 'fates'"),
        ({"kind": "fates", "metric": "margin"}, "takes no metric"),
        ({"kind": "losses", "metric": "margin"}, "fleet_carriers, carriers, ships"),
        ({"ships": "CV"}, "only to kind='fates'"),
        ({"kind": "fates", "ships": "Hiru"}, "Did you mean 'Hiryu'"),
        ({"kind": "cumulative", "metric": "winner"}, "not a number"),
        ({"metric": ["margin", "allies_win"]}, "all shares of battles, or all means"),
        ({"baseline": "toy/duel"}, "only to kind='differences'"),
    ],
)
def test_a_plot_that_cannot_be_drawn_says_why(pair, arguments, message):
    with pytest.raises(mcsim.McsimError, match=message):
        pair.plot(**arguments)


def test_nothing_to_plot_is_an_error(results):
    with pytest.raises(mcsim.McsimError, match="no trials"):
        results.given("margin > 1000").plot()
    with pytest.raises(mcsim.McsimError, match="Did you mean 'margin'"):
        results.plot("margn")
