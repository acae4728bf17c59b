"""Set positions on which the rules run as plain Python, with loaded dice."""

from functools import cache

import mcsim
from mcsim.games.war_at_sea.attacks import shot_at
from mcsim.games.war_at_sea.salvo import aim
from mcsim.games.war_at_sea.state import MAIN, Status, muster
from mcsim.games.war_at_sea.table import SeaTable
from mcsim.scenario.model import definition_of

SUNDA = "war-at-sea/sunda-strait"
TRIALS = 20_000


@cache
def played(options="", trials=TRIALS):
    return mcsim.run(SUNDA + options, trials=trials, seed=4, workers=1)


class Position:
    """Turn 1 of Sunda Strait with only these ships on the map. `Maru` is the first transport."""

    def __init__(self, options="", values=None, *, surprised=False, **ships):
        scenario = mcsim.load(SUNDA + options).with_values(values or {})
        self.table = SeaTable(definition_of(scenario))
        self.names = [name.replace("Kinai Maru 1", "Maru") for name in scenario.ships["name"]]
        battles = self.table.position(logging=True)
        self.table._play(battles, 0, range(0))  # Plays nothing, but works out the doctrine's prospects.
        self.battle = battles[0]
        self.battle.turn, self.battle.fleets[1].surprised = 1, surprised
        for name, sector in ships.items():
            self[name].status, self[name].sector = Status.AFLOAT, self.sector(sector)
        for side in (0, 1):
            muster(self.battle, side)

    def __getitem__(self, name):
        return self.battle.ships[self.index(name)]

    def index(self, name):
        return self.names.index(name)

    def sector(self, name):
        return self.table.board.listed(name)[0]

    def where(self, name):
        return self.table.board.name(self[name].sector)

    def salvo(self, attacker, target, weapon=MAIN):
        battle, a, t = self.battle, self.index(attacker), self.index(target)
        return aim(battle.rules, battle.cards[a], battle.cards[t], shot_at(battle, a, t, weapon))

    def events(self, *kinds):
        return [event for event in self.table.narrate(self.battle) if event.event in kinds]
