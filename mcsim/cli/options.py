"""The options that commands share, singly and in groups."""

from collections.abc import Callable
from dataclasses import dataclass, is_dataclass
from functools import reduce, wraps
from inspect import Signature, signature
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from mcsim.cli.numbers import count
from mcsim.core.errors import McsimError
from mcsim.library import ScenarioLike, load, load_all
from mcsim.results.model import Results
from mcsim.scenario.model import Scenario, Values


def trials_option(meaning: str) -> Any:
    return Option("--trials", "-n", parser=count, metavar="COUNT", help=meaning)


def points_option(usual: str = "") -> Any:
    return Option("--points", parser=count, metavar="COUNT", help=f"Rule sets to try. {usual}".strip())


_SCENARIO = "A shipped name or a YAML file, then any +options."
Name = Annotated[str, Argument(metavar="SCENARIO", help=_SCENARIO)]
Names = Annotated[list[str], Argument(metavar="SCENARIO...", help=f"{_SCENARIO} Or a whole family.")]
Trials = Annotated[int, trials_option("Battles to play of each scenario.")]
Count = Annotated[int | None, trials_option("Battles of each scenario. 10,000 by default.")]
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
Searching = Annotated[bool, Option("--search", help="Search for better doctrines than the presets.")]
Budget = Annotated[
    int | None, Option("--budget", parser=count, metavar="COUNT", help="The battles that a search may play.")
]
Points = Annotated[int, points_option()]
PointTrials = Annotated[int | None, trials_option("Battles of each scenario under each rule set.")]
Varied = Annotated[
    list[str] | None,
    Option("--parameters", "-p", metavar="PATTERN", help="Vary only these, such as 'search.*'. Repeatable."),
]
Correlation = Annotated[float, Option("--correlation", help="Of the errors within a family of ratings.")]
Calibrated = Annotated[
    Path | None, Option("--assumptions", metavar="FOLDER", help="Draw rule sets from this saved calibration.")
]
Unvaried = Annotated[bool, Option("--no-assumptions", help="Skip the ranges across plausible rule sets.")]
RecordsFile = Annotated[
    Path | None, Option("--records", metavar="SHEET", help="Your own games, a row each, in place of history.")
]
Json = Annotated[bool, Option("--json", help="Print JSON instead of tables.")]


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Let a command take a dataclass of options as one argument. Typer sees each of its fields."""
    own = signature(command).parameters
    kinds: dict[str, Any] = {name: one.annotation for name, one in own.items()}
    groups = {name: kinds[name] for name in own if is_dataclass(kinds[name])}
    members = {name: signature(group).parameters for name, group in groups.items()}

    @wraps(command)
    def grouped(**given: Any) -> None:
        made = {name: groups[name](*map(given.pop, fields)) for name, fields in members.items()}
        command(**given, **made)

    flat = [own[name] for name in own if name not in groups]
    flat += [one for fields in members.values() for one in fields.values()]
    grouped.__signature__ = Signature([one.replace(kind=one.KEYWORD_ONLY) for one in flat])  # type: ignore[attr-defined]
    grouped.__annotations__ = {one.name: one.annotation for one in flat}
    return grouped


@dataclass(frozen=True)
class Edits:
    """Each `--values`, and then each `--set`."""

    sets: Sets = None
    files: Files = None

    def __bool__(self) -> bool:
        return bool(self.sets or self.files)

    def _values(self) -> list[Values]:
        settings: dict[str, str] = {}
        for setting in self.sets or ():
            name, equals, value = (part.strip() for part in setting.partition("="))
            if not equals:
                raise McsimError(f"--set takes NAME=VALUE, not {setting[:80]!r}.")
            if settings.setdefault(name, value) != value:
                raise McsimError(f"--set gives {name:.80} twice, as {settings[name]:.40} and as {value:.40}.")
        return [*(self.files or ()), *([settings] if settings else ())]

    def made_to(self, scenario: ScenarioLike) -> Scenario:
        return reduce(Scenario.with_values, self._values(), load(scenario))

    def chosen(self, *names: str) -> list[Scenario]:
        return [self.made_to(scenario) for name in names for scenario in load_all(name)]

    def rescored(self, results: Results) -> Results:
        return reduce(Results.rescore, self._values(), results)


@dataclass(frozen=True)
class Playing:
    """The arguments of the same names that every study takes."""

    seed: Seed = 0
    workers: Workers = None
    cluster: Address = None
    out: Out = None


@dataclass(frozen=True)
class Doubting:
    calibration: Calibrated = None
    unvaried: Unvaried = False

    def assumptions(self, usual: bool | None) -> Path | bool | None:
        if self.calibration and self.unvaried:
            raise McsimError("give --assumptions or --no-assumptions, not both.")
        return False if self.unvaried else self.calibration or usual
