"""Many rule sets as patches to a few packed scenarios. Only a change of structure is packed anew."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from mcsim.core.errors import McsimError
from mcsim.core.records import word_of
from mcsim.engine.game import Game, Packed
from mcsim.engine.loop import Patch
from mcsim.engine.parts import Words
from mcsim.scenario.definition import Definition
from mcsim.scenario.roster import shapes_roster

# By exact name, a parameter's checked value in each rule set.
Columns = Mapping[str, NDArray[Any]]


class Variant(NamedTuple):
    """Rule sets of one structure. The scenario packed is that of the first, unless it was kept."""

    packed: Packed
    patch: Patch


class Refusal(NamedTuple):
    point: int
    error: McsimError


def _readings(packed: Packed, name: str, column: NDArray[Any]) -> tuple[Words, Words]:
    """A text parameter's words in each rule set, if they fit its slots, and how many: -1 if it is wrong."""
    (read, slots, known), definition = packed.read[name], packed.definition
    codes, texts = pd.factorize(column)
    words, counts = np.zeros((len(slots), len(texts)), np.int64), np.full(len(texts), -1)
    for code, text in enumerate(texts):
        if text not in known:
            known[text], values = None, {**definition.values, name: definition.values[name].at(text)}
            with suppress(McsimError):  # The slow road will report it.
                known[text] = read(replace(definition, values=values))
        if (found := known[text]) is not None:
            counts[code] = len(found)
            if len(found) == len(slots):
                words[:, code] = found
    return words[:, codes], counts[codes]


def _words(kind: type, column: NDArray[Any]) -> Words:
    if issubclass(kind, IntEnum):
        codes, labels = pd.factorize(column)
        return np.array([word_of(kind, label) for label in labels])[codes]
    return np.asarray(column, float).view(np.int64) if kind is float else np.asarray(column, np.int64)


def _is_structural(packed: Packed, name: str) -> bool:
    return name in packed.consulted or shapes_roster(name)


def shapes_of(packed: Packed, columns: Columns, points: Words) -> dict[str, NDArray[Any]]:
    """By parameter that changes the structure, what it is in each rule set, or how much room it takes."""
    shapes = {}
    for name, column in columns.items():
        if _is_structural(packed, name):
            shapes[name] = column[points]
        elif name in packed.read:
            shapes[name] = _readings(packed, name, column[points])[1]
    return {name: shape for name, shape in shapes.items() if (shape != shape[0]).any()}


def _patch(packed: Packed, columns: Columns, points: Words) -> Patch:
    """The matrix is large, so each row goes straight into it."""
    names = [name for name in columns if not _is_structural(packed, name)]
    texts = [name for name in names if name in packed.read]
    dials = {name: packed.dialled[name] for name in names if name in packed.dialled and name not in texts}
    targets = [[slot] for name in texts for slot in packed.read[name].slots]
    targets += [dial.slots for dial in dials.values()]
    rows = chain(
        *(_readings(packed, name, columns[name][points])[0] for name in texts),
        (_words(dial.kind, columns[name][points]) for name, dial in dials.items()),
    )
    slots, sources = np.fromiter(chain(*targets), np.int64), np.arange(len(targets), dtype=np.int64)
    matrix: Any = np.fromiter(rows, np.dtype((np.int64, points.shape)), len(targets))
    return Patch(slots, sources.repeat([len(one) for one in targets]), matrix, points)


def _suits(packed: Packed, columns: Columns, point: int) -> bool:
    """Whether a rule set has the structure that was packed."""

    def fits(name: str, cell: NDArray[Any]) -> bool:
        if _is_structural(packed, name):
            return bool(cell[0] == packed.definition.value(name))
        return name not in packed.read or _readings(packed, name, cell)[1][0] == len(packed.read[name].slots)

    return all(fits(name, column[point : point + 1]) for name, column in columns.items())


def variants(
    game: Game,
    columns: Columns,
    sets: range,
    build: Callable[[int], Definition],
    kept: list[Packed] | None = None,
) -> Iterator[Variant | Refusal]:
    """Sort some of the rule sets by structure. `build` gives one's scenario the slow way, or raises.

    Victory points and the sizes of air units reach no kernel, so they are left to whoever scores the battles.
    A search passes `kept`, so that no structure is packed twice. It tries only what a player may choose,
    so the game is not asked whether its values go together.
    """
    pending = [np.arange(sets.start, sets.stop)] if sets else []
    while pending:
        points = pending.pop()
        first = int(points[0])
        packed = next((one for one in kept or () if _suits(one, columns, first)), None)
        if packed is None:
            try:
                packed = Packed(game, build(first))
            except McsimError as error:
                yield Refusal(first, error)
                pending += [points[1:]] if len(points) > 1 else []
                continue
            if kept is not None:
                kept.append(packed)
        if shapes := shapes_of(packed, columns, points):
            others = np.any([shape != shape[0] for shape in shapes.values()], axis=0)
            alike = pd.DataFrame(shapes)[others].groupby(list(shapes)).indices.values()
            pending += sorted((points[others][rows] for rows in alike), key=lambda group: -group[0])
            points = points[~others]
        patch = _patch(packed, columns, points)
        refused = packed.refusals(patch) != 0 if kept is None else np.zeros(len(points), bool)
        for point in patch.points[refused].tolist():
            yield Refusal(point, _reason(build, point))
        yield Variant(packed, patch.take(~refused) if refused.any() else patch)


def _reason(build: Callable[[int], Definition], point: int) -> McsimError:
    try:
        build(point)
    except McsimError as error:
        return error
    raise RuntimeError(f"the kernel refuses rule set {point}, though the game's own check passes it")
