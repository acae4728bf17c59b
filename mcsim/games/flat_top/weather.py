"""The weather markers. Each brings cloud to the hexes around it, and under the storms rule a storm."""

from mcsim.core.events import NO_SIDE
from mcsim.core.hexes import column_of, hex_at, neighbor, row_of
from mcsim.core.jit import rule
from mcsim.games.flat_top.doctrine import hour_of_day
from mcsim.games.flat_top.events import Log
from mcsim.games.flat_top.rolls import For, d6
from mcsim.games.flat_top.state import Fray
from mcsim.operations.events import note
from mcsim.operations.movement import sky_at
from mcsim.operations.state import Status

FIRST_ROLL, HOURS_BETWEEN_ROLLS = 4, 8


@rule
def _start_afresh(fray: Fray, marker: int) -> int:
    """Weather 2: a die gives the number of dice whose total is the marker's column in the first row."""
    column = 0
    for count in range(d6(fray, For.WEATHER, marker, 1)):
        column += d6(fray, For.WEATHER, marker, 2 + count)
    return hex_at(min(column, fray.battle.rules.map.columns), 1)


@rule
def move_weather(fray: Fray) -> None:
    """At 0400, and under Weather 1 also at 1200 and 2000, a die gives the direction. Markers come round."""
    battle, rules, chart = fray.battle, fray.rules, fray.battle.rules.map
    period = HOURS_BETWEEN_ROLLS if rules.optional.frequent_weather else 24
    if (hour_of_day(fray.rules, battle.now) - FIRST_ROLL) % period >= battle.rules.turn_hours:
        return
    if battle.now == 0 and not rules.weather.moves_at_start:
        return
    for i in range(battle.rules.weather.fronts):
        place, direction = battle.fronts[i], d6(fray, For.WEATHER, i * rules.optional.separate_weather, 0) - 1
        for _ in range(rules.weather.hexes):
            place = neighbor(place, direction)
            place = hex_at((column_of(place) - 1) % chart.columns + 1, (row_of(place) - 1) % chart.rows + 1)
        battle.fronts[i] = place
        for other in range(i if rules.optional.separate_weather else 0):
            if battle.fronts[other] == place:
                battle.fronts[i] = _start_afresh(fray, i)
    note(battle, Log.WEATHER, NO_SIDE, 0, 0, 0, 0, 0)
    for f in range(battle.force_count):
        if battle.forces[f].status == Status.ON_MAP:
            battle.forces[f].sky = sky_at(battle, battle.forces[f].place)
