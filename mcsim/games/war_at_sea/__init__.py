"""War at Sea: surface actions on a map of offset squares, with the special rules of *In Harm's Way*."""

from mcsim.games import Game
from mcsim.games.war_at_sea.table import SCHEMA, SeaTable

GAME = Game(
    title="War at Sea",
    rules_version=2,
    caveat="Base rules and ship cards come from players' summaries. The map and both doctrines are assumed.",
    schema=SCHEMA,
    set_up=SeaTable,
    chunk=4_000,
    length=("turns",),
)
