"""The commands that play scenarios and set them side by side: `run`, `compare`, `batch` and `sweep`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from mcsim.cli.numbers import listed_values
from mcsim.cli.options import Count, Doubting, Edits, Figure, Json, Names, Playing, Precision, Trials
from mcsim.cli.output import Outputs, check_figure, note, note_saved, print_json, save_figure
from mcsim.core.errors import McsimError, blamed
from mcsim.execution.runner import DEFAULT_TRIALS, trials_for
from mcsim.results.metrics import DEFAULT_METRIC
from mcsim.results.saved import slug
from mcsim.studies.batch import MAX_CASES, cases_in
from mcsim.studies.compare import compare, compared
from mcsim.studies.compare.comparison import Comparison
from mcsim.studies.run import run
from mcsim.studies.sweep import play_sweep

Cases = Annotated[Path, Argument(metavar="FILE", help="A CSV, Excel or YAML file with a what-if to a row.")]
Bases = Annotated[
    list[str] | None, Argument(metavar="[SCENARIO]...", help="Where to start. Several are one more factor.")
]
Factors = Annotated[
    list[str],
    Option("--factor", "-f", metavar="NAME=LEVELS", help="Levels such as 1,2,4 or 8..20:4. Repeatable."),
]
Shown = Annotated[str | None, Option("--metric", help="Show and draw this metric.")]
Kind = Annotated[str | None, Option("--kind", help="The figure: curves, heatmap or effects.")]


@dataclass(frozen=True)
class Size:
    trials: Count = None
    precision: Precision = None


def _factors(given: Sequence[str]) -> dict[str, list[Any]]:
    factors = {}
    for text in given:
        name, equals, levels = (part.strip() for part in text.partition("="))
        if not equals or name in factors:
            raise McsimError(f"--factor takes NAME=LEVEL,LEVEL and each name once, not {text[:80]!r}.")
        with blamed(f"--factor {name[:80]}"):
            items = listed_values(levels, hexes=True)
        factors[name] = [level for item in items for level in item[: MAX_CASES + 1]]
    return factors


def _check_kind(kind: str | None, figure: Path | None, levels: Mapping[str, Sequence[Any]]) -> None:
    if kind or figure:
        from mcsim.plots.sweeps import checked_kind

        checked_kind(kind, levels)


def run_command(names: Names, edits: Edits, how: Playing, size: Size, json: Json = False) -> None:
    """Play a scenario many times and summarise the outcomes."""
    trials = trials_for(size.trials, size.precision)
    first, *others = edits.chosen(*names)
    if others:
        played = compare([first, *others], trials=trials, **vars(how))
    else:
        played = Comparison({first.name: run(first, trials=trials, **vars(how))})
    if json:
        print_json({"trials": trials, "seed": how.seed, "summary": played.summary(), "notes": played.notes})
    else:
        print(*played.results.values(), sep="\n\n\n")
    note_saved(how.out)


def compare_command(
    names: Names,
    edits: Edits,
    how: Playing,
    size: Size,
    doubting: Doubting,
    figure: Figure = None,
    json: Json = False,
) -> None:
    """Play scenarios on the same dice, say how surely they differ, and draw a figure in results/."""
    check_figure(figure)
    trials = trials_for(size.trials, size.precision)
    assumptions = doubting.assumptions(usual=True) or False
    comparison = compare(edits.chosen(*names), trials=trials, assumptions=assumptions, **vars(how))
    if json:
        tables = {"summary": comparison.summary(), "differences": comparison.differences()}
        doubt = comparison._shown_doubt
        tables |= {"assumptions": comparison.assumptions()} if doubt else {}
        notes = [*(doubt.methods if doubt else ()), *(doubt.notes if doubt else ()), *comparison.notes]
        print_json({"trials": trials, "seed": how.seed, **tables, "notes": notes})
    else:
        print(comparison, flush=True)
    note_saved(how.out)
    name = f"{slug(' vs '.join(names))}.png"
    # Readers of Parquet pass over a file only if its name starts with an underscore or a dot.
    usual = how.out / f"_{name}" if how.out else Path("results", name)
    try:
        save_figure(comparison.plot, figure or usual)
    except McsimError as error:
        if figure:
            raise
        note(f"No figure: {error}")


def batch_command(
    cases: Cases, edits: Edits, how: Playing, outputs: Outputs, trials: Trials = DEFAULT_TRIALS
) -> None:
    """Play a table of what-ifs on the same dice, and compare each with the first."""
    played = compared(cases_in(cases, trials, how.seed, edits.made_to), how.workers, how.cluster, how.out)
    note_saved(how.out)
    summary, differences = played.summary(), played.differences()
    content = {"seed": how.seed, "summary": summary, "differences": differences, "notes": played.notes}
    moves = differences.rename(columns={"low": "difference_low", "high": "difference_high"})
    outputs.give(played, content, summary.merge(moves, how="left", on=["scenario", "metric"]), played.plot)


def sweep_command(
    factors: Factors,
    edits: Edits,
    how: Playing,
    outputs: Outputs,
    names: Bases = None,
    metric: Shown = None,
    trials: Trials = DEFAULT_TRIALS,
    kind: Kind = None,
) -> None:
    """Play every combination of some factors' levels, and give main effects and interactions."""
    levels, check = _factors(factors), partial(_check_kind, kind, outputs.figure)
    grid = play_sweep(
        names or None, levels, edits.made_to, trials=trials, metric=metric, check=check, **vars(how)
    )
    note_saved(how.out)
    tables = {"summary": grid.summary(), "effects": grid.effects(metric)}
    content = {"trials": trials, "seed": how.seed, **tables, "notes": grid.comparison.notes}
    draw = partial(grid.plot, metric or DEFAULT_METRIC, kind=kind)
    outputs.give(grid.text(metric), content, tables["summary"], draw)
