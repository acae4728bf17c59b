"""`mcsim odds`: a command for each function of `mcsim.odds`."""

import re
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import numpy as np
import pandas as pd
from typer import Option, Typer

from mcsim import odds
from mcsim.cli.options import Edits, Files, Json, Name, Seed, Sets, Workers
from mcsim.cli.output import print_json
from mcsim.core.errors import McsimError
from mcsim.display.text import paragraphs
from mcsim.execution.runner import DEFAULT_TRIALS
from mcsim.library import game_named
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
SeaConditions = Annotated[
    list[str] | None, Option("--with", metavar="NAME=VALUE", help="A condition, as smoke=true. Repeatable.")
]
_SIDE = "ships, shots, p_shot, interceptors, p_intercept, damage and damage_sd, as ships=4,shots=3,..."
Side = Annotated[list[str], Option(metavar="NAME=VALUE", help=_SIDE)]
MOST_CASES = 2_000
_RANGE = re.compile(r"(-?\d{1,12})\.\.(-?\d{1,12})(?::(\d{1,12}))?")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


def _values(text: str) -> Sequence[Any]:
    """Raises ValueError for text that is not a number, a flag or a range."""
    if text.lower() in _FLAGS:
        return [_FLAGS[text.lower()]]
    if span := _RANGE.fullmatch(text):
        return range(int(span[1]), int(span[2]) + 1, int(span[3] or 1))
    return [int(text) if text.removeprefix("-").isdecimal() else float(text)]


class Axes:
    """Reads `3`, `1,2,4`, `0..6` or `0..200:20`. Lists are crossed, the first read varying slowest."""

    def __init__(self) -> None:
        self.cases, self.lists = 1, 0

    def numbers(self, name: str, text: str) -> Any:
        try:
            parts = [_values(part.strip()) for part in text.split(",")]
        except ValueError:
            forms = "a number, a list such as 1,2,4 or a range such as 0..6 or 0..200:20"
            raise McsimError(f"{name} takes {forms}, not {text[:80]!r}.") from None
        count = sum(map(len, parts))
        self.cases *= count
        if self.cases > MOST_CASES:
            raise McsimError(f"{name} takes the grid past {MOST_CASES:,} cases. Use mcsim.odds from Python.")
        values = [value for part in parts for value in part]
        if count <= 1:
            return values[0] if values else values
        self.lists += 1
        # Broadcasting lines up the last axes, so the first list needs the most room after it.
        return np.array(values).reshape(-1, *[1] * (MOST_CASES.bit_length() - self.lists))

    def pairs(self, option: str, given: Sequence[str] | None, *, names: bool = False) -> dict[str, Any]:
        """Each NAME=VALUE of a repeatable option. With `names`, a value may also be a word."""
        found: dict[str, Any] = {}
        for pair in (one for text in given or () for one in re.split(r",(?=[^,=]*=)", text)):
            name, equals, text = (part.strip() for part in pair.partition("="))
            if not equals:
                raise McsimError(f"{option} takes NAME=VALUE, not {pair[:80]!r}.")
            if name in found:
                raise McsimError(f"{option} names {name[:80]} twice.")
            is_word = names and text[:1].isalpha() and text.split(",")[0].lower() not in _FLAGS
            found[name] = text if is_word else self.numbers(f"{option} {name[:80]}", text)
        return found


def _answer(
    question: Callable[..., pd.DataFrame], scenario: Scenario | None, json: bool, /, **inputs: Any
) -> None:
    frame = question(scenario, **inputs) if scenario else question(**inputs)
    trials, notes = inputs["trials"], [game_named(scenario.game).caveat] if scenario else []
    cases = summarise(frame, trials)
    if json:
        print_json({"trials": trials, "seed": inputs["seed"], "cases": cases, "notes": notes})
    else:
        print(as_text(cases, trials), *([paragraphs(notes)] if notes else []), sep="\n")


def _conditions(axes: Axes, given: Sequence[str] | None, *own_options: str) -> dict[str, Any]:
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
    return inputs | _conditions(axes, conditions, "bombers", "escort", "cap", "target")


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
    scenario = Edits(sets, files).made_to(name)
    inputs = _air(conditions, bombers=bombers, escort=escort, cap=cap)
    _answer(odds.strike, scenario, json, target=target, trials=trials, seed=seed, workers=workers, **inputs)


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
    scenario = Edits(sets, files).made_to(name)
    inputs = _air(conditions, bombers=bombers, escort=escort, cap=cap)
    _answer(
        odds.interception, scenario, json, target=target, trials=trials, seed=seed, workers=workers, **inputs
    )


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
    scenario, inputs = Edits(sets, files).made_to(name), _air(conditions, bombers=bombers)
    _answer(odds.anti_air, scenario, json, target=target, trials=trials, seed=seed, workers=workers, **inputs)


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
    scenario, axes = Edits(sets, files).made_to(with_tables(name)), Axes()
    inputs = {
        "strength": axes.numbers("--strength", strength),
        "modifier": axes.numbers("--modifier", modifier),
    }
    _answer(odds.hits, scenario, json, row=row, trials=trials, seed=seed, workers=workers, **inputs)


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
    _answer(odds.invasion, None, json, stormy=stormy, trials=trials, seed=seed, workers=workers, **inputs)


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
    _answer(odds.salvo, None, json, first=first, trials=trials, seed=seed, workers=workers, **sides)


def _sea_attack(question: Callable[..., pd.DataFrame]) -> Callable[..., None]:
    def command(
        name: Name,
        attacker: Annotated[str, Option(metavar="SHIP", help="The ship that fires.")],
        target: Annotated[str, Option(metavar="SHIP", help="The ship attacked.")],
        distance: Annotated[str, Option(metavar="NUMBER", help="The range, in sectors.")],
        conditions: SeaConditions = None,
        trials: Trials = DEFAULT_TRIALS,
        seed: Seed = 0,
        sets: Sets = None,
        files: Files = None,
        workers: Workers = None,
        json: Json = False,
    ) -> None:
        scenario, axes = Edits(sets, files).made_to(name), Axes()
        inputs = {"attacker": attacker, "target": target, "distance": axes.numbers("--distance", distance)}
        extra = _conditions(axes, conditions, *inputs)
        _answer(question, scenario, json, trials=trials, seed=seed, workers=workers, **inputs, **extra)

    return command


app.command("gunnery", help="One battery's attack in War at Sea.")(_sea_attack(odds.gunnery))
app.command("torpedoes", help="One torpedo attack in War at Sea.")(_sea_attack(odds.torpedoes))
