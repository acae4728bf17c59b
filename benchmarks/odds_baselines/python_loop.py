"""One strike at a time, as anyone would write it in Python."""

from random import random

from mcsim.games.carrier_clashes.tables import attack_hits, boxes_marked, shot_result

PRESSING, LOST = 0, 2


def d12():
    return int(12 * random()) + 1


def shot(firer, victim):
    return shot_result(d12(), firer.air_attack - victim.toughness)


def intercept(raid, bombers):
    cap, escort_lost, turn = [], 0, int(len(bombers) * random())
    for _ in range(raid.fighters):
        if d12() > raid.meet:
            continue
        state, passes = PRESSING, raid.passes
        if len(cap) < raid.escorts:
            escort_lost += shot(raid.fighter, raid.escort) == LOST
            state, passes = shot(raid.escort, raid.fighter), passes - 1
        for _ in range(passes):
            if state == PRESSING:
                b, turn = turn % len(bombers), turn + 1
                if bombers[b] == PRESSING:
                    state = shot(raid.bombers[b], raid.fighter)
                bombers[b] = max(bombers[b], shot(raid.fighter, raid.bombers[b]))
        cap.append(state)
    return cap, escort_lost


def one_strike(raid):
    bombers = [PRESSING] * len(raid.bombers)
    cap, escort_lost = intercept(raid, bombers)
    hits = boxes = fires = through = 0
    for b, plane in enumerate(raid.bombers):
        bombers[b] = bombers[b] or shot_result(d12(), plane.flak)
        through += bombers[b] == PRESSING
        for _ in range(plane.dice if bombers[b] == PRESSING else 0):
            if attack_hits(d12(), 0, plane.number):
                marked = boxes_marked(plane.strength, plane.armor, d12() <= raid.critical)
                hits, boxes, fires = hits + 1, boxes + marked, fires + (marked > 0 and d12() <= raid.fire)
    for turn in range(cap.count(PRESSING) * raid.parting_passes):
        b = turn % len(bombers)
        bombers[b] = max(bombers[b], shot(raid.fighter, raid.bombers[b]))
    while fires and boxes < raid.hull:
        fires = sum(d12() > raid.control for _ in range(fires))
        boxes += fires * raid.fire_boxes
    return (
        hits,
        min(boxes, raid.hull),
        boxes >= raid.hull,
        through,
        bombers.count(LOST),
        escort_lost,
        cap.count(LOST),
    )


def strike(raid, trials):
    return [one_strike(raid) for _ in range(trials)]
