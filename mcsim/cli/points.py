"""`mcsim points`."""

from mcsim.cli.options import Count, Figure, Files, Json, Sets, Workers
from mcsim.cli.output import check_figure, print_json, save_figure
from mcsim.cli.sources import Sources, SourceSeed, opened, played
from mcsim.studies.points import points


def command(
    names: Sources,
    trials: Count = None,
    seed: SourceSeed = None,
    sets: Sets = None,
    files: Files = None,
    workers: Workers = None,
    figure: Figure = None,
    json: Json = False,
) -> None:
    """Show where the victory points come from, and which lines decide battles."""
    check_figure(figure)
    sources = opened(names, sets, files, trials=trials, seed=seed)
    found = {label: points(played(one, trials, seed, workers)) for label, one in sources.items()}
    if json:
        reports = [
            {
                "scenario": label,
                "lines": one.frame.reset_index(),
                "never_matter": one.never_matter,
                "notes": one.notes,
            }
            for label, one in found.items()
        ]
        print_json(reports if len(reports) > 1 else reports[0])
    else:
        print(*found.values(), sep="\n\n\n", flush=True)
    if figure:
        for one in found.values():
            save_figure(one.plot, figure)
