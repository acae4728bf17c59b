"""`mcsim batch`."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument

from mcsim.cli.options import Address, Export, Figure, Files, Json, Out, Seed, Sets, Trials, Workers, changed
from mcsim.cli.output import Outputs, note
from mcsim.execution.runner import DEFAULT_TRIALS
from mcsim.studies.batch import cases_in
from mcsim.studies.compare import compared

Cases = Annotated[Path, Argument(metavar="FILE", help="A CSV, Excel or YAML file with a what-if to a row.")]


def command(
    cases: Cases,
    trials: Trials = DEFAULT_TRIALS,
    seed: Seed = 0,
    sets: Sets = None,
    files: Files = None,
    workers: Workers = None,
    cluster: Address = None,
    out: Out = None,
    figure: Figure = None,
    sheet: Export = None,
    json: Json = False,
) -> None:
    """Play a table of what-ifs on the same dice, and compare each with the first."""
    outputs = Outputs(figure, sheet, json)
    runs = cases_in(cases, trials, seed, partial(changed, sets=sets, files=files))
    played = compared(runs, workers, cluster, out)
    if out:
        note(f"Saved: {out}")
    summary, differences = played.summary(), played.differences()
    content = {"seed": seed, "summary": summary, "differences": differences, "notes": played.notes}
    moves = differences.rename(columns={"low": "difference_low", "high": "difference_high"})
    outputs.give(played, content, summary.merge(moves, how="left", on=["scenario", "metric"]), played.plot)
