"""Keyed dice: a roll is a hash of (seed, trial, purpose, time, unit, count), never the next in a stream.

Two variants of a scenario therefore share every roll that their difference does not touch. The trial's
key and the roll's label are 64 bits each; they meet in two 32-bit rounds, which SIMD lanes can share.
"""

import hashlib

import numpy as np

from mcsim.core.errors import fold
from mcsim.core.jit import rule

U32, U64 = np.uint32, np.uint64
TRIAL_STRIDE = U64(0x9E3779B97F4A7C15)


def unit_id(name: str) -> int:
    """The number that a unit's dice are keyed on. It depends on the name alone."""
    return int.from_bytes(hashlib.blake2b(fold(name).encode(), digest_size=8).digest()) >> 2


@rule
def mix64(x: np.uint64) -> np.uint64:
    """The SplitMix64 finaliser."""
    x = (x ^ (x >> U64(30))) * U64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> U64(27))) * U64(0x94D049BB133111EB)
    return x ^ (x >> U64(31))


@rule
def _mix32(x: np.uint32) -> np.uint32:
    """The lowbias32 finaliser. numba widens every operation, hence the casts."""
    x = U32(U32(x ^ (x >> U32(16))) * U32(0x7FEB352D))
    x = U32(U32(x ^ (x >> U32(15))) * U32(0x846CA68B))
    return U32(x ^ (x >> U32(16)))


@rule
def trial_counter(seed: int, trial: int) -> np.uint64:
    return mix64(U64(seed) + TRIAL_STRIDE) + U64(trial) * TRIAL_STRIDE


@rule
def trial_key(seed: int, trial: int) -> np.uint64:
    return mix64(trial_counter(seed, trial))


@rule
def label(purpose: int, time: int, unit: int, count: int) -> np.uint64:
    """Which roll this is. Purposes are below 256 and times below 65,536."""
    return mix64(U64(unit) + U64(purpose + (time << 8) + (count << 24)) * U64(0xD1342543DE82EF95))


@rule
def bits(key: np.uint64, roll_label: np.uint64) -> np.uint32:
    first = _mix32(U32(U32(key) ^ U32(roll_label)))
    return _mix32(U32(U32(first + U32(key >> U64(32))) ^ U32(roll_label >> U64(32))))


@rule
def die(key: np.uint64, roll_label: np.uint64, faces: int) -> int:
    """A roll from 1 to `faces`."""
    return int(np.int64((U64(bits(key, roll_label)) * U64(faces)) >> U64(32))) + 1
