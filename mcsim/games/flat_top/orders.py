"""Putting each force's choices to its commander, and what the rules make of his answers."""

from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES
from mcsim.games.flat_top.doctrine import Brief, carry_out, reason_to_leave, retire, wants_fuel
from mcsim.games.flat_top.events import Log, Reason
from mcsim.games.flat_top.fuel import seek_oilers
from mcsim.games.flat_top.rolls import For, d6
from mcsim.games.flat_top.state import Fray
from mcsim.operations.doctrine import list_leads
from mcsim.operations.events import note
from mcsim.operations.ratings import Mission
from mcsim.operations.state import NOBODY, Status, is_base


@rule
def _ask_whether_to_leave(fray: Fray, brief: Brief) -> None:
    battle, force = fray.battle, brief.force
    bombers = cargo = 0
    for d in range(force.deck_count):
        bombers += fray.hangars[force.decks[d]].bombers
    for i in range(force.count if force.mission == Mission.LAND else 0):
        cargo += battle.ships[force.ships[i]].cargo
    reason = reason_to_leave(brief, bombers, cargo)
    if reason == Reason.NONE:
        return
    note(battle, Log.RETIRE, force.side, force.place, force.tag, reason, 0, 0)
    if force.side == ALLIES and force.mission == Mission.LAND and battle.now < fray.rules.landing.stay_hours:
        for i in range(force.count):
            fray.facts.transports_left_early += battle.ratings[force.ships[i]].cargo > 0
    force.mission = Mission.RETIRE


@rule
def give_orders(fray: Fray, side: int) -> None:
    battle, own, flagship = fray.battle, fray.battle.sides[side], NOBODY
    list_leads(battle.rules, own)
    for i in range(own.count):
        force = battle.forces[own.forces[i]]
        if force.status != Status.ON_MAP or is_base(force):
            continue
        brief = Brief(
            battle.rules, fray.rules, own, force, fray.tasks[force.index], fray.errands[force.index]
        )
        force.leader = NOBODY
        if force.mission != Mission.RETIRE and force.mission != Mission.PATROL:
            _ask_whether_to_leave(fray, brief)
        if force.mission == Mission.RETIRE:
            retire(brief)
        elif not (wants_fuel(brief) and seek_oilers(fray, force)):
            carriers = force.mission == Mission.STRIKE
            if carriers and not brief.task.detached:
                force.leader, flagship = flagship, min(flagship, force.index)
            carry_out(brief, d6(fray, For.COURSE, force.id, 0) - 1 if carriers else 0)
