"""What a comparison's main figure shows and says of each scenario."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from mcsim.assumptions.agreement import HOW_JUDGED
from mcsim.core.errors import McsimError
from mcsim.display.wording import percent
from mcsim.plots import Axes
from mcsim.results.metrics import DEFAULT_METRIC
from mcsim.results.model import leading_losses, loss_shares
from mcsim.scenario.definition import Definition
from mcsim.studies.compare.compared import Compared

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


def _answers(wins: float, before: float, move: pd.Series | None, doubt: pd.Series | None) -> Iterator[str]:
    is_clear = move is not None and not move["low"] <= 0 <= move["high"]
    against = (
        f", against {percent(before)}" if is_clear else ", which is no clear change" * (move is not None)
    )
    yield f"The Allies win {percent(wins)} of battles{against}."
    if doubt is not None and is_clear:
        verdict, share = doubt["difference_verdict"], percent(doubt["difference_agreement"])
        yield f"The {'rise' if wins > before else 'fall'} is {verdict}: {share} of rule sets agree."
    if doubt is not None and doubt["verdict"]:
        how, share = "most" if wins > 0.5 else "under half", percent(doubt["agreement"])
        yield f"That they win {how} is {doubt['verdict']}: {share} of rule sets agree."


def _rows(compared: Compared, names: Mapping[str, str]) -> Iterator["Row"]:
    from mcsim.plots.overview import Losses, Row

    results, doubt = compared.results, compared._shown_doubt
    tables = compared.summary(), compared.differences(), compared._doubts
    wins, moves, doubts = (one[one["metric"] == DEFAULT_METRIC].set_index("scenario") for one in tables)
    baseline, metrics = next(iter(results.values()))._recipe.definition, leading_losses(results.values())
    for label, grid in loss_shares(results).items():
        definition, losses = results[label]._recipe.definition, []
        for axis, metric in enumerate(metrics):
            shares, real = grid.sum(axis=axis), definition.history.outcome if definition.history else {}
            ranges = np.array(doubt.shares(label, metric, shares.index)) if doubt else None
            losses.append(Losses(metric, shares, ranges, _real_losses(definition, metric, real.get(metric))))
        move, own = (table.loc[label] if label in table.index else None for table in (moves, doubts))
        answer = "\n".join(_answers(wins["mean"][label], wins["mean"].iloc[0], move, own))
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


def overview_of(compared: Compared, names: Mapping[str, str], heading: str, caveats: list[str]) -> Axes:
    from mcsim.plots.overview import overview_figure

    if not all(map(len, compared.results.values())):
        raise McsimError("there are no trials to plot.")
    history = next(iter(compared._recipes.values())).definition.history
    notes = ["Bars and dots are at the usual values of the rules that mcsim has to assume."]
    if doubt := compared._shown_doubt:
        notes[0] += (
            " A rule set is another choice of those values. "
            f"Lines and bands hold nine in ten of {doubt.kind}."
        )
        notes += [HOW_JUDGED, *doubt.notes]
    title = f"{history.battle}, as a wargame: {heading}" if history else heading
    return overview_figure(list(_rows(compared, names)), title, [*notes, *caveats])
