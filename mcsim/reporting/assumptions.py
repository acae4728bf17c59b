"""Where the numbers that went into a run came from."""

from collections.abc import Mapping

import pandas as pd
from markupsafe import Markup

from mcsim.display.markup import breakable, folded, joined, table, tag
from mcsim.results.model import Results, recipe_of
from mcsim.scenario.applying import USER
from mcsim.scenario.model import Scenario
from mcsim.scenario.pages import BASES
from mcsim.scenario.parameters import written

FORCES = "Forces and their ratings"
GROUPS = {"vp": "Victory points", "doctrine": "Doctrine"} | dict.fromkeys(
    ("class", "aircraft", "ship", "force", "air", "counters"), FORCES
)
RULES = "Rules, tables and the map"


def parameters_of(results: Mapping[str, Results]) -> pd.DataFrame:
    """A row per scenario and parameter."""
    frames = {label: Scenario(recipe_of(one).definition).parameters for label, one in results.items()}
    return pd.concat(frames, names=["scenario"]).reset_index()


def _groups(parameters: pd.DataFrame) -> pd.Series:
    return parameters["name"].map(lambda name: GROUPS.get(name.partition(".")[0], RULES))


def basis_table(parameters: pd.DataFrame) -> Markup:
    """How many distinct values of each group have each basis."""
    distinct = parameters.drop_duplicates(["name", "value", "basis"])
    counts = pd.crosstab(_groups(distinct), distinct["basis"]).reindex(columns=BASES, fill_value=0)
    rows = [(group, *(f"{count:,}" for count in row)) for group, *row in counts.itertuples()]
    return table(["Values", *(basis.capitalize() for basis in BASES)], rows, numbers=range(1, 5))


def _values_table(parameters: pd.DataFrame, names: Mapping[str, str]) -> Markup:
    rows = []
    for _, alike in parameters.groupby(["name", parameters["value"].map(str), "basis"]):
        one = next(alike.itertuples())
        span = "" if one.low == one.high else f"{written(one.low)} to {written(one.high)}"
        where = f"In {', '.join(map(names.__getitem__, alike['scenario']))}" * (len(alike) < len(names))
        about = ". ".join(filter(None, [one.description, one.source * (one.source != USER), where]))
        name = joined([breakable(one.name), Markup("<br>"), tag("small", about)])
        rows.append((name, written(one.value), span, one.basis))
    return table(["Parameter", "Value", "Range", "Basis"], rows)


def user_values(parameters: pd.DataFrame, names: Mapping[str, str]) -> Markup:
    return _values_table(parameters[parameters["source"] == USER], names)


def doubtful_values(parameters: pd.DataFrame, names: Mapping[str, str]) -> Markup:
    """Every value that is assumed, inferred or given a range, folded away by group."""
    doubtful = parameters[parameters["basis"].isin(BASES[2:]) | parameters["low"].notna()]
    return joined(
        folded(group, _values_table(own, names)) for group, own in doubtful.groupby(_groups(doubtful))
    )
