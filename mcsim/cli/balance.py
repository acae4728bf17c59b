"""`mcsim balance`."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from mcsim.cli.options import Address, Edits, Figure, Json, Workers
from mcsim.cli.output import check_figure, fields_of, note_saved, print_json, save_figure
from mcsim.cli.sources import Sources, SourceSeed, opened
from mcsim.core.errors import McsimError, fold
from mcsim.studies.balance import HANDICAP, TOLERANCE, balance
from mcsim.studies.balance.fit import check_table_file

Target = Annotated[float, Option(help="The Allies' share to aim for: wins plus half the draws, from 0 to 1.")]
Adjust = Annotated[
    list[str] | None,
    Option(metavar="LINE", help=f"A vp.* line to change. Repeatable. {HANDICAP} by default."),
]
Steps = Annotated[
    list[str] | None,
    Option("--step", metavar="[LINE=]STEP", help="Values are multiples of this. 1 by default."),
]
Limits = Annotated[
    list[str] | None, Option("--bounds", metavar="[LINE=]LOW..HIGH", help="The values allowed. Repeatable.")
]
Tolerance = Annotated[float, Option(help="The largest miss that counts as reaching the target.")]
GoodPlay = Annotated[bool, Option("--good-play", help="Fit the share under both sides' best presets.")]
Trials = Annotated[int | None, Option("--trials", "-n", help="Battles for the fit, and for its check.")]
TableFile = Annotated[
    Path | None, Option("--out", metavar="FILE", help="Write the table for --values: .yaml, .csv or .xlsx.")
]
Battles = Annotated[Path | None, Option(metavar="FOLDER", help="Save every trial here, or resume.")]


def _pair(text: str) -> tuple[float | None, ...]:
    """Raises ValueError unless it has two ends. Either may be left open."""
    low, high = re.split(r"\.\.|[:,]", text)
    return tuple(float(end) if end.strip() else None for end in (low, high))


def _by_line(
    option: str, form: str, texts: Sequence[str] | None, lines: Sequence[str], read: Callable[[str], Any]
) -> dict[str, Any]:
    """A setting that names no line is for all of them, and gives way to one that does."""
    found: dict[str, Any] = {}
    for text in sorted(texts or (), key=lambda text: "=" in text):
        line, _, setting = text.rpartition("=")
        try:
            found |= dict.fromkeys(map(fold, [line] if line else lines), read(setting))
        except ValueError:
            raise McsimError(f"{option} takes {form} or LINE={form}, not {text[:80]!r}.") from None
    return found


def balance_command(
    names: Sources,
    edits: Edits,
    target: Target = 0.5,
    adjust: Adjust = None,
    steps: Steps = None,
    limits: Limits = None,
    tolerance: Tolerance = TOLERANCE,
    good_play: GoodPlay = False,
    trials: Trials = None,
    seed: SourceSeed = None,
    workers: Workers = None,
    cluster: Address = None,
    battles: Battles = None,
    out: TableFile = None,
    figure: Figure = None,
    json: Json = False,
) -> None:
    """Find the least change to the victory points that gives the Allies a target share."""
    check_figure(figure)
    if out:
        check_table_file(out)
    lines = [line.strip() for text in adjust or [HANDICAP] for line in re.split(r"(?i),(?=\s*vp\.)", text)]
    fit = balance(
        opened(names, edits, seed=None if good_play else seed),
        target=target,
        adjust=lines,
        step=_by_line("--step", "NUMBER", steps, lines, float),
        bounds=_by_line("--bounds", "LOW..HIGH", limits, lines, _pair),
        tolerance=tolerance,
        good_play=good_play,
        trials=trials,
        seed=seed or 0,
        workers=workers,
        cluster=cluster,
        battles=battles,
    )
    note_saved(battles)
    if json:
        facts = fields_of(fit, "values", "target", "reached", "holds", "proven")
        tables = {"table": fit.table.reset_index(), "shares": fit.shares.reset_index()}
        print_json({**facts, **tables, "notes": fit.notes})
    else:
        print(fit, flush=True)
    if out:
        fit.save(out)
        note_saved(out)
    if figure:
        save_figure(fit.plot, figure)
