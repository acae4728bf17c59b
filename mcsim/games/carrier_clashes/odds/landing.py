"""The landing on Midway (Battle of Midway scenarios, IJN rule 5)."""

import numpy as np
from numpy.typing import ArrayLike

from mcsim.core.dice import die, label, trial_key
from mcsim.core.jit import entry
from mcsim.engine.odds.engagement import Batch, Engagement
from mcsim.engine.odds.grid import Array, Grid, amounts, counts, flags
from mcsim.engine.odds.lanes import lanewise
from mcsim.games.carrier_clashes.tables import CARGO_LOST_IN_REPULSE, landing_number
from mcsim.games.carrier_clashes.umpire import For

MOST = 10**9


@lanewise
def _land(number: int, cargo: float, seed: int, first_trial: int, success: Array, cargo_lost: Array) -> None:
    roll = label(For.LANDING, 0, 0, 0)
    for lane in range(len(success)):
        ashore = die(trial_key(seed, first_trial + lane), roll, 12) <= number
        success[lane], cargo_lost[lane] = ashore, 0.0 if ashore else CARGO_LOST_IN_REPULSE * cargo


@entry("engine/odds", "games/carrier_clashes")
def play_landings(cases: Array, seed: int, first_trial: int, success: Array, cargo_lost: Array) -> None:
    for case in range(len(cases)):
        bombing, shelling, cargo, defense, stormy = cases[case]
        number = landing_number(bombing, shelling, cargo, int(defense), stormy > 0)
        _land(number, cargo, seed, first_trial, success[case], cargo_lost[case])


def landing(defense: ArrayLike, stormy: ArrayLike, **tallies: ArrayLike) -> Engagement:
    inputs = {name: amounts(name, tallies[name], most=MOST) for name in ("bombing", "shelling", "cargo")}
    inputs["defense"] = counts("defense", defense, least=1, most=MOST)
    grid = Grid(inputs | {"stormy": flags("stormy", stormy)})

    def play(batch: Batch) -> None:
        play_landings(grid.table(grid.inputs, batch.cases, float), batch.seed, batch.first_trial, *batch.out)

    return Engagement(grid, {"success": np.bool_, "cargo_lost": np.float64}, play)
