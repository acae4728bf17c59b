"""A scenario checked, packed into its record, and ready to play."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mcsim.core.dice import unit_id
from mcsim.core.events import Chart, Event, SquareChart
from mcsim.core.ledger import Ledger
from mcsim.core.records import blank, fields_of, fill, offset_of
from mcsim.core.sides import SIDES
from mcsim.games.war_at_sea.appraisal import chances
from mcsim.games.war_at_sea.board import Board, sailing_distances
from mcsim.games.war_at_sea.deployment import CARD_RANGES, deploy, dice_of
from mcsim.games.war_at_sea.events import narrator
from mcsim.games.war_at_sea.ratings import MAX_SPEED, Briefing, Rating, ShipRules, ShipType
from mcsim.games.war_at_sea.sequence import play_sea_battles
from mcsim.games.war_at_sea.settings import Rules
from mcsim.games.war_at_sea.state import MAIN, NEARBY, WEAPONS, Battle, Card, Facts, includes
from mcsim.scenario.model import Definition
from mcsim.scenario.roster import Counter
from mcsim.scenario.schema import Schema

_RESET_WORDS = offset_of(Battle, "rules") // 8
_COLUMNS = {fact.name: fact.name for fact in fields_of(Facts)}

SCHEMA = Schema(
    game="war-at-sea",
    rules=(Rules,),
    tables={"class": (Rating,), "force": (Briefing,), "ship": (ShipRules,)},
    ship_types=tuple(kind.name for kind in ShipType),
    check=deploy,
    facts=lambda _: tuple(fact.name for fact in fields_of(Facts) if fact.kind is int),
)


def fill_card(card: Card, definition: Definition, ship: Counter) -> None:
    card.unit, card.side, card.kind = unit_id(ship.name), SIDES.index(ship.side), ShipType[ship.type]
    card.force = unit_id(ship.force)
    fill(card.rating, Rating, definition.row("class", ship.ship_class))
    fill(card.briefing, Briefing, definition.row("force", ship.force))
    fill(card.orders, ShipRules, definition.row("ship", ship.name))
    dice = np.asarray(card.weapons)["dice"]
    dice[:, :CARD_RANGES] = [dice_of(definition, ship.ship_class, weapon) for weapon in WEAPONS]
    if not card.orders.no_extended_range:
        dice[MAIN, CARD_RANGES : card.rating.extended_range + 1] = dice[MAIN, CARD_RANGES - 1]
    np.asarray(card.weapons)["fitted"] = dice.any(axis=1)
    card.reach = int(np.nonzero(dice)[1].max(initial=-1))


def _fill_map(battle: Battle, board: Board) -> None:
    moves, size = sailing_distances(board), len(board.sectors)
    sectors = np.asarray(battle.sectors)[:size]
    sectors["place"] = [board.place(sector) for sector in board.sectors]
    sectors["fog"][list(board.fog)] = True
    sectors["sailing"][:, :size] = moves
    sectors["nearby"][:, :size] = moves.argsort(kind="stable")[:, :NEARBY]
    sectors["within"] = (moves[..., None] <= np.arange(MAX_SPEED + 1)).sum(axis=1)
    obstacles = sorted({*board.islands, *board.fog})
    battle.obstacle_count, battle.obstacles[: len(obstacles)] = len(obstacles), obstacles


class SeaTable:
    legend = property(lambda self: self)

    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self.board, postings = deploy(definition)
        self.start = blank(Battle)
        battle: Battle = self.start[0]
        fill(battle.rules, Rules, definition.value)
        _fill_map(battle, self.board)
        self.start["chances"]["at_least"] = chances()
        for side, fleet in enumerate(battle.fleets):
            fleet.surprised = includes(battle.rules.surprise.side, side)
        battle.ship_count, states = len(postings), 0
        for card, posting in zip(battle.cards, postings, strict=False):
            fill_card(card, definition, posting.ship)
            card.first_state, card.berthed, card.zone_size = states, posting.berthed, len(posting.zone)
            card.zone[: card.zone_size] = posting.zone
            states += card.rating.hull

    @property
    def chart(self) -> Chart:
        board = self.board
        squares, islands, fog = (
            tuple(map(board.centre, some)) for some in (board.sectors, board.islands, board.fog)
        )
        return SquareChart(board.columns, board.rows, {}, squares, islands, fog)

    def position(self, *, logging: bool = False) -> NDArray[Any]:
        """A copy of the start record. Most of it is unused or empty, and is left for the system to zero."""
        battles = blank(Battle)
        used = offset_of(Battle, "sectors") + len(self.board.sectors) * self.start["sectors"].itemsize
        battles.view(np.uint8)[:used] = self.start.view(np.uint8)[:used]
        battles[0].logging = logging
        return battles

    def _play(self, battles: NDArray[Any], seed: int, trials: range) -> Ledger:
        ledger, facts = Ledger.blank(trials, len(self.definition.counters), 0), blank(Facts, len(trials))
        words, start = battles.view(np.int64), self.start.view(np.int64)[:_RESET_WORDS]
        play_sea_battles(battles, words, start, seed, ledger.trial, ledger.fates, ledger.hits, facts)
        return ledger.with_facts(facts, Facts, _COLUMNS)

    def play(self, seed: int, trials: range) -> Ledger:
        return self._play(self.position(), seed, trials)

    def replay(self, seed: int, trial: int) -> tuple[Ledger, list[Event]]:
        battles = self.position(logging=True)
        ledger = self._play(battles, seed, range(trial, trial + 1))
        return ledger, self.narrate(battles[0])

    def narrate(self, battle: Battle) -> list[Event]:
        ships, board = [ship.name for ship in self.definition.counters], self.board
        return narrator(ships, lambda sector: (board.name(sector), *board.centre(sector))).read(battle.log)
