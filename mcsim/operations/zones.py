"""Hexes and zones as scenarios write them: `1416`, `1114 or 1213`, `west of 04, north of 13`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from mcsim.core.hexes import column_of, distance, hex_at, row_of
from mcsim.errors import McsimError, fold

_FORMS = "a hex such as 1416, 'anywhere', 'column 30', 'row 07', 'west of 04' or 'within 4 of 3022'"


@dataclass(frozen=True)
class Grid:
    """A map whose hexes are numbered by column, then row."""

    columns: int
    rows: int

    def name(self, place: int) -> str:
        return f"{column_of(place):02}{row_of(place):02}"

    def hex(self, text: str) -> int:
        """A spreadsheet may have dropped the leading zero, or added a decimal point."""
        digits = re.fullmatch(r"(\d{1,2})(\d\d)(?:\.0+)?", text.strip())
        if not digits:
            raise McsimError(f"{text[:40]!r} is not a hex. Write the column and then the row, as in 1416.")
        column, row = map(int, digits.groups())
        if not (1 <= column <= self.columns and 1 <= row <= self.rows):
            corner = self.name(hex_at(self.columns, self.rows))
            raise McsimError(f"hex {column:02}{row:02} is off the map, which runs from 0101 to {corner}.")
        return hex_at(column, row)

    def zone(self, text: str) -> tuple[int, ...]:
        """The hexes that meet every comma-separated condition. `or` joins alternatives within one."""
        return _zone(self, fold(text))


def _condition(grid: Grid, text: str) -> Callable[[int], bool]:
    match text.split():
        case ["anywhere"]:
            return lambda _: True
        case [place] if place[0].isdigit():
            return grid.hex(place).__eq__
        case ["column" | "row" as axis, line] if line.isdecimal():
            return lambda place: (column_of if axis == "column" else row_of)(place) == int(line)
        case ["west" | "east" | "north" | "south" as way, "of", line] if line.isdecimal():
            along = column_of if way in ("west", "east") else row_of
            sign = -1 if way in ("west", "north") else 1
            return lambda place: sign * (along(place) - int(line)) > 0
        case ["within", hexes, "of", name] if hexes.isdecimal():
            centre = grid.hex(name)
            return lambda place: distance(place, centre) <= int(hexes)
    raise McsimError(f"cannot read {text.strip()[:40]!r} as a place. Write {_FORMS}.")


@lru_cache(maxsize=1024)
def _zone(grid: Grid, text: str) -> tuple[int, ...]:
    places = [hex_at(c, r) for c in range(1, grid.columns + 1) for r in range(1, grid.rows + 1)]
    for clause in text.split(","):
        alternatives = [_condition(grid, part) for part in clause.split(" or ")]
        places = [place for place in places if any(holds(place) for holds in alternatives)]
    if not places:
        raise McsimError(f"no hex is {text[:80]!r}. Commas mean 'and'; write 'or' between alternatives.")
    return tuple(places)
