"""Streaming a run into its folder, from wherever an earlier attempt stopped."""

from pathlib import Path

import numpy as np

from mcsim.core.errors import McsimError
from mcsim.display.progress import counted, progress, remark
from mcsim.display.text import printable
from mcsim.engine.game import Packed
from mcsim.execution.chunks import Player
from mcsim.storage import runs as storage
from mcsim.storage.parts import facts_of, same_battles
from mcsim.storage.recipe import Recipe

SPOT_CHECK = 20


def _unfinished(run: storage.SavedRun) -> list[int]:
    """The parts still to play. Damaged ones are named."""
    present, numbers = {path.name for path in run.folder.iterdir()}, []
    for number in run.parts:
        if run.path(number).name not in present:
            numbers.append(number)
            continue
        try:
            run.check(number)
        except storage.PartError as error:
            remark(printable(f"{error.problem}. Playing its trials again."))
            numbers.append(number)
    return numbers


def _check_same_rules(run: storage.SavedRun, number: int, table: Packed) -> None:
    """Rules can be edited without their version rising, so a few saved battles are played again."""
    saved = run.read(number).take(np.arange(min(SPOT_CHECK, len(run.rows(number)))))
    if not same_battles(saved, table.play(run.recipe.seed, run.rows(number)[:SPOT_CHECK])):
        raise McsimError(
            f"{run.folder} holds a different run: the rules have been edited since, and its battles now end "
            "otherwise. Nothing was written. Choose a new or empty folder."
        )


def fill(folder: Path, recipe: Recipe, trials: int, player: Player) -> storage.SavedRun:
    """Play every part that a claimed folder lacks."""
    table = recipe.packed()
    run = storage.begin(folder, recipe, trials, (), facts_of(table.play(recipe.seed, range(1))))
    numbers = _unfinished(run)
    done = trials - sum(len(run.rows(number)) for number in numbers)
    if done:
        _check_same_rules(run, min(set(run.parts) - set(numbers)), table)
        remark(printable(f"Resuming: {done:,} of {trials:,} trials are already in {folder}."))
    if numbers:
        with progress(printable(recipe.name), trials - done) as advance:
            run.write(numbers, counted(player(map(run.rows, numbers)), advance))
    return run
