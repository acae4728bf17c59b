"""The command line. Each command is a module that calls the public functions and prints."""

import io
import os
import sys
from collections.abc import Callable

import typer

from mcsim.cli import (
    balance,
    batch,
    best_play,
    compare,
    explain,
    history,
    listing,
    odds,
    points,
    replay,
    report,
    rescore,
    robustness,
    run,
    run_many,
    show,
    sweep,
)
from mcsim.cli.output import note
from mcsim.core.errors import McsimError
from mcsim.display.terminal import NEAREST

COMMANDS: dict[str, Callable[..., None]] = {
    "list": listing.command,
    "show": show.command,
    "run": run.command,
    "run-many": run_many.command,
    "compare": compare.command,
    "replay": replay.command,
    "rescore": rescore.command,
    "points": points.command,
    "balance": balance.command,
    "best-play": best_play.command,
    "batch": batch.command,
    "sweep": sweep.command,
    "robustness": robustness.command,
    "history": history.command,
    "explain": explain.command,
    "report": report.command,
}
BAD_INPUT, INTERRUPTED = 2, 130

app = typer.Typer(
    help="Monte Carlo what-if analysis of the 1942 Pacific naval battles.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _name, _command in COMMANDS.items():
    app.command(_name)(_command)
app.add_typer(odds.app, name="odds")


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors=NEAREST)
    try:
        app(arguments, prog_name="mcsim")
    except McsimError as error:
        note(f"mcsim: {error}")
        sys.exit(BAD_INPUT)
    except SystemExit as stop:
        if stop.code == INTERRUPTED:
            note("Interrupted.")
            # An orderly exit would tear LLVM down under a thread that may still be compiling.
            os._exit(INTERRUPTED)
        raise
