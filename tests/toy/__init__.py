"""A tiny game that mcsim knows nothing of. That the whole toolkit works on it proves the seam.

Each turn every ship afloat fires at an enemy, and every air group may lose a unit.
"""

from dataclasses import dataclass, replace
from enum import IntEnum
from pathlib import Path
from typing import Annotated

import numpy as np

from mcsim.core import dice, events
from mcsim.core.hexes import centre, column_of, hex_at, row_of
from mcsim.core.ledger import Fate, Ledger
from mcsim.core.records import Dial, Record
from mcsim.core.sides import SIDES, Who
from mcsim.games import Game
from mcsim.scenario.schema import BASE, Schema

DATA = Path(__file__).parent / "data"
MOST_SHIPS = 12
AIM, FIRE, FLAK = 1, 2, 3
ISLAND = hex_at(5, 4)


class Rules(Record):
    turns: Annotated[int, Dial("Turns in the game", 1, 9)]
    charted: Annotated[bool, Dial("Whether there is a map")] = True


class Ratings(Record):
    guns: Annotated[int, Dial("Highest D12 roll that hits")]
    hull: Annotated[int, Dial("Hits that sink it", 1, 9)]


class Logged(IntEnum):
    MOVE = 1
    ATTACK = 2
    SUNK = 3


TEMPLATES = {
    Logged.MOVE: "{a:force} moves to {hex}.",
    Logged.ATTACK: "{a:ship} hits {b:ship}.",
    Logged.SUNK: "{a:ship} sinks at {hex}.",
}


def roll(keys, purpose, turn, name, faces):
    """One die for every trial at once."""
    with np.errstate(over="ignore"):
        bits = dice.bits(keys, dice.label(purpose, turn, dice.unit_id(name), 0))
    return (bits.astype(np.int64) * faces >> 32) + 1


def station(side, turn):
    return hex_at(10 - turn if side == 0 else turn, 2 + 4 * side + turn % 2)


@dataclass(frozen=True)
class Table:
    definition: object

    @property
    def chart(self):
        return events.Chart(9, 8, {"Island": centre(ISLAND)}) if self.definition.value("charted") else None

    def rating(self, column):
        ships = self.definition.counters
        return np.array([self.definition.value(f"class.{ship.ship_class}.{column}") for ship in ships])

    def play(self, seed, trials, log=None):
        ships, groups = self.definition.counters, self.definition.groups
        ledger = Ledger.blank(trials, len(ships), len(groups))
        with np.errstate(over="ignore"):
            keys = dice.trial_key(seed, ledger.trial)
        for turn in range(1, self.definition.value("turns") + 1):
            self.fire(ledger, keys, turn, log)
            for i, group in enumerate(groups):
                lost = roll(keys, FLAK, turn, group.base + group.type, 3) == 1
                ledger.air_lost[:, i] += lost & (ledger.air_lost[:, i] < group.count)
        hits, hull = ledger.hits, self.rating("hull")
        states = [hits >= hull, hits * 2 > hull, hits > 0]
        ledger.fates[:] = np.select(states, [Fate.SUNK, Fate.CRIPPLED, Fate.DAMAGED], Fate.UNHARMED)
        return self.with_facts(ledger)

    def fire(self, ledger, keys, turn, log):
        ships, hull, guns = self.definition.counters, self.rating("hull"), self.rating("guns")
        afloat, rows = ledger.hits < hull, np.arange(len(ledger))
        for side in (0, 1) if log is not None else ():
            events.write(log, Logged.MOVE, turn, side, station(side, turn), side, 0, 0, 0)
        for i, ship in enumerate(ships):
            side = SIDES.index(ship.side)
            enemies = np.array([j for j, other in enumerate(ships) if other.side != ship.side])
            target = enemies[roll(keys, AIM, turn, ship.name, len(enemies)) - 1]
            hit = roll(keys, FIRE, turn, ship.name, 12) <= guns[i]
            hit &= afloat[:, i] & (ledger.hits[rows, target] < hull[target])
            ledger.hits[rows, target] += hit
            if log is not None and hit[0]:
                events.write(log, Logged.ATTACK, turn, side, station(1 - side, turn), i, target[0], 0, 0)
                if ledger.hits[0, target[0]] == hull[target[0]]:
                    events.write(
                        log, Logged.SUNK, turn, 1 - side, station(1 - side, turn), target[0], 0, 0, 0
                    )

    def with_facts(self, ledger):
        sides = np.array([ship.side for ship in self.definition.counters])
        allies_left, japan_left = (
            (ledger.fates[:, sides == side] != Fate.SUNK).sum(axis=1) for side in SIDES
        )
        sudden = ((japan_left == 0) * Who.ALLIES + (allies_left == 0) * Who.JAPAN).astype(np.int8)
        captured = japan_left > allies_left
        facts = {
            "ended_by": (sudden > 0).astype(np.int8),
            "sudden_victory": sudden,
            "island_captured": captured,
            "landing_turn": captured * self.definition.value("turns"),
            "cargo_landed": captured * japan_left,
        }
        labels = {"ended_by": ("time", "annihilation"), "sudden_victory": tuple(w.name.lower() for w in Who)}
        return replace(ledger, facts=facts, labels=labels)

    def replay(self, seed, trial):
        log = np.zeros(events.log_words(500), np.int64)
        ledger = self.play(seed, range(trial, trial + 1), log)
        narrator = events.Narrator(
            TEMPLATES,
            {"ship": lambda i: self.definition.counters[i].name, "force": ("Blue", "Red").__getitem__},
            lambda turn: (turn, f"{turn + 5:02d}00"),
            lambda place: (f"{column_of(place):02d}{row_of(place):02d}", *centre(place)),
        )
        return ledger, narrator.read(log)


def check(definition):
    if len(definition.counters) > MOST_SHIPS:
        raise definition.error("counters.Red.Picket", f"the toy holds at most {MOST_SHIPS} ships.")


GAME = Game(
    title="Toy",
    rules_version=1,
    caveat="The toy's rules are made up.",
    schema=Schema(
        "toy",
        (Rules,),
        {"class": (Ratings,)},
        ("CV", "CVL", "DD", BASE),
        check,
        lambda _: ("island_captured", "cargo_landed"),
    ),
    set_up=Table,
    chunk=5_000,
    length=("turns",),
)
