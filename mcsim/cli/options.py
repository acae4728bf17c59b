"""The options that commands share, and the scenarios that they describe."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from mcsim.core.errors import McsimError
from mcsim.library import load_all
from mcsim.scenario.model import Scenario

_SCENARIO = "A shipped name or a YAML file, then any +options."
Name = Annotated[str, Argument(metavar="SCENARIO", help=_SCENARIO)]
Names = Annotated[
    list[str], Argument(metavar="SCENARIO...", help=f"{_SCENARIO} A family stands for all of it.")
]
Trials = Annotated[int, Option("--trials", "-n", help="Battles to play of each scenario.")]
Count = Annotated[int | None, Option("--trials", "-n", help="Battles of each scenario. 10,000 by default.")]
Precision = Annotated[
    float | None, Option("--precision", help="Play enough that any rate is within this, at 95%: 0.005, say.")
]
Seed = Annotated[int, Option("--seed", help="The same seed gives the same battles.")]
Sets = Annotated[list[str] | None, Option("--set", metavar="NAME=VALUE", help="Set a parameter. Repeatable.")]
Files = Annotated[list[Path] | None, Option("--values", metavar="FILE", help="Set parameters from a file.")]
Workers = Annotated[int | None, Option("--workers", help="Threads to use. All cores by default.")]
Address = Annotated[
    str | None, Option("--cluster", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
]
Out = Annotated[Path | None, Option("--out", metavar="FOLDER", help="Save every trial here, or resume.")]
Figure = Annotated[Path | None, Option("--figure", metavar="FILE", help="Draw to a PNG, SVG or PDF file.")]
Metric = Annotated[str, Option("--metric", help="A metric of the summary, such as japan_carriers_lost.")]
Export = Annotated[Path | None, Option("--export", metavar="FILE", help="Write the table as CSV or Excel.")]
Json = Annotated[bool, Option("--json", help="Print JSON instead of tables.")]


def settings(sets: Sequence[str] | None) -> dict[str, str]:
    values = {}
    for setting in sets or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise McsimError(f"--set takes NAME=VALUE, not {setting[:80]!r}.")
        values[name.strip()] = value.strip()
    return values


def changed(scenario: Scenario, sets: Sequence[str] | None, files: Sequence[Path] | None) -> Scenario:
    """Apply each `--values`, then each `--set`."""
    for file in files or ():
        scenario = scenario.with_values(file)
    return scenario.with_values(settings(sets)) if sets else scenario


def chosen(names: Sequence[str], sets: Sequence[str] | None, files: Sequence[Path] | None) -> list[Scenario]:
    return [changed(scenario, sets, files) for name in names for scenario in load_all(name)]
