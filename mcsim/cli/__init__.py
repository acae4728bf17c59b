"""The command line. Each command is a module that calls the public functions and prints."""

import io
import os
import sys
import warnings
from collections.abc import Callable
from functools import cache
from typing import Annotated, Any

import typer

from mcsim import __version__
from mcsim.cli import (
    balancing,
    calibration,
    good_play,
    moments,
    odds,
    playing,
    reading,
    rule_sets,
    show,
    victory,
)
from mcsim.cli.options import with_groups
from mcsim.cli.output import note
from mcsim.core.errors import McsimError, McsimWarning
from mcsim.display.text import NEAREST

COMMANDS: dict[str, Callable[..., None]] = {
    "list": show.list_command,
    "show": show.show_command,
    "run": playing.run_command,
    "run-many": rule_sets.run_many_command,
    "compare": playing.compare_command,
    "replay": reading.replay_command,
    "position": moments.position_command,
    "chances": moments.chances_command,
    "timeline": moments.timeline_command,
    "events": moments.events_command,
    "rescore": victory.rescore_command,
    "points": victory.points_command,
    "balance": balancing.balance_command,
    "best-play": good_play.best_play_command,
    "best-response": good_play.best_response_command,
    "playtest": good_play.playtest_command,
    "batch": playing.batch_command,
    "sweep": playing.sweep_command,
    "robustness": rule_sets.robustness_command,
    "calibrate": calibration.calibrate_command,
    "validate": calibration.validate_command,
    "rulebook": rule_sets.rulebook_command,
    "history": reading.history_command,
    "explain": reading.explain_command,
    "report": reading.report_command,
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


def _print_version(asked: bool) -> None:
    if asked:
        print(f"mcsim {__version__}")
        raise typer.Exit


@app.callback()
def _before_any(
    context: typer.Context,
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    # Each doubt about a scenario is noted once, without Python's file and line.
    context.with_resource(warnings.catch_warnings())
    show_other, show_once = warnings.showwarning, cache(note)

    def show(message: Any, category: type[Warning], *where: Any, **more: Any) -> None:
        if issubclass(category, McsimWarning):
            show_once(f"mcsim: warning: {message}")
        else:
            show_other(message, category, *where, **more)

    warnings.showwarning = show


for _name, _command in COMMANDS.items():
    app.command(_name)(with_groups(_command))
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
