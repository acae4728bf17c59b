import matplotlib.pyplot as plt
import numpy as np
import pytest

from mcsim import McsimError, odds


@pytest.fixture(scope="module")
def landings():
    shelling, cargo, stormy = np.ix_([200, 0, 100], [40, 120], [0, 1])
    return odds.invasion(shelling=shelling, cargo=cargo, stormy=stormy, trials=200)


def test_a_heat_map_holds_each_cases_mean_in_its_place(landings):
    ax = odds.plot(landings, "success", kind="heatmap", labels={"cargo": "Cargo VP"})
    for panel, (_, rows) in zip(ax.figure.axes, landings.groupby("stormy"), strict=False):
        expected = rows.pivot_table("success", "cargo", "shelling").to_numpy(float)
        np.testing.assert_allclose(panel.images[0].get_array(), expected)
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("shelling", "Cargo VP")


def test_selected_rows_draw_as_curves_on_the_callers_axes(landings):
    calm, ax = landings[~landings.stormy], plt.subplots()[1]
    assert odds.plot(calm, "cargo_lost", ax=ax) is ax
    expected = calm.pivot_table("cargo_lost", "cargo", "shelling").to_numpy()
    np.testing.assert_allclose([line.get_ydata() for line in ax.lines], expected)


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda frame: odds.plot(frame, "sucess"), "success"),
        (lambda frame: odds.plot(frame, "success", kind="effects"), "kind of plot"),
        (lambda frame: odds.plot(frame, "success", labels={"cargo": "shelling"}), "label of its own"),
        (lambda frame: odds.plot(frame, "success", ax=plt.subplots()[1]), "one panel"),
        (lambda frame: odds.plot(frame.success, "success"), "takes the frame"),
        (lambda _: odds.plot(odds.invasion(trials=5), "success"), "only one case"),
        (lambda _: odds.plot(odds.invasion(bombing=[1, 2], cargo=[3, 4], trials=5), "success"), "numpy.ix_"),
    ],
)
def test_what_cannot_be_drawn_is_refused(landings, draw, message):
    with pytest.raises(McsimError, match=message):
        draw(landings)
