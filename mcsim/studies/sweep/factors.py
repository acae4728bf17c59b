"""A sweep's factors, and their levels."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from math import prod
from typing import Any

import numpy as np

from mcsim.core.errors import McsimError
from mcsim.display.wording import written
from mcsim.library import labelled, load
from mcsim.results.tables import short_labels
from mcsim.scenario.model import Scenario, definition_of
from mcsim.studies.batch import MAX_CASES, UNCHANGED

Factors = Mapping[str, Any]
# Columns of a sweep's tables, which no factor can share a name with.
_RESERVED = ("metric", "mean", "low", "high", "sd", "trials", "trial", "winner", "margin")


@dataclass(frozen=True)
class Factor:
    """`levels` by label. Its `kind` is "scenario", "parameter" or "change"."""

    name: str
    kind: str
    levels: dict[Any, Any]


def _label(level: Any) -> Any:
    if isinstance(level, Mapping):
        return ", ".join(f"{name}={written(value)}" for name, value in level.items()) or UNCHANGED
    if _is_sheet(level):
        return str(level)
    return UNCHANGED if level is None or level == "" else level


def _labelled(name: str, levels: Any) -> list[tuple[Any, Any]]:
    if isinstance(levels, str) or not np.iterable(levels):
        raise McsimError(f"factor {name!r} needs a list of levels, not {levels!r:.40}.")
    given = islice(levels.values() if isinstance(levels, Mapping) else levels, MAX_CASES + 1)
    plain = [one.item() if isinstance(one, np.generic) else one for one in given]
    for level in plain:
        if not isinstance(level, bool | int | float | str | Mapping | Scenario | os.PathLike | None):
            raise McsimError(f"factor {name!r} cannot have a {type(level).__name__} as a level.")
    return list(zip(levels if isinstance(levels, Mapping) else map(_label, plain), plain, strict=False))


def _factor(name: str, kind: str, levels: list[tuple[Any, Any]]) -> Factor:
    distinct = min(len(dict(levels)), len({written(label) for label, _ in levels}))
    if not levels or distinct < len(levels):
        raise McsimError(f"factor {name!r} needs at least one level, and each level only once.")
    if name in _RESERVED:
        raise McsimError(f"a factor cannot be called {name!r}, which is a column of the results.")
    return Factor(name, kind, dict(levels))


def _is_sheet(level: Any) -> bool:
    return isinstance(level, str | os.PathLike) and str(level).lower().endswith((".csv", ".xlsx"))


def is_values(level: Any) -> bool:
    return isinstance(level, Mapping) or _is_sheet(level)


def _is_scenario(level: Any) -> bool:
    is_name = isinstance(level, str) and ("/" in level or ".yaml" in level.lower() or ".yml" in level.lower())
    return (is_name or isinstance(level, Scenario | os.PathLike)) and not _is_sheet(level)


def _scenarios(name: str, given: Any) -> Factor:
    if isinstance(given, Mapping):
        return _factor(name, "scenario", [(label, load(one)) for label, one in given.items()])
    scenarios = labelled(given)
    if len(set(scenarios.values())) < len(scenarios):
        raise McsimError(f"factor {name!r} needs each level only once.")
    short = short_labels(list(scenarios)) if scenarios else {}
    return _factor(name, "scenario", [(short[label], one) for label, one in scenarios.items()])


def _is_parameter(scenario: Scenario, name: str) -> bool:
    try:
        definition_of(scenario).names().reached_by(name)
    except McsimError:
        return False
    return True


def factors_of(scenario: Any, given: Factors) -> tuple[Factor, list[Factor]]:
    """The scenarios to start from, and the factors in the order given. Several scenarios are a factor."""
    if not isinstance(given, Mapping) or not given:
        raise McsimError("a sweep needs factors: a dict such as {'invasion.defense': [12, 16, 20]}.")
    listed = {str(name): _labelled(str(name), levels) for name, levels in given.items()}
    undotted = {name: levels for name, levels in listed.items() if "." not in name and levels}
    whole = [name for name, levels in undotted.items() if all(_is_scenario(level) for _, level in levels)]
    if len(whole) + (scenario is not None) != 1:
        raise McsimError("a sweep needs either a scenario, or one factor whose levels are scenarios.")
    if whole:
        levels, is_named = listed[whole[0]], isinstance(given[whole[0]], Mapping)
        bases = _scenarios(whole[0], dict(levels) if is_named else [level for _, level in levels])
    else:
        bases = _scenarios("scenario", scenario)
    factors = [bases] if not whole and len(bases.levels) > 1 else []
    if factors and bases.name in listed:
        raise McsimError(f"{bases.name!r} already stands for the scenarios. Give that factor another name.")
    for name, levels in listed.items():
        known = any(_is_parameter(one, name) for one in bases.levels.values())
        is_bare = known and not any(isinstance(level, Mapping) for _, level in levels)
        kind = "parameter" if is_bare else "change"
        factors.append(bases if name in whole else _factor(name, kind, levels))
    if (cells := prod(len(factor.levels) for factor in factors)) > MAX_CASES:
        raise McsimError(f"this grid has {cells:,} cells or more, and a sweep holds at most {MAX_CASES:,}.")
    return bases, factors
