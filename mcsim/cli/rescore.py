"""`mcsim rescore`."""

from mcsim.cli.options import Count, Files, Json, Out, Sets, Workers
from mcsim.cli.output import note, print_json
from mcsim.cli.sources import Sources, SourceSeed, opened, played, rescored
from mcsim.core.errors import McsimError
from mcsim.display.text import as_text
from mcsim.results.comparison import Comparison
from mcsim.results.model import Results
from mcsim.results.rescoring import before_and_after, rescoring_content


def command(
    names: Sources,
    sets: Sets = None,
    files: Files = None,
    trials: Count = None,
    seed: SourceSeed = None,
    workers: Workers = None,
    out: Out = None,
    json: Json = False,
) -> None:
    """Score the same battles under other vp.* values, and show what changes."""
    if not sets and not files:
        raise McsimError("give the new values, as --set vp.sunk.CV=30 or --values FILE.")
    sources = opened(names, None, None, trials=trials, seed=seed)
    for source in sources.values():
        # One battle is enough to find a bad table before the long wait.
        rescored(source if isinstance(source, Results) else played(source, 1, seed, 1), sets, files)
    before = Comparison({label: played(one, trials, seed, workers) for label, one in sources.items()})
    after = Comparison({label: rescored(one, sets, files) for label, one in before.results.items()})
    if out:
        (after if len(sources) > 1 else next(iter(after.results.values()))).save(out)
    changes = before_and_after(before, after)
    if json:
        print_json({"summary": after.summary(), "changes": changes, "notes": after.notes})
    else:
        print(as_text(rescoring_content(changes, after)))
    if out:
        note(f"Saved: {out}")
