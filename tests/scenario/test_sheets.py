import zipfile

import openpyxl
import pandas as pd
import pytest

import mcsim

VALUES = {"turns": 3, "vp.sunk.Hiryu": 12.5, "ship.Osprey.present": True}
CLEAN = "name,value\nturns,3\nvp.sunk.Hiryu,12.5\nship.Osprey.present,true\n"
SAVED = {
    "clean": CLEAN.encode(),
    "bom and crlf": CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": CLEAN.replace("\n", "\r").encode(),
    "unicode text": CLEAN.replace(",", "\t").replace("Hiryu", "Hiryū").encode("utf-16"),
    "windows-1252": CLEAN.replace("Hiryu", "Hiryû").encode("cp1252"),
    "german": b"sep=;\nName;Value\nturns;3,0\nvp.sunk.Hiryu;12,5\nship.Osprey.present;WAHR\n",
    "title and gaps": f"My values, 2nd try\n,\n\n{CLEAN}\n,\n# the end".encode(),
    "spaces and case": b' PARAMETER , Value \n Turns , 3\n "VP.sunk.hiryu" , 12.5 \nship.osprey.present, Yes',
    "copied from a page": f"```csv\n{CLEAN}```\n".replace("3", "\N{FULLWIDTH DIGIT THREE}\0").encode(),
    "no header": b"turns;3\nvp.sunk.Hiryu;12,5\nship.Osprey.present;1\n",
    "row numbers": b",name,value\n0,turns,3\n1,vp.sunk.Hiryu,12.5\n2,ship.Osprey.present,True\n3,vp.hit,\n",
}


def values_of(scenario):
    return scenario.parameters["value"].to_dict()


def workbook(path, **tabs):
    book = openpyxl.Workbook()
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


