"""Attacks, hits and fires in lanes, step for step as in the game's own `raids` and `damage`."""

from typing import NamedTuple

from mcsim.core.dice import label
from mcsim.games.carrier_clashes.state import For
from mcsim.games.carrier_clashes.tables import attack_hits, attack_number, boxes_marked
from mcsim.odds.carrier_clashes.air_combat import PRESSING, Flight
from mcsim.odds.carrier_clashes.state import Conditions, Target, Unit
from mcsim.odds.lanes import HANDFUL, I16, Keys, Row, d12, lanewise, set_all, shake

NONE, UNSINKABLE = I16(0), 2**15 - 1


class Harm(NamedTuple):
    """The working rows. `aboard` counts the bomber units on the target's deck."""

    keys: Keys
    cup: Row
    aboard: Row
    hits: Row
    boxes: Row
    fires: Row
    burning: Row


@lanewise
def _needs(target: Target, conditions: Conditions, unit: Unit) -> int:
    """The highest roll that hits."""
    accuracy, highest = unit.plane.accuracy, 0
    number = attack_number(target.rules.bombing, accuracy, target.ship.agility, conditions.cloud, False)
    for roll in range(1, 13):
        highest += attack_hits(roll, unit.attack_modifier, number)
    return I16(highest)


@lanewise
def _boxes(target: Target, unit: Unit, critical: bool) -> int:
    armor = 0 if unit.torpedo_plane else target.ship.armor
    return 1 if target.is_base else boxes_marked(unit.plane.strength, armor, critical)


@lanewise
def _roll_attack_die(harm: Harm, target: Target, state: Row, needs: int, plain: int, doubled: int) -> None:
    """A hit that does damage may start a fire, and may destroy one of the bombers that arm the deck."""
    rules, cup, aboard = target.rules.damage, harm.cup, harm.aboard
    hits, boxes, fires = harm.hits, harm.boxes, harm.fires
    critical, aircraft, armed_deck = I16(rules.critical), I16(rules.aircraft), I16(rules.armed_deck)
    fire, fire_armed = (I16(rules.fire), I16(rules.fire_armed)) if target.is_carrier else (NONE, NONE)
    for lane in range(len(cup)):
        hit = (d12(cup, lane) <= needs) & (state[lane] == PRESSING)
        damage = doubled if d12(cup, lane) <= critical else plain
        marked, bombers = damage if hit else NONE, aboard[lane]
        alight = d12(cup, lane) <= (fire_armed if bombers >= armed_deck else fire)
        destroyed = d12(cup, lane) <= aircraft
        hits[lane] += hit
        boxes[lane] += marked
        fires[lane] += (marked != NONE) & alight
        aboard[lane] = bombers - ((marked != NONE) & destroyed & (bombers != NONE))


@lanewise
def attack(harm: Harm, target: Target, conditions: Conditions, bombers: Flight) -> None:
    """Each bomber unit that is still coming rolls its dice."""
    for row in (harm.hits, harm.boxes, harm.fires):
        set_all(row, 0)
    set_all(harm.aboard, conditions.aboard)
    for u in range(len(bombers.units)):
        unit: Unit = bombers.units[u]
        needs = _needs(target, conditions, unit)
        plain, doubled = I16(_boxes(target, unit, False)), I16(_boxes(target, unit, True))
        for count in range(unit.plane.dice):
            shake(harm.keys, label(For.ATTACK, 0, unit.id, count), harm.cup)
            _roll_attack_die(harm, target, bombers.states[u], needs, plain, doubled)


@lanewise
def _most_fires(harm: Harm, hull: int) -> int:
    """Sinking puts out a ship's fires."""
    boxes, fires, most = harm.boxes, harm.fires, NONE
    for lane in range(len(fires)):
        before = fires[lane]
        alight = before if boxes[lane] < I16(hull) else NONE
        fires[lane], most = alight, max(most, alight)
    return int(most)


@lanewise
def fight_fires(harm: Harm, target: Target) -> None:
    """Each fire is put out or burns on, round after round, until none is left or the ship sinks."""
    rules, cup, fires, burning, boxes = (
        target.rules.damage,
        harm.cup,
        harm.fires,
        harm.burning,
        harm.boxes,
    )
    control, fire_boxes = I16(rules.control[target.side]), I16(rules.fire_boxes)
    for time in range(target.hull if fire_boxes else 0):
        most = _most_fires(harm, target.hull)
        if most == 0:
            return
        set_all(burning, 0)
        for fire in range(most):
            if fire % HANDFUL == 0:
                shake(harm.keys, label(For.CONTROL, time, 0, fire), cup)
            for lane in range(len(cup)):
                burning[lane] += (I16(fire) < fires[lane]) & (d12(cup, lane) > control)
        for lane in range(len(cup)):
            fires[lane] = burning[lane]
            boxes[lane] += burning[lane] * fire_boxes


@lanewise
def assess(harm: Harm, target: Target, hits: Row, damage: Row, sunk: Row) -> None:
    hull = I16(UNSINKABLE if target.is_base else target.hull)
    for lane in range(len(hits)):
        boxes = harm.boxes[lane]
        hits[lane], damage[lane], sunk[lane] = harm.hits[lane], min(boxes, hull), boxes >= hull
