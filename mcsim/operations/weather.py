"""Fronts that drift east across the map: storm at the centre, cloud around it."""

from mcsim.core.hexes import column_of, distance, hex_at, neighbor, row_of
from mcsim.core.jit import rule
from mcsim.operations.rolls import For, d12, roll
from mcsim.operations.state import Battle, Sky, Status


@rule
def sky_at(battle: Battle, place: int) -> Sky:
    nearest = 999
    for i in range(battle.rules.weather.fronts):
        nearest = min(nearest, distance(battle.fronts[i], place))
    if nearest <= battle.rules.weather.storm_radius:
        return Sky.STORM
    return Sky.CLOUD if nearest <= battle.rules.weather.cloud_radius else Sky.CLEAR


@rule
def change_weather(battle: Battle) -> None:
    """Scatter the fronts on the first turn and drift them after. One that leaves the map comes round."""
    columns, rows = battle.rules.map.columns, battle.rules.map.rows
    for i in range(battle.rules.weather.fronts):
        if battle.turn == 1:
            column, row = roll(battle, For.FRONT, i, 0, columns), roll(battle, For.FRONT, i, 1, rows)
            battle.fronts[i] = hex_at(column, row)
        elif d12(battle, For.DRIFT, i, 0) <= battle.rules.weather.drift:
            ahead = neighbor(battle.fronts[i], roll(battle, For.DRIFT, i, 1, 2))
            battle.fronts[i] = hex_at((column_of(ahead) - 1) % columns + 1, (row_of(ahead) - 1) % rows + 1)
    for f in range(battle.force_count):
        force = battle.forces[f]
        if force.status == Status.ON_MAP:
            force.sky = sky_at(battle, force.place)
