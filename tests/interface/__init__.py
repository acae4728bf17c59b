"""All that a user's program may rely on, as words under headings. `released.txt` holds the last release's.

A later release may add words, and may never drop one. To pin new ones, run `python -m tests.interface`.
"""

import inspect
import json
from collections import defaultdict
from pathlib import Path

import pandas as pd
import typer
from typer.testing import CliRunner

import mcsim
from mcsim.cli import app
from mcsim.library import game_named
from tests.transcripts import first_scenarios

RELEASED = Path(__file__).with_name("released.txt")
GAME, WHAT_IF = "kido-butai/midway", {"turns": [10, 12]}
FEW = {"trials": 60, "workers": 1}
COMMANDS = ["run", "compare", "points", "balance", "best-play", "history", "explain", "robustness --points 8"]
COMMANDS += ["calibrate --points 40", "chances", "timeline", "playtest --budget 10000"]


def studies():
    """One of everything that a public function returns."""
    results = mcsim.run(GAME, **FEW)
    shorter = results.scenario.with_values({"turns": 10})
    return {
        "Scenario": results.scenario,
        "Results": results,
        "Replay": results.replay(0),
        "Position": results.replay(0).position(turn=2),
        "Comparison": mcsim.compare([GAME, shorter], **FEW),
        "sweep()": mcsim.sweep(GAME, WHAT_IF, **FEW),
        "robustness()": mcsim.robustness(GAME, shorter, points=8, **FEW),
        "history()": mcsim.history(results),
        "history(records)": mcsim.history(results, records=results.frame[["winner", "margin"]].head(5)),
        "calibrate()": mcsim.calibrate(GAME, points=40, trials=5, workers=1),
        "validate()": mcsim.validate("war-at-sea", points=40, trials=5, workers=1),
        "explain()": mcsim.explain(results),
        "points()": mcsim.points(results),
        "balance()": mcsim.balance(results, workers=1),
        "best_play()": mcsim.best_play(GAME, **FEW),
        "best_response()": mcsim.best_response(GAME, side="japan", budget=2_000, workers=1),
        "playtest()": mcsim.playtest(GAME, budget=10_000, **FEW),
    }


def callables(returned):
    for module in (mcsim, mcsim.odds):
        for name in module.__all__:
            if inspect.isfunction(getattr(module, name)):
                yield f"{module.__name__}.{name}", getattr(module, name)
    for kind, one in returned.items():
        for name, member in inspect.getmembers(type(one), inspect.isfunction):
            if not name.startswith("_"):
                yield f"{kind}.{name}", member.__get__(one)


def _call(function):
    """Each argument with its position and default. That no more are required is part of the promise."""
    parameters = inspect.signature(function).parameters.values()
    required = []
    for position, one in enumerate(parameters):
        if one.kind in (one.VAR_POSITIONAL, one.VAR_KEYWORD):
            yield one.kind.name
            continue
        yield one.name if one.kind == one.KEYWORD_ONLY else f"{position}:{one.name}"
        required += [one.name] * (one.default is one.empty)
        yield from [f"{one.name}={one.default!r}"] * (one.default is not one.empty)
    yield f"requires:{','.join(required)}"


def _members(kind, one):
    names = [name for name in dir(one) if not name.startswith("_")]
    yield kind, names
    for name in names:
        value = getattr(one, name)
        if name in ("summary", "differences", "effects", "assumptions"):
            value = value() if callable(value) else value
        if isinstance(value, pd.DataFrame):
            yield f"columns of {kind}.{name}", map(str, value.columns)


def _commands(command, name):
    spellings = (flag for one in command.params for flag in (*one.opts, *one.secondary_opts))
    yield f"flags of {name}", (flag for flag in spellings if flag.startswith("-"))
    for word, inner in getattr(command, "commands", {}).items():
        yield from _commands(inner, f"{name} {word}")


def _keys(value, path=""):
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield path + key
        yield from _keys(inner[0], f"{path}{key}[].") if isinstance(inner, list) and inner else ()


def _moments():
    """What each game's positions and forced events may say, and the columns of its events."""
    for game, name in first_scenarios().items():
        results, schema = mcsim.run(name, trials=1, workers=1), game_named(game).schema
        yield f"position in {game}", (what.field for what in schema.staging.statable)
        rolls = schema.staging.rolls
        yield f"forced in {game}", (f"{roll.name.lower()}:{one}" for roll in rolls for one in roll.outcomes)
        position = results.replay(0).position(turn=2)
        for table in ("ships", "bases", "air", "forces", "reports", "sides"):
            yield f"columns of a position's {table} in {game}", getattr(position, table)
        for kind in results._recipe.packed().legend.narrator.templates:
            yield f"columns of the event {kind.name.lower()} in {game}", results.events(kind.name)


def interface():
    returned, found = studies(), defaultdict(set)
    headed = [(module.__name__, module.__all__) for module in (mcsim, mcsim.odds)]
    headed += [(f"arguments of {name}", _call(function)) for name, function in callables(returned)]
    headed += [pair for kind, one in returned.items() for pair in _members(kind, one)]
    results = returned["Results"]
    headed += [
        ("columns of timeline()", results.timeline()),
        ("columns of chances()", results.replay(0).chances(trials=5)),
    ]
    headed += _moments()
    headed += _commands(typer.main.get_command(app), "mcsim")
    for command in COMMANDS:
        printed = CliRunner().invoke(app, [*command.split(), GAME, "-n", "60", "--json"])
        headed.append((f"JSON of mcsim {command}", _keys(json.loads(printed.stdout))))
    printed = CliRunner().invoke(app, f"best-response {GAME} --side japan --budget 2000 --json")
    headed.append(("JSON of mcsim best-response", _keys(json.loads(printed.stdout))))
    for name in mcsim.scenarios().index:
        scenario = mcsim.load(name)
        headed += [("scenarios", [name]), (f"options of {name}", scenario.options)]
        headed += [(f"parameters of {scenario.game}", scenario.parameters.index)]
        headed += [(f"columns of {name}", mcsim.run(scenario, trials=1, workers=1).frame)]
    for heading, words in headed:
        found[heading] |= set(words)
    return found


def released():
    lines = (line.split("\t") for line in RELEASED.read_text(encoding="utf-8").splitlines())
    return {heading: set(words) for heading, *words in lines}


def pin():
    """Add today's interface to the file. Nothing is ever taken out of it."""
    old, new = released() if RELEASED.exists() else {}, interface()
    lines = ("\t".join([key, *sorted(old.get(key, set()) | new[key])]) for key in sorted({*old, *new}))
    RELEASED.write_text("\n".join(lines) + "\n", encoding="utf-8")
