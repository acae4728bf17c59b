"""`mcsim best-play`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from mcsim.cli.options import Address, Figure, Files, Json, Names, Out, Seed, Sets, Workers, chosen
from mcsim.cli.output import check_figure, note, print_json, save_figure
from mcsim.execution.runner import DEFAULT_TRIALS
from mcsim.results.saved import claim
from mcsim.storage.folders import as_path
from mcsim.studies.best_play import best_play

_HELP = "A preset, 'default' or a values file. Repeatable. The default and every preset if not given."
Doctrines = Annotated[list[str] | None, Option(metavar="DOCTRINE", help=_HELP)]
Trials = Annotated[int, Option("--trials", "-n", help="Battles to play of each pair of doctrines.")]


def command(
    names: Names,
    allies: Doctrines = None,
    japan: Doctrines = None,
    trials: Trials = DEFAULT_TRIALS,
    seed: Seed = 0,
    sets: Sets = None,
    files: Files = None,
    workers: Workers = None,
    cluster: Address = None,
    out: Out = None,
    figure: Figure = None,
    json: Json = False,
) -> None:
    """Play each side's doctrines against the other's, and find the balance under good play."""
    check_figure(figure)
    scenarios, reports = chosen(names, sets, files), []
    folders: Sequence[Path | None] = [out] * len(scenarios)
    if out and len(scenarios) > 1:
        with claim(as_path(out), [one.name for one in scenarios], "best-play") as folders:
            pass  # Each scenario's own folder is held while it is played.
    for number, (scenario, folder) in enumerate(zip(scenarios, folders, strict=True)):
        how: dict[str, Any] = {"trials": trials, "seed": seed, "workers": workers, "cluster": cluster}
        game = best_play(scenario, allies=allies or None, japan=japan or None, out=folder, **how)
        facts = ("value", "survives", "mix", "dominant", "exploits", "ranking", "notes")
        about = {"scenario": scenario.name, "trials": trials, "seed": seed}
        reports.append(
            about | {"matrix": game.matrix.to_dict("index")} | {x: getattr(game, x) for x in facts}
        )
        if not json:
            print("\n\n" * bool(number), game, sep="", flush=True)
        if figure:
            save_figure(game.plot, figure)
    if out:
        note(f"Saved: {out}")
    if json:
        print_json(reports if len(reports) > 1 else reports[0])
