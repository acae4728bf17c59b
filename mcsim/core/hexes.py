"""Hex geometry. Columns run north to south, and even columns sit half a hex lower.

A hex is one integer: its column in the high bits, its depth in half-hexes in the low byte.
"""

from mcsim.core.jit import rule

MAX_SIZE = 99


@rule
def hex_at(column: int, row: int) -> int:
    return (column << 8) + 2 * row + 1 - (column & 1)


@rule
def column_of(place: int) -> int:
    return place >> 8


@rule
def row_of(place: int) -> int:
    return (place & 255) >> 1


@rule
def on_map(place: int, columns: int, rows: int) -> bool:
    return 1 <= column_of(place) <= columns and 1 <= row_of(place) <= rows


@rule
def distance(a: int, b: int) -> int:
    across = abs((a >> 8) - (b >> 8))
    down = abs((a & 255) - (b & 255))
    return max(across, (across + down) >> 1)


@rule
def straight_line(a: int, b: int) -> int:
    """Four times the squared distance between two centres: it picks the straighter of equal routes."""
    across = (a >> 8) - (b >> 8)
    down = (a & 255) - (b & 255)
    return 3 * across * across + down * down


@rule
def neighbor(place: int, direction: int) -> int:
    """Directions run clockwise from 0, north."""
    step = -2 if direction % 3 == 0 else 255 if direction % 3 == 1 else 257
    return place + step if direction < 3 else place - step


@rule
def toward(place: int, goal: int) -> int:
    """The neighbour that lies nearest to a goal in a straight line. Of two, it is the first clockwise."""
    east, south = (goal >> 8) - (place >> 8), (goal & 255) - (place & 255)
    aslant = 255 + 2 * (south > 0) if east > 0 else -255 - 2 * (south < 0)
    return place + (-2 if -south >= 3 * abs(east) else 2 if south + (east < 0) > 3 * abs(east) else aslant)


@rule
def arc_of(origin: int, place: int) -> int:
    """Which 60-degree arc `place` lies in, clockwise from 0 (north to north-east). Arc 1 faces east."""
    east = (place >> 8) - (origin >> 8)
    south = (place & 255) - (origin & 255)
    if east > 0 or (east == 0 and south < 0):
        return 2 - (south < -east) - (south < east)
    return 5 - (south > -east) - (south > east)


def centre(place: int) -> tuple[float, float]:
    """Where to draw a hex: its column, and its row counted downward."""
    return float(column_of(place)), (place & 255) / 2
