"""`calibrate`: the rule sets that the record leaves plausible."""

from functools import partial

import numpy as np
import pandas as pd

from mcsim.assumptions.drawing import Fitted
from mcsim.assumptions.families import CORRELATION
from mcsim.assumptions.ranges import span_of
from mcsim.core.errors import McsimError
from mcsim.execution.cluster import Cluster
from mcsim.execution.rounds import Where
from mcsim.library import Scenarios
from mcsim.results.records import Records
from mcsim.scenario.saving import PathLike
from mcsim.storage.folders import as_path
from mcsim.studies.calibrate.evidence import DEFAULT_POINTS, Design, Patterns, gather, real_battles
from mcsim.studies.calibrate.fit import Calibration
from mcsim.studies.calibrate.matching import effective_size, weights_from
from mcsim.studies.calibrate.ranges import fitted_among, likely_sets, ranges_table
from mcsim.studies.calibrate.saving import Found, check_folder


def calibrate(
    scenarios: Scenarios,
    *,
    records: Records | None = None,
    parameters: Patterns = None,
    facts: Patterns = None,
    source_error: float | None = None,
    model_error: float | None = None,
    correlation: float = CORRELATION,
    points: int = DEFAULT_POINTS,
    trials: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    cluster: Cluster | None = None,
    out: PathLike | None = None,
) -> Calibration:
    """Rule out the rule sets that the record of some `scenarios` makes implausible, and return the rest.

    A game's name, such as "flat-top", stands for all its real battles. `records` are your own games to fit
    instead of history: a DataFrame or a sheet with a row for each, in columns of the frame.
    `parameters` limits what is varied, and `facts` what is matched, by names or patterns such as "search.*".
    `source_error` is the sd allowed in a count of aircraft, as a share of it: 0.1 for history, and 0 for
    records. `model_error` is the sd allowed for the model's own error, as a share of each outcome's sd: 0.3
    for history, and 0.1 for records. `correlation` is that within a family of ratings.
    `points` is the number of rule sets, and `trials` the battles of each scenario under each: 20, or up to
    100 for many games. The same `seed` gives the same fit. `workers` is the number of threads, all cores by
    default. `cluster` is a Dask scheduler's address, or a client, to play on instead. `out` is a folder to
    save the fit in.
    """
    design = Design.of(parameters, facts, source_error, model_error, correlation, points, trials, seed)
    where, folder = Where(workers=workers, cluster=cluster), None if out is None else as_path(out)
    found = gather(
        "calibrate", real_battles(scenarios), records, design, where, partial(check_folder, folder)
    )
    drawn, weights, first = found.drawn, weights_from(found.matches), next(iter(found.recipes.values()))
    if not (kept := fitted_among(drawn, are_named=parameters is not None)):
        raise McsimError("these scenarios have no doubtful value in common. Name some in parameters.")
    fitted = Fitted(
        game=first.definition.schema.game,
        sets=likely_sets(drawn, kept, weights, first.seed),
        spans={one.name: span_of(one.first) for one in kept},
        effective=effective_size(weights),
        record=found.record,
        call=found.call,
    )
    fit = Calibration(
        Found(
            fitted=fitted,
            recipes=found.recipes,
            table=ranges_table(drawn, kept, weights),
            facts=pd.concat([one.facts(weights) for one in found.matches], ignore_index=True),
            points=drawn.sampling.points,
            trials=drawn.sampling.trials,
            plausible=float(np.all([one.plausible for one in found.matches], axis=0).mean()),
            allowance=found.allowance.words,
            method=found.method,
            notes=found.notes,
        )
    )
    if out is not None:
        fit.save(out)
    return fit
