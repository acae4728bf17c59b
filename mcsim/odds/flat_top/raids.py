"""A strike on one ship or base, in air factors."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike

from mcsim.core.dice import unit_id
from mcsim.core.errors import McsimError, find
from mcsim.core.records import fill
from mcsim.engine.game import Packed
from mcsim.games.flat_top import GAME
from mcsim.games.flat_top.ratings import PlaneCombat
from mcsim.games.flat_top.sequence import prepare
from mcsim.games.flat_top.state import Fray
from mcsim.odds.engagement import COUNT, Batch, Engagement
from mcsim.odds.flat_top.kernel import Part, Steps, play_raids
from mcsim.odds.grid import Array, Grid, Units, counts, flags, units
from mcsim.operations.ratings import Role
from mcsim.operations.state import MAX_AIR
from mcsim.operations.turns import begin_battle
from mcsim.scenario.model import Definition
from mcsim.scenario.schema import BASE

MOST_FACTORS = 99
_ROLES = {Part.BOMBERS: ("dive", "torpedo", "level"), Part.ESCORT: ("fighter",), Part.CAP: ("fighter",)}
_COLUMNS = {
    Steps.INTERCEPTION: ("bombers_through", "bombers_lost", "escort_lost", "cap_lost"),
    Steps.ANTI_AIR: ("bombers_through", "bombers_lost"),
    Steps.STRIKE: ("hits", "boxes", "sunk", "bombers_lost", "escort_lost", "cap_lost"),
}
Group = tuple[Part, str, Array]


def _groups(definition: Definition, parts: Sequence[Units | None]) -> dict[str, Group]:
    """Each type's part and factors, under its name in the grid."""
    groups = {}
    for part, given in zip(Part, parts, strict=True):
        name = part.name.lower()
        for kind, factors in units(name, given, definition.rows("aircraft"), most=MOST_FACTORS).items():
            if (role := definition.value(f"aircraft.{kind}.role")) not in _ROLES[part]:
                raise McsimError(f"{name} cannot include {kind}, whose role is {role}.")
            groups[f"{name}_{kind}"] = (part, kind, factors)
    if (total := sum(int(factors.max()) for *_, factors in groups.values())) > MAX_AIR:
        raise McsimError(f"too many air factors: {total}, and the engine holds at most {MAX_AIR}.")
    return groups


def _clear_skies(fray: Fray, definition: Definition, groups: Mapping[str, Group]) -> Array:
    """Put the raid's aircraft in place of the scenario's, and give each group's part and first unit."""
    for deck in fray.battle.decks:
        deck.count = 0
    for errand in fray.errands:
        errand.defenders = 0
    firsts, first = [], 0
    for name, (part, kind, factors) in groups.items():
        firsts.append((int(part), first))
        for number in range(factors.max()):
            unit = fray.battle.air[first + number]
            unit.id, unit.deck = unit_id(f"{name} {number}"), 0
            unit.role = Role[definition.value(f"aircraft.{kind}.role").upper()]
            fill(fray.planes[first + number], PlaneCombat, definition.row("aircraft", kind))
        first += int(factors.max())
    return np.array(firsts, np.int64).reshape(-1, 2)


def _raid(
    definition: Definition,
    steps: Steps,
    parts: Sequence[Units | None],
    target: str | None,
    *,
    cloud: ArrayLike = False,
    land_based: ArrayLike = False,
    armed_deck: ArrayLike = False,
    damage: ArrayLike = 0,
) -> Engagement:
    frays, groups = Packed(GAME, definition).records(), _groups(definition, parts)
    ships = (*definition.counters, *definition.bases)
    names = [ship.name for ship in ships]
    index = 0 if target is None else names.index(find("target", str(target), names))
    fray, kind = frays[0], ships[index].type
    if kind == "SS" and target is not None:
        raise McsimError(f"{names[index]} is a submarine, which aircraft do not attack.")
    prepare(fray)
    begin_battle(fray.battle)
    ship = fray.battle.ships[index]
    fray.battle.forces[ship.force].radar &= target is not None
    layout, hull = _clear_skies(fray, definition, groups), int(fray.battle.ratings[ship.index].hull)
    conditions = {
        "cloud": flags("cloud", cloud),
        "land_based": flags("land_based", land_based),
        "armed_deck": flags("armed_deck", armed_deck),
        "damage": counts("damage", damage, most=hull - 1),
    }
    if conditions["armed_deck"].any() and kind not in ("CV", "CVL"):
        raise McsimError(f"armed_deck is for a carrier, and {names[index]} is not one.")
    grid = Grid({name: factors for name, (*_, factors) in groups.items()} | conditions)

    def play(batch: Batch) -> None:
        cases = grid.table([*conditions, *groups], batch.cases)
        out = np.zeros((5, *batch.out[0].shape), COUNT)
        play_raids(frays.copy(), index, int(steps), layout, cases, batch.seed, batch.first_trial, out)
        sent = cases[:, len(conditions) :][:, layout[:, 0] == Part.BOMBERS].sum(axis=1, keepdims=True)
        found = dict(zip(("bombers_lost", "escort_lost", "cap_lost", "hits", "boxes"), out, strict=True))
        found["bombers_through"] = sent - found["bombers_lost"]
        found["sunk"] = (found["boxes"] + cases[:, 3:4] >= hull) & (kind != BASE)
        for name, column in zip(_COLUMNS[steps], batch.out, strict=True):
            column[:] = found[name]

    return Engagement(
        grid, {name: np.bool_ if name == "sunk" else COUNT for name in _COLUMNS[steps]}, play, 1000
    )


def strike(
    definition: Definition,
    *,
    bombers: Units,
    target: str,
    escort: Units | None = None,
    cap: Units | None = None,
    cloud: ArrayLike = False,
    land_based: ArrayLike = False,
    armed_deck: ArrayLike = False,
    damage: ArrayLike = 0,
) -> Engagement:
    """`damage` is the boxes that the target has already lost."""
    return _raid(
        definition,
        Steps.STRIKE,
        (bombers, escort, cap),
        target,
        cloud=cloud,
        land_based=land_based,
        armed_deck=armed_deck,
        damage=damage,
    )


def interception(
    definition: Definition,
    *,
    bombers: Units,
    target: str | None = None,
    escort: Units | None = None,
    cap: Units | None = None,
    cloud: ArrayLike = False,
) -> Engagement:
    return _raid(definition, Steps.INTERCEPTION, (bombers, escort, cap), target, cloud=cloud)


def anti_air(definition: Definition, *, bombers: Units, target: str) -> Engagement:
    return _raid(definition, Steps.ANTI_AIR, (bombers, None, None), target)
