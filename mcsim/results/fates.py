"""How often each ship meets each fate, and each pair of losses comes up."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
import pandas as pd

from mcsim.core.errors import McsimError, find, fold
from mcsim.core.ledger import FATES, Ledger
from mcsim.results.metrics import names_in
from mcsim.scenario.roster import Counter
from mcsim.scenario.schema import CARRIERS

MOST_SHIPS = 20


def count_fates(ships: Sequence[Counter], blocks: Iterable[Ledger]) -> pd.DataFrame:
    """A row per ship: its side, its type, and the share of battles that ended in each fate."""
    counts = np.zeros((len(ships), len(FATES)))
    for block in blocks:
        counts += np.transpose([(block.fates == fate).sum(axis=0) for fate in range(len(FATES))])
    about = pd.DataFrame([vars(ship) for ship in ships], columns=["name", "side", "type"]).set_index("name")
    shares = pd.DataFrame(counts / counts.sum(axis=1, keepdims=True), about.index, FATES)
    return about.join(shares).rename_axis("ship")


def _at_risk(every: pd.DataFrame) -> list[str]:
    """The carriers, then the ships that suffer most in any scenario."""
    harm = (3 * every["sunk"] + 2 * every["crippled"] + every["damaged"]).groupby("ship", sort=False).max()
    harm[every.index[every["type"].isin(CARRIERS)].unique()] += 4
    return list((harm if len(harm) <= MOST_SHIPS else harm[harm > 0].nlargest(MOST_SHIPS)).index)


def _named(every: pd.DataFrame, ships: str | Iterable[str]) -> list[str]:
    chosen: list[str] = []
    for given in names_in(ships):
        name = find("ship, type or side", given, ["all", *every["side"], *every["type"], *every.index])
        matches = (every.index == name) | (every["type"] == name) | (every["side"] == name)
        chosen += list(every.index[matches | (fold(name) == "all")])
    if not chosen:
        raise McsimError("ships names no ship. Give names, types, sides or 'all'.")
    return chosen


def fates_side_by_side(
    shares: Mapping[str, pd.DataFrame], ships: str | Iterable[str] | None = None
) -> tuple[dict[str, pd.DataFrame], int]:
    """Each scenario's `count_fates` for the same ships, and how many ships there were to choose from."""
    every = pd.concat(shares.values())
    fleet = every.loc[~every.index.duplicated(), ["side", "type"]]
    chosen = fleet[fleet.index.isin(_at_risk(every) if ships is None else _named(every, ships))]
    chosen = chosen if len(chosen) else fleet[:MOST_SHIPS]
    chosen = chosen.iloc[np.lexsort([~chosen["type"].isin(CARRIERS), chosen["side"]])]
    absent = dict.fromkeys(FATES, 0) | {"absent": 1}
    return {label: chosen.join(one[list(FATES)]).fillna(absent) for label, one in shares.items()}, len(fleet)


def count_losses(runs: Mapping[str, Iterable[pd.DataFrame]], names: Sequence[str]) -> dict[str, pd.DataFrame]:
    """From blocks of each run's frame, the share of battles with each pair of values, all on one grid."""
    counts = {
        label: pd.concat(frame.value_counts(list(names)) for frame in frames).groupby(level=[0, 1]).sum()
        for label, frames in runs.items()
    }
    rows, columns = (
        pd.RangeIndex(max(one.index.get_level_values(name).max() for one in counts.values()) + 1, name=name)
        for name in names
    )
    return {
        label: (one / one.sum()).unstack().reindex(index=rows, columns=columns).fillna(0)
        for label, one in counts.items()
    }
