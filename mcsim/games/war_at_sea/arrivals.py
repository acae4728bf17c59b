"""How ships come into play: set-up and its rolls, and the three kinds of reinforcement."""

from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES, JAPAN, Who
from mcsim.games.war_at_sea.events import Log
from mcsim.games.war_at_sea.movement import best_sector, move_ship, set_course, speed_of
from mcsim.games.war_at_sea.ratings import Entry
from mcsim.games.war_at_sea.settings import NO_ROLL
from mcsim.games.war_at_sea.state import (
    NO_SECTOR,
    NOBODY,
    Battle,
    For,
    Status,
    d6,
    is_crippled,
    muster,
    note,
)


@rule
def _put(battle: Battle, index: int, sector: int) -> None:
    ship, side = battle.ships[index], battle.cards[index].side
    ship.status, ship.sector = Status.AFLOAT, sector
    muster(battle, side)
    if battle.turn == 0:
        note(battle, Log.SET_UP, side, sector, index, 0, 0, 0)
    else:
        note(battle, Log.ARRIVE, side, sector, index, 0, 0, 0)


@rule
def _choose_sector(battle: Battle, index: int) -> int:
    card = battle.cards[index]
    course = set_course(battle, index, card.zone[card.zone_size // 2])
    return best_sector(battle, index, course, card.zone, card.zone_size)


@rule
def _roll_for_presence(battle: Battle, index: int) -> None:
    card = battle.cards[index]
    roll = d6(battle, For.SET_UP, card.unit, 0)
    if roll >= card.orders.absent_on:
        battle.ships[index].status = Status.ABSENT
        note(battle, Log.ABSENT, card.side, NO_SECTOR, index, roll, 0, 0)
    else:
        battle.facts.destroyers_present += 1


@rule
def _next_berth(battle: Battle, index: int) -> int:
    """The ships of a force that pass their rolls fill its berths in order."""
    card, taken = battle.cards[index], 0
    for other in range(index):
        if battle.cards[other].berthed and battle.cards[other].force == card.force:
            taken += battle.ships[other].status == Status.AFLOAT
    return card.zone[taken]


@rule
def _set_up_side(battle: Battle, side: int) -> None:
    """Ships with no choice of sector go first, so that the others leave them room."""
    for choosing in (False, True):
        for index in range(battle.ship_count):
            card = battle.cards[index]
            if card.side != side or card.briefing.entry != Entry.SET_UP:
                continue
            if battle.ships[index].status != Status.WAITING:
                continue
            if card.berthed:
                _put(battle, index, _next_berth(battle, index))
            elif card.zone_size == 1:
                _put(battle, index, card.zone[0])
            elif choosing:
                _put(battle, index, _choose_sector(battle, index))


@rule
def set_up(battle: Battle) -> None:
    for index in range(battle.ship_count):
        if battle.cards[index].orders.absent_on != NO_ROLL:
            _roll_for_presence(battle, index)
    first = ALLIES if battle.rules.sets_up_first == Who.ALLIES else JAPAN
    for side in (first, 1 - first):
        _set_up_side(battle, side)


@rule
def _next_reinforcement(battle: Battle, side: int) -> int:
    chosen, most = NOBODY, -1
    for index in range(battle.ship_count):
        card = battle.cards[index]
        if battle.ships[index].status != Status.WAITING or card.side != side:
            continue
        points = card.rating.points if battle.rules.doctrine[side].strongest_first else 0
        if card.briefing.entry == Entry.ROLLED and card.briefing.arrives <= battle.turn and points > most:
            chosen, most = index, points
    return chosen


@rule
def roll_for_reinforcement(battle: Battle, side: int) -> None:
    """One die, plus 1 for each of the side's ships sunk or crippled, may release one ship."""
    chosen = _next_reinforcement(battle, side)
    if chosen == NOBODY:
        return
    fleet = battle.fleets[side]
    bonus = fleet.losses
    for f in range(fleet.count):
        bonus += is_crippled(battle.cards[fleet.ships[f]], battle.ships[fleet.ships[f]].hits)
    roll = d6(battle, For.REINFORCEMENT, side, 0)
    if roll + bonus >= battle.rules.reinforcements.number:
        battle.ships[chosen].status = Status.RELEASED
        note(battle, Log.RELEASED, side, NO_SECTOR, chosen, roll, bonus, 0)
    else:
        note(battle, Log.NO_REINFORCEMENT, side, NO_SECTOR, 0, roll, bonus, 0)


@rule
def _is_due(battle: Battle, index: int) -> bool:
    card, status = battle.cards[index], battle.ships[index].status
    if status != Status.WAITING or battle.turn < card.briefing.arrives:
        return status == Status.RELEASED
    if card.briefing.entry == Entry.OPTIONAL:
        return 0 < battle.rules.doctrine[card.side].commit_turn <= battle.turn
    return card.briefing.entry == Entry.SCHEDULED


@rule
def bring_on(battle: Battle, side: int) -> None:
    """Ships enter as their side moves. One that finds its zone full tries again next turn."""
    for index in range(battle.ship_count):
        card = battle.cards[index]
        if card.side != side or not _is_due(battle, index):
            continue
        sector = _choose_sector(battle, index)
        if sector == NO_SECTOR:
            continue
        _put(battle, index, sector)
        move_ship(battle, index, speed_of(battle, index) - battle.rules.reinforcements.entry_cost)
        if card.briefing.entry == Entry.OPTIONAL:
            battle.facts.optional_ships_entered += 1
        else:
            battle.facts.reinforcements_entered += 1
