"""`mcsim robustness`."""

from typing import Annotated

from typer import Argument, Option

from mcsim.cli.options import Address, Export, Figure, Files, Json, Metric, Out, Seed, Sets, Workers, changed
from mcsim.cli.output import Outputs, note
from mcsim.library import load
from mcsim.results.samples import DEFAULT_METRIC
from mcsim.studies.robustness import DEFAULT_POINT_TRIALS, DEFAULT_POINTS, robustness

First = Annotated[str, Argument(metavar="A", help="A shipped name or a YAML file, then any +options.")]
Second = Annotated[str | None, Argument(metavar="[B]", help="The scenario to set against it.")]
Points = Annotated[int, Option("--points", help="Sets of assumptions to try.")]
PointTrials = Annotated[int, Option("--trials", "-n", help="Battles of each scenario at each point.")]
Varied = Annotated[
    list[str] | None,
    Option("--parameters", "-p", metavar="PATTERN", help="Vary only these, such as 'search.*'. Repeatable."),
]


def command(
    first: First,
    second: Second = None,
    metric: Metric = DEFAULT_METRIC,
    parameters: Varied = None,
    points: Points = DEFAULT_POINTS,
    trials: PointTrials = DEFAULT_POINT_TRIALS,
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
    """Test whether a difference survives every plausible value of what was assumed."""
    outputs = Outputs(figure, sheet, json)
    a, b = changed(load(first), sets, files), changed(load(second), sets, files) if second else None
    found = robustness(
        a,
        b,
        metric=metric,
        parameters=parameters or None,
        points=points,
        trials=trials,
        seed=seed,
        workers=workers,
        cluster=cluster,
        out=out,
    )
    if out:
        note(f"Saved: {out}")
    shares = ("share_positive", "share_negative", "share_undecided")
    fields = ("metric", *shares, "mean", "spread", "noise", "held", "ranking", "notes")
    content = {field: getattr(found, field) for field in fields}
    content |= {"summary": found.summary(), "points": found.frame, "trials": trials, "seed": seed}
    outputs.give(found, content, found.ranking, found.plot)