@pytest.mark.parametrize("form", SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(toy, tmp_path, form):
    (tmp_path / "mine.csv").write_bytes(SAVED[form])
    assert values_of(toy.with_values(tmp_path / "mine.csv")) == values_of(toy.with_values(VALUES))


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("vp.sunk;1.000\nvp.hit;0,5", 1000),
        ("vp.sunk;1.000\nvp.hit;0.5", 1),
        ("vp.sunk;1.234,5", 1234.5),
        ("vp.sunk;\N{MINUS SIGN}1 000", -1000),
        ("vp.sunk;0,125", 0.125),
        ("vp.sunk;50 %", 0.5),
        ('vp.sunk,"1,000"', 1000),
        ("vp.sunk,1.125", 1.125),
    ],
)
def test_the_sheet_settles_its_decimal_mark(toy, tmp_path, text, points):
    (tmp_path / "mine.csv").write_text(text, encoding="utf-8")
    assert values_of(toy.with_values(tmp_path / "mine.csv"))["vp.sunk"] == points


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "name;value\nvp.sunk;1.000", "line 2, cell B2: vp.sunk: '1.000' could mean 1 or 1000"),
        ("a.csv", "name,value\nvp.sunk,1.000", "cell B2.*could mean"),
        ("a.csv", "vp.sunk;1,250\nvp.hit;0.5\nvp.air;0,5", "cell B1.*could mean 1.25 or 1250"),
        ("a.csv", "name,value\nvp.sunk,1,5", "cell C2.*no title.*quotes"),
        ("a.csv", "name,value,Value\nturns,1,2", "cell C1.*twice"),
        ("a.csv", "name,value\nturns,1\nTurns,2", "line 3.*twice.*line 2"),
        ("a.csv", 'name,value\n"turns,1\nvp.hit,2', "line 2.*quotation mark"),
        ("a.csv", "name,value\n,1", "cell B2.*no name"),
        ("a.csv", "name,value\nturms,1", "cell B2.*Did you mean 'turns'"),
        ("a.csv", "name,value", "sets no values"),
        ("a.csv", "", "no header"),
        ("a.csv", "x" * 2_000_001, "larger than the limit"),
        ("a.xlsx", "PK\x03\x04 cut short", "damaged"),
        ("a.ods", "", "Save it as"),
        ("a.yaml", "vp.sunk: 1,000", "line 1.*could mean"),
        ("a.yaml", "vp.sunk: {value: 0,5}", "line 1.*a comma ends the value"),
        ("a.yaml", "turns: 1.000", "line 1.*could mean"),
        ("a.yaml", "vp.sunk: 1\nvp: {sunk: 2}", "line 2.*twice"),
    ],
    ids=lambda text: text[:30],
)
def test_a_doubtful_file_is_refused_with_its_place(toy, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(mcsim.McsimError, match=message):
        toy.with_values(tmp_path / name)


def test_the_table_is_found_in_a_workbook(toy, tmp_path):
    rows = [["My values"], [], [None, "Name", "Value"], *([None, *pair] for pair in VALUES.items())]
    path = workbook(tmp_path / "a.xlsx", Notes=[["See", "overleaf"]], Mine=rows)
    assert values_of(toy.with_values(path)) == values_of(toy.with_values(VALUES))


def test_one_of_several_tables_must_be_named(toy, tmp_path):
    tabs = {title: [["name", "value"], ["turns", turns]] for title, turns in (("Short", 2), ("Long", 8))}
    path = workbook(tmp_path / "a.xlsx", **tabs)
    with pytest.raises(mcsim.McsimError, match="#Short"):
        toy.with_values(path)
    assert values_of(toy.with_values(f"{path}#long"))["turns"] == 8


def test_a_formula_with_no_result_is_not_an_empty_cell(toy, tmp_path):
    path = workbook(tmp_path / "a.xlsx", Mine=[["name", "value"], ["turns", "=1+1"]])
    with pytest.raises(mcsim.McsimError, match=r"cell B2.*=1\+1"):
        toy.with_values(path)


def test_a_merged_cell_fills_its_rows(toy, tmp_path):
    book = openpyxl.load_workbook(workbook(tmp_path / "a.xlsx", Mine=[["vp.sunk", 7], ["vp.hit"]]))
    book["Mine"].merge_cells("B1:B2")
    book.save(tmp_path / "a.xlsx")
    assert values_of(toy.with_values(tmp_path / "a.xlsx"))["vp.hit"] == 7


def test_a_workbook_that_unpacks_too_far_is_refused(toy, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 10_000_001)
    with pytest.raises(mcsim.McsimError, match="unpacks"):
        toy.with_values(tmp_path / "a.xlsx")


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_exported_parameters_read_back_with_their_provenance(toy, tmp_path, name):
    mcsim.export(toy.parameters, tmp_path / name)
    pd.testing.assert_frame_equal(toy.with_values(tmp_path / name).parameters, toy.parameters)


def test_rescore_takes_a_sheet(results, tmp_path):
    (tmp_path / "a.csv").write_text("vp.sunk.CV;2,5")
    assert results.rescore(tmp_path / "a.csv").frame.equals(results.rescore({"vp.sunk.CV": 2.5}).frame)


def test_exported_text_stays_text(tmp_path):
    labels = ["=1+1", "@home", "-Hiryū", "#N/A"]
    table = pd.DataFrame({"=label": pd.Categorical(labels), "low": [-1.5, float("-inf"), None, 2]})
    mcsim.export(table, tmp_path / "a.csv")
    mcsim.export(table, tmp_path / "a.xlsx")
    lines = (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()
    assert lines == ["'=label,low", "'=1+1,-1.5", "'@home,-inf", "'-Hiryū,", "#N/A,2.0"]
    sheet = openpyxl.load_workbook(tmp_path / "a.xlsx").active
    assert [(cell.value, cell.data_type) for cell in sheet["A"]] == [(x, "s") for x in ("=label", *labels)]
    assert [cell.value for cell in sheet["B"]] == ["low", -1.5, "-inf", None, 2]


def test_export_keeps_an_existing_file(results, tmp_path):
    (tmp_path / "a.csv").write_text("mine")
    with pytest.raises(mcsim.McsimError, match="already exists"):
        mcsim.export(results.frame, tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text() == "mine"
    mcsim.export(results.frame, tmp_path / "a.csv", overwrite=True)
    assert list(pd.read_csv(tmp_path / "a.csv")) == list(results.frame)
