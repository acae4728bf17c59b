"""`mcsim replay`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from mcsim.cli.options import Figure, Files, Json, Sets, changed
from mcsim.cli.output import check_figure, print_json, save_figure
from mcsim.cli.sources import saved_run
from mcsim.core.errors import McsimError
from mcsim.library import load
from mcsim.results.replay import Replay
from mcsim.results.saved import is_saved
from mcsim.storage.recipe import Recipe

Source = Annotated[str, Argument(metavar="SCENARIO", help="A scenario, or a folder of saved results.")]
Trial = Annotated[int | None, Argument(metavar="[TRIAL]", help="The trial's number. 0 by default.")]
TrialOption = Annotated[int | None, Option("--trial", help="The same as TRIAL.")]
Seed = Annotated[int | None, Option("--seed", help="The seed of the run that it was in. 0 by default.")]


def command(
    source: Source,
    number: Trial = None,
    trial: TrialOption = None,
    seed: Seed = None,
    sets: Sets = None,
    files: Files = None,
    figure: Figure = None,
    json: Json = False,
) -> None:
    """Tell the story of one battle, turn by turn."""
    check_figure(figure)
    if None not in (number, trial) and number != trial:
        raise McsimError(f"name one trial, not both {number} and {trial}.")
    if not is_saved(Path(source)):
        replay = Replay(Recipe.of(changed(load(source), sets, files), seed or 0), number or trial or 0)
    elif seed is not None or sets or files:
        raise McsimError(
            "saved results have their own seed and values: leave out --seed, --set and --values."
        )
    else:
        replay = saved_run(source).replay(number or trial or 0)
    if json:
        print_json({"outcome": replay.outcome, "fates": replay.fates, "events": replay.events})
    else:
        print(replay, flush=True)
    if figure:
        save_figure(replay.plot, figure)
