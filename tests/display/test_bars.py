import numpy as np

from mcsim.plots.outcomes import bar_edges


def test_values_that_go_in_steps_leave_no_empty_bars():
    aircraft = np.arange(18.0, 310, 9)
    assert np.histogram(aircraft, bar_edges(aircraft))[0].tolist() == [1] * len(aircraft)


def test_no_bar_holds_both_a_lost_and_a_won_margin():
    margins = np.arange(-91.5, 106)
    edges = bar_edges(margins)
    assert np.digitize(-0.5, edges) != np.digitize(0.5, edges)
    assert np.histogram(margins, edges)[0].sum() == len(margins)
