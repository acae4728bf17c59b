"""`mcsim sweep`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated, Any

from typer import Argument, Option

from mcsim.cli.options import Address, Export, Figure, Files, Json, Out, Seed, Sets, Trials, Workers, changed
from mcsim.cli.output import Outputs, note
from mcsim.core.errors import McsimError
from mcsim.execution.runner import DEFAULT_TRIALS
from mcsim.results.samples import DEFAULT_METRIC
from mcsim.studies.batch import MAX_CASES
from mcsim.studies.sweep import play_sweep

Bases = Annotated[
    list[str] | None, Argument(metavar="[SCENARIO]...", help="Where to start. Several are one more factor.")
]
Factors = Annotated[
    list[str],
    Option("--factor", "-f", metavar="NAME=LEVELS", help="Levels such as 1,2,4 or 8..20:4. Repeatable."),
]
Shown = Annotated[str | None, Option("--metric", help="Show and draw this metric.")]
Kind = Annotated[str | None, Option("--kind", help="The figure: curves, heatmap or effects.")]
_RANGE = re.compile(r"(-?\d{1,9})\.\.(-?\d{1,9})(?::([1-9]\d{0,8}))?")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def _levels(text: str) -> Sequence[Any]:
    if span := _RANGE.fullmatch(text):
        return range(int(span[1]), int(span[2]) + 1, int(span[3] or 1))[: MAX_CASES + 1]
    if not re.match(r"0\d", text):  # A hex keeps its leading zero.
        for kind in (int, float):
            with suppress(ValueError):
                return [kind(text)]
    return [_FLAGS.get(text.lower(), text)]


def _factors(given: Sequence[str]) -> dict[str, list[Any]]:
    factors = {}
    for text in given:
        name, equals, levels = (part.strip() for part in text.partition("="))
        if not equals or name in factors:
            raise McsimError(f"--factor takes NAME=LEVEL,LEVEL and each name once, not {text[:80]!r}.")
        factors[name] = [level for part in levels.split(",") for level in _levels(part.strip())]
    return factors


def command(
    factors: Factors,
    names: Bases = None,
    metric: Shown = None,
    trials: Trials = DEFAULT_TRIALS,
    seed: Seed = 0,
    sets: Sets = None,
    files: Files = None,
    workers: Workers = None,
    cluster: Address = None,
    out: Out = None,
    figure: Figure = None,
    kind: Kind = None,
    sheet: Export = None,
    json: Json = False,
) -> None:
    """Play every combination of some factors' levels, and give main effects and interactions."""
    outputs, prepare = Outputs(figure, sheet, json), partial(changed, sets=sets, files=files)
    grid = play_sweep(
        names or None,
        _factors(factors),
        prepare,
        trials=trials,
        seed=seed,
        workers=workers,
        out=out,
        cluster=cluster,
        metric=metric,
    )
    if out:
        note(f"Saved: {out}")
    tables = {"summary": grid.summary(), "effects": grid.effects(metric)}
    content = {"trials": trials, "seed": seed, **tables, "notes": grid.comparison.notes}
    outputs.give(
        grid.text(metric), content, tables["summary"], lambda: grid.plot(metric or DEFAULT_METRIC, kind=kind)
    )
