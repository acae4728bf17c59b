"""`mcsim report`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from mcsim.cli import output
from mcsim.cli.options import Count, Files, Sets, Workers, chosen
from mcsim.core.errors import McsimError
from mcsim.display.text import printable
from mcsim.reporting.report import exports_of, report
from mcsim.results.saved import is_saved

Sources = Annotated[
    list[str], Argument(metavar="SCENARIO...", help="Scenarios, a family, or one folder of saved results.")
]
Seed = Annotated[int | None, Option("--seed", help="The same seed gives the same battles. 0 by default.")]
Out = Annotated[Path | None, Option("--out", "-o", metavar="FILE", help="results/report.html by default.")]
Title = Annotated[str | None, Option("--title", help="The report's title.")]
Note = Annotated[str | None, Option("--note", help="Your own introduction.")]
Export = Annotated[
    list[str] | None,
    Option("--export", metavar="FORMATS", help="Also write tables or figures: any of csv,xlsx,png,svg,pdf."),
]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace a report of the same name.")]


def command(
    sources: Sources,
    trials: Count = None,
    seed: Seed = None,
    sets: Sets = None,
    files: Files = None,
    workers: Workers = None,
    out: Out = None,
    title: Title = None,
    note: Note = None,
    export: Export = None,
    overwrite: Overwrite = False,
) -> None:
    """Write the findings, figures, tables and assumptions as one HTML file, and print its name."""
    saved = [source for source in sources if is_saved(Path(source))]
    if saved and (len(sources) > 1 or sets or files):
        raise McsimError(f"{saved[0]} holds saved results: name it alone, without --set or --values.")
    file = report(
        saved[0] if saved else chosen(sources, sets, files),
        out=out,
        title=title,
        note=note,
        export=export or (),
        overwrite=overwrite,
        trials=trials,
        seed=seed,
        workers=workers,
    )
    print(printable(file))
    if export:
        output.note(f"Exported: {exports_of(file)}")
