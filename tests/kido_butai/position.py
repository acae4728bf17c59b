"""A game stopped at a position, on which tests call the rules as plain Python."""

import mcsim
from mcsim.games.kido_butai import sequence, strikes
from mcsim.games.kido_butai.narration import narrator
from mcsim.games.kido_butai.rolls import For
from mcsim.games.kido_butai.state import Load, Stage
from mcsim.games.kido_butai.table import KidoTable
from mcsim.scenario.model import definition_of

NAME = "kido-butai/midway"
DUMMY = 99


def table_of(*options, values=None):
    return KidoTable(definition_of(mcsim.load(NAME).with_options(*options).with_values(values or {})))


def draws(*flights):
    """The draws that give flights of these sizes."""
    return [draw for size in flights for draw in [1] * size + [DUMMY]]


class Position:
    def __init__(self, *options, values=None, turn=5):
        self.table = table_of(*options, values=values)
        self.days = self.table.position(logging=True)
        self.day = self.days[0]
        self.bridge = self.day.bridge
        self.bridge.turn = turn
        sequence.brief_nagumo(self.day)

    def squadron(self, name):
        return self.bridge.squadrons[[one for one, _ in self.table.cast.squadrons].index(name)]

    def ship(self, name):
        return self.day.ships[[ship.name for ship in self.table.cast.ships].index(name)]

    def hits(self):
        return {
            ship.name: self.ship(ship.name).hits
            for ship in self.table.cast.ships
            if self.ship(ship.name).hits
        }

    def at(self, stage):
        return [name for name, _ in self.table.cast.squadrons if self.squadron(name).stage == stage]

    def fly(self, name, stage, **fields):
        squadron = self.squadron(name)
        self.bridge.decks[squadron.deck].aboard -= 1
        for field, value in {"stage": stage, **fields}.items():
            squadron[field] = value

    def patrol(self, *names, low=False):
        for name in names:
            self.fly(name, Stage.ON_CAP, land_by=self.bridge.turn + 1, low_until=self.bridge.turn * low)

    def sight_fleet(self):
        self.day.fleets[self.day.fleet_count].undrawn = True
        self.day.fleet_count += 1
        sequence.brief_nagumo(self.day)
        return self.day.fleet_count - 1

    def raid(self, dice, bombers, escorts=0, *, dive=False):
        dice[For.DRAW], dice[For.RAID_TYPE] = draws(bombers, escorts), 4 if dive else 3
        strikes.american_raid(self.day)

    def strike(self, dice, target, *names, cap=0):
        for name in names:
            load = Load.GUNS if "Zero" in name else Load.BOMBS if target == 1 else Load.TORPEDOES
            self.fly(name, Stage.OUTBOUND, target=target, load=load)
        dice[For.DRAW] = draws(cap)
        strikes.japanese_strike(self.day, target)

    def play_turn(self, turn):
        self.bridge.turn = turn
        sequence.play_turn(self.day)

    def events(self, *kinds):
        return [event for event in narrator(self.table.cast).read(self.day.log) if event.event in kinds]

    def pairs(self, kind):
        return [(event.unit, event.target) for event in self.events(kind)]
