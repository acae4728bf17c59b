"""The same rules in the quickest NumPy that we could write.

It works on cache-sized blocks of bytes, with masks in place of `where` and indexing. A die is 16 raw bits of
SFC64 compared with a threshold: far quicker than `Generator.integers`, but right only to 1 in 65,536.
One draw settles an attack die's hit, critical and fire together, and only burning ships roll for fires.
"""

import numpy as np

from mcsim.games.carrier_clashes.tables import boxes_marked

BLOCK = 1 << 16
SOURCE = np.random.SFC64(0)


def draw(count):
    return SOURCE.random_raw(-(-count // 4)).view(np.uint16)[:count]


def under(dice, chance):
    return dice < round(chance * 65536) if chance < 1 else np.ones(len(dice), bool)


def shot(dice, number):
    """Masks of the hits and the kills."""
    return under(dice, max(number, 0) / 12), under(dice, max(number // 2, 0) / 12)


def count(masks):
    total = masks[0].astype(np.int8)
    for mask in masks[1:]:
        total += mask.view(np.int8)
    return total


class Block:
    def __init__(self, raid, size):
        self.raid, self.size = raid, size
        self.coming = np.ones((len(raid.bombers), size), bool)
        self.lost = np.zeros((len(raid.bombers), size), bool)
        self.cap = []

    def make_pass(self, turn, closes, replies):
        """Gives the fighter's own hits and kills taken. Bombers of one type share their comparisons."""
        raid, given, taken = self.raid, draw(self.size), draw(self.size) if replies else None
        hit, killed, last = np.zeros(self.size, bool), np.zeros(self.size, bool), None
        for b, plane in enumerate(raid.bombers):
            if plane != last:
                hits, kills = shot(given, raid.fighter.air_attack - plane.toughness)
                back = shot(taken, plane.air_attack - raid.fighter.toughness) if replies else None
                last = plane
            chosen = (turn == b) & closes
            self.lost[b] |= chosen & kills
            if replies:
                chosen &= self.coming[b]
                hit |= chosen & back[0]
                killed |= chosen & back[1]
                self.coming[b] ^= chosen & hits
        turn += closes.view(np.int8)
        turn *= (turn != len(raid.bombers)).view(np.int8)
        return hit, killed

    def intercept(self):
        raid, size, dice = self.raid, self.size, draw(self.size)
        turn = count([dice >= b * 65536 // len(raid.bombers) for b in range(len(raid.bombers))]) - 1
        met, escort_lost, cap_lost = (np.zeros(size, np.int8) for _ in range(3))
        for _ in range(raid.fighters):
            fights = under(draw(size), raid.meet / 12)
            paired = fights & (met < raid.escorts)
            met += fights.view(np.int8)
            kills = under(draw(size), (raid.fighter.air_attack - raid.escort.toughness) // 2 / 12)
            escort_lost += (paired & kills).view(np.int8)
            hit, killed = shot(draw(size), raid.escort.air_attack - raid.fighter.toughness)
            fights ^= paired & hit
            lost = paired & killed
            for attempt in range(raid.passes):
                hit, killed = self.make_pass(
                    turn, fights if attempt < raid.passes - 1 else fights > paired, True
                )
                fights ^= hit
                lost |= killed
            cap_lost += lost.view(np.int8)
            self.cap.append(fights)
        return escort_lost, cap_lost

    def fire_flak(self):
        for b, plane in enumerate(self.raid.bombers):
            hits, kills = shot(draw(self.size), plane.flak)
            self.lost[b] |= self.coming[b] & kills
            np.greater(self.coming[b], hits, out=self.coming[b])

    def attack(self):
        raid = self.raid
        hits, boxes, fires = (np.zeros(self.size, np.int8) for _ in range(3))
        critical, fire = raid.critical / 12, raid.fire / 12
        for coming, plane in zip(self.coming, raid.bombers, strict=True):
            hit, struck, doubled, lit = max(plane.number, 1) / 12, [], [], []
            for _ in range(plane.dice):
                dice = draw(self.size)
                struck.append(under(dice, hit))
                doubled.append(under(dice, hit * critical))
                lit.append(under(dice - np.uint16(65536 * hit * critical * (1 - fire)), hit * fire))
            plain, heavy = (boxes_marked(plane.strength, plane.armor, both) for both in (False, True))
            attacks, scored = coming.view(np.int8), count(struck)
            hits += scored * attacks
            boxes += (scored * plain + count(doubled) * (heavy - plain)) * attacks
            np.minimum(boxes, np.full(self.size, raid.hull, np.int8), out=boxes)
            fires += count(lit) * attacks
        return hits, boxes, fires

    def fight_fires(self, boxes, fires):
        raid, burning = self.raid, np.flatnonzero((fires > 0) & (boxes < self.raid.hull))
        marked, fires = boxes[burning], fires[burning]
        while (most := int(fires.max(initial=0))) > 0:
            fires = count([(fires > n) > under(draw(len(fires)), raid.control / 12) for n in range(most)])
            marked += fires * raid.fire_boxes
            fires *= (marked < raid.hull).view(np.int8)
        boxes[burning] = np.minimum(marked, np.full(len(marked), raid.hull, np.int8))

    def harry(self):
        turn = np.zeros(self.size, np.int8)
        for fights in self.cap:
            for _ in range(self.raid.parting_passes):
                self.make_pass(turn, fights, False)


def strike(block):
    losses = block.intercept()
    block.fire_flak()
    hits, boxes, fires = block.attack()
    block.harry()
    block.fight_fires(boxes, fires)
    return hits, boxes, boxes == block.raid.hull, count(block.coming), count(block.lost), *losses


def interception(block):
    losses = block.intercept()
    return count(block.coming), count(block.lost), *losses


def anti_air(block):
    shots = [shot(draw(block.size), plane.flak) for plane in block.raid.bombers]
    hits, kills = zip(*shots, strict=True)
    return len(hits) - count(hits), count(kills)


def play(question, raid, out):
    """Fill one array for each of the question's columns."""
    for start in range(0, len(out[0]), BLOCK):
        parts = [column[start : start + BLOCK] for column in out]
        for part, values in zip(parts, globals()[question](Block(raid, len(parts[0]))), strict=True):
            part[:] = values
