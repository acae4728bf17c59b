"""A grid's main effects and interactions, worked out trial by trial so that shared dice cancel."""

from collections.abc import Iterable, Iterator, Sequence
from tempfile import SpooledTemporaryFile

import numpy as np

from mcsim.results.intervals import Estimate, Sample, Tally, unseen_step

# A larger grid waits in a temporary file, so that memory does not grow with the cells.
BYTES_HELD = 16_000_000


def contrasts(samples: Iterable[Sample], shape: Sequence[int]) -> Iterator[tuple[tuple[int, ...], Estimate]]:
    """Each contrast by its level of every factor. Level 0 is averaged over; any other is set against 0.

    `shape` ends with the trials.
    """
    size, ends = shape[-1] * np.dtype(float).itemsize, []
    cells = np.arange(np.prod(shape[:-1])).reshape(shape[:-1])
    with SpooledTemporaryFile(BYTES_HELD) as file:

        def read(cell: int) -> Sample:
            file.seek(cell * size)
            return np.frombuffer(file.read(size))

        def write(cell: int, sample: Sample) -> None:
            file.seek(cell * size)
            file.write(np.asarray(sample, float).tobytes())

        for cell, sample in enumerate(samples):
            write(cell, sample)
            ends += [float(sample.min()), float(sample.max())]
        for axis, count in enumerate(cells.shape):
            for first, *others in np.moveaxis(cells, axis, -1).reshape(-1, count):
                total = baseline = read(first)
                for cell in others:
                    total = total + (sample := read(cell))
                    write(cell, sample - baseline)
                write(first, total / count)
        reach = max(ends) - min(ends)
        for levels in sorted(np.ndindex(cells.shape), key=_main_effects_first)[1:]:
            sample = read(cells.item(levels))
            yield levels, Tally().add(sample).estimate(unseen_step(int(np.count_nonzero(sample)), reach))


def _main_effects_first(levels: tuple[int, ...]) -> tuple[int, list[int]]:
    involved = [factor for factor, level in enumerate(levels) if level]
    return len(involved), involved
