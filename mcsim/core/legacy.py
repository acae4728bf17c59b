"""The reset of games that are not yet on the engine."""

import numpy as np
from numpy.typing import NDArray

from mcsim.core.jit import rule


@rule
def restore(working: NDArray[np.int64], start: NDArray[np.int64]) -> None:
    for i in range(min(len(start), len(working))):
        working[i] = start[i]
