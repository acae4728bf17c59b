"""Put a question to a game, and roll its engagement out into a DataFrame."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy as np
import pandas as pd

from mcsim.core.errors import MAX_SEED, MAX_TRIALS, McsimError, checked_workers, unknown, whole_number
from mcsim.display.progress import patiently
from mcsim.engine.odds.engagement import Batch, Engagement, aligned
from mcsim.engine.odds.grid import Array
from mcsim.library import GAMES, ScenarioLike, load
from mcsim.results.memory import machine_memory
from mcsim.scenario.model import definition_of

# A batch is long enough to hide Python's overhead, and short enough to share out and to interrupt.
BATCH_ROWS, BATCH_DICE = 1 << 18, 1 << 27
# Linux supplies a column that is laid on whole huge pages much sooner than one that ends in small ones.
HUGE_PAGE = 1 << 21
_counting = cache(np.arange)  # Kept, since new pages cost more than the numbers do.


def engagement_in(scenario: ScenarioLike, question: str, inputs: Mapping[str, Any]) -> Engagement:
    """An input of None is left to the game's own default."""
    loaded, given = load(scenario), {name: value for name, value in inputs.items() if value is not None}
    module = f"{GAMES[loaded.game]}.odds"
    questions = import_module(module).QUESTIONS if find_spec(module) else {}
    if question not in questions:
        raise McsimError(f"{loaded.name} is played by {loaded.game}, which has no {question} odds.")
    engage, needed, optional = questions[question]
    for name in given:
        if name not in needed + optional:
            raise McsimError(f"{question} in {loaded.game}: {unknown('input', name, needed + optional)}")
    for name in needed:
        if name not in given:
            raise McsimError(f"{question} in {loaded.game} needs {name}.")
    return engage(definition_of(loaded), **given)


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
    boundary = HUGE_PAGE if grid.size * trials >= HUGE_PAGE // 2 else 64
    return {name: aligned((grid.size, trials), kind, boundary) for name, kind in kinds.items()}


def _parts(cases: int, trials: int, rows: int) -> Iterator[tuple[slice, slice]]:
    """Several whole cases or part of one, so that each part is contiguous in the frame."""
    together = max(rows // trials, 1)
    for case in range(0, cases, together):
        for trial in range(0, trials, rows):
            yield slice(case, min(case + together, cases)), slice(trial, min(trial + rows, trials))


def roll_out(engagement: Engagement, trials: int, seed: int, workers: int | None) -> pd.DataFrame:
    """A row per case and trial: the varied inputs, `trial`, and the engagement's columns."""
    trials, seed = whole_number("trials", trials, 1, MAX_TRIALS), whole_number("seed", seed, 0, MAX_SEED)
    grid, workers, columns = engagement.grid, checked_workers(workers), _allocate(engagement, trials)
    rows = max(min(BATCH_ROWS, BATCH_DICE // max(engagement.dice, 1)), 1)

    def fill(part: tuple[slice, slice]) -> None:
        cases, span = part
        for name in grid.varied:
            columns[name][part] = grid.column(name, cases)[:, None]
        np.add(_counting(BATCH_ROWS)[: span.stop - span.start], span.start, out=columns["trial"][part])
        out = tuple(columns[name][part] for name in engagement.columns)
        engagement.play(Batch(seed, cases, span.start, out))

    patiently(lambda: fill((slice(0, 1), slice(0, 1))))
    # Not joblib: batches write into one frame, and its polling takes longer than most questions do.
    pool = ThreadPoolExecutor(workers)
    each = pool.map if workers > 1 else map  # A thread takes as long to start as a small question.
    try:
        list(each(fill, _parts(grid.size, trials, rows)))
    finally:
        pool.shutdown(cancel_futures=True)
    return pd.DataFrame({name: column.reshape(-1) for name, column in columns.items()}, copy=False)
