"""The rolls that open a turn: Night Surprise and the initiative."""

from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES, JAPAN, Who
from mcsim.games.war_at_sea.events import Log
from mcsim.games.war_at_sea.settings import Counting
from mcsim.games.war_at_sea.state import NO_SECTOR, Battle, For, d6, is_crippled, note


@rule
def surprise_ends(roll: int, ships_hit: int, turn: int, counting: Counting) -> bool:
    """The roll, less 1 for each ship damaged, crippled or sunk, must be under the turns played."""
    return roll - ships_hit < (turn if counting == Counting.CURRENT else turn - 1)


@rule
def roll_for_surprise(battle: Battle, side: int) -> None:
    fleet, surprise = battle.fleets[side], battle.rules.surprise
    if not fleet.surprised or battle.turn < surprise.first_roll:
        return
    ships_hit = fleet.losses
    for f in range(fleet.count):
        ships_hit += battle.ships[fleet.ships[f]].hits > 0
    roll = d6(battle, For.SURPRISE, side, 0)
    if surprise_ends(roll, ships_hit, battle.turn, surprise.turns_played):
        fleet.surprised = False
        battle.facts.surprise_ended_turn = battle.turn
        note(battle, Log.SURPRISE_ENDS, side, NO_SECTOR, roll, ships_hit, 0, 0)
    else:
        note(battle, Log.STILL_SURPRISED, side, NO_SECTOR, roll, ships_hit, 0, 0)


@rule
def initiative_bonus(battle: Battle, side: int) -> int:
    """The best flagship on the map, and the bonus for a surprised enemy."""
    fleet, best = battle.fleets[side], 0
    for f in range(fleet.count):
        card = battle.cards[fleet.ships[f]]
        if battle.rules.initiative.crippled_flagship or not is_crippled(
            card, battle.ships[fleet.ships[f]].hits
        ):
            best = max(best, card.rating.flagship)
    return best + battle.rules.surprise.initiative if battle.fleets[1 - side].surprised else best


@rule
def _two_dice(battle: Battle, side: int, attempt: int) -> int:
    return d6(battle, For.INITIATIVE, side, 2 * attempt) + d6(battle, For.INITIATIVE, side, 2 * attempt + 1)


@rule
def roll_initiative(battle: Battle) -> int:
    """The side that wins it, and so moves and attacks second."""
    given = battle.rules.initiative.first_turn
    if battle.turn == 1 and given != Who.NEITHER:
        winner = ALLIES if given == Who.ALLIES else JAPAN
        note(battle, Log.GIVEN_INITIATIVE, winner, NO_SECTOR, winner, 0, 0, 0)
        return winner
    allied_bonus, japanese_bonus = initiative_bonus(battle, ALLIES), initiative_bonus(battle, JAPAN)
    allies, japan, lead, attempt = 0, 0, 0, 0
    while lead == 0:
        allies = _two_dice(battle, ALLIES, attempt) + allied_bonus
        japan = _two_dice(battle, JAPAN, attempt) + japanese_bonus
        lead = allies - japan
        if lead == 0 and battle.rules.initiative.bonus_breaks_ties:
            lead = allied_bonus - japanese_bonus
        attempt += 1
    winner = ALLIES if lead > 0 else JAPAN
    note(battle, Log.INITIATIVE, winner, NO_SECTOR, winner, max(allies, japan), min(allies, japan), 0)
    return winner
