"""What every figure shares."""

import textwrap

import matplotlib.pyplot as plt
from matplotlib.axes import Axes

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
COLOURS = {"allies": "#0072B2", "japan": "#D55E00"}
NEUTRAL = "#8C8C8C"
INK = "#333333"
_ADJECTIVES = {"allies": "Allied", "japan": "Japanese"}


def colour_of(name: str) -> str:
    """The colour of a side, or of a metric that starts with a side's name."""
    return COLOURS.get(name.partition("_")[0], NEUTRAL)


def literal(text: str, width: int = 90) -> str:
    """Text wrapped, and safe from being read as mathematics."""
    return "\n".join(textwrap.fill(line, width) for line in text.splitlines()).replace("$", r"\$")


def words(metric: str) -> str:
    """A metric's name as an axis or a legend shows it."""
    side, _, rest = metric.partition("_")
    if side in _ADJECTIVES and rest:
        metric = f"{_ADJECTIVES[side]} {'wins' if rest == 'win' else rest}"
    text = metric.replace("_", " ").replace("=", ": ").replace(" vp", " VP")
    return literal(text[:1].upper() + text[1:])


def axes_for(ax: Axes | None, width: float, height: float) -> Axes:
    """The caller's axes, or those of a new figure of this size in inches."""
    return ax if ax is not None else plt.subplots(figsize=(width, height), layout="constrained")[1]


def tidy(ax: Axes, title: str) -> Axes:
    ax.spines[["top", "right"]].set_visible(False)
    ax.set_axisbelow(True)
    ax.set_title(literal(title), loc="left", fontsize=11)
    return ax
