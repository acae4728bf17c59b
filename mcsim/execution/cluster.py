"""Reaching a cluster, and sharing trials out among its workers."""

import re
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from contextvars import ContextVar
from multiprocessing import TimeoutError as NoAnswer
from typing import Any

from mcsim.core.errors import McsimError
from mcsim.core.ledger import Ledger
from mcsim.display.progress import remark
from mcsim.execution.chunks import Player, in_chunks, in_waves
from mcsim.execution.orders import SAME_MCSIM, orders_for, other_rules, play_orders, rules_here
from mcsim.storage.recipe import Recipe

# A scheduler's address, or a `distributed.Client`.
Cluster = Any
CONNECT_SECONDS = 10
ANSWER_SECONDS = 600
# A task is this many of a game's chunks, and each worker thread is given this many tasks at a time.
TASK_CHUNKS = 4
WAVE = 8
_client: ContextVar[Any] = ContextVar("client", default=None)


@contextmanager
def _connected(cluster: Cluster) -> Iterator[Any]:
    try:
        from distributed import Client
    except ImportError:
        raise McsimError('a cluster needs Dask. From the clone, run: pip install ".[cluster]"') from None
    if isinstance(cluster, Client):
        yield cluster
        return
    if not isinstance(cluster, str) or not re.fullmatch(r"(\w+://)?[^\s/]+:\d{1,5}", cluster.strip()):
        raise McsimError(f"a cluster is its scheduler's address, tcp://HOST:PORT, not {cluster!r:.80}.")
    try:
        client = Client(cluster.strip(), timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, OverflowError) as error:
        raise McsimError(f"cannot reach a Dask scheduler at {cluster}: {error!s:.200}") from None
    try:
        yield client
    finally:
        client.close()


@contextmanager
def on_cluster(cluster: Cluster | None) -> Iterator[None]:
    """Send every run inside the block to this cluster, if one is given."""
    if cluster is None:
        yield
        return
    with _connected(cluster) as client:
        token = _client.set(client)
        try:
            yield
        finally:
            _client.reset(token)


def current_client() -> Any:
    """The client of an enclosing `on_cluster` or `joblib.parallel_config(backend="dask")`, or None."""
    if _client.get() is not None or "distributed" not in sys.modules:
        return _client.get()
    from joblib.parallel import get_active_backend

    return getattr(get_active_backend()[0], "client", None)


@contextmanager
def _explaining_failures() -> Iterator[None]:
    from distributed import KilledWorker

    advice = "With out= (--out), the same call resumes where this one stopped."
    try:
        yield
    except ImportError as error:
        raise McsimError(f"the cluster cannot import mcsim ({error}). {SAME_MCSIM}") from None
    except NoAnswer:
        raise McsimError(f"no worker has answered for {ANSWER_SECONDS} seconds. {advice}") from None
    except KilledWorker:
        raise McsimError(f"workers keep dying on the same trials. See their logs. {advice}") from None
    except (OSError, CancelledError) as error:
        raise McsimError(f"lost the cluster: {error!s:.200}. {advice}") from None


def _check_workers(client: Any, game: str) -> None:
    answers, ours = client.run(rules_here, game, on_error="return"), rules_here(game)
    if not answers:
        remark("The cluster has no workers yet. Waiting for one.")
    for address, theirs in answers.items():
        if isinstance(theirs, ImportError):
            raise theirs
        if theirs != ours and not isinstance(theirs, OSError):  # One that has just died is no harm.
            raise other_rules(f"worker {address}", game, str(theirs), ours)


def cluster_player(client: Any, recipe: Recipe, trials: int) -> Player:
    """Refuses the cluster if any of its workers has other rules."""
    from joblib import Parallel, delayed

    from mcsim.execution.backend import ClusterBackend

    def threads() -> int:
        return max(1, sum(client.nthreads().values()))

    with _explaining_failures():
        _check_workers(client, recipe.definition.schema.game)
        size = min(recipe.playable()[0].chunk * TASK_CHUNKS, -(-trials // threads()))
    orders = orders_for(recipe)

    def play(spans: Iterable[range]) -> Iterator[Ledger]:
        # The scheduler decides how many run at once. To joblib, a single job would mean playing here.
        options = {"batch_size": 1, "pre_dispatch": "all", "return_as": "generator"}
        parallel = Parallel(2, backend=ClusterBackend(client), timeout=ANSWER_SECONDS, **options)
        calls = (delayed(play_orders)(orders, chunk) for chunk in in_chunks(spans, size))
        with _explaining_failures():
            yield from in_waves(parallel, calls, lambda: threads() * WAVE)

    return play
