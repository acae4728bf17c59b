"""One strength on one row of the hit table."""

import numpy as np
from numpy.typing import ArrayLike

from mcsim.core.dice import trial_key
from mcsim.core.errors import find
from mcsim.core.jit import entry
from mcsim.core.records import choices_of
from mcsim.engine.game import Packed
from mcsim.games.flat_top import GAME
from mcsim.games.flat_top.hit_table import volley
from mcsim.games.flat_top.sequence import prepare
from mcsim.games.flat_top.settings import Row
from mcsim.odds.engagement import COUNT, Batch, Engagement
from mcsim.odds.grid import Array, Grid, counts
from mcsim.scenario.model import Definition

MOST_STRENGTH, MOST_MODIFIER = 999, 12


@entry("odds", "games/flat_top")
def play_volleys(
    tables: Array, row: int, cases: Array, seed: int, first_trial: int, hits: Array, critical: Array
) -> None:
    for case in range(len(cases)):
        strength, modifier = cases[case]
        for i in range(hits.shape[1]):
            scored, starred = volley(tables[0], row, strength, modifier, trial_key(seed, first_trial + i), 0)
            hits[case, i], critical[case, i] = scored, starred > 0 and row != Row.GROUND


def _row_named(definition: Definition, name: str) -> int:
    rows = {kind: definition.value(f"aircraft.{kind}.air_row") for kind in definition.rows("aircraft")}
    rows = {kind: row for kind, row in rows.items() if kind.lower() not in choices_of(Row)}
    found = find("row", str(name).replace("-", "_"), [*choices_of(Row), *rows])
    return int(choices_of(Row)[rows.get(found, found)])


def hits(definition: Definition, *, row: str, strength: ArrayLike, modifier: ArrayLike) -> Engagement:
    heading, frays = _row_named(definition, row), Packed(GAME, definition).records()
    prepare(frays[0])
    tables = frays["table"].copy()
    grid = Grid(
        {
            "strength": counts("strength", strength, most=MOST_STRENGTH),
            "modifier": counts("modifier", modifier, least=-MOST_MODIFIER, most=MOST_MODIFIER),
        }
    )

    def play(batch: Batch) -> None:
        cases = grid.table(grid.inputs, batch.cases)
        play_volleys(tables, heading, cases, batch.seed, batch.first_trial, *batch.out)

    return Engagement(grid, {"hits": COUNT, "critical": np.bool_}, play, int(grid.inputs["strength"].max()))
