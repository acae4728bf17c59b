"""The facts that a battle leaves for its ledger."""

from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES, JAPAN, Who
from mcsim.games.carrier_clashes.state import Clash, Ending
from mcsim.operations.decks import recall_aircraft, recover_aircraft
from mcsim.operations.firsts import who_has_sighted, who_has_struck


@rule
def note_firsts(clash: Clash) -> None:
    """Called after each step, so that only what happens in the same step counts as both."""
    facts, allies, japan = clash.facts, clash.battle.sides[ALLIES], clash.battle.sides[JAPAN]
    if facts.first_sighting == Who.NEITHER:
        facts.first_sighting = who_has_sighted(clash.battle)
    if facts.first_strike == Who.NEITHER:
        facts.first_strike = who_has_struck(clash.battle)
    if facts.ended_by == Ending.TIME and (allies.withdrawing or japan.withdrawing):
        facts.ended_by = Ending.JAPAN_WITHDREW if japan.withdrawing else Ending.ALLIES_WITHDREW


@rule
def sum_up(clash: Clash) -> None:
    """Land whatever is still in the air, and total the facts."""
    battle, facts = clash.battle, clash.facts
    battle.now = battle.rules.turns * battle.rules.turn_hours
    recall_aircraft(battle)
    recover_aircraft(battle)
    facts.not_struck = facts.captured and clash.rules.invasion.counterstrike > 0 and not facts.struck
    facts.allies_entry_turn = battle.sides[ALLIES].entry_turn
    for d in range(battle.deck_count):
        index = battle.decks[d].ship
        if battle.forces[battle.ships[index].force].side == ALLIES:
            facts.allies_decks_caught_armed += clash.caught_armed[index]
        else:
            facts.japan_decks_caught_armed += clash.caught_armed[index]
