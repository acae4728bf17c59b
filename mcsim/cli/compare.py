"""`mcsim compare`."""

from pathlib import Path

from mcsim.cli.options import (
    Address,
    Count,
    Figure,
    Files,
    Json,
    Names,
    Out,
    Precision,
    Seed,
    Sets,
    Workers,
    chosen,
)
from mcsim.cli.output import check_figure, note, print_json, save_figure
from mcsim.core.errors import McsimError
from mcsim.execution.runner import trials_for
from mcsim.results.saved import slug
from mcsim.studies.compare import compare


def command(
    names: Names,
    trials: Count = None,
    precision: Precision = None,
    seed: Seed = 0,
    sets: Sets = None,
    files: Files = None,
    workers: Workers = None,
    cluster: Address = None,
    out: Out = None,
    figure: Figure = None,
    json: Json = False,
) -> None:
    """Play scenarios on the same dice, tabulate how they differ, and draw a figure in results/."""
    check_figure(figure)
    trials = trials_for(trials, precision)
    comparison = compare(
        chosen(names, sets, files), trials=trials, seed=seed, workers=workers, out=out, cluster=cluster
    )
    if json:
        tables = {"summary": comparison.summary(), "differences": comparison.differences()}
        print_json({"trials": trials, "seed": seed, **tables, "notes": comparison.notes})
    else:
        print(comparison, flush=True)
    if out:
        note(f"Saved: {out}")
    try:
        save_figure(comparison.plot, figure or (out or Path("results")) / f"{slug(' vs '.join(names))}.png")
    except McsimError as error:
        if figure:
            raise
        note(f"No figure: {error}")
