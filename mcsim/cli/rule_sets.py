"""The commands that vary the rules: `run-many`, `robustness` and `rulebook`."""

from pathlib import Path
from typing import Annotated, Any

import pandas as pd
from typer import Argument, Option

from mcsim.assumptions.families import CORRELATION
from mcsim.cli.options import (
    Address,
    Calibrated,
    Correlation,
    Edits,
    Export,
    Json,
    Metric,
    Name,
    Playing,
    Points,
    PointTrials,
    Seed,
    Varied,
    Workers,
    points_option,
    trials_option,
)
from mcsim.cli.output import Outputs, fields_of, note_saved
from mcsim.display.text import paragraphs, table, with_error
from mcsim.display.wording import written
from mcsim.results.forced import Arisings
from mcsim.results.metrics import DEFAULT_METRIC, headline, samples_of
from mcsim.scenario.model import definition_of
from mcsim.scenario.parameters import range_words
from mcsim.storage.caveats import caveat_for
from mcsim.studies.robustness import robustness
from mcsim.studies.rulebook import DEFAULT_RULE_SETS, RULEBOOK_METRIC, rulebook
from mcsim.studies.run_many import DEFAULT_SET_TRIALS, run_many

First = Annotated[str, Argument(metavar="A", help="A shipped name or a YAML file, then any +options.")]
Second = Annotated[str | None, Argument(metavar="[B]", help="The scenario to set against it.")]
Threshold = Annotated[
    float | None,
    Option("--threshold", help="Test which side of this the result lies. 0, or 0.5 for one rate."),
]
Sheet = Annotated[Path, Argument(metavar="SHEET", help="A CSV or Excel file with a rule set to a row.")]
SetTrials = Annotated[int, trials_option("Battles to play of each rule set.")]
Shared = Annotated[bool, Option("--shared-dice/--own-dice", help="Whether every rule set has the same dice.")]
VALUES_PRINTED = 20
QUANTILES = {"lowest": 0, "5%": 0.05, "median": 0.5, "95%": 0.95, "highest": 1}


def run_many_command(
    name: Name,
    values: Sheet,
    edits: Edits,
    how: Playing,
    trials: SetTrials = DEFAULT_SET_TRIALS,
    shared_dice: Shared = True,
    sheet: Export = None,
    json: Json = False,
) -> None:
    """Play a scenario under each rule set in a sheet. --export writes a row for every battle."""
    outputs, scenario, seed = Outputs(None, sheet, json), edits.made_to(name), how.seed
    frame = run_many(scenario, values, trials=trials, shared_dice=shared_dice, **vars(how))
    note_saved(how.out)
    means = pd.DataFrame(samples_of(frame)).astype({"point": int}).groupby("point").mean()
    spread = means[headline(means)].quantile(list(QUANTILES.values()))
    rows = [[metric, *(f"{mean:z.2f}" for mean in column)] for metric, column in spread.items()]
    notes = [
        *Arisings(definition_of(scenario), [frame]).notes,
        caveat_for(definition_of(scenario), altered=True),
    ]
    text = [
        paragraphs([f"{scenario.name}: {len(means):,} rule sets of {trials:,} trials, seed {seed}"]),
        table(["a rule set's mean", *QUANTILES], rows, right=range(1, len(QUANTILES) + 1)),
        paragraphs(["The spread is that of the rules and the dice together.", *notes]),
    ]
    content = {"trials": trials, "seed": seed, "points": means.reset_index(), "notes": notes}
    outputs.give("\n\n".join(text), content, frame, None)


def robustness_command(
    first: First,
    edits: Edits,
    how: Playing,
    outputs: Outputs,
    second: Second = None,
    metric: Metric = DEFAULT_METRIC,
    parameters: Varied = None,
    threshold: Threshold = None,
    assumptions: Calibrated = None,
    correlation: Correlation = CORRELATION,
    points: Annotated[int | None, points_option("2,000 by default.")] = None,
    trials: PointTrials = None,
) -> None:
    """Test whether a difference survives every plausible value of what was assumed."""
    a, b, varied = edits.made_to(first), edits.made_to(second) if second else None, parameters or None
    found = robustness(
        a,
        b,
        metric=metric,
        threshold=threshold,
        parameters=varied,
        assumptions=assumptions,
        correlation=correlation,
        points=points,
        trials=trials,
        **vars(how),
    )
    note_saved(how.out)
    shares = ("share_positive", "share_negative", "share_undecided")
    content = fields_of(found, "metric", *shares, "mean", "spread", "noise", "held", "ranking", "notes")
    content |= fields_of(found, "finding", "verdict", "agreement", "middle", "groups", "families")
    content |= fields_of(found, "reversal", "conditions", "held_out")
    content |= {"summary": found.summary(), "points": found.frame, "trials": found._trials, "seed": how.seed}
    outputs.give(found, content, found.ranking, found.plot)


def rulebook_command(
    name: Name,
    edits: Edits,
    metric: Metric = RULEBOOK_METRIC,
    points: Points = DEFAULT_RULE_SETS,
    trials: SetTrials = DEFAULT_SET_TRIALS,
    seed: Seed = 0,
    workers: Workers = None,
    cluster: Address = None,
    sheet: Export = None,
    json: Json = False,
) -> None:
    """List the assumed values that the game's rulebook would settle, the most influential first."""
    outputs, scenario = Outputs(None, sheet, json), edits.made_to(name)
    found = rulebook(
        scenario, metric=metric, points=points, trials=trials, seed=seed, workers=workers, cluster=cluster
    )
    rows = [
        (x.Index, written(x.value), range_words(x.low, x.value, x.high), _effect(x), x.description)
        for x in found.head(VALUES_PRINTED).itertuples()
    ]
    notes = [
        f"The effect is on {metric}, from one end of the range to the other. ± is a 95% interval that holds "
        f"for all at once, and {found['clear'].sum()} effects are clear of it.",
        "--export FILE writes them all. Correct that sheet from the rulebook, and play it with --values.",
    ]
    text = [
        paragraphs(
            [f"{scenario.name}: {len(rows)} of the {len(found):,} values that a rulebook would settle"]
        ),
        table(["name", "value", "range", "effect", "description"], rows, right=[3]),
        paragraphs(notes),
    ]
    content = {
        "metric": metric,
        "points": points,
        "trials": trials,
        "seed": seed,
        "values": found.reset_index(),
    }
    outputs.give("\n\n".join(text), content, found, None)


def _effect(row: Any) -> str:
    return (
        ""
        if pd.isna(row.effect)
        else with_error(row.effect, row.effect_low, row.effect_high, rate=False, signed=True)
    )
