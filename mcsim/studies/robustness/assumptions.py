"""The assumptions that a robustness study varies, and the valid scenarios at each of its points."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from mcsim.core.errors import McsimError, fold, unknown
from mcsim.results.metrics import WINS
from mcsim.results.samples import names_in
from mcsim.scenario.model import Definition
from mcsim.scenario.names import split
from mcsim.scenario.parameters import Parameter

_SCORED = (*WINS, "margin", "allies_vp", "japan_vp", "victory_level")


@dataclass(frozen=True)
class Assumption:
    """`ranges` has the parameter in each scenario, or None where it is not varied."""

    name: str
    ranges: tuple[Parameter | None, ...]

    @property
    def first(self) -> Parameter:
        return next(one for one in self.ranges if one)


def _choices(parameter: Parameter) -> list[Any]:
    ends = [parameter.low, parameter.high]
    return ends if parameter.value in ends else [parameter.low, parameter.value, parameter.high]


def value_at(parameter: Parameter, quantile: float) -> Any:
    """Uniform over the range. A flag or a choice is its low, its high or its own value, equally often."""
    low, high = parameter.low, parameter.high
    if isinstance(parameter.value, float):
        return low + (high - low) * quantile
    choices = _choices(parameter) if isinstance(low, bool | str) else range(low, high + 1)
    return choices[min(int(quantile * len(choices)), len(choices) - 1)]


def position(parameter: Parameter, value: Any) -> float:
    """0 at the low end of the range and 1 at the high."""
    if isinstance(value, bool | str):
        return _choices(parameter).index(value) / (len(_choices(parameter)) - 1)
    return (value - parameter.low) / (parameter.high - parameter.low)


def _ranged(definition: Definition) -> dict[str, Parameter]:
    """A doctrine preset is a choice that the user made, so its values are not in doubt."""
    presets = {entry.origin for one in definition.options.values() if one.preset_for for entry in one.entries}
    return {
        n: one for n, one in definition.values.items() if one.low != one.high and one.origin not in presets
    }


def _matching(names: Sequence[str], patterns: str | Iterable[str]) -> list[str]:
    chosen = set()
    for pattern in names_in(patterns):
        found = {name for name in names if fnmatchcase(fold(name), fold(pattern))}
        if not found:
            raise McsimError(unknown("parameter with a range", pattern, names))
        chosen |= found
    return [name for name in names if name in chosen]


def assumptions_of(
    definitions: Sequence[Definition], patterns: str | Iterable[str] | None
) -> tuple[list[Assumption], list[str]]:
    """What to vary, and what to hold because one scenario fixes it: that is the question, not a doubt."""
    ranged = [_ranged(definition) for definition in definitions]
    names = sorted({name for one in ranged for name in one})
    if patterns is None:
        names = [
            name for name in names if any(name in one and one[name].basis == "assumed" for one in ranged)
        ]
    else:
        names = _matching(names, patterns)
    one_game = len({definition.schema.game for definition in definitions}) == 1
    fixed = {name for d, own in zip(definitions, ranged, strict=True) for name in d.values if name not in own}
    held = [name for name in names if one_game and name in fixed]
    varied = [Assumption(name, tuple(one.get(name) for one in ranged)) for name in names if name not in held]
    if not varied:
        raise McsimError(
            "there is nothing to vary: no chosen parameter has a low and a high in every scenario."
        )
    return varied, held


def can_matter(name: str, definitions: Sequence[Definition], metric: str) -> bool:
    """False for ratings of what takes no part, and for points when the metric is not scored."""
    table, row, _ = split(name)
    if table == "vp":
        return metric.partition("=")[0] in _SCORED
    if table == "class":
        return any(ship.ship_class == row and ship.present for one in definitions for ship in one.roster)
    if table == "aircraft":
        return any(group.type == row for one in definitions for group in one.groups)
    return True


def _moved(definitions: Sequence[Definition], point: Sequence[tuple[Assumption, float]]) -> list[Definition]:
    moved = []
    for i, definition in enumerate(definitions):
        values = {one.name: value_at(own, quantile) for one, quantile in point if (own := one.ranges[i])}
        moved.append(definition.at(values))
    return moved


def scenarios_at(
    definitions: Sequence[Definition], point: Sequence[tuple[Assumption, float]]
) -> tuple[list[Definition], int]:
    """The scenarios at a point, and how many values were put back because the game refused them.

    A refused point is halved until the values at fault are found. Both scenarios keep their own for those.
    """
    try:
        return _moved(definitions, point), 0
    except McsimError:
        if len(point) == 1:
            return list(definitions), 1
    part, refused = scenarios_at(definitions, point[: len(point) // 2])
    whole, also_refused = scenarios_at(part, point[len(point) // 2 :])
    return whole, refused + also_refused


def values_in(definitions: Sequence[Definition], varied: Iterable[Assumption]) -> Mapping[str, Any]:
    """Each assumption's value in the first scenario that varies it."""
    return {one.name: definitions[one.ranges.index(one.first)].value(one.name) for one in varied}
