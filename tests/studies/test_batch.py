import pandas as pd
import pytest

import mcsim

CASES = [
    {"scenario": "toy/duel", "label": "=base"},
    {"scenario": "toy/duel", "options": "osprey", "trials": 30, "vp.sunk.Hiryu": 2.5},
    {"scenario": "toy/long-duel", "turns": 6, "ship.Crane.present": False},
]
FILES = {
    "plain.csv": "scenario,label,options,trials,vp.sunk.Hiryu,turns,ship.Crane.present\n"
    "toy/duel,=base,NA,NA,,,\ntoy/duel,,osprey,30,2.5,,\ntoy/long-duel,,,,,6,false\n",
    "european.csv": "Scenario\n\n SCENARIO ;Label;Options;Trials;"
    "VP.sunk.Hiryū;Turns;ship.crane.present;Remarks\r\n"
    "Toy/Duel;=base\r\n;;;\r\ntoy/duel;;+Osprey;30,0;2,5;;;see p. 4\r\n"
    "toy/long-duel;;;;;6;NO\r\n;;;;;;;The end",
    "list.yaml": "- {scenario: toy/duel, label: =base}\n"
    "- {scenario: toy/duel, options: [osprey], trials: 30, vp: {sunk: {Hiryu: 2.5}}}\n"
    "- {scenario: toy/long-duel, parameters: {turns: 6, ship.Crane.present: no}}\n",
}


def played(cases):
    return mcsim.batch(cases, trials=50, seed=2, workers=1)


def test_each_row_is_its_own_run(toy):
    results = played(CASES).results
    assert list(results) == [
        "=base",
        "toy/duel+osprey [vp.sunk.Hiryu=2.5]",
        "toy/long-duel [turns=6, ship.Crane.present=false]",
    ]
    alone = mcsim.run(toy.with_options("osprey").with_values({"vp.sunk.Hiryu": 2.5}), trials=30, seed=2)
    assert list(results.values())[1].frame.equals(alone.frame)


def test_adding_and_reordering_rows_moves_nothing(toy):
    before, after = played(CASES), played([{"scenario": toy.without("Eagle")}, *reversed(CASES)])
    assert all(after.results[label].frame.equals(one.frame) for label, one in before.results.items())


@pytest.mark.parametrize("name", FILES)
def test_every_form_of_file_gives_the_same_batch(toy, tmp_path, name):
    (tmp_path / name).write_bytes(FILES[name].encode("utf-16" if "european" in name else "utf-8"))
    assert played(tmp_path / name).summary().equals(played(CASES).summary())


@pytest.mark.parametrize("name", ["exported.csv", "exported.xlsx", "pandas.xlsx"])
def test_a_frame_gives_the_same_batch_as_its_sheet(toy, tmp_path, name):
    frame = pd.DataFrame(CASES)
    (pd.DataFrame.to_excel if "pandas" in name else mcsim.export)(frame, tmp_path / name)
    expected = played(CASES).summary()
    assert played(frame).summary().equals(expected) and played(tmp_path / name).summary().equals(expected)


def test_a_scenario_file_is_found_beside_the_sheet(toy, tmp_path):
    (tmp_path / "mine.yaml").write_text("extends: toy/duel\nparameters: {turns: 1}")
    (tmp_path / "cases.csv").write_text("scenario,label\nmine.yaml+osprey,mine")
    assert played(tmp_path / "cases.csv").results["mine"].scenario.parameters.loc["turns", "value"] == 1


def test_a_hex_that_lost_its_zero_is_the_same_hex():
    scenario = mcsim.load("midway/american-plan")
    assert (
        scenario.with_values({"force.Kondo.start": 818.0})
        .parameters["value"]
        .equals(scenario.parameters["value"])
    )


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "scenario;trials\ntoy/duel;1.000", "cell B2: trials: '1.000' could mean"),
        ("a.csv", "scenario,trials\ntoy/duel,0", "cell B2: trials.*out of range"),
        ("a.csv", "scenario,turms\ntoy/duel,\ntoy/duel,2", "cell B3.*Did you mean 'turns'"),
        ("a.csv", "scenario,options\ntoy/duel,ospray", "cell B2.*Did you mean 'osprey'"),
        ("a.csv", "scenario,turns\n,2", "line 2.*no scenario"),
        ("a.csv", "scenario,label\ntoy/duel,x\ntoy/duel,x", "cell B3.*already called"),
        ("a.csv", "scenario", "no cases"),
        ("a.csv", "name\ntoy/duel", "no header"),
        ("a.csv", "scenario\n" + "toy/duel\n" * 1001, "at most 1,000"),
        ("a.yaml", "cases:\n- toy/duel\n- toy/dual", "line 3.*Did you mean"),
        ("a.yaml", "- scenario: toy/duel\n  turns: 12", "line 2.*out of range"),
        ("a.yaml", "extends: toy/duel", "list of cases"),
    ],
    ids=lambda text: text[:30],
)
def test_a_faulty_batch_is_refused_before_anything_is_played(toy, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(mcsim.McsimError, match=message):
        mcsim.batch(tmp_path / name, out=tmp_path / "out")
    assert not (tmp_path / "out").exists()
