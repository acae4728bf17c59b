"""`validate`: each real battle predicted from a calibration that left it out."""

from mcsim.assumptions.families import CORRELATION
from mcsim.core.errors import McsimError
from mcsim.execution.cluster import Cluster
from mcsim.execution.rounds import Where
from mcsim.library import Scenarios
from mcsim.studies.calibrate.evidence import DEFAULT_POINTS, Design, Patterns, gather, real_battles
from mcsim.studies.validate.findings import Validation


def validate(
    scenarios: Scenarios,
    *,
    parameters: Patterns = None,
    source_error: float | None = None,
    model_error: float | None = None,
    correlation: float = CORRELATION,
    points: int = DEFAULT_POINTS,
    trials: int | None = None,
    seed: int = 0,
    workers: int | None = None,
    cluster: Cluster | None = None,
) -> Validation:
    """Calibrate with each real battle left out in turn, and return how well that battle was then predicted.

    `scenarios` is a game's name, such as "flat-top", or two or more scenarios that have a history.
    `parameters`, `source_error`, `model_error`, `correlation`, `points`, `trials`, `seed`, `workers` and
    `cluster` are as in `calibrate`. The battles are played once, and serve every calibration.
    """
    battles = real_battles(scenarios)
    if len(battles) < 2:
        raise McsimError(f"it takes two real battles or more to leave one out, and there are {len(battles)}.")
    design = Design.of(parameters, None, source_error, model_error, correlation, points, trials, seed)
    return Validation(gather("validate", battles, None, design, Where(workers=workers, cluster=cluster)))
