"""The toy game with doctrines. Formations beat each other in a circle, and a fleet may stay in port."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from mcsim.core.records import Dial, Record
from mcsim.core.sides import SIDES, enemy_of
from tests import toy

DATA = Path(__file__).parent / "data"


class Doctrine(Record):
    formation: Annotated[int, Dial("Each beats the one before it", 0, 2)] = 0
    sails: Annotated[bool, Dial("Whether it leaves port")] = True


class Sides(Record):
    allies: Doctrine
    japan: Doctrine


class Doctrines(Record):
    doctrine: Sides


def pack(packer):
    def chose(side, name):
        return packer.definition.value(f"doctrine.{side}.{name}")

    for card, ship in zip(packer.record.cards, packer.definition.counters, strict=False):
        ahead = (chose(ship.side, "formation") - chose(enemy_of(ship.side), "formation")) % 3 == 1
        card.bonus = 4 * ahead if all(chose(side, "sails") for side in SIDES) else -12
    return toy.pack(packer)


GAME = replace(toy.GAME, schema=replace(toy.GAME.schema, rules=(toy.Rules, Doctrines)), pack=pack)
