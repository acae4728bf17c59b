import re
from base64 import b64decode
from dataclasses import replace

import matplotlib.pyplot as plt
import pandas as pd
import pytest
from ipywidgets.widgets.widget import _instances

import mcsim
from mcsim.core.records import Dial, Setting
from mcsim.explorer import panel as panel_module
from mcsim.explorer.controls import control_for
from mcsim.explorer.figures import FIGURES, figure_page
from mcsim.plots.style import wrapped_name
from mcsim.scenario.model import definition_of
from mcsim.scenario.parameters import Parameter
from tests.display.reading import MARKUP, Parsed

PRESETS = """
format: 1
extends: toy/duel
options:
  rich: {description: More points, preset_for: japan, parameters: {vp.hit: 50}}
  poor: {description: Fewer points, preset_for: japan, parameters: {vp.hit: 0}}
  slow: {description: More turns, preset_for: japan, parameters: {turns: 6}}
  osprey-too: {description: Osprey again, parameters: {ship.osprey.present: yes}}
  no-osprey: {description: Osprey stays away, parameters: {Ship.OSPREY.present: no}}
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
def presets_file(toy, tmp_path):
    (tmp_path / "presets.yaml").write_text(PRESETS)
    return tmp_path / "presets.yaml"


@pytest.fixture
def presets(presets_file):
    return mcsim.explore(presets_file, trials=20)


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
    assert "A duel, +osprey" in Parsed(panel._table.value).text
    assert panel.code in Parsed(panel._code.value).text
    assert_code_reproduces(panel)


def test_victory_points_rescore_without_playing(toy, runs):
    panel = mcsim.explore(toy, trials=50)
    panel._cards[1].controls["vp.hit"].slider.value = 0.1 + 0.2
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
    assert (card.options["rich"].value, card.controls["vp.hit"].value, card.choice.edits) == (False, 0, {})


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


def played_values(panel, card=1):
    return list(panel.comparison.results.values())[card].scenario.parameters["value"]


def ticked(card):
    return {name for name, box in card.options.items() if box.value}


def test_scenarios_whose_names_shorten_alike_are_each_played(toy):
    alike = toy.with_values({"turns": 4, "vp.hit": 2})
    pair = [alike.without("Crane", "Hiryu"), alike.without("Eagle", "St. Elmo")]
    assert pair[0].name == pair[1].name
    panel = mcsim.explore(pair, trials=60)
    pd.testing.assert_frame_equal(panel.comparison.frame, mcsim.compare(pair, trials=60).frame)
    assert_code_reproduces(panel)
    first, second = panel._cards
    first.menu.value, second.menu.value = second.menu.value, first.menu.value
    assert [one.scenario for one in panel.comparison.results.values()] == pair[::-1]


def test_labels_are_kept_and_say_what_changed(toy):
    panel = mcsim.explore({"Before": toy, MARKUP: "toy/duel+osprey"}, trials=20)
    assert list(panel.comparison.results) == ["Before", MARKUP]
    panel._cards[0].options["osprey"].value = True
    panel._cards[1].options["osprey"].value = False
    panel._cards[1].controls["vp.hit"].value = 3.0
    assert list(panel.comparison.results) == ["Before+osprey", f"{MARKUP} [without +osprey, vp.hit=3]"]
    assert_code_reproduces(panel)
    for kind in FIGURES.values():
        panel._kind.value = kind
        figure = Parsed(panel._figure.value)
        assert panel._shown.kind == kind and figure.named("img") and not figure.named("script")


def test_no_card_is_lost_to_a_label_that_is_taken(toy):
    panel = mcsim.explore({"a": toy, "a (3)": toy, "b": toy}, trials=20)
    panel._cards[2].menu.value = "a"
    assert len(panel.comparison.results) == 3


@pytest.mark.parametrize(("typed", "played"), [("55", 55), ("-2500", -2500), (" 0.125 ", 0.125)])
def test_a_typed_number_is_played_whatever_the_slider_spans(toy, typed, played):
    panel = mcsim.explore(toy, trials=20)
    control = panel._cards[1].controls["vp.hit"]
    span = control.slider.min, control.slider.max
    control.box.value = typed
    assert played_values(panel)["vp.hit"] == control.slider.value == float(control.box.value) == played
    panel._cards[1].reset.click()
    assert (control.slider.min, control.slider.max) == span


@pytest.mark.parametrize(
    ("typed", "message"), [("1e9", "from -100000 to 100000"), ("x", "expected a number")]
)
def test_a_number_that_will_not_do_is_refused_in_words(toy, typed, message):
    panel = mcsim.explore(toy, trials=20)
    control = panel._cards[1].controls["vp.hit"]
    before = control.box.value
    control.box.value = typed
    assert message in control.remark.value and control.box.value == before
    assert not panel._cards[1].choice.edits
    control.box.value = "7"
    assert not control.remark.value


def test_a_slider_stops_at_round_numbers_and_shows_what_it_gives():
    parameter = Parameter(20.0, "assumed", None, None, "", "")
    control = control_for("priority", "priority", parameter, Setting(float, Dial("", 0.01, 1000)))
    control.slider.value = control.slider.min + 12 * control.slider.step
    assert (control.value, control.box.value) == (12, "12")
    control.slider.value = control.slider.min
    assert (control.value, control.box.value) == (0.01, "0.01")


def test_a_whole_number_is_not_rounded_in_silence():
    control = control_for("cap", "cap", Parameter(2, "assumed", 2, 2, "", ""), Setting(int, Dial("")))
    control.box.value = "3.5"
    assert control.value == 2 and "whole number" in control.remark.value


@pytest.mark.parametrize(
    "change",
    [
        lambda panel: setattr(panel._trials, "value", 500),
        lambda panel: setattr(panel._kind, "value", "fates"),
        lambda panel: setattr(panel._cards[1].menu, "value", "toy/long-duel"),
        lambda panel: setattr(panel._cards[1].options["osprey"], "value", False),
        lambda panel: setattr(panel._cards[1].controls["vp.hit"].box, "value", "55"),
        lambda panel: panel._cards[1].reset.click(),
    ],
)
def test_an_interrupt_puts_the_controls_back_to_what_is_shown(toy, monkeypatch, change):
    def interrupt(*_):
        raise KeyboardInterrupt

    def state():
        controls = card.menu.value, ticked(card), card.controls["vp.hit"].box.value
        return controls, panel._trials.value, panel._kind.value, panel.code, panel._table.value

    panel = mcsim.explore(toy, trials=20)
    card = panel._cards[1]
    card.options["osprey"].value, card.controls["vp.hit"].value = True, 3.0
    before = state()
    with monkeypatch.context() as patch:
        patch.setattr(panel_module, "figure_page", interrupt)
        change(panel)
    assert "Stopped" in panel._status.value and state() == before
    change(panel)
    assert "Stopped" not in panel._status.value and state() != before


def test_a_starting_option_is_ticked_and_can_be_taken_off(toy):
    start = toy.with_options("osprey").without("Crane")
    panel = mcsim.explore(start, trials=20)
    card = panel._cards[1]
    assert ticked(card) == {"osprey"}
    card.options["osprey"].value = False
    assert played_values(panel).equals(toy.without("Crane").parameters["value"])
    assert_code_reproduces(panel)
    card.options["osprey"].value = True
    assert [one.scenario for one in panel.comparison.results.values()] == [start, start]


def test_a_starting_preset_gives_way_to_another(presets_file):
    panel = mcsim.explore(f"{presets_file}+rich", trials=20)
    panel._cards[1].options["slow"].value = True
    assert ticked(panel._cards[1]) == {"slow"}
    assert played_values(panel)["vp.hit"] != played_values(panel, 0)["vp.hit"] == 50


def test_only_options_that_disagree_on_a_value_exclude_each_other(presets):
    card = presets._cards[1]
    for name in ("rich", "osprey", "osprey-too"):
        card.options[name].value = True
    assert ticked(card) == {"rich", "osprey", "osprey-too"}
    card.options["no-osprey"].value = True
    assert ticked(card) == {"rich", "no-osprey"}
    assert "no-osprey replaces osprey: both set ship.Osprey.present." in card.remark.value


def test_an_option_comes_off_even_if_its_file_has_gone(presets_file):
    start = mcsim.load(f"{presets_file}+rich")
    presets_file.unlink()
    card = mcsim.explore(start, trials=20)._cards[1]
    card.options["poor"].value = True
    assert ticked(card) == {"poor"} and card.choice.scenario().name.endswith(".yaml+poor")


def test_an_option_stays_on_if_the_scenario_cannot_be_made_without_it(presets_file):
    start = mcsim.load(f"{presets_file}+rich")
    presets_file.unlink()
    card = mcsim.explore(mcsim.Scenario(replace(definition_of(start), own_files=None)), trials=20)._cards[1]
    card.options["poor"].value = True
    assert ticked(card) == {"rich"} and card.options["rich"].disabled
    assert "poor does not go with rich" in card.remark.value


@pytest.mark.parametrize("kind", FIGURES.values())
def test_figures_are_narrow_enough_to_show_at_full_size(toy, kind):
    page = Parsed(figure_page(mcsim.compare([toy, "toy/duel+osprey"], trials=20), kind))
    drawings = [b64decode(image["src"].partition(",")[2]).decode() for image in page.named("img")]
    points = [float(re.search(r'width="([\d.]+)pt"', drawing)[1]) for drawing in drawings]
    assert 0 < max(points) < 5 * 72 and not plt.get_fignums()


def test_a_long_label_wraps_after_a_dot():
    assert (
        wrapped_name("sunda [japan.priority.transports=9.25]") == "sunda\n[japan.priority.\ntransports=9.25]"
    )
