"""`mcsim odds`: a command for each function of `mcsim.odds`."""

from collections.abc import Sequence
from typing import Annotated, Any

import pandas as pd
from typer import Option, Typer

from mcsim import odds
from mcsim.cli.axes import Axes
from mcsim.cli.options import Files, Json, Name, Seed, Sets, Workers, changed
from mcsim.cli.output import print_json
from mcsim.core.errors import McsimError
from mcsim.display.text import paragraphs
from mcsim.execution.runner import DEFAULT_TRIALS
from mcsim.library import game_named, load
from mcsim.odds.distributions import as_text, summarise
from mcsim.odds.questions import with_tables
from mcsim.scenario.model import Scenario

app = Typer(
    help="Odds for one engagement. Any number may be a list (1,2,4) or a range (0..6, 0..200:20).",
    no_args_is_help=True,
    rich_markup_mode=None,
)

Trials = Annotated[int, Option("--trials", "-n", help="Trials of each case.")]
Bombers = Annotated[list[str], Option(metavar="TYPE=COUNT", help="Bombers, in the game's units. Repeatable.")]
Escort = Annotated[list[str] | None, Option(metavar="TYPE=COUNT", help="Their escort. Repeatable.")]
Cap = Annotated[list[str] | None, Option(metavar="TYPE=COUNT", help="Fighters over the target. Repeatable.")]
Target = Annotated[str, Option(metavar="SHIP", help="The ship or base attacked.")]
Conditions = Annotated[
    list[str] | None, Option("--with", metavar="NAME=VALUE", help="A condition, as cloud=true. Repeatable.")
]
_SIDE = "ships, shots, p_shot, interceptors, p_intercept, damage and damage_sd, as ships=4,shots=3,..."
Side = Annotated[list[str], Option(metavar="NAME=VALUE", help=_SIDE)]


def show(frame: pd.DataFrame, trials: int, seed: int, json: bool, scenario: Scenario | None = None) -> None:
    cases, notes = summarise(frame, trials), [game_named(scenario.game).caveat] if scenario else []
    if json:
        print_json({"trials": trials, "seed": seed, "cases": cases, "notes": notes})
    else:
        print(as_text(cases, trials), *([paragraphs(notes)] if notes else []), sep="\n")


def conditions_in(axes: Axes, given: Sequence[str] | None, *own_options: str) -> dict[str, Any]:
    """What `--with` sets. It may not stand in for one of the command's own options."""
    conditions = axes.pairs("--with", given, names=True)
    if taken := [
        name for name in conditions if name in ("scenario", "trials", "seed", "workers", *own_options)
    ]:
        raise McsimError(f"--with cannot set {taken[0]}, which has its own place on the command line.")
    return conditions


def _air(conditions: Sequence[str] | None, **groups: Sequence[str] | None) -> dict[str, Any]:
    axes = Axes()
    inputs = {name: axes.pairs(f"--{name}", given) for name, given in groups.items() if given}
    return inputs | conditions_in(axes, conditions, "bombers", "escort", "cap", "target")


@app.command()
def strike(
    name: Name,
    bombers: Bombers,
    target: Target,
    escort: Escort = None,
    cap: Cap = None,
    conditions: Conditions = None,
    trials: Trials = DEFAULT_TRIALS,
    seed: Seed = 0,
    sets: Sets = None,
    files: Files = None,
    workers: Workers = None,
    json: Json = False,
) -> None:
    """An air strike that has found its target."""
    scenario = changed(load(name), sets, files)
    inputs = _air(conditions, bombers=bombers, escort=escort, cap=cap)
    frame = odds.strike(scenario, target=target, trials=trials, seed=seed, workers=workers, **inputs)
    show(frame, trials, seed, json, scenario)


