"""Main effects and interactions of a full grid, worked out trial by trial so that shared dice cancel."""

from collections.abc import Iterator, Sequence

import numpy as np

from mcsim.results.intervals import Estimate, Sample, change


def contrasts(samples: Sequence[Sample], shape: Sequence[int]) -> Iterator[tuple[tuple[int, ...], Estimate]]:
    """Each contrast by its level of every factor. Level 0 is averaged over; any other is set against 0."""
    grid = np.array(samples, float).reshape(*shape, -1)
    reach = max(1.0, float(np.ptp(grid)))
    for axis in range(len(shape)):
        first, others = np.split(grid, [1], axis)
        grid = np.concatenate([grid.mean(axis, keepdims=True), others - first], axis)
    for levels in sorted(np.ndindex(*shape), key=_main_effects_first)[1:]:
        yield levels, change(grid[levels], reach)


def _main_effects_first(levels: tuple[int, ...]) -> tuple[int, list[int]]:
    involved = [factor for factor, level in enumerate(levels) if level]
    return len(involved), involved
