"""The commands that score battles: `points` and `rescore`."""

from mcsim.cli.options import Edits, Figure, Json, Out
from mcsim.cli.output import check_figure, fields_of, note_saved, print_each, print_json, save_figure
from mcsim.cli.sources import Fresh, Sources, opened
from mcsim.core.errors import McsimError
from mcsim.display.text import as_text
from mcsim.results.saved import INDEX
from mcsim.storage.folders import as_path, check_free
from mcsim.storage.runs import MANIFEST
from mcsim.studies.compare.comparison import Comparison
from mcsim.studies.compare.rescoring import before_and_after, rescoring_content
from mcsim.studies.points import points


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
    if out:
        check_free(as_path(out) / (INDEX if len(sources) > 1 else MANIFEST), {})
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
