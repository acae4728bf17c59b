import matplotlib.pyplot as plt
import pandas as pd
import pytest
from ipywidgets.widgets.widget import _instances

import mcsim
from mcsim.explorer import panel as panel_module
from tests.display.reading import Parsed

PRESETS = """
format: 1
extends: toy/duel
options:
  rich: {description: More points, preset_for: japan, parameters: {vp.hit: 50}}
  poor: {description: Fewer points, preset_for: japan, parameters: {vp.hit: 0}}
  mob: {description: Too many ships, parameters: {counters.Red.Picket: 30, counters.Blue.Picket: 30}}
"""


@pytest.fixture
def runs(monkeypatch):
    """The name of each scenario that the explorer plays."""
    names = []
    monkeypatch.setattr(
        panel_module, "run", lambda one, **how: names.append(one.name) or mcsim.run(one, **how)
    )
    return names


@pytest.fixture
def presets(toy, tmp_path):
    (tmp_path / "presets.yaml").write_text(PRESETS)
    return mcsim.explore(tmp_path / "presets.yaml", trials=20)


def assert_code_reproduces(panel):
    found = {}
    exec(panel.code, found)
    pd.testing.assert_frame_equal(found["comparison"].frame, panel.comparison.frame)


def test_an_option_plays_only_the_scenario_that_it_changes(toy, runs):
    panel = mcsim.explore(trials=50, seed=3)
    before = panel._figure.value
    panel._cards[1].options["osprey"].value = True
    assert runs == ["toy/duel", "toy/duel+osprey"] == list(panel.comparison.results)
    assert panel._figure.value != before and not plt.get_fignums()
    assert "duel+osprey" in Parsed(panel._table.value).text
    assert panel.code in Parsed(panel._code.value).text
    assert_code_reproduces(panel)


def test_victory_points_rescore_without_playing(toy, runs):
    panel = mcsim.explore(toy, trials=50)
    panel._cards[1].controls["vp.hit"].value = 0.1 + 0.2
    assert runs == ["toy/duel"] and '"vp.hit": 0.3,' in panel.code
    assert panel.comparison.differences().set_index("metric")["difference"]["allies_vp"] != 0
    assert_code_reproduces(panel)
    panel._cards[1].reset.click()
    assert not panel.comparison.differences()["difference"].any()


def test_choosing_a_scenario_replaces_its_controls_and_leaks_none(toy):
    panel = mcsim.explore(toy, trials=20)
    count = len(_instances)
    panel._cards[0].menu.value = "toy/long-duel"
    panel._trials.value = 200
    assert {label: len(one) for label, one in panel.comparison.results.items()} == {
        "toy/long-duel": 200,
        "toy/duel": 200,
    }
    assert len(_instances) == count


def test_presets_exclude_each_other_and_move_the_sliders(presets):
    card = presets._cards[1]
    card.options["rich"].value = True
    assert card.controls["vp.hit"].value == 50
    card.options["poor"].value = True
    assert (card.options["rich"].value, card.controls["vp.hit"].value, card.edits) == (False, 0, {})


def test_what_cannot_be_played_is_explained_and_can_be_undone(presets):
    presets._cards[1].options["mob"].value = True
    assert "holds at most" in presets._status.value
    presets._cards[1].options["mob"].value = False
    assert "holds at most" not in presets._status.value


def test_bad_arguments_are_refused(toy):
    with pytest.raises(mcsim.McsimError, match="1 to 4 scenarios"):
        mcsim.explore([toy] * 5)
    with pytest.raises(mcsim.McsimError, match="trials must be"):
        mcsim.explore(toy, trials=10**9)


def test_a_replay_is_stepped_through(results):
    replay = results.replay(2)
    stepper = mcsim.explore(replay)
    whole = stepper._figure.value
    back, forward = stepper._buttons
    forward.click()
    forward.click()
    told = Parsed(stepper._story.value).text
    assert told == "Turn 2, 0700" + "".join(replay.events.query("turn == 2")["text"])
    assert stepper._figure.value != whole
    back.click()
    back.click()
    assert stepper._figure.value == whole and back.disabled
