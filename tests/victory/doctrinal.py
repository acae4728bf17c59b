"""The toy game with doctrines. Formations beat each other in a circle, and a fleet may stay in port."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import numpy as np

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


class Table(toy.Table):
    def rating(self, column):
        def chose(side, name):
            return self.definition.value(f"doctrine.{side}.{name}")

        if column != "guns":
            return super().rating(column)
        sides = [ship.side for ship in self.definition.counters]
        ahead = np.array([(chose(x, "formation") - chose(enemy_of(x), "formation")) % 3 == 1 for x in sides])
        return (super().rating(column) + 4 * ahead) * all(chose(side, "sails") for side in SIDES)


GAME = replace(toy.GAME, schema=replace(toy.GAME.schema, rules=(toy.Rules, Doctrines)), set_up=Table)
