"""Errors caused by the user's input, and the help that goes with them."""

import difflib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache


class McsimError(Exception):
    """Base of every error caused by the user's input."""


@lru_cache(maxsize=1 << 14)
def fold(name: str) -> str:
    """The form in which names are compared: no case, accents or stray spaces."""
    letters = unicodedata.normalize("NFKD", name)
    return " ".join("".join(c for c in letters if not unicodedata.combining(c)).casefold().split())


def unknown(kind: str, name: str, valid: Iterable[str]) -> str:
    """A message for a name that does not exist, offering the nearest that does."""
    choices = {fold(choice): choice for choice in valid}
    message = f"unknown {kind} {name[:80]!r}."
    if not choices:
        return f"{message} There are none to choose from."
    wanted = fold(name[:80])
    containing = [choice for choice in choices if wanted and wanted in choice]
    close = difflib.get_close_matches(wanted, choices, n=1, cutoff=0.8)
    nearest = close or difflib.get_close_matches(wanted, containing or choices, n=1, cutoff=0)
    message += f" Did you mean {choices[nearest[0]]!r}?"
    if 1 < len(choices) <= 12:
        message += f" The choices are {', '.join(choices.values())}."
    return message


def find(kind: str, name: str, valid: Iterable[str]) -> str:
    """The valid name that `name` spells, however it is cased or accented."""
    choices = {fold(choice): choice for choice in valid}
    if fold(name) not in choices:
        raise McsimError(unknown(kind, name, choices.values()))
    return choices[fold(name)]
