"""What to load, and which values to set after that, to have a scenario again."""

import json
import warnings
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from mcsim.core.errors import McsimError, McsimWarning
from mcsim.engine.position import Position
from mcsim.library import load, scenario_from
from mcsim.scenario.definition import WITHOUT, Definition
from mcsim.scenario.model import Scenario, definition_of
from mcsim.scenario.parameters import USER, Parameter
from mcsim.storage.recipe import Recipe


class Source(NamedTuple):
    """It is `exact` if it still gives the scenario. `values_file` has the values, if any has a range."""

    name: str
    values: Mapping[str, Any]
    exact: bool
    values_file: str = ""


def _values(definition: Definition) -> dict[str, Any]:
    return {name: one.value for name, one in definition.values.items()}


def _as_drawn(one: Parameter | None) -> object:
    return one and (one.value, (one.low, one.high) if one.low != one.high else None)


def as_loaded(definition: Definition, name: str) -> Scenario:
    """What `name`, which is its own or has fewer options, gave from the user's files as they were then."""
    if not (files := definition.own_files):
        return load(name)
    with files.restored() as file, warnings.catch_warnings(action="ignore", category=McsimWarning):
        bare = replace(definition_of(load(file)), name=files.typed, own_files=files)
    return scenario_from(bare).with_options(*name.removeprefix(files.typed).split("+")[1:])


def _values_file(edits: Mapping[str, Parameter]) -> str:
    """Nothing, unless one has a range or a source. Written as JSON, any name and any hex is safe in YAML."""
    if all(one.source == USER for one in edits.values()):
        return ""
    lines = []
    for name, one in edits.items():
        span = {"low": one.low, "high": one.high} if one.low != one.high else {}
        cell = {"value": one.value, **span, "basis": one.basis, "source": one.source}
        lines.append(": ".join(json.dumps(part, ensure_ascii=False) for part in (name, cell)) + "\n")
    return "".join(lines)


def source_of(definition: Definition) -> Source:
    try:
        with warnings.catch_warnings(action="ignore", category=McsimWarning):
            loaded = as_loaded(definition, definition.name)
            found = definition_of(loaded).values
            edits = {
                x: one for x, one in definition.values.items() if _as_drawn(found.get(x)) != _as_drawn(one)
            }
            values = {name: one.value for name, one in edits.items()}
            rebuilt = definition_of(loaded.with_values(values) if values else loaded)
    except McsimError:
        return Source(definition.name, {}, exact=False)
    exact = _values(rebuilt) == _values(definition) and rebuilt.scoring == definition.scoring
    return Source(definition.name, values, exact, _values_file(edits))


def source_as_saved(definition: Definition) -> Source:
    """For the release that has its rules. Today's files would differ in more than the user's changes."""
    values = {}
    for edit in definition.edits:
        name, is_value, value = edit.partition("=")
        if is_value:
            values[name] = definition.value(name) if name in definition.values else value
        elif edit.startswith(WITHOUT):
            values[f"ship.{edit.removeprefix(WITHOUT)}.present"] = False
    return Source(definition.name, values, exact=True)


def position_file(recipe: Recipe) -> str:
    """The text that `Position.save` would write, or nothing if today's rules cannot take the position up."""
    with suppress(McsimError):
        position = scenario_from(recipe.playable()[1])
        return position._text() if isinstance(position, Position) else ""
    return ""
