"""Play a scenario's trials in chunks, on every core or on a cluster."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from numbers import Real
from pathlib import Path

from mcsim.core.arguments import MAX_TRIALS, whole_number
from mcsim.core.errors import McsimError
from mcsim.core.ledger import Ledger
from mcsim.display.progress import counted, patiently, progress
from mcsim.display.text import printable
from mcsim.engine.game import Packed
from mcsim.execution import resume
from mcsim.execution.chunks import Player, in_chunks, in_waves
from mcsim.execution.cluster import cluster_player, current_client
from mcsim.results.battles import battles_in
from mcsim.results.intervals import Z
from mcsim.results.memory import check_fits, trial_bytes
from mcsim.results.model import Results
from mcsim.results.scoring import by_column
from mcsim.storage import runs as storage
from mcsim.storage.recipe import Recipe

DEFAULT_TRIALS = 10_000
# Chunks handed out at a time for each worker.
WAVE = 16
FINEST, COARSEST = 0.00001, 0.25


def trials_for(trials: int | None, precision: float | None) -> int:
    """The trials asked for, or enough that no rate's 95% interval reaches further than `precision`."""
    if precision is None:
        return DEFAULT_TRIALS if trials is None else trials
    if trials is not None:
        raise McsimError("give trials or precision, not both: a precision sets the number of trials.")
    if not isinstance(precision, Real) or not FINEST <= precision <= COARSEST:
        raise McsimError(
            f"precision must be a number from {FINEST:.5f} to {COARSEST}, not {precision!r:.40}. "
            "0.005 is half a percentage point."
        )
    return ceil((Z / 2 / float(precision)) ** 2)  # A rate of 50% is the least sure.


def checked_trials(trials: int, recipes: Sequence[Recipe], *, streamed: bool = False) -> int:
    """The number of trials, if that many of each recipe fit in memory together or are `streamed` to disk."""
    if streamed:
        return whole_number("trials", trials, 1, storage.MAX_SAVED_TRIALS)
    trials = whole_number("trials", trials, 1, MAX_TRIALS)
    advice = "Stream them to a folder with out= (--out on the command line)."
    check_fits(trials, sum(trial_bytes(recipe.definition) for recipe in recipes), advice)
    return trials


def held_trials(trials: int, recipes: Sequence[Recipe]) -> int:
    """As `checked_trials`, for a study that has no folder to stream to."""
    trials = whole_number("trials", trials, 1, MAX_TRIALS)
    check_fits(trials, sum(trial_bytes(recipe.definition) for recipe in recipes), "Play fewer.")
    return trials


def _play_chunk(table: Packed, seed: int, trials: range) -> Ledger:
    return by_column(table.play(seed, trials))


def _on_threads(table: Packed, seed: int, chunks: Iterable[range], workers: int) -> Iterator[Ledger]:
    from joblib import Parallel, delayed

    parallel = Parallel(workers, backend="threading", batch_size=1, return_as="generator")
    calls = (delayed(_play_chunk)(table, seed, chunk) for chunk in chunks)
    return in_waves(parallel, calls, lambda: workers * WAVE)


def play_chunks(table: Packed, seed: int, trials: range, *, chunk: int, workers: int) -> Iterator[Ledger]:
    """The trials' ledgers, in order, a chunk at a time."""
    return _on_threads(table, seed, in_chunks([trials], chunk), workers)


def _player(recipe: Recipe, trials: int, workers: int) -> Player:
    """What will play the trials, with its kernel compiled."""
    table, seed = recipe.packed(), recipe.seed
    patiently(lambda: table.play(seed, range(1)))
    if (client := current_client()) is not None:
        return cluster_player(client, recipe, trials)
    chunk = min(recipe.playable()[0].chunk, -(-trials // workers))
    return lambda spans: _on_threads(table, seed, in_chunks(spans, chunk), workers)


def play(recipe: Recipe, trials: int, workers: int, folder: Path | None = None) -> Results:
    """As `run`, for arguments that are already checked."""
    if folder is not None:
        with storage.claim(folder, recipe, trials, ()):
            saved = resume.fill(folder, recipe, trials, _player(recipe, trials, workers))
            return Results(recipe, battles_in(saved))
    player = _player(recipe, trials, workers)
    with progress(printable(recipe.name), trials) as advance:
        return Results(recipe, Ledger.join(list(counted(player([range(trials)]), advance))))
