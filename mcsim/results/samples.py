"""One metric's value in every trial, without loading the rest of the frame."""

from collections.abc import Iterable

from mcsim.core.errors import McsimError, find
from mcsim.results.intervals import Sample
from mcsim.results.metrics import WINS, samples_of
from mcsim.results.model import Results, columns_of, empty_frame

DEFAULT_METRIC = "allies_win"


def checked_results(results: object) -> Results:
    if not isinstance(results, Results):
        raise McsimError(
            f"expected one scenario's results, not {type(results).__name__}. "
            "Use mcsim.run(scenario), or comparison.results[label]."
        )
    if not len(results):
        raise McsimError("there are no trials to go by.")
    return results


def names_in(given: object) -> list[str]:
    """An argument that is one name or several."""
    return list(map(str, given if isinstance(given, Iterable) and not isinstance(given, str) else [given]))


def shared_metrics(several: Iterable[Results]) -> list[str]:
    first, *others = (samples_of(empty_frame(results)) for results in several)
    return [metric for metric in first if all(metric in other for other in others)]


def metric_named(metric: str, several: Iterable[Results]) -> str:
    return find("metric", str(metric), shared_metrics(several))


def sample_of(results: Results, metric: str) -> Sample:
    """`metric` must be spelt exactly."""
    column, _, label = ("winner", "", WINS[metric]) if metric in WINS else metric.partition("=")
    values = columns_of(results, [column])[column]
    return (values == label if label else values).to_numpy()
