"""`mcsim explain`."""

from functools import partial
from typing import Annotated

from typer import Option

from mcsim.cli.options import Count, Figure, Files, Json, Sets, Workers
from mcsim.cli.sources import SourceSeed
from mcsim.cli.studies import Export, Metric, Outputs, Source, studied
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
