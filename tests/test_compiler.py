"""mcsim gives numba its own code for ranges and for a record's arrays. Both must mean what Python's do."""

from collections.abc import Sequence
from itertools import product
from typing import Annotated

import numba
import pytest

from mcsim.core.jit import rule
from mcsim.core.records import Record, blank


class Shelf(Record):
    items: Annotated[Sequence[int], 3]
    beyond: int


@rule
def digest(start, stop, step):
    total = 0
    for i in range(start, stop, step):
        total = 31 * total + i + 10
    return total


@rule
def fetch(shelf, at):
    return shelf.items[at]


def test_a_range_gives_pythons_numbers_in_pythons_order():
    compiled = numba.njit(lambda start, stop, step: digest(start, stop, step))
    for span in product(range(-4, 5), range(-4, 5), (-3, -2, -1, 1, 2, 3)):
        assert compiled(*span) == digest(*span), span
    with pytest.raises(ValueError, match="must not be zero"):
        compiled(0, 3, 0)


def test_reading_past_either_end_of_an_array_fails():
    compiled, shelves = numba.njit(lambda shelves, at: fetch(shelves[0], at)), blank(Shelf)
    shelves[0].items = [7, 8, 9]
    assert [compiled(shelves, at) for at in range(3)] == [7, 8, 9]
    for at in (-1, 3):
        with pytest.raises(IndexError):
            compiled(shelves, at)
