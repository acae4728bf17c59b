"""Lay entries over a set of parameters, checking each name and value where it was written."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from mcsim.core.errors import McsimError, find, fold
from mcsim.core.records import Setting
from mcsim.core.sides import SIDES
from mcsim.scenario.document import Cell
from mcsim.scenario.layers import Entry
from mcsim.scenario.names import Names, split
from mcsim.scenario.parameters import Parameter, parameter_from
from mcsim.scenario.reading import Origin

USER = "set by the user"


def user_entry(name: object, value: Any, origin: Origin | None = None) -> Entry:
    """A value given in code or on the command line. It is `assumed`, and has no range."""
    origin = origin or Origin()
    value = value.item() if isinstance(value, np.generic) else value
    if not isinstance(value, bool | int | float | str):
        raise origin.error(str(name), f"expected a number, true, false or text, not {type(value).__name__}.")
    return Entry(str(name), Cell.model_construct(value=value, basis="assumed", source=USER), origin)


def _referent(name: str, value: Any, names: Names) -> Any:
    """A value that names something else, in that thing's own spelling."""
    match split(name)[::2]:
        case "ship", ("class" | "force") as table:
            return names.row(table, value)
        case "force", "side":
            return find("side", value, SIDES)
        case "class", "type":
            return find("ship type", value, names.schema.ship_types)
    return value


def checked(name: str, setting: Setting, cell: Cell, origin: Origin, names: Names) -> Parameter:
    parameter = parameter_from(cell, setting, origin)
    return parameter.at(_referent(name, parameter.value, names)) if setting.kind is str else parameter


def apply(
    values: Mapping[str, Parameter], entries: Sequence[Entry], names: Names, *, keep_equal: bool = False
) -> dict[str, Parameter]:
    """With `keep_equal`, an entry that repeats the present value leaves its provenance alone."""
    values = dict(values)
    for name, parameter in values.items():
        if name.startswith("counters."):
            names.declare_counters(name, parameter.value)
    for entry in entries:
        if entry.declares:
            names.declare(entry.name)
    for entry in entries:
        try:
            name, setting = names.resolve(entry.name)
            parameter = checked(name, setting, entry.cell, entry.origin, names)
        except McsimError as error:
            named_already = repr(fold(entry.name)) in fold(str(error)) and not entry.origin.file
            raise entry.origin.error("" if named_already else entry.name, error) from None
        if name.startswith("counters."):
            names.declare_counters(name, parameter.value)
        if name not in values:
            names.known.append(name)
        current = values[name].value if name in values else setting.default
        if not (keep_equal and current == parameter.value):
            values[name] = parameter
    return values
