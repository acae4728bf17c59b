"""`mcsim run`."""

from typing import Any

from mcsim.cli.options import Address, Count, Files, Json, Names, Out, Precision, Seed, Sets, Workers, chosen
from mcsim.cli.output import note, print_json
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
    how: dict[str, Any] = {"trials": trials, "seed": seed, "workers": workers, "cluster": cluster, "out": out}
    played = compare([first, *others], **how) if others else Comparison({first.name: run(first, **how)})
    if json:
        print_json({"trials": trials, "seed": seed, "summary": played.summary(), "notes": played.notes})
    else:
        print(*played.results.values(), sep="\n\n\n")
    if out:
        note(f"Saved: {out}")
