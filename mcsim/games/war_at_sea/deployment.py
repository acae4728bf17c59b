"""A scenario's cards and set-up, read and checked."""

import re
from collections import Counter as Tally
from dataclasses import dataclass

from mcsim.core.errors import McsimError, fold
from mcsim.core.sides import SIDES
from mcsim.games.war_at_sea.board import Board, board_of, listed_in
from mcsim.games.war_at_sea.ratings import Entry
from mcsim.games.war_at_sea.settings import NO_ROLL
from mcsim.games.war_at_sea.state import MAX_DICE, MAX_HULL_POINTS, MAX_SHIPS, WEAPONS
from mcsim.scenario.model import Definition
from mcsim.scenario.roster import Counter

CARD_RANGES = 4
_NO_DICE = ("", "-", "\u2013", "\u2014", "none")


@dataclass(frozen=True)
class Posting:
    """Where a ship may start. One that is `berthed` takes the next sector of `zone`; others choose."""

    ship: Counter
    zone: tuple[int, ...]
    berthed: bool


def dice_of(definition: Definition, ship_class: str, weapon: str) -> list[int]:
    """A weapon's dice at each range on the card, from text such as 5/5/4/-."""
    name = f"class.{ship_class}.{weapon}"
    text = definition.value(name)
    parts = ["0" if part.strip() in _NO_DICE else part.strip() for part in re.split("[/,]", fold(text))]
    if len(parts) > CARD_RANGES or not all(
        re.fullmatch("[0-9]{1,2}", one) and int(one) <= MAX_DICE for one in parts
    ):
        problem = (
            f"expected up to {MAX_DICE} dice at each of range 0 to 3, such as 5/5/4/-, not {text[:40]!r}."
        )
        raise definition.error(name, problem)
    return [*map(int, parts), *[0] * (CARD_RANGES - len(parts))]


def _sets_up(definition: Definition, ship: Counter) -> bool:
    return definition.value(f"force.{ship.force}.entry") in ("set_up", Entry.SET_UP)


def _posting(definition: Definition, board: Board, ship: Counter) -> Posting:
    start, berths, zone = f"ship.{ship.name}.start", f"force.{ship.force}.berths", f"force.{ship.force}.zone"
    rolls = definition.value(f"ship.{ship.name}.absent_on") != NO_ROLL and _sets_up(definition, ship)
    name = start if definition.value(start) else berths if rolls and definition.value(berths) else zone
    sectors = listed_in(definition, board, name)
    if not sectors:
        raise definition.error(f"force.{ship.force}.side", f"{ship.name} needs a start, or her force a zone.")
    water = [sector for sector in sectors if sector not in board.islands]
    if not water or (name == berths and water != sectors):
        land = next(sector for sector in sectors if sector in board.islands)
        raise definition.error(name, f"{ship.name} cannot start in {board.name(land)}, which is an island.")
    return Posting(ship, tuple(water[:MAX_SHIPS] if name == berths else dict.fromkeys(water)), name == berths)


def _check_room(definition: Definition, board: Board, postings: list[Posting]) -> None:
    """However the rolls fall and the ships choose, each ship of one side must find room to set up."""
    stacking, berthed = definition.value("stacking"), Tally[str]()
    placed, choosing = Tally[int](), list[set[int]]()
    for one in sorted(postings, key=lambda one: not one.berthed and len(one.zone) > 1):
        zone, force = one.zone, one.ship.force
        if one.berthed:
            if berthed[force] == len(zone):
                raise definition.error(
                    f"force.{force}.berths", f"there is no berth left for {one.ship.name}."
                )
            zone = (zone[berthed[force]],)
            berthed[force] += 1
        rivals = sum(not earlier.isdisjoint(zone) for earlier in choosing)
        if sum(stacking - placed[sector] for sector in zone) <= rivals:
            where = ", ".join(map(board.name, zone[:8]))
            problem = (
                f"{one.ship.name} may find no room in {where}: a sector holds {stacking} ships of a side."
            )
            names = (f"ship.{one.ship.name}.start", f"force.{force}.{'berths' if one.berthed else 'zone'}")
            raise definition.error(names[0] if definition.value(names[0]) else names[1], problem)
        if len(zone) == 1:
            placed[zone[0]] += 1
        else:
            choosing.append(set(zone))


def _check_fleets(definition: Definition) -> None:
    ships = definition.counters
    hull = sum(definition.value(f"class.{ship.ship_class}.hull") for ship in ships)
    if len(ships) > MAX_SHIPS or hull > MAX_HULL_POINTS:
        raise McsimError(
            f"{definition.name} has {len(ships)} ships with {hull} hull points. "
            f"War at Sea holds at most {MAX_SHIPS} ships with {MAX_HULL_POINTS}."
        )
    for side in SIDES:
        if not any(ship.side == side for ship in ships):
            raise McsimError(f"{definition.name} has no ships on the side {side!r}. Each side needs one.")
    for ship_class in definition.rows("class"):
        for weapon in WEAPONS:
            dice_of(definition, ship_class, weapon)
        if definition.value(f"class.{ship_class}.extended_range") in range(1, CARD_RANGES):
            raise definition.error(f"class.{ship_class}.extended_range", "expected 4 or 5, or 0 for none.")
    if definition.groups:
        group = definition.groups[0]
        raise definition.error(f"air.{group.base}.{group.type}", "this game is played without aircraft.")


def deploy(definition: Definition) -> tuple[Board, list[Posting]]:
    """Raises for anything that the kernel could not play."""
    for name in ("sets_up_first", "initiative.first_turn"):
        if definition.value(name) == "both":
            raise definition.error(name, "it cannot be both sides.")
    _check_fleets(definition)
    board = board_of(definition)
    postings = [_posting(definition, board, ship) for ship in definition.counters]
    for side in SIDES:
        _check_room(
            definition, board, [p for p in postings if p.ship.side == side and _sets_up(definition, p.ship)]
        )
    return board, postings
