"""Air attacks on ships and bases (table 3.924)."""

from mcsim.core.jit import rule
from mcsim.games.flat_top.air_combat import aa_strength, enlist, shoot_down
from mcsim.games.flat_top.damage import (
    aims_at_defenders,
    critical_boxes,
    hit_defenders,
    mark_boxes,
    state_modifier,
    torpedo_boxes,
)
from mcsim.games.flat_top.hit_table import attack_row, bombing_modifier, is_torpedo
from mcsim.games.flat_top.settings import Row
from mcsim.games.flat_top.state import Fray
from mcsim.games.flat_top.umpire import FACTORS, For, Log, fire, tag
from mcsim.operations.settings import Role
from mcsim.operations.state import Duty, Force, is_base
from mcsim.operations.umpire import note

NO_ROW = len(Row)


@rule
def _gather(fray: Fray, target: Force, last_row: int, first: int, step: int) -> int:
    """The next row on which any of every `step`th bomber attack. They are listed in `fray.attackers`."""
    row = NO_ROW
    for i in range(first, fray.bombers.count, step):
        u = fray.bombers.units[i]
        unit = fray.battle.air[u]
        own_row = attack_row(unit.role, fray.planes[u].heavy, 1 - target.side, is_base(target))
        if last_row < own_row <= row and unit.duty != Duty.LOST:
            if own_row < row:
                row, fray.attackers.count = own_row, 0
            enlist(fray.attackers, u)
    return row


@rule
def face_aa(fray: Fray, target: Force, index: int, first: int, step: int, attack_id: int) -> None:
    """The AA fires once at each kind of bomber that comes at a ship."""
    row = _gather(fray, target, 0, first, step)
    while row != NO_ROW:
        volley_id = tag(fray, For.AA, attack_id, row)
        hits = fire(fray, Row.AA.value, aa_strength(fray, target, index, is_torpedo(row)), 0, volley_id)[0]
        shoot_down(fray, fray.attackers, hits, Log.FLAK_KILL, target.place, volley_id)
        row = _gather(fray, target, row, first, step)


@rule
def _is_combined(fray: Fray, first: int, step: int) -> bool:
    dive = torpedo = False
    for i in range(first, fray.bombers.count, step):
        unit = fray.battle.air[fray.bombers.units[i]]
        if unit.duty != Duty.LOST:
            dive |= unit.role == Role.DIVE
            torpedo |= unit.role == Role.TORPEDO
    return dive and torpedo


@rule
def attack(
    fray: Fray,
    target: Force,
    index: int,
    first: int,
    step: int,
    land_based: bool,
    armed: bool,
    attack_id: int,
) -> int:
    """Every `step`th bomber attacks one ship or base, kind by kind. Returns the hits, before criticals."""
    rules, total = fray.rules, 0
    combined = _is_combined(fray, first, step)
    defenders = is_base(target) and aims_at_defenders(fray, target)
    row = _gather(fray, target, 0, first, step)
    while row != NO_ROW:
        strength, volley_id = fray.attackers.count, tag(fray, For.ATTACK, attack_id, row)
        modifier = bombing_modifier(rules.modifier, row, target.sky, land_based, combined, armed)
        modifier += state_modifier(fray, index) + rules.modifier.ground_units * defenders
        hits, criticals = fire(fray, row, strength, modifier, volley_id)
        total, boxes = total + hits, hits
        if is_torpedo(row):
            boxes = torpedo_boxes(fray, hits, criticals, volley_id)
        elif not defenders:
            boxes += critical_boxes(fray, rules.critical.bomb, criticals, volley_id)
            boxes += criticals * armed * rules.critical.armed_deck
        flight = fray.attackers.units[0] + FACTORS * strength
        note(fray.battle, Log.ATTACK, 1 - target.side, target.place, flight, index, modifier, boxes)
        if defenders:
            hit_defenders(fray, target, hits)
        else:
            mark_boxes(fray, index, boxes, volley_id)
        row = _gather(fray, target, row, first, step)
    return total
