"""Trials side by side, in SIMD lanes.

A kernel takes its trials a block at a time. Each step of the rules is a loop over the block that has no
branch, which LLVM turns into vector instructions.
"""

from collections.abc import MutableSequence, Sequence
from typing import TYPE_CHECKING, Annotated, Any

import numpy as np
from numba.extending import register_jitable

from mcsim.core.dice import TRIAL_STRIDE, U64, bits, mix64, trial_counter
from mcsim.core.jit import F
from mcsim.core.records import Record, dtype_of
from mcsim.engine.odds.engagement import aligned
from mcsim.engine.odds.grid import Array

# Trials in a block. Its rows stay in the nearest caches, where a power of two would make them collide.
LANES = 33 * 64
# The D12s that one hash gives, as the digits of a 16-bit number.
HANDFUL = 4
_MOST_BITS = 2**32 - 1

# numba widens all arithmetic to 64 bits, and casts let LLVM narrow it again. The narrower a type, the more
# trials one instruction plays. A `Table` is several rows of bytes.
if TYPE_CHECKING:
    I8 = int
    U8 = int
    U16 = int
    I32 = int
    U32 = int
    Table = Any
else:
    I8, U8, U16, I32, U32, Table = np.int8, np.uint8, np.uint16, np.int32, np.uint32, Sequence[np.int8]


class Cup(Record):
    """The dice of a block of trials. Their keys are in halves, so that a hash loads 32-bit lanes."""

    low: Annotated[MutableSequence[U32], LANES]
    high: Annotated[MutableSequence[U32], LANES]
    bits: Annotated[MutableSequence[U32], LANES]
    thrown: Annotated[MutableSequence[U16], LANES]
    pips: Annotated[Table, HANDFUL, LANES]
    lanes: int
    spare: Annotated[Sequence[int], 7]  # To the end of a cache line.


def lanewise(function: F) -> F:
    """As `rule`, but without the bounds checks that would keep a loop from being vectorised.

    Like a rule, it counts no references, so it must never return an array.
    """
    register_jitable(boundscheck=False, no_cfunc_wrapper=True, _nrt=False)(function)
    return function


def working(cls: type[Record], count: int = 1) -> Array:
    """Records of rows, starting on a cache line so that no vector straddles two."""
    return aligned((count,), dtype_of(cls), 64)


@lanewise
def deal_keys(cup: Cup, seed: int, first_trial: int, lanes: int) -> None:
    """Begin a block. Each key is its `trial_key`, reached by an addition in place of a multiplication."""
    cup.lanes, counter = lanes, trial_counter(seed, first_trial)
    for lane in range(lanes):
        key = mix64(counter)
        cup.low[lane], cup.high[lane] = U32(key), U32(key >> U64(32))
        counter += TRIAL_STRIDE


@lanewise
def key_of(cup: Cup, lane: int) -> np.uint64:
    return U64(cup.low[lane]) | (U64(cup.high[lane]) << U64(32))


@lanewise
def shake(cup: Cup, roll_label: np.uint64) -> None:
    """Roll in every trial, into `bits`. Reading them is left to other loops, since short ones run quicker."""
    for lane in range(cup.lanes):
        cup.bits[lane] = U32(bits(key_of(cup, lane), roll_label))


@lanewise
def throw(cup: Cup, roll_label: np.uint64, faces: int) -> None:
    """The same `die` in every trial, less 1, into `thrown`."""
    shake(cup, roll_label)
    for lane in range(cup.lanes):
        cup.thrown[lane] = U16((U64(cup.bits[lane]) * U64(U16(faces))) >> U64(32))


@lanewise
def _twelfths(number: int) -> tuple[int, int]:
    """`divmod` by 12, without the shift that larger numbers need. It is exact below 8,192."""
    quotient = U16((U32(number) * U32(5462)) >> U32(16))
    return quotient, U16(number - U16(12) * quotient)


@lanewise
def throw_handful(cup: Cup, roll_label: np.uint64) -> None:
    """Lay a `HANDFUL` of dice out in `pips`, each a D12 less 1."""
    throw(cup, roll_label, 12**HANDFUL)
    for lane in range(cup.lanes):
        upper = U16(cup.thrown[lane] // U16(144))
        cup.pips[1, lane], cup.pips[0, lane] = _twelfths(U16(cup.thrown[lane] - U16(144) * upper))
        cup.pips[3, lane], cup.pips[2, lane] = _twelfths(upper)


@lanewise
def at_most(shaken: int, die: int, number: int) -> bool:
    """Whether one die of a handful is `number` or less, straight from its bits, for dice that are read once.

    Multiplying by 12 shifts a die out at the top, and the next then depends on the size of what is left.
    That is kept below `_MOST_BITS`, which stands for a 12.
    """
    shifted = U32(shaken * U32(1728 if die == 0 else 144 if die == 1 else 12))
    left = shifted if die < HANDFUL - 1 else min(shaken, U32(_MOST_BITS - 1))
    return left < U32(min((number * 2**32 + 11) // 12, _MOST_BITS))


@lanewise
def set_all(cup: Cup, row: MutableSequence[int], value: int) -> None:
    for lane in range(cup.lanes):
        row[lane] = value
