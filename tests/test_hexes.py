"""The short cuts in hex geometry, against the long way round."""

from itertools import product
from math import atan2, degrees, sqrt

import pytest

from mcsim.core.hexes import arc_of, centre, hex_at, neighbor, straight_line, toward

ORIGINS = [hex_at(10, 10), hex_at(11, 10)]
CHART = [hex_at(column, row) for column, row in product(range(1, 21), repeat=2)]


@pytest.mark.parametrize("origin", ORIGINS)
def test_the_step_toward_a_goal_is_the_first_of_the_nearest(origin):
    around = [neighbor(origin, direction) for direction in range(6)]
    for goal in set(CHART) - {origin}:
        assert toward(origin, goal) == min(around, key=lambda place: straight_line(place, goal))


@pytest.mark.parametrize("origin", ORIGINS)
def test_an_arc_is_sixty_degrees_of_bearing(origin):
    for place in set(CHART) - {origin}:
        (x, y), (x0, y0) = centre(place), centre(origin)
        bearing = round(degrees(atan2((x - x0) * sqrt(3) / 2, y0 - y)), 6) % 360
        assert arc_of(origin, place) == bearing // 60
