import re
import shlex
from base64 import b64decode

import pandas as pd
import pytest

import mcsim
from mcsim.cli import main
from mcsim.results.reproduction import Reproduction
from mcsim.results.sentences import differences_of, findings_of
from tests.display.reading import MARKUP, Parsed


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read(path):
    return Parsed(path.read_text(encoding="utf-8"))


def command(line):
    with pytest.raises(SystemExit) as stop:
        main(shlex.split(line.replace("\\\n", ""))[1:])
    return stop.value.code


def test_a_report_stands_alone_and_keeps_users_text_as_text(toy):
    comparison = mcsim.compare({MARKUP: toy, "long": "toy/long-duel"}, trials=60)
    page = read(mcsim.report(comparison, title=MARKUP, note=f"{MARKUP}\x1b\n\nSecond thoughts."))
    assert page.text.count(MARKUP) > 4 and "\x1b" not in page.text and not page.named("script")
    links = [value for _, given in page.tags for key, value in given.items() if key in ("src", "href")]
    assert len(links) == len(page.named("img")) > 8
    for image in page.named("img"):
        assert image["alt"] and b"<svg" in b64decode(image["src"].removeprefix("data:image/svg+xml;base64,"))
    assert "The toy's rules are made up." in page.text and "differ in length" in page.text
    assumed = toy.parameters.query("basis == 'assumed'").index
    assert len(assumed) and all(page.cells(name) for name in assumed)


def test_the_command_in_a_report_writes_the_same_report(toy, tmp_path, capsys):
    assert command("mcsim report toy/duel+osprey -n 40 --seed 7 --set 'ship.St. Elmo.present=False'") == 0
    first = tmp_path / capsys.readouterr().out.strip()
    assert command(read(first).by_id["command"]) == 0
    second = tmp_path / capsys.readouterr().out.strip()
    assert (first.name, second.name) == ("report.html", "report-2.html")
    assert read(first).rows == read(second).rows
    assert read(first).cells("ship.St. Elmo.present")[0] == ["false", "", "assumed"]
    assert "Osprey joins in" in read(first).text


def test_the_command_and_the_code_repeat_the_title_note_and_exports(toy, tmp_path):
    given = {"title": f"-{MARKUP}", "note": "It's one.\n\nAnd two.", "export": "csv svg"}
    first = mcsim.report([toy, "toy/long-duel"], trials=20, out="first.html", **given)
    page = read(first)
    assert command(page.by_id["command"]) == 0
    exec(page.by_id["code"], {})
    exported = {file.name for file in tmp_path.glob("first-files/*")}
    for name in ("report", "report-2"):
        assert read(tmp_path / f"results/{name}.html").text == page.text
        assert {file.name for file in tmp_path.glob(f"results/{name}-files/*")} == exported


def test_options_of_one_name_are_each_described(toy, tmp_path):
    option = "osprey: {description: Osprey is late, parameters: {turns: 2}}"
    (tmp_path / "mine.yaml").write_text(f"format: 1\nextends: toy/duel\noptions:\n  {option}\n")
    text = read(mcsim.report(["toy/duel+osprey", "mine.yaml+osprey"], trials=5)).text
    assert "Osprey joins in" in text and "Osprey is late" in text


def test_the_page_has_words_for_what_a_phone_or_paper_hides(results):
    screen, _, paper = mcsim.report(results).read_text(encoding="utf-8").partition("@media print")
    assert re.search(r"\.scroll::before {\s*content: .Scroll sideways", screen)
    assert re.search(r"details:not\(\[open]\) > summary::after { content: .*not printed", paper)


def test_the_code_plays_saved_filtered_and_rescored_results_again(toy, tmp_path):
    played = mcsim.compare({'a "b"': toy.without("Crane"), "c": toy}, trials=80, seed=5)
    played.rescore({"vp.hit": 3}).given("Hiryu == 'sunk'").save(tmp_path / "saved")
    saved, found = mcsim.read_results(tmp_path / "saved"), {}
    again = Reproduction(saved._call)
    exec(again.code(), found)
    pd.testing.assert_frame_equal(found["comparison"].frame, saved.frame)
    assert (again.command(), again.warnings) == ("", [])


def test_findings_give_the_size_and_direction_of_what_is_clear(toy):
    comparison = mcsim.compare({"a": toy, "same": toy, "b": toy.with_options("osprey")}, trials=2_000)
    differences = comparison.differences()
    moves = differences.query("scenario == 'b'").set_index("metric")["difference"]
    runs = comparison.results
    said = " ".join(differences_of(runs["a"], runs["b"], differences.query("scenario == 'b'")))
    assert moves["allies_win"] > 0 > moves["japan_win"]
    points = re.search(r"Japan wins in \d+% of battles, down ([\d.]+)", said)[1]
    assert float(points) == pytest.approx(-100 * moves["japan_win"], abs=0.06)
    assert re.search(r"The Allies win in \d+% of battles, up ", said)
    (nothing,) = differences_of(runs["a"], runs["same"], differences.query("scenario == 'same'"))
    assert nothing.startswith("These trials show no clear difference")
    base = comparison.results["a"]
    wins = re.search(r"The Allies win in ([\d.]+)%", " ".join(findings_of(base)))[1]
    assert float(wins) == pytest.approx(100 * (base.frame["winner"] == "allies").mean(), abs=0.06)


def test_tables_and_figures_are_exported_beside_the_report(toy, tmp_path):
    mcsim.run(toy, trials=1, out="saved")
    assert command("mcsim report saved -o out/one.html --export csv,XLSX --export 'png svg pdf'") == 0
    folder, summary = tmp_path / "out/one-files", mcsim.read_results("saved").summary()
    for table in (pd.read_csv(folder / "summary.csv"), pd.read_excel(folder / "summary.xlsx")):
        assert list(table["mean"]) == pytest.approx(list(summary["mean"]))
    for form, start in {"png": b"\x89PNG", "svg": b"<?xml", "pdf": b"%PDF"}.items():
        assert (folder / f"fates.{form}").read_bytes().startswith(start)
    assert not re.search(r"\b(inf|nan)\b", read(tmp_path / "out/one.html").text)


def test_a_file_is_replaced_only_when_asked(results, tmp_path):
    file = tmp_path / "mine.html"
    file.write_text("mine")
    with pytest.raises(mcsim.McsimError, match="already exists"):
        mcsim.report(results, out=file)
    assert file.read_text() == "mine"
    assert "Findings" in read(mcsim.report(results, out=file, overwrite=True)).text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"out": "report.pdf"}, "ends in .html"),
        ({"export": "xls"}, "Did you mean 'xlsx'"),
        ({"trials": 5}, "their own trials"),
        ({"title": 3}, "must be text"),
    ],
)
def test_bad_arguments_write_nothing(results, tmp_path, arguments, message):
    with pytest.raises(mcsim.McsimError, match=message):
        mcsim.report(results, **arguments)
    assert not list(tmp_path.iterdir())


def test_no_trials_or_too_many_scenarios_are_refused(toy, results):
    with pytest.raises(mcsim.McsimError, match="no trials"):
        mcsim.report(results.given("margin > 1000"))
    with pytest.raises(mcsim.McsimError, match="up to 24"):
        mcsim.report([toy] * 25)
