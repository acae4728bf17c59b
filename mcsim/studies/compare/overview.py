"""What a comparison's main figure shows and says of each scenario."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from mcsim.display.wording import percent
from mcsim.results.metrics import DEFAULT_METRIC
from mcsim.results.model import Results, leading_losses, loss_shares
from mcsim.scenario.definition import Definition
from mcsim.studies.compare.doubt import Doubt

if TYPE_CHECKING:
    from mcsim.plots.overview import Row

LONGEST_DESCRIPTION = 120


def _is_as_written(definition: Definition) -> bool:
    return not definition.edits and not any(f"+{option}" in definition.name for option in definition.options)


def _introduction(definition: Definition, baseline: Definition) -> str:
    """A scenario's question is asked of the plain battle, so it is put only against one that asks none."""
    if not _is_as_written(definition):
        return ""
    if definition is baseline:
        return definition.description * (len(definition.description) <= LONGEST_DESCRIPTION)
    is_plain = (
        _is_as_written(baseline) and not baseline.question and baseline.schema.game == definition.schema.game
    )
    return definition.question * is_plain


def _answers(
    wins: pd.Series, before: float, move: pd.Series | None, doubt: pd.Series | None
) -> Iterator[str]:
    if move is not None and move["low"] <= 0 <= move["high"]:
        yield f"Allied wins do not clearly move from {percent(before)}."
    elif move is not None:
        way = "rise" if move["difference"] > 0 else "fall"
        yield f"Allied wins {way} from {percent(before)} to {percent(wins['mean'])}."
        if doubt is not None:
            yield f"They {way} in {percent(doubt['difference_agreement'])} of rule sets ({doubt['difference_verdict']})."
    if doubt is not None and doubt["verdict"]:
        how = "most" if wins["mean"] > 0.5 else "under half the"
        yield f"The Allies win {how} battles in {percent(doubt['agreement'])} of rule sets ({doubt['verdict']})."


def rows_of(
    results: Mapping[str, Results], names: Mapping[str, str], tables: list[pd.DataFrame], doubt: Doubt | None
) -> Iterator["Row"]:
    """`tables` are the comparison's summary, differences and assumptions."""
    from mcsim.plots.overview import Losses, Row

    wins, moves, doubts = (one[one["metric"] == DEFAULT_METRIC].set_index("scenario") for one in tables)
    baseline, metrics = next(iter(results.values()))._recipe.definition, leading_losses(results.values())
    for label, grid in loss_shares(results).items():
        definition, losses = results[label]._recipe.definition, []
        for axis, metric in enumerate(metrics):
            shares, real = grid.sum(axis=axis), definition.history.outcome if definition.history else {}
            ranges = np.array(doubt.shares(label, metric, shares.index)) if doubt else None
            losses.append(Losses(metric, shares, ranges, _real_losses(definition, metric, real.get(metric))))
        move, own = (table.loc[label] if label in table.index else None for table in (moves, doubts))
        answer = " ".join(_answers(wins.loc[label], wins["mean"].iloc[0], move, own))
        span = None if own is None else (own["low"], own["high"])
        yield Row(
            names[label], _introduction(definition, baseline), answer, losses, wins["mean"][label], span
        )


def _real_losses(definition: Definition, metric: str, recorded: object) -> int | None:
    """A record that counts all carriers tells the fleet carriers too, if it names each one that sank."""
    if isinstance(recorded, int) or not definition.history:
        return recorded if isinstance(recorded, int) else None
    side, history = metric.partition("_")[0], definition.history
    sunk = [x.type for x in definition.counters if x.side == side and history.fates.get(x.name) == "sunk"]
    is_whole = history.outcome.get(f"{side}_carriers_lost") == sunk.count("CV") + sunk.count("CVL")
    return sunk.count("CV") if is_whole and "fleet_carriers" in metric else None
