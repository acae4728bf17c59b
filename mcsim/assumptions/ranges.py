"""The values that are in doubt in some scenarios, and their ranges."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from mcsim.assumptions.groups import SET_UP, group_of
from mcsim.core.errors import McsimError, fold, unknown
from mcsim.display.wording import listed
from mcsim.outcomes.frame import WINS
from mcsim.results.metrics import names_in
from mcsim.scenario.definition import Definition
from mcsim.scenario.names import split
from mcsim.scenario.parameters import Parameter
from mcsim.scenario.value_tables import MOST_NAMED, at_fault

Span = tuple[Any, ...]
_SCORED = (*WINS, "winner", "margin", "allies_vp", "japan_vp", "victory_level")


class Scale(NamedTuple):
    """`positions` are 0 where a point has the `low` value, and 1 where it has the `high`."""

    low: Any
    high: Any
    positions: NDArray[Any]


@dataclass(frozen=True)
class Assumption:
    """`ranges` has the parameter in each scenario, or None where it is not varied."""

    name: str
    ranges: tuple[Parameter | None, ...]

    @property
    def first(self) -> Parameter:
        return next(one for one in self.ranges if one)

    @property
    def is_unordered(self) -> bool:
        """Three places or choices, of which any may lie between the others in its effect."""
        return isinstance(self.first.value, str) and len(self.first.choices) > 2

    @property
    def is_number(self) -> bool:
        return not isinstance(self.first.value, bool | str)

    def scale(self, values: NDArray[Any], outcome: NDArray[Any] | None = None) -> Scale:
        """Of unordered choices, the ends are the two whose outcomes differ most."""
        span = self.first
        if self.is_number:
            return Scale(span.low, span.high, (values - span.low) / (span.high - span.low))
        choices = span.choices
        if outcome is not None and self.is_unordered and set(values) == set(choices):
            middle = sorted(choices, key=lambda choice: outcome[values == choice].mean())[1]
            choices.remove(middle)
            choices.insert(1, middle)
        return Scale(choices[0], choices[-1], pd.Index(choices).get_indexer(values) / (len(choices) - 1))


def values_at(parameter: Parameter, quantiles: NDArray[Any]) -> NDArray[Any]:
    """Uniform over the range. A flag or a choice is its low, its high or its own value, equally often."""
    low, high = parameter.low, parameter.high
    if isinstance(parameter.value, float):
        return low + (high - low) * quantiles
    choices = parameter.choices if isinstance(low, bool | str) else np.arange(low, high + 1)
    picks = np.minimum((quantiles * len(choices)).astype(int), len(choices) - 1)
    return np.array(choices, object if isinstance(low, str) else None)[picks]


def _ranged(definition: Definition) -> dict[str, Parameter]:
    chosen = set(definition.set_by_presets)
    return {
        name: one for name, one in definition.values.items() if one.low != one.high and name not in chosen
    }


def _matching(names: Sequence[str], patterns: str | Iterable[str]) -> list[str]:
    chosen = set()
    for pattern in names_in(patterns):
        found = {name for name in names if fnmatchcase(fold(name), fold(pattern))}
        if not found:
            raise McsimError(unknown("parameter with a range", pattern, names))
        chosen |= found
    return [name for name in names if name in chosen]


def _refused_alone(definition: Definition, values: Mapping[str, str]) -> list[str]:
    """The names of those values that the scenario cannot take, even one at a time."""

    def build(names: list[str]) -> None:
        definition.at({name: values[name] for name in names})

    return [name for name in at_fault(build, list(values)) if at_fault(build, [name])] if values else []


def _barred(definition: Definition, ranged: Mapping[str, Parameter]) -> Iterator[tuple[str, str]]:
    """Ends of ranges that the scenario rules out, such as a start outside a zone that has been narrowed."""
    texts = {name: one for name, one in ranged.items() if isinstance(one.value, str)}
    for end in ("low", "high"):
        ends = {name: getattr(one, end) for name, one in texts.items() if getattr(one, end) != one.value}
        yield from ((name, ends[name]) for name in _refused_alone(definition, ends))


def _without(ranged: Mapping[str, Parameter], barred: Sequence[tuple[str, str]]) -> dict[str, Parameter]:
    """A barred end gives way to the usual value, which may leave no range."""
    narrowed = dict(ranged)
    for name, text in barred:
        if one := narrowed.get(name):
            low, high = (one.value if end == text else end for end in (one.low, one.high))
            narrowed[name] = replace(one, low=low, high=high)
    return {name: one for name, one in narrowed.items() if one.low != one.high}


class Doubtful(NamedTuple):
    """What to vary, what to hold, and the names and values that are left out of their ranges."""

    varied: list[Assumption]
    held: list[str]
    barred: list[tuple[str, str]]

    @property
    def notes(self) -> list[str]:
        barred = listed([f"{name}={value}" for name, value in self.barred], MOST_NAMED)
        return [f"Left out of their ranges, since a scenario does not allow them: {barred}."] * bool(barred)

    def checked(self) -> "Doubtful":
        if not self.varied:
            reason = "no chosen parameter has a low and a high in every scenario"
            raise McsimError(f"there is nothing to vary: {reason}{' that it can play' * bool(self.barred)}.")
        return self


def assumptions_of(definitions: Sequence[Definition], patterns: str | Iterable[str] | None) -> Doubtful:
    """For variants of one battle, which are to be compared.

    A value is held where one scenario fixes it: that is the question, not a doubt. What one scenario bars is
    left out of both, so that they still differ only as the user meant.
    """
    ranged = [_ranged(definition) for definition in definitions]
    names = sorted(set().union(*ranged))
    names = names if patterns is None else _matching(names, patterns)
    chosen = ({name: own[name] for name in names if name in own} for own in ranged)
    barred = sorted({end for d, own in zip(definitions, chosen, strict=True) for end in _barred(d, own)})
    ranged = [_without(own, barred) for own in ranged]
    games = [definition.schema.game for definition in definitions]
    fixed = {
        (game, name)
        for game, definition, own in zip(games, definitions, ranged, strict=True)
        for name in definition.values.keys() - own.keys()
    }
    free = [
        {x: own[x] for x in own if (game, x) not in fixed} for game, own in zip(games, ranged, strict=True)
    ]
    varied = [Assumption(name, tuple(own.get(name) for own in free)) for name in names]
    held = [one.name for one in varied if not any(one.ranges)]
    return Doubtful([one for one in varied if any(one.ranges)], held, barred)


def span_of(parameter: Parameter) -> Span:
    """Two parameters of one span are drawn alike."""
    return tuple(parameter.choices) if isinstance(parameter.value, str) else (parameter.low, parameter.high)


def assumptions_across(definitions: Sequence[Definition], patterns: str | Iterable[str] | None) -> Doubtful:
    """For different battles. They share a value only where they give it one range, and never their set-ups.

    So a name may come several times, first with the range that most scenarios give it.
    """
    ranged = [_ranged(definition) for definition in definitions]
    names = sorted(set().union(*ranged))
    names = names if patterns is None else _matching(names, patterns)
    chosen = [{name: own[name] for name in names if name in own} for own in ranged]
    barred = [list(_barred(definition, own)) for definition, own in zip(definitions, chosen, strict=True)]
    chosen, varied = list(map(_without, chosen, barred)), []
    for name in names:
        is_shared = patterns is not None or group_of(name) != SET_UP
        spans = [
            (span_of(x[name]), -1 if is_shared else i) if name in x else None for i, x in enumerate(chosen)
        ]
        for span, _ in Counter(filter(None, spans)).most_common():
            ranges = (own[name] if one == span else None for own, one in zip(chosen, spans, strict=True))
            varied.append(Assumption(name, tuple(ranges)))
    return Doubtful(varied, [], sorted(set().union(*barred)))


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