@app.command()
def interception(
    name: Name,
    bombers: Bombers,
    escort: Escort = None,
    cap: Cap = None,
    target: Annotated[
        str | None, Option(metavar="SHIP", help="The ship or base that the CAP covers.")
    ] = None,
    conditions: Conditions = None,
    trials: Trials = DEFAULT_TRIALS,
    seed: Seed = 0,
    sets: Sets = None,
    files: Files = None,
    workers: Workers = None,
    json: Json = False,
) -> None:
    """A strike's way in through the CAP."""
    scenario = changed(load(name), sets, files)
    inputs = _air(conditions, bombers=bombers, escort=escort, cap=cap)
    frame = odds.interception(scenario, target=target, trials=trials, seed=seed, workers=workers, **inputs)
    show(frame, trials, seed, json, scenario)


@app.command()
def anti_air(
    name: Name,
    bombers: Bombers,
    target: Target,
    conditions: Conditions = None,
    trials: Trials = DEFAULT_TRIALS,
    seed: Seed = 0,
    sets: Sets = None,
    files: Files = None,
    workers: Workers = None,
    json: Json = False,
) -> None:
    """A force's AA against the bombers that reach it."""
    scenario, inputs = changed(load(name), sets, files), _air(conditions, bombers=bombers)
    frame = odds.anti_air(scenario, target=target, trials=trials, seed=seed, workers=workers, **inputs)
    show(frame, trials, seed, json, scenario)


@app.command()
def hits(
    name: Name,
    row: Annotated[str, Option("--row", metavar="ROW", help="A heading, such as aa, or an aircraft type.")],
    strength: Annotated[str, Option(metavar="NUMBER", help="The factors that fire.")],
    modifier: Annotated[str, Option(metavar="NUMBER", help="Added to each die.")] = "0",
    trials: Trials = DEFAULT_TRIALS,
    seed: Seed = 0,
    sets: Sets = None,
    files: Files = None,
    workers: Workers = None,
    json: Json = False,
) -> None:
    """A roll on the hit table of flat-top."""
    scenario, axes = changed(load(with_tables(name)), sets, files), Axes()
    inputs = {
        "strength": axes.numbers("--strength", strength),
        "modifier": axes.numbers("--modifier", modifier),
    }
    show(
        odds.hits(scenario, row=row, trials=trials, seed=seed, workers=workers, **inputs),
        trials,
        seed,
        json,
        scenario,
    )


@app.command()
def invasion(
    bombing: Annotated[str, Option(metavar="NUMBER", help="The tally of air attacks on the island.")] = "0",
    shelling: Annotated[str, Option(metavar="NUMBER", help="The tally of bombardments.")] = "0",
    cargo: Annotated[str, Option(metavar="NUMBER", help="VP being unloaded.")] = "0",
    defense: Annotated[str, Option(metavar="NUMBER", help="The island's defensive strength.")] = "20",
    stormy: Annotated[bool, Option("--stormy", help="Land in a storm.")] = False,
    trials: Trials = DEFAULT_TRIALS,
    seed: Seed = 0,
    workers: Workers = None,
    json: Json = False,
) -> None:
    """The landing on Midway."""
    axes, given = Axes(), {"bombing": bombing, "shelling": shelling, "cargo": cargo, "defense": defense}
    inputs = {name: axes.numbers(f"--{name}", text) for name, text in given.items()}
    show(
        odds.invasion(stormy=stormy, trials=trials, seed=seed, workers=workers, **inputs), trials, seed, json
    )


@app.command()
def salvo(
    blue: Side,
    red: Side,
    first: Annotated[str | None, Option(metavar="SIDE", help="blue or red. Both at once by default.")] = None,
    trials: Trials = DEFAULT_TRIALS,
    seed: Seed = 0,
    workers: Workers = None,
    json: Json = False,
) -> None:
    """One exchange of the stochastic salvo model."""
    axes = Axes()
    sides = {"blue": axes.pairs("--blue", blue), "red": axes.pairs("--red", red)}
    show(odds.salvo(first=first, trials=trials, seed=seed, workers=workers, **sides), trials, seed, json)
