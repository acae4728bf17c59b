"""A battle without its map: what each ship did and suffered, turn by turn."""

from typing import Any, NamedTuple

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from mcsim.plots.style import INK, axes_for, colour_of, key_below, literal, side_key, tidy

MOST_ROWS = 36
ATTACKS = ("attack", "miss", "armed_search", "submarine", "shell_hit", "torpedo_hit", "gunfire", "torpedoes")
HURT, LOST = ("crippled", "reduced", "stopped"), ("sunk", "destroyed")


class Symbol(NamedTuple):
    """`role` is the column of these events that names the ship, and `shift` the place within the turn."""

    events: tuple[str, ...]
    role: str
    shift: float
    style: dict[str, Any]


SYMBOLS = {
    "Launches": Symbol(("launch",), "unit", -0.3, {"marker": "^", "ms": 6, "mfc": "white"}),
    "Attacks": Symbol(ATTACKS, "unit", -0.3, {"marker": ">", "ms": 5}),
    "Is attacked": Symbol(ATTACKS, "target", -0.08, {"marker": "o", "ms": 6}),
    "Badly hit": Symbol(HURT, "unit", 0.12, {"marker": "s", "ms": 6, "mfc": "white"}),
    "Sunk or destroyed": Symbol(LOST, "unit", 0.32, {"marker": "X", "ms": 10, "mec": "white"}),
}


def timeline(
    events: pd.DataFrame, sides: dict[str, str], turn: int | None, title: str, ax: Axes | None
) -> Axes:
    """A row for each ship or base of `sides` that saw action. Given a `turn`, the story stops there."""
    marks = {
        name: events.loc[events["event"].isin(one.events) & events[one.role].isin(sides), [one.role, "turn"]]
        .drop_duplicates()
        .set_axis(["ship", "turn"], axis=1)
        for name, one in SYMBOLS.items()
    }
    worst_first = list(dict.fromkeys(pd.concat(reversed(marks.values()))["ship"]))
    ships = [ship for ship in sides if ship in worst_first[:MOST_ROWS]]
    last = max(events["turn"], default=1)
    ax, key = axes_for(ax, 9, 2.2 + 0.25 * len(ships)), []
    for name, found in marks.items():
        found = found[found["ship"].isin(ships) & (found["turn"] <= (last if turn is None else turn))]
        for side, own in found.groupby(found["ship"].map(sides)):
            x, y = own["turn"] + SYMBOLS[name].shift, own["ship"].map(ships.index)
            ax.plot(x, y, ls="", color=colour_of(side), **SYMBOLS[name].style)
        if len(found):
            key.append(Line2D([], [], ls="", color=INK, label=name, **SYMBOLS[name].style))
    for number in range(1, last + 1):
        shade = "#FFF3C4" if number == turn else "0.96" if number % 2 else "white"
        ax.axvspan(number - 0.5, number + 0.5, color=shade, linewidth=0, zorder=0)
    ax.set_yticks(range(len(ships)), map(literal, ships), fontsize=9)
    ax.set(xlabel="Turn", xlim=(0.5, last + 0.5), ylim=(max(len(ships), 1) - 0.4, -0.6))
    ax.xaxis.set_major_locator(MaxNLocator(20, integer=True, min_n_ticks=1))
    ax.tick_params(length=0)
    ax.grid(axis="y", color="0.88")
    if not ships:
        ax.text(0.5, 0.5, "No ship saw action.", ha="center", transform=ax.transAxes)
    if len(worst_first) > MOST_ROWS:
        title += f"\nThe {MOST_ROWS} that suffered most, of {len(worst_first)} ships that saw action."
    key_below(ax, side_key() + key, columns=7)
    return tidy(ax, title)
