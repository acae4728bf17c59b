"""`mcsim run`."""

from mcsim.cli.options import Address, Count, Files, Json, Names, Out, Precision, Seed, Sets, Workers, chosen
from mcsim.cli.output import note, print_json
from mcsim.execution.cluster import on_cluster
from mcsim.execution.runner import trials_for
from mcsim.results.comparison import Comparison
from mcsim.studies.compare import compare
from mcsim.studies.run import run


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
    json: Json = False,
) -> None:
    """Play a scenario many times and summarise the outcomes."""
    trials = trials_for(trials, precision)
    first, *others = chosen(names, sets, files)
    with on_cluster(cluster):
        if others:
            played = compare([first, *others], trials=trials, seed=seed, workers=workers, out=out)
        else:
            played = Comparison({first.name: run(first, trials=trials, seed=seed, workers=workers, out=out)})
    if json:
        print_json({"trials": trials, "seed": seed, "summary": played.summary(), "notes": played.notes})
    else:
        print(*played.results.values(), sep="\n\n\n")
    if out:
        note(f"Saved: {out}")
