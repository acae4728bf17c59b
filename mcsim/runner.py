"""Play a scenario's trials in chunks, on every core."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from mcsim.core.ledger import Ledger
from mcsim.errors import McsimError
from mcsim.games import Table
from mcsim.library import ScenarioLike, load
from mcsim.progress import patiently, progress
from mcsim.results.folders import PathLike, as_path
from mcsim.results.model import Results
from mcsim.results.recipe import MAX_TRIALS, Recipe, whole_number
from mcsim.results.scoring import by_column
from mcsim.results.storage import check_folder
from mcsim.results.text import printable

DEFAULT_TRIALS = 10_000
MAX_WORKERS = 1_024
# joblib never waits for its reader, so work goes out in waves of this many chunks a worker.
WAVE = 16
# A trial's facts and its row of the frame, with room to work on them.
FRAME_BYTES = 600


def _memory() -> int:
    """The bytes that this machine or container has, or 16 GB where it will not say."""
    limits = []
    with suppress(AttributeError, OSError, ValueError):
        limits.append(os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES"))
    for file in ("memory.max", "memory/memory.limit_in_bytes"):
        with suppress(OSError, ValueError):
            limits.append(int(Path("/sys/fs/cgroup", file).read_text()))
    return min(limits, default=16 * 10**9)


def checked_trials(trials: int, recipes: Sequence[Recipe]) -> int:
    """The number of trials, if that many of each recipe fit in memory together."""
    trials = whole_number("trials", trials, 1, MAX_TRIALS)
    # Two bytes a ship or air group, held twice while chunks are joined.
    each = sum(
        4 * (len(one.definition.counters) + len(one.definition.groups)) + FRAME_BYTES for one in recipes
    )
    if trials * each > _memory():
        raise McsimError(
            f"{trials:,} trials need about {trials * each / 1e9:,.1f} GB of memory, and there is "
            f"{_memory() / 1e9:,.1f} GB. Run at most {_memory() // each:,}."
        )
    return trials


def checked_workers(workers: int | None) -> int:
    from joblib import cpu_count

    return cpu_count() if workers is None else whole_number("workers", workers, 1, MAX_WORKERS)


def _play_chunk(table: Table, seed: int, trials: range) -> Ledger:
    return by_column(table.play(seed, trials))


def play_chunks(table: Table, seed: int, trials: range, *, chunk: int, workers: int) -> Iterator[Ledger]:
    """The trials' ledgers, in order, a chunk at a time."""
    from joblib import Parallel, delayed

    wave_trials = chunk * workers * WAVE
    with Parallel(workers, prefer="threads", batch_size=1, return_as="generator") as parallel:
        for start in range(0, len(trials), wave_trials):
            wave = trials[start : start + wave_trials]
            chunks = (wave[first : first + chunk] for first in range(0, len(wave), chunk))
            yield from parallel(delayed(_play_chunk)(table, seed, part) for part in chunks)


def play(recipe: Recipe, trials: int, workers: int) -> Results:
    """As `run`, for arguments that are already checked."""
    game, definition = recipe.playable()
    table = game.set_up(definition)
    patiently(lambda: table.play(recipe.seed, range(1)))
    chunk = min(game.chunk, -(-trials // workers))
    parts = []
    with progress(printable(recipe.name), trials) as advance:
        for part in play_chunks(table, recipe.seed, range(trials), chunk=chunk, workers=workers):
            parts.append(part)
            advance(len(part))
    return Results(recipe, Ledger.join(parts))


def run(
    scenario: ScenarioLike,
    *,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
    out: PathLike | None = None,
) -> Results:
    """Play a scenario many times. The results depend on the seed, never on the number of workers.

    `out` is a folder to save them in. It is checked before any battle is played.
    """
    recipe = Recipe.of(load(scenario), seed)
    trials, workers = checked_trials(trials, [recipe]), checked_workers(workers)
    if out is not None:
        check_folder(as_path(out), recipe, trials)
    results = play(recipe, trials, workers)
    if out is not None:
        results.save(out)
    return results
