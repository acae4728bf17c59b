"""`mcsim history`."""

from functools import partial
from typing import Annotated

from typer import Option

from mcsim.cli.options import Count, Export, Figure, Files, Json, Sets, Workers
from mcsim.cli.output import Outputs
from mcsim.cli.sources import Source, SourceSeed, studied
from mcsim.studies.history import history

Against = Annotated[
    str | None,
    Option("--against", metavar="SCENARIO", help="For a what-if: the real battle to set it beside."),
]


def command(
    source: Source,
    against: Against = None,
    trials: Count = None,
    seed: SourceSeed = None,
    sets: Sets = None,
    files: Files = None,
    workers: Workers = None,
    figure: Figure = None,
    sheet: Export = None,
    json: Json = False,
) -> None:
    """Show where the real outcome falls among the battles played."""
    outputs = Outputs(figure, sheet, json)
    found = studied(partial(history, against=against), source, trials, seed, sets, files, workers)
    fields = ("battle", "source", "calibration", "lopsided", "one_in", "verdict", "notes")
    content = {field: getattr(found, field) for field in fields} | {"facts": found.frame}
    outputs.give(found, content, found.frame, found.plot)
