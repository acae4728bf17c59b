"""The values that a fit may move: from where, how far, and in what steps."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from math import ceil, floor
from typing import Any

from mcsim.core.errors import McsimError, blamed
from mcsim.core.records import Setting
from mcsim.outcomes.scoring import DECIMALS, present_value
from mcsim.scenario.arguments import number, several
from mcsim.scenario.definition import Definition
from mcsim.scenario.names import MOST_POINTS, split

Bounds = tuple[float | None, float | None]
Limits = tuple[float, float]
MOST_LEVERS = 30
LEAST_STEP = 0.0001
ROUND_STEPS = (0.001, 0.005, 0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1)


@dataclass(frozen=True)
class Lever:
    """It may take its `start` or any multiple of `step`, from `low` to `high`. Off and on are 0 and 1."""

    name: str
    start: float
    step: float
    low: float
    high: float
    kind: type = float

    @property
    def is_rule(self) -> bool:
        """Changing it takes new battles."""
        return not self.name.startswith("vp.")

    def plain(self, value: float) -> float:
        """As a file would have it."""
        return bool(value) if self.kind is bool else int(value) if float(value).is_integer() else float(value)

    def change(self, value: float) -> float:
        return abs(value - self.start) / self.scale

    @property
    def scale(self) -> float:
        """What a change is relative to. A value of 0 has no size of its own, so it counts as one point."""
        return abs(self.start) or 1.0

    def at_most(self, limit: float) -> float:
        multiple = round(floor(round(limit / self.step, DECIMALS)) * self.step, DECIMALS)
        return self.start if multiple < self.start <= limit else multiple

    def at_least(self, limit: float) -> float:
        multiple = round(ceil(round(limit / self.step, DECIMALS)) * self.step, DECIMALS)
        return self.start if limit <= self.start < multiple else multiple

    def nearest(self, value: float) -> float:
        value = min(max(value, self.low), self.high)
        return min(self.at_most(value), self.at_least(value), key=lambda one: abs(one - value))


def _resolved(given: object, definitions: Mapping[str, Definition]) -> tuple[str, Setting]:
    """The value's one spelling. Every scenario must know it, or they could not share the table."""
    for label, definition in definitions.items():
        names = definition.names()
        for ship in definition.roster:
            names.declare(f"ship.{ship.name}.class")
        with blamed(label):
            name, setting = names.resolve(str(given))
    if name.startswith("vp.level."):
        raise McsimError(
            f"{name} grades a win but never changes who wins, so it cannot move the share. To aim at the "
            "spread of levels, use levels= (--level on the command line)."
        )
    if setting.kind not in (int, float, bool):
        raise McsimError(f"only numbers and on/off values can be adjusted, and {name} is neither.")
    return name, setting


def _by_line(what: str, given: Any, names: Collection[str], definitions: Mapping[str, Definition]) -> Any:
    """A setting given once for all lines, or by line, as a mapping by line."""
    if not isinstance(given, Mapping):
        return dict.fromkeys(names, given)
    settings = {_resolved(name, definitions)[0]: setting for name, setting in given.items()}
    if stray := [name for name in settings if name not in names]:
        raise McsimError(f"{what} names {stray[0]}, which is not among the lines to adjust.")
    return settings


def _usual_limits(name: str, start: float, is_shared: bool) -> Limits:
    """A handicap is free. Another line keeps its sign, and may grow tenfold or to 100.

    Where handicaps do the rest, a line stays recognisable: from half to double.
    """
    if name.startswith("vp.handicap."):
        return -MOST_POINTS, MOST_POINTS
    near, far = 0.0, min(max(10 * abs(start), 100), MOST_POINTS)
    if is_shared and start:
        near, far = abs(start) / 2, min(2 * abs(start), MOST_POINTS)
    return (-far, -near) if start < 0 else (near, far)


def _limits(name: str, bounds: Any, usual: Limits, legal: Limits) -> Limits:
    if bounds is not None and (not isinstance(bounds, tuple | list) or len(bounds) != 2):
        raise McsimError(f"the bounds of {name} must be a pair, low and high, not {bounds!r:.40}.")
    ends = (int(one) if isinstance(one, bool) else one for one in bounds or (None, None))
    low, high = (
        None if one is None or one == endless else number(f"a bound of {name}", one, *legal)
        for one, endless in zip(ends, (-float("inf"), float("inf")), strict=True)
    )
    if low is not None and high is not None and low > high:
        raise McsimError(f"the bounds of {name} are crossed: low ({low:g}) is above high ({high:g}).")
    if low is None:
        low = usual[0] if high is None else min(usual[0], high)
    return low, max(usual[1], low) if high is None else high


def _rule_step(setting: Setting, start: float, step: float) -> float:
    """A step of 1 is no use to a chance or a factor, which moves by about a twentieth of its size instead."""
    if setting.kind is float and step == 1:
        size = min(setting.dial.most - setting.dial.least, 2 * abs(start) or 1) / 20
        return max(one for one in ROUND_STEPS if one <= max(size, ROUND_STEPS[0]))
    return step if setting.kind is float else 1 if setting.kind is bool else ceil(step)


def _lever(name: str, setting: Setting, first: Definition, step: Any, bounds: Any, is_shared: bool) -> Lever:
    step = number("step", step, LEAST_STEP, MOST_POINTS)
    kind: type = float
    if name.startswith("vp."):
        start = present_value(first, name)
        legal: Limits = (0 if name == "vp.draw_band" else -MOST_POINTS, MOST_POINTS)
        usual = _usual_limits(name, start, is_shared)
    else:
        is_count = split(name)[0] in ("air", "counters") and name not in first.values
        kind, start = setting.kind, 0.0 if is_count else float(first.value(name) or 0)
        usual = legal = (0, 1) if kind is bool else (setting.dial.least, setting.dial.most)
        step = _rule_step(setting, start, step)
    loose = Lever(name, start, step, *_limits(name, bounds, usual, legal), kind)
    low, high = loose.at_least(loose.low), loose.at_most(loose.high)
    if low > high:
        raise McsimError(f"{name} has no multiple of {step:g} from {loose.low:g} to {loose.high:g}.")
    return replace(loose, low=low, high=high)


def levers_from(
    adjust: Any, bounds: Any, step: Any, definitions: Mapping[str, Definition], is_shared: bool = False
) -> list[Lever]:
    """The request, checked. Where the scenarios disagree on a value, change is measured from the first."""
    settings = dict(_resolved(name, definitions) for name in several(adjust))
    if not 1 <= len(settings) <= MOST_LEVERS:
        raise McsimError(f"name from 1 to {MOST_LEVERS} lines to adjust, not {len(settings)}.")
    bounds, steps = (_by_line(x, y, settings, definitions) for x, y in (("bounds", bounds), ("step", step)))
    first = next(iter(definitions.values()))
    return [
        _lever(name, setting, first, steps.get(name, 1), bounds.get(name), is_shared)
        for name, setting in settings.items()
    ]
