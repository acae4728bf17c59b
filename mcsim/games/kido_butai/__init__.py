"""Kido Butai: Nagumo's day at Midway, a solitaire game. The US side is played by blind draws."""

from mcsim.games import Game
from mcsim.games.kido_butai.table import SCHEMA, KidoTable

GAME = Game(
    title="Kido Butai",
    rules_version=2,
    caveat="Played by the clarifications and players' aids. US pool sizes and some procedures are assumed.",
    schema=SCHEMA,
    set_up=KidoTable,
    chunk=10_000,
    length=("turns",),
)
