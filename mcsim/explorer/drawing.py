"""Figures inside a panel."""

from collections.abc import Callable

import matplotlib.pyplot as plt
from matplotlib.axes import Axes

from mcsim.plots.files import image_of

IMAGE_LAYOUT = {"max_width": "100%", "object_fit": "contain", "align_self": "flex-start", "margin": "0"}


def png_of(draw: Callable[[], Axes]) -> bytes:
    """The figure is closed, or the notebook would show it a second time."""
    with plt.ioff():
        before = set(plt.get_fignums())
        try:
            return image_of(draw().figure, "png", dpi=110)
        finally:
            for number in set(plt.get_fignums()) - before:
                plt.close(number)
