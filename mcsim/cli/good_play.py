"""The commands that look for better play: `best-play`, `best-response` and `playtest`."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from mcsim.cli.numbers import count
from mcsim.cli.options import (
    Address,
    Budget,
    Edits,
    Figure,
    Json,
    Name,
    Names,
    Playing,
    Searching,
    Seed,
    Trials,
    Workers,
    trials_option,
)
from mcsim.cli.output import (
    Outputs,
    check_figure,
    fields_of,
    note_saved,
    print_each,
    save_figure,
    save_values,
)
from mcsim.execution.runner import DEFAULT_TRIALS
from mcsim.library import labelled
from mcsim.reporting.report import check_report_file, report
from mcsim.results.saved import claim
from mcsim.storage.folders import as_path
from mcsim.storage.values import check_values_file
from mcsim.studies.best_play import best_play
from mcsim.studies.best_play.doctrines import DEFAULT
from mcsim.studies.best_response import USUAL_BUDGET, best_response
from mcsim.studies.playtest import playtest

_HELP = "A preset, 'default' or a values file. Repeatable. The default and every preset if not given."
Doctrines = Annotated[list[str] | None, Option(metavar="DOCTRINE", help=_HELP)]
PairTrials = Annotated[int, trials_option("Battles to play of each pair of doctrines.")]
Side = Annotated[str, Option("--side", metavar="SIDE", help="Whose choices to search: allies or japan.")]
Sought = Annotated[str | None, Option("--metric", help="Seek the most of this, and not the side's share.")]
Minimise = Annotated[bool, Option("--minimise", "--minimize", help="Seek the least of the metric.")]
Against = Annotated[str, Option(metavar="DOCTRINE", help="The enemy's preset or values file.")]
ReplyBudget = Annotated[
    int, Option("--budget", parser=count, metavar="COUNT", help="The most battles to play.")
]
PlanFile = Annotated[
    Path | None, Option("--out", metavar="FILE", help="Write the plan for --values: .yaml, .csv or .xlsx.")
]
Page = Annotated[Path | None, Option("--report", "--out", metavar="FILE", help="Write an HTML report too.")]


def best_play_command(
    names: Names,
    edits: Edits,
    how: Playing,
    allies: Doctrines = None,
    japan: Doctrines = None,
    search: Searching = False,
    budget: Budget = None,
    trials: PairTrials = DEFAULT_TRIALS,
    figure: Figure = None,
    json: Json = False,
) -> None:
    """Play each side's doctrines against the other's, and find the balance under good play."""
    check_figure(figure)
    scenarios, contents = edits.chosen(*names), []
    folders: Sequence[Path | None] = [how.out] * len(scenarios)
    if how.out and len(scenarios) > 1:
        with claim(as_path(how.out), list(labelled(scenarios)), "best-play") as folders:
            pass  # Each scenario's own folder is held while it is played.
    for number, (scenario, folder) in enumerate(zip(scenarios, folders, strict=True)):
        here = vars(replace(how, out=folder))
        game = best_play(
            scenario,
            allies=allies or None,
            japan=japan or None,
            search=search,
            budget=budget,
            trials=trials,
            **here,
        )
        about = {"scenario": scenario.name, "trials": game._trials, "seed": how.seed}
        facts = fields_of(game, "value", "survives", "mix", "dominant", "exploits", "ranking", "notes")
        facts |= fields_of(game, "low", "high", "doctrines", "exploitability", "battles")
        contents.append({**about, "matrix": game.matrix.to_dict("index"), **facts})
        if not json:
            print("\n\n" * bool(number), game, sep="", flush=True)
        if figure:
            save_figure(game.plot, figure)
    note_saved(how.out)
    if json:
        print_each(contents)


def best_response_command(
    name: Name,
    side: Side,
    edits: Edits,
    outputs: Outputs,
    metric: Sought = None,
    minimise: Minimise = False,
    against: Against = DEFAULT,
    budget: ReplyBudget = USUAL_BUDGET,
    seed: Seed = 0,
    workers: Workers = None,
    cluster: Address = None,
    out: PlanFile = None,
) -> None:
    """Search all of one side's choices for its best plan, and say which changes earn the gain."""
    if out:
        check_values_file(out)
    scenario = edits.made_to(name)
    reply = best_response(
        scenario,
        side=side,
        metric=metric,
        minimise=minimise,
        against=against,
        budget=budget,
        seed=seed,
        workers=workers,
        cluster=cluster,
    )
    figures = fields_of(reply, "side", "values", "share", "before", "after", "gain", "low", "high", "battles")
    content = {"scenario": scenario.name, "seed": seed, **figures, **fields_of(reply, "changes", "notes")}
    outputs.give(reply, content, reply.changes, reply.plot)
    save_values(reply, out)


def playtest_command(
    name: Name,
    edits: Edits,
    outputs: Outputs,
    trials: Trials = DEFAULT_TRIALS,
    budget: Budget = None,
    seed: Seed = 0,
    workers: Workers = None,
    cluster: Address = None,
    page: Page = None,
) -> None:
    """Give a designer's verdict: balance, exploits, closeness, skill and luck, and the real battle."""
    if page:
        check_report_file(page)
    scenario = edits.made_to(name)
    test = playtest(scenario, trials=trials, budget=budget, seed=seed, workers=workers, cluster=cluster)
    table, findings = test.frame.reset_index(), fields_of(test, "verdict", "exploits", "notes")
    outputs.give(
        test, {"scenario": scenario.name, "seed": seed, "measures": table, **findings}, table, test.plot
    )
    if page:
        note_saved(report(test, out=page))
