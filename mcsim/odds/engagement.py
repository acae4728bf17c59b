"""What a game supplies for a question, and how that is rolled out into a DataFrame.

A game's engagements live in the module named after it: `flat-top` in `mcsim.odds.flat_top`. Each is a
function there, named as the public one is, that takes the scenario's `Definition` and keyword inputs. It
checks them with the helpers in `grid`, and returns an `Engagement`. `landing` is a short example of one.
"""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from inspect import signature
from typing import Any

import numpy as np
import pandas as pd

from mcsim.core.arguments import MAX_SEED, MAX_TRIALS, checked_workers, whole_number
from mcsim.core.errors import McsimError, find, fold, unknown
from mcsim.display.progress import patiently
from mcsim.library import ScenarioLike, load
from mcsim.odds.grid import Array, Grid
from mcsim.results.memory import machine_memory
from mcsim.scenario.model import Definition, definition_of
from mcsim.scenario.roster import Counter

# Wide enough that users' sums and squares do not overflow.
COUNT = np.int32
# A batch is long enough to hide Python's overhead, and short enough to share out and to interrupt.
BATCH_ROWS, BATCH_DICE = 1 << 18, 1 << 27


@dataclass(frozen=True)
class Batch:
    """Trials from `first_trial` on, of some cases. `out` has an array of cases by trials per column."""

    seed: int
    cases: slice
    first_trial: int
    out: tuple[Array, ...]


@dataclass(frozen=True)
class Engagement:
    """`play` fills every cell of a batch's `out`, and threads call it at once.

    Its dice depend on the seed and the trial, never the case, so cases differ by their inputs alone.
    `dice` is roughly how many the largest case rolls in a trial.
    """

    grid: Grid
    columns: Mapping[str, type]
    play: Callable[[Batch], None]
    dice: int = 100


def engagement_in(scenario: ScenarioLike, question: str, inputs: Mapping[str, Any]) -> Engagement:
    """Put a question to the scenario's game."""
    loaded = load(scenario)
    module = f"mcsim.odds.{loaded.game.replace('-', '_')}"
    prepare = getattr(import_module(module), question, None) if find_spec(module) else None
    if prepare is None:
        raise McsimError(f"{loaded.name} is played by {loaded.game}, which has no {question} odds.")
    _, *accepted = signature(prepare).parameters.values()
    names = [parameter.name for parameter in accepted]
    for name in inputs:
        if name not in names:
            raise McsimError(f"{question} in {loaded.game}: {unknown('input', name, names)}")
    for parameter in accepted:
        if parameter.default is parameter.empty and parameter.name not in inputs:
            raise McsimError(f"{question} in {loaded.game} needs {parameter.name}.")
    return prepare(definition_of(loaded), **inputs)


def ship_named(definition: Definition, name: str) -> Counter:
    """A ship or base that takes part, by any spelling that the scenario knows."""
    spellings = {fold(variant): spelling for variant, spelling in definition.spellings.items()}
    ships = {ship.name: ship for ship in definition.roster}
    ship = ships[find("ship", spellings.get(fold(str(name)), str(name)), ships)]
    if not ship.present:
        raise McsimError(f"{ship.name} takes no part in {definition.name}. An option may bring her in.")
    return ship


def _allocate(engagement: Engagement, trials: int) -> dict[str, Array]:
    grid = engagement.grid
    kinds = {**{name: grid.inputs[name].dtype for name in grid.varied}, "trial": np.dtype(np.int64)}
    kinds |= {name: np.dtype(kind) for name, kind in engagement.columns.items()}
    # Twice the frame, to leave room for working on it.
    needed = 2 * grid.size * trials * sum(kind.itemsize for kind in kinds.values())
    if needed > machine_memory():
        raise McsimError(
            f"a grid of {grid.size:,} x {trials:,} trials needs about {needed / 1e9:,.1f} GB of memory, and "
            f"there is {machine_memory() / 1e9:,.1f} GB. Ask for fewer cases or fewer trials."
        )
    return {name: np.empty((grid.size, trials), kind) for name, kind in kinds.items()}


def _parts(cases: int, trials: int, rows: int) -> Iterator[tuple[slice, slice]]:
    """Several whole cases or part of one, so that each part is contiguous in the frame."""
    together = max(rows // trials, 1)
    for case in range(0, cases, together):
        for trial in range(0, trials, rows):
            yield slice(case, min(case + together, cases)), slice(trial, min(trial + rows, trials))


def roll_out(engagement: Engagement, *, trials: int, seed: int, workers: int | None) -> pd.DataFrame:
    """A row per case and trial: the varied inputs, `trial`, and the engagement's columns."""
    trials, seed = whole_number("trials", trials, 1, MAX_TRIALS), whole_number("seed", seed, 0, MAX_SEED)
    grid, workers, columns = engagement.grid, checked_workers(workers), _allocate(engagement, trials)

    def fill(part: tuple[slice, slice]) -> None:
        cases, span = part
        for name in grid.varied:
            columns[name][part] = grid.column(name, cases)[:, None]
        columns["trial"][part] = np.arange(span.start, span.stop)
        out = tuple(columns[name][part] for name in engagement.columns)
        engagement.play(Batch(seed, cases, span.start, out))

    patiently(lambda: fill((slice(0, 1), slice(0, 1))))
    rows = max(min(BATCH_ROWS, BATCH_DICE // max(engagement.dice, 1)), 1)
    # Not joblib: batches write into one frame, and its polling takes longer than most questions do.
    pool = ThreadPoolExecutor(workers)
    try:
        list(pool.map(fill, _parts(grid.size, trials, rows)))
    finally:
        pool.shutdown(cancel_futures=True)
    return pd.DataFrame({name: column.reshape(-1) for name, column in columns.items()}, copy=False)
