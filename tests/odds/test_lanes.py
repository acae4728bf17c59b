"""The lanes' short cuts to the battles' dice, and what an edit of the odds recompiles."""

import numpy as np
import pytest

from mcsim.core import jit
from mcsim.core.dice import die, label, trial_key
from mcsim.engine.odds.lanes import HANDFUL, Cup, at_most, deal_keys, throw_handful, working


@pytest.fixture(autouse=True)
def _wrapping_arithmetic():
    with np.errstate(over="ignore"):
        yield


def digits(number):
    return [number // 12**place % 12 for place in range(HANDFUL)]


def test_a_handful_is_the_digits_of_one_keyed_die():
    cup, roll = working(Cup)[0], label(3, 0, 77, 1)
    deal_keys(cup, 9, 10**6, 500)
    throw_handful(cup, roll)
    for lane in range(500):
        assert cup.pips[:, lane].tolist() == digits(die(trial_key(9, 10**6 + lane), roll, 12**HANDFUL) - 1)


def test_a_die_read_from_its_bits_is_right_on_both_sides_of_each_edge():
    handfuls = [face * 12**place for face in range(1, 12) for place in range(HANDFUL)]
    edges = [-(-handful * 2**32 // 12**HANDFUL) for handful in handfuls]
    for bits in (0, 2**32 - 1, *edges, *(edge - 1 for edge in edges)):
        for place, digit in enumerate(digits(bits * 12**HANDFUL >> 32)):
            found = [at_most(np.uint32(bits), place, number) for number in range(13)]
            assert found == [digit < number for number in range(13)], (bits, place)


@pytest.mark.parametrize("file", ["odds.py", "odds/kernel.py"])
def test_editing_a_games_odds_leaves_its_battles_compiled(tmp_path, file):
    (tmp_path / "odds").mkdir()
    (tmp_path / "rules.py").write_text("hits = 1")
    before = jit.source_hash(str(tmp_path))
    (tmp_path / file).write_text("lanes = 2")
    assert jit.source_hash(str(tmp_path)) == before


def test_odds_that_are_named_are_watched(tmp_path):
    (odds := tmp_path / "odds").mkdir()
    before = jit.source_hash(str(odds))
    (odds / "kernel.py").write_text("lanes = 2")
    assert jit.source_hash(str(odds)) != before
