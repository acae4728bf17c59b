"""The call that made a result, kept as it was made, so that a report can say how to make it again."""

import os
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import wraps
from inspect import signature
from pathlib import Path
from typing import Any, NamedTuple, ParamSpec, TypeVar

import numpy as np
import pandas as pd

from mcsim.core.errors import McsimError, McsimWarning
from mcsim.library import load
from mcsim.scenario.files import at_home, read_bytes
from mcsim.scenario.grids import MAX_BYTES
from mcsim.scenario.model import Scenario, definition_of
from mcsim.scenario.sheets import file_of, is_sheet
from mcsim.storage.recipe import Recipe

P = ParamSpec("P")
R = TypeVar("R")
# They say where to play or save, and change no result.
_UNRECORDED = ("workers", "cluster", "out", "battles")


class Call(NamedTuple):
    """`variable = mcsim.function(...)`, and then each of the `methods`, with its one argument."""

    variable: str
    function: str
    arguments: tuple[Any, ...]
    keywords: Mapping[str, Any]
    methods: tuple[tuple[str, Any], ...] = ()

    def then(self, method: str, argument: Any) -> "Call":
        return self._replace(methods=(*self.methods, (method, kept(argument))))


class Written(NamedTuple):
    """A call as Python: `lines` that leave its answer in `variable`, and the files that they read."""

    variable: str
    lines: list[str]
    files: dict[str, str]
    warnings: list[str]


Recorded = Call | Written


class Attached(NamedTuple):
    """A file that an argument named."""

    typed: str
    path: str
    content: bytes


def _named_by(text: str) -> Recipe | Attached | str:
    path = Path(text)
    with suppress(McsimError), warnings.catch_warnings(action="ignore", category=McsimWarning):
        if is_sheet(path):
            return Attached(text, str(file := file_of(path)), read_bytes(at_home(file), MAX_BYTES))
        with suppress(McsimError):
            scenario = load(text)
            return Recipe.of(scenario, 0) if definition_of(scenario).own_files else text
        if path.suffix.lower() in (".yaml", ".yml"):
            return Attached(text, text, read_bytes(at_home(path), MAX_BYTES))
    return text


def kept(value: Any) -> Any:
    """An argument as plain data, which no later change to it or to its files will alter."""
    value = value.item() if isinstance(value, np.generic) else value
    if isinstance(value, Scenario):
        return Recipe.of(value, 0)
    if hasattr(type(value), "_call"):
        return value._call
    if isinstance(value, str | os.PathLike):
        return _named_by(os.fspath(value))
    if isinstance(value, Mapping | pd.Series):
        return {kept(key) if not isinstance(key, str) else key: kept(item) for key, item in value.items()}
    if isinstance(value, range | Call | Written) or not np.iterable(value):
        return value
    return tuple(map(kept, value)) if isinstance(value, tuple) else list(map(kept, value))


def by_label(recipes: Mapping[str, Recipe]) -> dict[str, Recipe] | list[Recipe]:
    """As an argument. Labels are given only if they would not come of themselves."""
    are_names = all(
        label == one.definition.name and not one.definition.edits for label, one in recipes.items()
    )
    return list(recipes.values()) if are_names else dict(recipes)


def recorded(function: Callable[P, R]) -> Callable[P, R]:
    """Let a study note its arguments on what it returns."""

    @wraps(function)
    def called(*arguments: Any, **keywords: Any) -> R:
        bound = signature(function).bind(*arguments, **keywords)
        given = bound.arguments
        given |= {name: list(value) for name, value in given.items() if isinstance(value, Iterator)}
        result: Any = function(*bound.args, **bound.kwargs)
        said = {name: kept(value) for name, value in bound.kwargs.items() if name not in _UNRECORDED}
        result._made_by = Call("study", function.__name__, tuple(map(kept, bound.args)), said)
        return result

    return called
