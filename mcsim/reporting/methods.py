"""A report's methods, the sources of its values and its citation, from what was really played."""

from collections.abc import Iterable, Iterator

import pandas as pd

from mcsim.display.content import Folded, Grid
from mcsim.display.wording import listed
from mcsim.library import GAMES, game_named
from mcsim.results.dossier import Dossier
from mcsim.scenario.parameters import USER
from mcsim.storage.recipe import Recipe
from mcsim.storage.releases import __version__

SCENARIOS_NAMED = 6
_BASES = {"printed": "are printed in a booklet", "sourced": "come from another cited work"}
_BASES |= {"inferred": "are inferred", "assumed": "are assumed"}


def _rules(recipe: Recipe) -> str:
    game = recipe.definition.schema.game
    return f"{game_named(game).title if game in GAMES else game} (rules version {recipe.rules_version})"


def _once(words: Iterable[object]) -> list[str]:
    return list(dict.fromkeys(map(str, words)))


def _what_was_played(dossier: Dossier, values: pd.DataFrame) -> Iterator[str]:
    recipes = dossier.played.values()
    releases, seeds = _once(one.played_by for one in recipes), _once(one.seed for one in recipes)
    names = _once(one.name for one in recipes)
    yield (
        f"Whole battles were simulated by mcsim {listed(releases)}, under its implementation of "
        f"{listed(_once(map(_rules, recipes)))}, with seed{'s' * (len(seeds) > 1)} {listed(seeds)}. "
        f"The scenario{'s were' if names[1:] else ' was'} {listed(names, SCENARIOS_NAMED)}."
    )
    counts = values["basis"].value_counts()
    bases = [f"{counts[basis]:,} {words}" for basis, words in _BASES.items() if basis in counts]
    own = int(values["source"].eq(USER).sum())
    yield f"Of {len(values):,} values, {listed(bases)}." + f" This study set {own:,} of them." * bool(own)


def methods_of(dossier: Dossier, values: pd.DataFrame) -> str:
    """`values` has a row for each distinct value that was played."""
    return " ".join(filter(None, [*_what_was_played(dossier, values), *dossier.methods]))


def sources_of(dossier: Dossier, values: pd.DataFrame) -> list[Grid | Folded]:
    """Works and records first. The reasons for what is inferred or assumed are folded away."""

    def grid(*bases: str) -> list[tuple[str, str, str]]:
        counts = values[values["basis"].isin(bases)].value_counts(["basis", "source"]).reset_index()
        counts = counts.sort_values("basis", key=lambda basis: basis.map(bases.index), kind="stable")
        return [(source or "None given", basis, f"{n:,}") for basis, source, n in counts.to_numpy()]

    records = (one.definition.history for one in dossier.played.values())
    recorded = dict.fromkeys((f"{one.battle}: {one.source}", "the record", "") for one in records if one)
    header = ["source", "basis", "values"]
    reasons = Folded(
        "Reasons for what is inferred or assumed", [Grid(header, grid("inferred", "assumed"), [2])]
    )
    return [Grid(header, [*grid("printed", "sourced"), *recorded], [2]), reasons]


def citation() -> str:
    return (
        "The mcsim project. mcsim: Monte Carlo what-if analysis of the 1942 Pacific naval battles. "
        f"Version {__version__} (the Python package mcsim-pacific)."
    )
