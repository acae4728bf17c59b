"""Checks of the arguments that many public functions share."""

from typing import Any

from mcsim.core.errors import McsimError

MAX_SEED = 2**63 - 1
MAX_TRIALS = 10**12
MAX_WORKERS = 1_024


def whole_number(name: str, given: Any, least: int, most: int) -> int:
    """An argument as an int. 1e5 will do; True and "7" will not."""
    whole = hasattr(given, "__index__") or (isinstance(given, float) and given.is_integer())
    if isinstance(given, bool) or not whole or not least <= given <= most:
        raise McsimError(f"{name} must be a whole number from {least} to {most:,}, not {given!r:.40}.")
    return int(given)


def checked_workers(workers: int | None) -> int:
    from joblib import cpu_count

    return cpu_count() if workers is None else whole_number("workers", workers, 1, MAX_WORKERS)
