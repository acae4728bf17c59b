import pytest

import mcsim

ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 9))

# What follows `extends: toy/duel` on line 1, and all that the message must hold.
FILES = {
    "parameters:\n  turms: 3": ["line 3", "turms", "Did you mean 'turns'"],
    "parameters:\n  turns: 10": ["line 3", "turns", "from 1 to 9"],
    "parameters:\n  turns: 2.5": ["line 3", "whole number"],
    "parameters:\n  turns:": ["line 3", "turns", "needs a single value"],
    "parameters:\n  turns: {value: 3, low: 4}": ["line 3", "not between"],
    "parameters:\n  turns: {value: 3, basis: guessed}": ["line 3", "basis", "'assumed'"],
    "parameters:\n  vp.sunk: .nan": ["line 3", "expected a number"],
    "parameters:\n  vp.sunk.CA: 1": ["line 3", "Did you mean"],
    "parameters:\n  ship.Eagel.present: no": ["line 3", "Did you mean 'Eagle'"],
    "parameters:\n  turns: 2\n  Turns: 3": ["line 4", "twice", "line 3"],
    "parameters:\n  counters.Red.Picket: 50": ["line 3", "at most 12 ships"],
    "parameters: [turns]": ["line 2", "name: value"],
    "paramters:\n  turns: 2": ["line 2", "Did you mean 'parameters'"],
    "forces:\n  Blue:\n    ships:\n      Wren: Flete": ["line 5", "Did you mean 'Fleet'"],
    "forces:\n  Blue:\n    ships:\n      Eagel: {present: no}": ["line 5", "Did you mean 'Eagle'"],
    "forces:\n  Blue:\n    ships:\n      Eagle: {air: {Fihgter: 1}}": ["line 5", "Did you mean 'Fighter'"],
    "forces:\n  Green: {side: axis}": ["line 3", "allies, japan"],
    "forces:\n  Green: {counters: {Picket: 1}}": ["line 3", "needs its side"],
    "classes:\n  Fleet: {gnus: 3}": ["line 3", "Did you mean 'guns'"],
    "classes:\n  Sloop: {type: DD, guns: 1}": ["line 3", "needs its hull"],
    "scoring:\n  x: {fact: cargo_lnded, to: japan}": ["line 3", "Did you mean 'cargo_landed'"],
    "scoring:\n  x: {air: true, ships: [sunk]}": ["line 3", "exactly one"],
    "scoring:\n  handicap: {air: true}": ["line 3", "cannot be named"],
    "format: 2": ["line 2", "newer mcsim"],
    "game: chess": ["line 2", "chess"],
    "title: a: b": ["line 2", "not valid YAML"],
    "parameters:\n\tturns: 2": ["line 3", "not tabs"],
    "title: !custom x": ["line 2", "tags"],
    "title: &loop [*loop]": ["levels"],
    ALIASES: ["aliases"],
    "#" * 300_000: ["larger than the limit"],
}


@pytest.mark.parametrize("text", FILES, ids=lambda text: " ".join(text.split())[:50])
def test_a_fault_in_a_file_is_named_with_its_place(toy, tmp_path, text):
    (tmp_path / "mine.yaml").write_text(f"extends: toy/duel\n{text}\n")
    with pytest.raises(mcsim.McsimError) as refusal:
        mcsim.load(tmp_path / "mine.yaml")
    assert [part for part in ["mine.yaml", *FILES[text]] if part not in str(refusal.value)] == [], (
        refusal.value
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "name: value"),
        ("title: x", "name a game"),
        ("game: toy", "turns: no value is given"),
        ("extends: mine.yaml", "cycle"),
        ("extends: toy/dual", "line 1: extends.*Did you mean 'toy/duel'"),
    ],
)
def test_a_file_that_is_no_scenario(toy, tmp_path, text, message):
    (tmp_path / "mine.yaml").write_text(text)
    with pytest.raises(mcsim.McsimError, match=message):
        mcsim.load(tmp_path / "mine.yaml")


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda s: mcsim.load("toy/dual"), "Did you mean 'toy/duel'"),
        (lambda s: mcsim.load("toy"), "family"),
        (lambda s: mcsim.load("missing.yaml"), "no file"),
        (lambda s: mcsim.load("~nobody-at-all/x.yaml"), "no file"),
        (lambda s: mcsim.load("x" * 5000), "unknown scenario"),
        (lambda s: mcsim.load(None), "not NoneType"),
        (lambda s: s.with_options("ospray"), "Did you mean 'osprey'"),
        (lambda s: s.without("Eagel"), "Did you mean 'Eagle'"),
        (lambda s: s.with_values({"turns": True}), "whole number"),
        (lambda s: s.with_values({"turns": None}), "not NoneType"),
        (lambda s: s.with_values({"vp.sunk": float("inf")}), "expected a number"),
        (lambda s: s.with_values({"vp.handicap.usa": 1}), "allies, japan"),
        (lambda s: s.with_values(["turns"]), "mapping"),
    ],
)
def test_a_fault_in_a_call_is_named(toy, call, message):
    with pytest.raises(mcsim.McsimError, match=message):
        call(toy)
