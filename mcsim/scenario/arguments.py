"""Arguments that may be given in more than one way."""

from numbers import Real
from typing import Any

import numpy as np

from mcsim.core.errors import McsimError, blamed
from mcsim.core.records import Dial, Setting
from mcsim.scenario.parameters import convert, user_entry

_FLAG = Setting(bool, Dial("A flag"))


def several(given: Any) -> list[Any]:
    """One thing or several, as a list."""
    return list(given) if np.iterable(given) and not isinstance(given, str) else [given]


def number(name: str, given: Any, least: float, most: float) -> float:
    is_number = isinstance(given, Real) and not isinstance(given, bool)
    if not is_number or not least <= given <= most:
        raise McsimError(f"{name} must be a number from {least:g} to {most:g}, not {given!r:.40}.")
    return float(given)


def flag(name: str, given: Any) -> bool:
    """True or false, however it is spelt: "no" is not true for being text."""
    value = user_entry(name, False if given is None else given).cell.value
    with blamed(name):
        return bool(convert(value, _FLAG))
