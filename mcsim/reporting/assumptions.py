"""Where the numbers that went into a run came from."""

from collections.abc import Mapping
from typing import get_args

import pandas as pd

from mcsim.display.content import Folded, Grid, verbatim
from mcsim.results.tables import short_labels
from mcsim.scenario.applying import USER
from mcsim.scenario.document import Basis
from mcsim.scenario.model import Scenario
from mcsim.scenario.parameters import written
from mcsim.storage.recipe import Recipe

BASES = get_args(Basis)
FORCES = "Forces and their ratings"
GROUPS = {"vp": "Victory points", "doctrine": "Doctrine"} | dict.fromkeys(
    ("class", "aircraft", "ship", "force", "air", "counters"), FORCES
)
RULES = "Rules, tables and the map"
MOST_SCENARIOS = 24


def _groups(parameters: pd.DataFrame) -> pd.Series:
    return parameters["name"].map(lambda name: GROUPS.get(name.partition(".")[0], RULES))


class Assumptions:
    """`frame` has a row per scenario and parameter. Of very many scenarios, it gives each value once."""

    def __init__(self, played: Mapping[str, Recipe]) -> None:
        self._names = short_labels(list(played)) if len(played) <= MOST_SCENARIOS else {}
        frames, seen = {}, set[tuple[object, ...]]()
        for label, recipe in played.items():
            frame = Scenario(recipe.definition).parameters
            keys = list(frame[["value", "basis"]].itertuples(name=None))
            frames[label] = frame if self._names else frame[[key not in seen for key in keys]]
            seen.update(keys)
        self.frame = pd.concat(frames, names=["scenario"]).reset_index()

    def bases(self) -> Grid:
        """How many distinct values of each group have each basis."""
        distinct = self.frame.drop_duplicates(["name", "value", "basis"])
        counts = pd.crosstab(_groups(distinct), distinct["basis"]).reindex(columns=BASES, fill_value=0)
        rows = [(group, *(f"{count:,}" for count in row)) for group, *row in counts.itertuples()]
        return Grid(["values", *BASES], rows, range(1, 5))

    def _values(self, parameters: pd.DataFrame) -> Grid:
        rows, names = [], self._names
        for _, alike in parameters.groupby(["name", parameters["value"].map(str), "basis"]):
            one = next(alike.itertuples())
            span = "" if one.low == one.high else f"{written(one.low)} to {written(one.high)}"
            where = (
                f"In {', '.join(map(names.__getitem__, alike['scenario']))}"
                if len(alike) < len(names)
                else ""
            )
            about = ". ".join(filter(None, [one.description, one.source * (one.source != USER), where]))
            rows.append((verbatim(one.name, about), written(one.value), span, one.basis))
        return Grid(["parameter", "value", "range", "basis"], rows)

    def set_by_user(self) -> Grid:
        return self._values(self.frame[self.frame["source"] == USER])

    def doubtful(self) -> list[Folded]:
        """Every value that is assumed, inferred or given a range, folded away by group."""
        doubtful = self.frame[self.frame["basis"].isin(BASES[2:]) | self.frame["low"].notna()]
        return [Folded(group, [self._values(own)]) for group, own in doubtful.groupby(_groups(doubtful))]
