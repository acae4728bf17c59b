"""Numbers on the command line of `mcsim odds`. Each list or range is one more axis of the grid."""

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from mcsim.core.errors import McsimError

MOST_CASES = 2_000
_RANGE = re.compile(r"(-?\d{1,12})\.\.(-?\d{1,12})(?::(\d{1,12}))?")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


def _values(text: str) -> Sequence[Any]:
    """Raises ValueError for text that is not a number, a flag or a range."""
    if text.lower() in _FLAGS:
        return [_FLAGS[text.lower()]]
    if span := _RANGE.fullmatch(text):
        return range(int(span[1]), int(span[2]) + 1, int(span[3] or 1))
    return [int(text) if text.removeprefix("-").isdecimal() else float(text)]


class Axes:
    """Reads `3`, `1,2,4`, `0..6` or `0..200:20`. Lists are crossed, the first read varying slowest."""

    def __init__(self) -> None:
        self.cases, self.lists = 1, 0

    def numbers(self, name: str, text: str) -> Any:
        try:
            parts = [_values(part.strip()) for part in text.split(",")]
        except ValueError:
            forms = "a number, a list such as 1,2,4 or a range such as 0..6 or 0..200:20"
            raise McsimError(f"{name} takes {forms}, not {text[:80]!r}.") from None
        count = sum(map(len, parts))
        self.cases *= count
        if self.cases > MOST_CASES:
            raise McsimError(f"{name} takes the grid past {MOST_CASES:,} cases. Use mcsim.odds from Python.")
        values = [value for part in parts for value in part]
        if count <= 1:
            return values[0] if values else values
        self.lists += 1
        # Broadcasting lines up the last axes, so the first list needs the most room after it.
        return np.array(values).reshape(-1, *[1] * (MOST_CASES.bit_length() - self.lists))

    def pairs(self, option: str, given: Sequence[str] | None, *, names: bool = False) -> dict[str, Any]:
        """Each NAME=VALUE of a repeatable option. With `names`, a value may also be a word."""
        found: dict[str, Any] = {}
        for pair in (one for text in given or () for one in re.split(r",(?=[^,=]*=)", text)):
            name, equals, text = (part.strip() for part in pair.partition("="))
            if not equals:
                raise McsimError(f"{option} takes NAME=VALUE, not {pair[:80]!r}.")
            if name in found:
                raise McsimError(f"{option} names {name[:80]} twice.")
            is_word = names and text[:1].isalpha() and text.split(",")[0].lower() not in _FLAGS
            found[name] = text if is_word else self.numbers(f"{option} {name[:80]}", text)
        return found
