import pytest

import mcsim
from mcsim.scenario.model import definition_of

FOUGHT = """extends: toy/duel
history:
  battle: The duel
  source: made up
  calibration: no
  outcome: {japan_carriers_lost: 2, Allies_carriers_lost: 1, island_captured: false, winner: Allies}
  fates: {hiryū: Sunk}
"""


@pytest.fixture
def fought(toy, tmp_path):
    (tmp_path / "fought.yaml").write_text(FOUGHT, encoding="utf-8")
    return mcsim.load(tmp_path / "fought.yaml")


def test_the_record_is_typed_and_outlasts_saving_and_rescoring(fought, tmp_path):
    actual = definition_of(fought).history
    assert list(actual.outcome.values()) == [2, 1, False, "allies"]
    assert (actual.fates, actual.calibration) == ({"Hiryu": "sunk"}, False)
    mcsim.run(fought, trials=5, workers=1, out=tmp_path / "out")
    saved = mcsim.read_results(tmp_path / "out").rescore({"vp.sunk": 3})
    assert saved._recipe.definition.history == definition_of(saved.scenario).history == actual


def test_a_what_if_has_no_history(fought, tmp_path):
    (tmp_path / "child.yaml").write_text("extends: fought.yaml")
    what_ifs = [fought.with_options("osprey"), fought.without("Eagle"), fought.with_values({"turns": 2})]
    assert not any(definition_of(one).history for one in (*what_ifs, mcsim.load(tmp_path / "child.yaml")))
    assert definition_of(fought.with_values({"vp.sunk": 9, "turns": 4})).history


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("hiryū", "Hiru", "Did you mean 'Hiryu'"),
        ("  source: made up\n", "", "source"),
        ("Sunk", "gone", "line 7"),
    ],
)
def test_a_fault_in_the_record_is_named(toy, tmp_path, old, new, message):
    (tmp_path / "a.yaml").write_text(FOUGHT.replace(old, new), encoding="utf-8")
    with pytest.raises(mcsim.McsimError, match=message):
        mcsim.load(tmp_path / "a.yaml")
