"""What figures and tables call the scenarios that they set side by side."""

from collections import Counter
from collections.abc import Mapping, Sequence

from mcsim.library import GAMES, game_named
from mcsim.results.tables import short_labels
from mcsim.scenario.model import Scenario
from mcsim.storage.recipe import Recipe


def labels_of(recipes: Sequence[Recipe]) -> list[str]:
    """Each one's label, after its game if there are several. Where two would read the same, their names."""
    games, names = [one.definition.schema.game for one in recipes], short_labels([x.name for x in recipes])
    labels = [Scenario(one.definition).label if one.definition.label else names[one.name] for one in recipes]
    if len(set(games)) > 1:
        labels = [
            f"{game_named(x).title if x in GAMES else x}: {y}" for x, y in zip(games, labels, strict=True)
        ]
    uses, copies = Counter(labels), Counter[str]()
    for position, recipe in enumerate(recipes):
        if uses[labels[position]] > 1:
            copies[name := names[recipe.name]] += 1
            labels[position] = name + f" ({copies[name]})" * (copies[name] > 1)
    return labels


def labels_by_key(recipes: Mapping[str, Recipe]) -> dict[str, str]:
    """Keys that the user chose are kept. Only a scenario's own name gives way to its label."""
    named = {key: recipe for key, recipe in recipes.items() if key == recipe.name}
    labels = short_labels(list(recipes))
    worded = labels | dict(zip(named, labels_of(list(named.values())), strict=True)) if named else labels
    return worded if len(set(worded.values())) == len(worded) else labels
