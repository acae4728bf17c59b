"""Submarine attacks, and the destroyers that try to stop them."""

from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES
from mcsim.games.flat_top.damage import mark_boxes, settle, state_modifier, torpedo_boxes
from mcsim.games.flat_top.events import Log
from mcsim.games.flat_top.modifiers import torpedo_row
from mcsim.games.flat_top.rolls import For, d6, fire, tag
from mcsim.games.flat_top.state import Fray
from mcsim.operations.events import note
from mcsim.operations.forces import choicest_ships
from mcsim.operations.rolls import d12, roll
from mcsim.operations.state import Force, Sky


@rule
def _hunt_submarine(fray: Fray, index: int, target: Force) -> bool:
    """Whether the screen spoils the attack. Without the ASW rule it rolls once, and the whole force waits."""
    battle, rules = fray.battle, fray.rules
    dice, boat = min(target.destroyers, rules.submarine.screen), battle.ships[index]
    if dice and not rules.optional.asw:
        dice, fray.errands[target.index].held = 1, True
    hits = 0
    for count in range(dice):
        hits += d6(fray, For.ASW, boat.id, count) <= rules.submarine.damaged_on
    if hits:
        note(battle, Log.DEPTH_CHARGES, target.side, target.place, target.tag, index, 0, 0)
        boat.hits += hits
    return hits > 0


@rule
def submarine_attack(fray: Fray, patrol: Force, target: Force) -> None:
    """A submarine always reaches a force that is slowed by cripples, but cannot fire in a storm."""
    battle, rules, errand = fray.battle, fray.rules, fray.errands[patrol.index]
    if battle.now < errand.next_attempt or target.sky == Sky.STORM:
        return
    errand.next_attempt = battle.now + rules.submarine.reload_hours
    for i in range(patrol.count):
        index, boat = patrol.ships[i], battle.ships[patrol.ships[i]]
        in_position = target.crippled > 0 or d12(battle, For.POSITION, boat.id, 0) <= rules.submarine.position
        if not in_position or boat.crippled or target.count == 0 or _hunt_submarine(fray, index, target):
            continue
        volley_id = tag(fray, For.TORPEDO, boat.id, 0)
        victim = battle.chosen[roll(battle, For.PICK, volley_id, 0, choicest_ships(battle, target)) - 1]
        modifier = state_modifier(fray, victim) + rules.modifier.us_submarine * (patrol.side == ALLIES)
        hits, criticals = fire(
            fray, torpedo_row(patrol.side), fray.ships[index].torpedoes, modifier, volley_id
        )
        boxes = torpedo_boxes(fray, hits, criticals, volley_id)
        note(battle, Log.SUBMARINE, patrol.side, target.place, index, victim, boxes, 0)
        mark_boxes(fray, victim, boxes, volley_id)
        settle(fray, target)
    settle(fray, patrol)
