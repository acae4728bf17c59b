"""The commands that read what happened: `replay`, `explain`, `history` and `report`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from mcsim.cli import output
from mcsim.cli.options import Doubting, Edits, Figure, Json, Metric, RecordsFile
from mcsim.cli.output import Outputs, check_figure, fields_of, print_json, save_figure
from mcsim.cli.sources import Fresh, Source, Trial, Which, studied
from mcsim.core.errors import McsimError
from mcsim.display.text import printable
from mcsim.reporting.exports import exports_of
from mcsim.reporting.report import report
from mcsim.results.metrics import DEFAULT_METRIC
from mcsim.results.saved import is_saved
from mcsim.studies.explain import explain
from mcsim.studies.history import history
from mcsim.studies.history.games import LEAST_TRIALS
from mcsim.studies.read_results import is_calibration

By = Annotated[
    list[str] | None, Option("--by", metavar="NAME", help="A column or ship to split by. Repeatable.")
]
Against = Annotated[
    str | None,
    Option("--against", metavar="SCENARIO", help="For a what-if: the real battle to set it beside."),
]
Subjects = Annotated[
    list[str], Argument(metavar="SCENARIO...", help="Scenarios, a family, or one folder of saved results.")
]
Page = Annotated[Path | None, Option("--out", "-o", metavar="FILE", help="results/report.html by default.")]
Title = Annotated[str | None, Option("--title", help="The report's title.")]
Note = Annotated[str | None, Option("--note", help="Your own introduction.")]
Formats = Annotated[
    list[str] | None,
    Option("--export", metavar="FORMATS", help="Also write tables or figures: any of csv,xlsx,png,svg,pdf."),
]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace a report of the same name.")]


def replay_command(
    source: Source,
    which: Which,
    edits: Edits,
    number: Trial = None,
    figure: Figure = None,
    json: Json = False,
) -> None:
    """Tell the story of one battle, turn by turn."""
    check_figure(figure)
    replay = which.replay(source, number, edits)
    if json:
        print_json({"outcome": replay.outcome, "fates": replay.fates, "events": replay.events})
    else:
        print(replay, flush=True)
    if figure:
        save_figure(replay.plot, figure)


def explain_command(
    source: Source,
    fresh: Fresh,
    edits: Edits,
    outputs: Outputs,
    metric: Metric = DEFAULT_METRIC,
    by: By = None,
) -> None:
    """Show what separates wins from losses, and name trials worth replaying."""
    found = studied(partial(explain, metric=metric, by=by or None), source, fresh, edits)
    content = {"metric": found.metric, "factors": found.frame, "examples": found.examples}
    outputs.give(found, content, found.frame, found.plot)


def history_command(
    source: Source,
    fresh: Fresh,
    edits: Edits,
    outputs: Outputs,
    against: Against = None,
    records: RecordsFile = None,
) -> None:
    """Show where the real outcome, or your own games, fall among the battles played."""
    study = partial(history, against=against, records=records)
    found: Any = studied(study, source, fresh, edits, LEAST_TRIALS)
    content = fields_of(found, "battle", "source", "calibration", "lopsided", "one_in", "verdict", "notes")
    content |= fields_of(found, "fits", "share") if records else {}
    outputs.give(found, content | {"facts": found.frame}, found.frame, found.plot)


def report_command(
    sources: Subjects,
    fresh: Fresh,
    edits: Edits,
    doubting: Doubting,
    out: Page = None,
    title: Title = None,
    note: Note = None,
    export: Formats = None,
    overwrite: Overwrite = False,
) -> None:
    """Write the findings, figures, tables and assumptions as one HTML file, and print its name."""
    saved = [source for source in sources if is_saved(source) or is_calibration(source)]
    if saved and (len(sources) > 1 or edits):
        raise McsimError(f"{saved[0]} holds saved results: name it alone, without --set or --values.")
    subject, formats = saved[0] if saved else edits.chosen(*sources), export or ()
    file = report(
        subject,
        out=out,
        title=title,
        note=note,
        export=formats,
        overwrite=overwrite,
        assumptions=doubting.assumptions(usual=None),
        **vars(fresh),
    )
    print(printable(file))
    if export:
        output.note(f"Exported: {exports_of(file)}")
