"""`mcsim odds gunnery` and `mcsim odds torpedoes`."""

from collections.abc import Callable
from typing import Annotated

import pandas as pd
from typer import Option

from mcsim.cli.axes import Axes
from mcsim.cli.odds import Trials, conditions_in, show
from mcsim.cli.options import Files, Json, Name, Seed, Sets, Workers, changed
from mcsim.execution.runner import DEFAULT_TRIALS
from mcsim.library import load

Attacker = Annotated[str, Option(metavar="SHIP", help="The ship that fires.")]
Target = Annotated[str, Option(metavar="SHIP", help="The ship attacked.")]
Distance = Annotated[str, Option(metavar="NUMBER", help="The range, in sectors.")]
Conditions = Annotated[
    list[str] | None, Option("--with", metavar="NAME=VALUE", help="A condition, as smoke=true. Repeatable.")
]


def command_for(question: Callable[..., pd.DataFrame]) -> Callable[..., None]:
    def command(
        name: Name,
        attacker: Attacker,
        target: Target,
        distance: Distance,
        conditions: Conditions = None,
        trials: Trials = DEFAULT_TRIALS,
        seed: Seed = 0,
        sets: Sets = None,
        files: Files = None,
        workers: Workers = None,
        json: Json = False,
    ) -> None:
        scenario, axes = changed(load(name), sets, files), Axes()
        inputs = {"attacker": attacker, "target": target, "distance": axes.numbers("--distance", distance)}
        extra = conditions_in(axes, conditions, *inputs)
        frame = question(scenario, trials=trials, seed=seed, workers=workers, **inputs, **extra)
        show(frame, trials, seed, json, scenario)

    return command
