"""Doctrine: a commander's view of the battle, from his own forces and his contact reports alone."""

from mcsim.core.hexes import distance
from mcsim.core.jit import rule
from mcsim.operations.events import Log, note
from mcsim.operations.movement import home_hex
from mcsim.operations.state import NEVER, Battle, Status


@rule
def _working_decks(battle: Battle, side: int) -> int:
    own, decks = battle.sides[side], 0
    for i in range(own.count):
        force = battle.forces[own.forces[i]]
        if force.count and force.status != Status.GONE:
            decks += force.makeup.decks
    return decks


@rule
def appraise(battle: Battle, side: int) -> None:
    """Decide where the threat lies, whether the objective is safe to approach, and whether to give up."""
    own, enemy, doctrine = battle.sides[side], battle.sides[1 - side], battle.rules.doctrine[side]
    own.threat = home_hex(battle, 1 - side, battle.objective)
    own.contested = own.carriers_about = False
    own.carriers_unmet = own.carriers_seen_at == NEVER
    enemy_decks, latest = 0, NEVER
    for i in range(enemy.count):
        report = own.contacts[enemy.forces[i]].latest
        if report.hour == NEVER:
            continue
        enemy_decks += report.seen.decks
        if report.seen.decks < 2:
            continue
        own.carriers_unmet = True
        if report.hour > latest:
            own.threat, latest = report.place, report.hour
        if battle.now - report.hour <= doctrine.memory_hours:
            own.carriers_about = True
            own.contested |= distance(report.place, battle.objective) < doctrine.hold_off
    decks = _working_decks(battle, side)
    beaten = own.first_decks - decks >= doctrine.withdraw_at * own.first_decks and decks < enemy_decks
    if not own.withdrawing and own.first_decks and (beaten or doctrine.withdraw_at == 0):
        own.withdrawing = True
        note(battle, Log.WITHDRAWAL, side, 0, 0, 0, 0, 0)
