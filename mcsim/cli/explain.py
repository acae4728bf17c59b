"""`mcsim explain`."""

from functools import partial
from typing import Annotated

from typer import Option

from mcsim.cli.options import Count, Export, Figure, Files, Json, Metric, Sets, Workers
from mcsim.cli.output import Outputs
from mcsim.cli.sources import Source, SourceSeed, studied
from mcsim.results.samples import DEFAULT_METRIC
from mcsim.studies.explain import explain

By = Annotated[
    list[str] | None, Option("--by", metavar="NAME", help="A column or ship to split by. Repeatable.")
]


def command(
    source: Source,
    metric: Metric = DEFAULT_METRIC,
    by: By = None,
    trials: Count = None,
    seed: SourceSeed = None,
    sets: Sets = None,
    files: Files = None,
    workers: Workers = None,
    figure: Figure = None,
    sheet: Export = None,
    json: Json = False,
) -> None:
    """Show what separates wins from losses, and name trials worth replaying."""
    outputs = Outputs(figure, sheet, json)
    found = studied(
        partial(explain, metric=metric, by=by or None), source, trials, seed, sets, files, workers
    )
    content = {"metric": found.metric, "factors": found.frame, "examples": found.examples}
    outputs.give(found, content, found.frame, found.plot)
