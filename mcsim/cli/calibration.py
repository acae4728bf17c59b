"""The commands that hold the model to the record: `calibrate` and `validate`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from mcsim.assumptions.families import CORRELATION
from mcsim.cli.options import (
    Address,
    Correlation,
    Edits,
    Points,
    PointTrials,
    RecordsFile,
    Seed,
    Varied,
    Workers,
)
from mcsim.cli.output import Outputs, fields_of, note_saved
from mcsim.library import with_history
from mcsim.scenario.model import Scenario
from mcsim.studies.calibrate import calibrate
from mcsim.studies.calibrate.evidence import DEFAULT_POINTS
from mcsim.studies.validate import validate

Battles = Annotated[
    list[str], Argument(metavar="SCENARIO...", help="Scenarios, or a game's name for all its real battles.")
]
Facts = Annotated[
    list[str] | None,
    Option("--facts", metavar="PATTERN", help="Match only these, such as '*_lost'. Repeatable."),
]
SourceError = Annotated[
    float | None,
    Option("--source-error", help="The sd of a count of aircraft, as a share of it. 0.1 for history."),
]
ModelError = Annotated[
    float | None,
    Option(
        "--model-error", help="The model's error, in sds of each outcome. 0.3 for history, 0.1 for records."
    ),
]
Folder = Annotated[Path | None, Option("--out", metavar="FOLDER", help="Save the fit, for --assumptions.")]


@dataclass(frozen=True)
class Matching:
    """The arguments of the same names that both studies take."""

    parameters: Varied = None
    source_error: SourceError = None
    model_error: ModelError = None
    correlation: Correlation = CORRELATION
    points: Points = DEFAULT_POINTS
    trials: PointTrials = None
    seed: Seed = 0
    workers: Workers = None
    cluster: Address = None


def _battles(names: list[str], edits: Edits) -> list[Scenario]:
    return [edits.made_to(scenario) for name in names for scenario in with_history(name)]


def calibrate_command(
    names: Battles,
    edits: Edits,
    how: Matching,
    outputs: Outputs,
    records: RecordsFile = None,
    facts: Facts = None,
    out: Folder = None,
) -> None:
    """Rule out the rule sets that history, or your own games, make implausible."""
    fit = calibrate(_battles(names, edits), records=records, facts=facts, out=out, **vars(how))
    note_saved(out)
    content = fields_of(fit, "effective_sample_size", "plausible", "facts", "unreachable", "notes")
    outputs.give(fit, content | {"table": fit.table.reset_index(), "seed": how.seed}, fit.table, fit.plot)


def validate_command(names: Battles, edits: Edits, how: Matching, outputs: Outputs) -> None:
    """Calibrate with each real battle left out in turn, and predict it."""
    found = validate(_battles(names, edits), **vars(how))
    content = fields_of(found, "verdict", "misses", "scores", "in_sample", "notes")
    outputs.give(found, content | {"predictions": found.frame, "seed": how.seed}, found.frame, found.plot)
