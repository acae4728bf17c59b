"""Carrier Clashes: the *Battle of Midway* scenarios, on base rules that this project supplies."""

from mcsim.games import Game
from mcsim.games.carrier_clashes.table import SCHEMA, ClashTable

GAME = Game(
    title="Carrier Clashes",
    rules_version=1,
    caveat="Scenario rules are as printed. Base rules, ratings and most victory points are assumed.",
    schema=SCHEMA,
    set_up=ClashTable,
    chunk=500,
    length=("turns", "turn_hours"),
)
