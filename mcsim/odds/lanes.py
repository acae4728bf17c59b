"""Trials side by side, in SIMD lanes.

A kernel takes its trials a block at a time. Each step of the rules is a loop over the block that has no
branch, which LLVM turns into vector instructions.
"""

from collections.abc import Callable
from typing import Any, cast

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from mcsim.core.dice import U32, U64, die, trial_key
from mcsim.core.jit import F

# Trials in a block. Its rows stay in the nearest caches, where a power of two would make them collide.
LANES = 33 * 64
# The low and the high halves of the trials' keys, as two rows, so that dice load 32-bit lanes.
Keys = NDArray[np.uint32]
# A small number for each trial of a block. The narrower its type, the more trials one instruction plays.
Row = NDArray[Any]
# numba widens all arithmetic to 64 bits. These casts let LLVM narrow it again.
I8, U8, I16, U16 = (cast(Callable[[int], int], kind) for kind in (np.int8, np.uint8, np.int16, np.uint16))
# The D12s that one hash gives, as the digits of a 16-bit number.
HANDFUL = 4


def lanewise(function: F) -> F:
    """As `rule`, but without the bounds checks that would keep a loop from being vectorised.

    Like a rule, it counts no references, so it must never return an array.
    """
    register_jitable(boundscheck=False, no_cfunc_wrapper=True, _nrt=False)(function)
    return function


def rows(count: int, kind: type) -> Row:
    """Working rows for a block, each starting on a cache line so that no vector straddles two."""
    spare: Row = np.empty(count * LANES + 64, kind)
    first = np.int64(spare.ctypes.data) * -1 % 64 // spare.itemsize
    return spare[first : first + count * LANES].reshape(count, LANES)


register_jitable(rows)


@lanewise
def deal_keys(keys: Keys, seed: int, first_trial: int, lanes: int) -> None:
    for lane in range(lanes):
        key = trial_key(seed, first_trial + lane)
        keys[0, lane], keys[1, lane] = U32(key), U32(key >> U64(32))


@lanewise
def key_of(keys: Keys, lane: int) -> np.uint64:
    return U64(keys[0, lane]) | (U64(keys[1, lane]) << U64(32))


@lanewise
def throw(keys: Keys, roll_label: np.uint64, faces: int, rolls: Row) -> None:
    """The same die in every trial of a block."""
    for lane in range(len(rolls)):
        rolls[lane] = die(key_of(keys, lane), roll_label, U16(faces))


@lanewise
def shake(keys: Keys, roll_label: np.uint64, cup: Row) -> None:
    """Put a `HANDFUL` of D12s in each trial's cup."""
    for lane in range(len(cup)):
        cup[lane] = die(key_of(keys, lane), roll_label, 12**HANDFUL) - 1


@lanewise
def d12(cup: Row, lane: int) -> int:
    """Take the next die from a trial's cup."""
    dice = cup[lane]
    rest = cup[lane] = U16(dice // U16(12))
    return I16(dice - U16(12) * rest + U16(1))


@lanewise
def set_all(row: Row, value: int) -> None:
    for lane in range(len(row)):
        row[lane] = value
