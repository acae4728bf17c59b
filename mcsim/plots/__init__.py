"""Frames in, matplotlib axes out. Import these modules only when a plot is asked for."""

from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import matplotlib.axes

# For the annotations of modules that must load without matplotlib.
Axes: TypeAlias = "matplotlib.axes.Axes"
