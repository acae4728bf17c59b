"""Cutting trials into chunks, and handing them to joblib no faster than their results are used."""

import warnings
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from mcsim.core.ledger import Ledger

# Takes spans of trials, and gives their ledgers in order, a chunk at a time.
Player = Callable[[Iterable[range]], Iterator[Ledger]]


def in_chunks(spans: Iterable[range], size: int) -> Iterator[range]:
    return (span[first : first + size] for span in spans for first in range(0, len(span), size))


def in_waves(parallel: Any, calls: Iterator[Any], wave: Callable[[], int]) -> Iterator[Ledger]:
    """joblib never waits for its reader, so calls go out `wave()` at a time."""
    with parallel:
        while batch := list(islice(calls, wave())):
            ledgers = parallel(batch)
            try:
                for _ in batch:
                    yield next(ledgers)
                next(ledgers, None)
            finally:
                # A run that stops early says why itself, without joblib's warning of unused results.
                with warnings.catch_warnings(action="ignore"):
                    ledgers.close()
