"""Trials side by side, in SIMD lanes.

A kernel takes its trials a block at a time. Each step of the rules is a loop over the block that has no
branch, which LLVM turns into vector instructions.
"""

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from mcsim.core.dice import U32, U64, trial_key
from mcsim.core.jit import F

# Trials in a block. Its working arrays stay in the first-level cache.
LANES = 1024
# The low and the high halves of the trials' keys, as two rows, so that dice load 32-bit lanes.
Keys = NDArray[np.uint32]


def lanewise(function: F) -> F:
    """As `rule`, but without the bounds checks that would keep a loop from being vectorised."""
    register_jitable(boundscheck=False, no_cfunc_wrapper=True, _nrt=False)(function)
    return function


@lanewise
def deal_keys(keys: Keys, seed: int, first_trial: int, lanes: int) -> None:
    for lane in range(lanes):
        key = trial_key(seed, first_trial + lane)
        keys[0, lane], keys[1, lane] = U32(key), U32(key >> U64(32))


@lanewise
def key_of(keys: Keys, lane: int) -> np.uint64:
    return U64(keys[0, lane]) | (U64(keys[1, lane]) << U64(32))
