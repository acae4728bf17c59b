"""The commands about victory points and the play that they reward: `points`, `rescore` and `best-play`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from mcsim.cli.options import Edits, Figure, Json, Names, Out, Playing
from mcsim.cli.output import check_figure, fields_of, note_saved, print_each, print_json, save_figure
from mcsim.cli.sources import Fresh, Sources, opened
from mcsim.core.errors import McsimError
from mcsim.display.text import as_text
from mcsim.execution.runner import DEFAULT_TRIALS
from mcsim.results.comparison import Comparison
from mcsim.results.rescoring import before_and_after, rescoring_content
from mcsim.results.saved import claim
from mcsim.storage.folders import as_path
from mcsim.studies.best_play import best_play
from mcsim.studies.points import points

_HELP = "A preset, 'default' or a values file. Repeatable. The default and every preset if not given."
Doctrines = Annotated[list[str] | None, Option(metavar="DOCTRINE", help=_HELP)]
PairTrials = Annotated[int, Option("--trials", "-n", help="Battles to play of each pair of doctrines.")]


def points_command(
    names: Sources, fresh: Fresh, edits: Edits, figure: Figure = None, json: Json = False
) -> None:
    """Show where the victory points come from, and which lines decide battles."""
    check_figure(figure)
    sources = opened(names, edits, trials=fresh.trials, seed=fresh.seed)
    found, contents = [points(fresh.played(one)) for one in sources.values()], []
    for label, one in zip(sources, found, strict=True):
        lines = one.frame.reset_index()
        contents.append({"scenario": label, "lines": lines, **fields_of(one, "never_matter", "notes")})
    if json:
        print_each(contents)
    else:
        print(*found, sep="\n\n\n", flush=True)
    if figure:
        for one in found:
            save_figure(one.plot, figure)


def rescore_command(names: Sources, edits: Edits, fresh: Fresh, out: Out = None, json: Json = False) -> None:
    """Score the same battles under other vp.* values, and show what changes."""
    if not edits:
        raise McsimError("give the new values, as --set vp.sunk.CV=30 or --values FILE.")
    sources = opened(names, Edits(), trials=fresh.trials, seed=fresh.seed)
    for source in sources.values():
        edits.rescored(Fresh(1, fresh.seed, 1).played(source))  # One battle shows up a bad table at once.
    before = Comparison({label: fresh.played(one) for label, one in sources.items()})
    after = Comparison({label: edits.rescored(one) for label, one in before.results.items()})
    if out:
        (after if len(sources) > 1 else next(iter(after.results.values()))).save(out)
    changes = before_and_after(before, after)
    if json:
        print_json({"summary": after.summary(), "changes": changes, "notes": after.notes})
    else:
        print(as_text(rescoring_content(changes, after)))
    note_saved(out)


def best_play_command(
    names: Names,
    edits: Edits,
    how: Playing,
    allies: Doctrines = None,
    japan: Doctrines = None,
    trials: PairTrials = DEFAULT_TRIALS,
    figure: Figure = None,
    json: Json = False,
) -> None:
    """Play each side's doctrines against the other's, and find the balance under good play."""
    check_figure(figure)
    scenarios, contents = edits.chosen(*names), []
    folders: Sequence[Path | None] = [how.out] * len(scenarios)
    if how.out and len(scenarios) > 1:
        with claim(as_path(how.out), [one.name for one in scenarios], "best-play") as folders:
            pass  # Each scenario's own folder is held while it is played.
    for number, (scenario, folder) in enumerate(zip(scenarios, folders, strict=True)):
        here = vars(replace(how, out=folder))
        game = best_play(scenario, allies=allies or None, japan=japan or None, trials=trials, **here)
        about = {"scenario": scenario.name, "trials": trials, "seed": how.seed}
        facts = fields_of(game, "value", "survives", "mix", "dominant", "exploits", "ranking", "notes")
        contents.append({**about, "matrix": game.matrix.to_dict("index"), **facts})
        if not json:
            print("\n\n" * bool(number), game, sep="", flush=True)
        if figure:
            save_figure(game.plot, figure)
    note_saved(how.out)
    if json:
        print_each(contents)
