"""Set positions, played step by step in plain Python with the log on."""

from functools import cache

import numpy as np

import mcsim
from mcsim.core.dice import trial_key
from mcsim.core.records import blank, offset_of
from mcsim.games.flat_top import sequence
from mcsim.games.flat_top.state import Fray
from mcsim.games.flat_top.table import FlatTopTable
from mcsim.operations.forces import muster
from mcsim.operations.state import Sky, Status
from mcsim.operations.turns import bring_arrivals
from mcsim.scenario.model import definition_of


@cache
def table_of(name, values=()):
    return FlatTopTable(definition_of(mcsim.load(f"flat-top/{name}").with_values(dict(values))))


@cache
def played(name, trials=300):
    return mcsim.run(f"flat-top/{name}", trials=trials, seed=3, workers=1)


@cache
def _set_up(name, values):
    table = table_of(name, values)
    frays = table.position(logging=True)
    battle = frays[0].battle
    battle.turn = 1
    bring_arrivals(battle)
    battle.forces["sky"] = Sky.CLEAR
    return table, frays


class Position:
    """A scenario as set up, in clear weather. `trial` picks the dice."""

    def __init__(self, name, values=None, *, trial=0, daylight=True):
        self.table, start = _set_up(name, tuple((values or {}).items()))
        frays = blank(Fray)
        for part in (slice(offset_of(Fray, "battle", "waves")), slice(offset_of(Fray, "rules"), None)):
            frays.view(np.uint8)[part] = start.view(np.uint8)[part]
        self.fray = frays[0]
        self.battle = battle = self.fray.battle
        battle.key, battle.daylight = trial_key(0, trial), daylight

    def hex(self, name):
        return self.table.layout.deployment.grid.hex(name)

    def force(self, name, at=None):
        force = self.battle.forces[self.table.cast.forces.index(name)]
        if at:
            force.place, force.status = self.hex(at), Status.ON_MAP
            force.station = force.station or force.place
            muster(self.battle, force)
        return force

    def errand(self, name):
        return self.fray.errands[self.force(name).index]

    def index(self, ship):
        return [one.name for one in self.table.cast.ships].index(ship)

    def ship(self, name):
        return self.battle.ships[self.index(name)]

    def deck(self, ship):
        return self.battle.decks[self.ship(ship).deck]

    def factors(self, base, kind):
        return [
            u for u, (_, group) in enumerate(self.table.cast.air) if (group.base, group.type) == (base, kind)
        ]

    def begin(self, turn):
        sequence.begin_turn(self.fray, turn)

    def events(self, *kinds):
        return [event for event in self.table.events(self.fray) if event.event in kinds]
