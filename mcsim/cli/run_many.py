"""`mcsim run-many`."""

from pathlib import Path
from typing import Annotated

import pandas as pd
from typer import Argument, Option

from mcsim.cli.options import Address, Export, Files, Json, Name, Out, Seed, Sets, Workers, changed
from mcsim.cli.output import Outputs, note
from mcsim.display.text import paragraphs, table
from mcsim.library import game_named, load
from mcsim.results.metrics import headline, samples_of
from mcsim.studies.run_many import DEFAULT_SET_TRIALS, run_many

Sheet = Annotated[Path, Argument(metavar="SHEET", help="A CSV or Excel file with a rule set to a row.")]
Trials = Annotated[int, Option("--trials", "-n", help="Battles to play of each rule set.")]
Shared = Annotated[bool, Option("--shared-dice/--own-dice", help="Whether every rule set has the same dice.")]
QUANTILES = {"lowest": 0, "5%": 0.05, "median": 0.5, "95%": 0.95, "highest": 1}


def command(
    name: Name,
    values: Sheet,
    trials: Trials = DEFAULT_SET_TRIALS,
    seed: Seed = 0,
    shared_dice: Shared = True,
    sets: Sets = None,
    files: Files = None,
    workers: Workers = None,
    cluster: Address = None,
    out: Out = None,
    sheet: Export = None,
    json: Json = False,
) -> None:
    """Play a scenario under each rule set in a sheet. --export writes a row for every battle."""
    outputs, scenario = Outputs(None, sheet, json), changed(load(name), sets, files)
    frame = run_many(
        scenario,
        values,
        trials=trials,
        seed=seed,
        shared_dice=shared_dice,
        workers=workers,
        cluster=cluster,
        out=out,
    )
    if out:
        note(f"Saved: {out}")
    means = pd.DataFrame(samples_of(frame)).astype({"point": int}).groupby("point").mean()
    spread = means[headline(means)].quantile(list(QUANTILES.values()))
    rows = [[metric, *(f"{mean:z.2f}" for mean in column)] for metric, column in spread.items()]
    notes = [game_named(scenario.game).caveat]
    text = [
        paragraphs([f"{scenario.name}: {len(means):,} rule sets of {trials:,} trials, seed {seed}"]),
        table(["a rule set's mean", *QUANTILES], rows, right=range(1, len(QUANTILES) + 1)),
        paragraphs(["The spread is that of the rules and the dice together.", *notes]),
    ]
    content = {"trials": trials, "seed": seed, "points": means.reset_index(), "notes": notes}
    outputs.give("\n\n".join(text), content, frame)
