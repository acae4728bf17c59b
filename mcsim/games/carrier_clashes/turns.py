"""What opens a turn: the weather and the initiative."""

from mcsim.core.hexes import column_of, hex_at, neighbor, row_of
from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES, JAPAN
from mcsim.operations.events import Log as Operations
from mcsim.operations.events import note
from mcsim.operations.movement import sky_at
from mcsim.operations.rolls import For as Shared
from mcsim.operations.rolls import d12, roll
from mcsim.operations.state import Battle, Status


@rule
def change_weather(battle: Battle) -> None:
    """Scatter the fronts on the first turn and drift them after. One that leaves the map comes round."""
    columns, rows = battle.rules.map.columns, battle.rules.map.rows
    for i in range(battle.rules.weather.fronts):
        if battle.turn == 1:
            column, row = roll(battle, Shared.FRONT, i, 0, columns), roll(battle, Shared.FRONT, i, 1, rows)
            battle.fronts[i] = hex_at(column, row)
        elif d12(battle, Shared.DRIFT, i, 0) <= battle.rules.weather.drift:
            ahead = neighbor(battle.fronts[i], roll(battle, Shared.DRIFT, i, 1, 2))
            battle.fronts[i] = hex_at((column_of(ahead) - 1) % columns + 1, (row_of(ahead) - 1) % rows + 1)
    for f in range(battle.force_count):
        force = battle.forces[f]
        if force.status == Status.ON_MAP:
            force.sky = sky_at(battle, force.place)


@rule
def roll_initiative(battle: Battle) -> int:
    """The side with the higher modified D12. Ties are rolled again."""
    attempt = allies = japan = 0
    while allies == japan:
        allies = d12(battle, Shared.INITIATIVE, ALLIES, attempt) + battle.rules.side[ALLIES].initiative
        japan = d12(battle, Shared.INITIATIVE, JAPAN, attempt) + battle.rules.side[JAPAN].initiative
        attempt += 1
    winner = ALLIES if allies > japan else JAPAN
    note(battle, Operations.INITIATIVE, winner, 0, winner, max(allies, japan), min(allies, japan), 0)
    return winner
