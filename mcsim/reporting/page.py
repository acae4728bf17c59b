"""A dossier as a page of HTML, with where the numbers that went into it came from."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import get_args

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from matplotlib.figure import Figure

from mcsim.core.errors import McsimError
from mcsim.display import markup
from mcsim.display.content import Folded, Grid, verbatim
from mcsim.display.wording import written
from mcsim.library import load
from mcsim.plots.files import data_url
from mcsim.reporting.methods import citation, methods_of, sources_of
from mcsim.results.dossier import MOST_SCENARIOS, Dossier
from mcsim.results.labels import labels_by_key
from mcsim.results.reproduction import Presentation, Reproduction
from mcsim.scenario.definition import Definition
from mcsim.scenario.document import Basis
from mcsim.scenario.model import Scenario
from mcsim.scenario.parameters import USER, range_words
from mcsim.storage.recipe import Recipe, games_by_caveat
from mcsim.storage.releases import __version__

BASES = get_args(Basis)
GROUPS = {"vp": "Victory points", "doctrine": "Doctrine"}
GROUPS |= dict.fromkeys(("class", "aircraft", "ship", "force", "air", "counters"), "Forces and their ratings")
RULES = "Rules, tables and the map"


def _groups(parameters: pd.DataFrame) -> pd.Series:
    return parameters["name"].map(lambda name: GROUPS.get(name.partition(".")[0], RULES))


class Assumptions:
    """`frame` has a row per scenario and parameter. Of very many scenarios, it gives each value once."""

    def __init__(self, played: Mapping[str, Recipe]) -> None:
        self.names = labels_by_key(played) if len(played) <= MOST_SCENARIOS else {}
        frames, seen = {}, set[tuple[object, ...]]()
        for label, recipe in played.items():
            frame = Scenario(recipe.definition).parameters
            keys = list(frame[["value", "basis"]].itertuples(name=None))
            frames[label] = frame if self.names else frame[[key not in seen for key in keys]]
            seen.update(keys)
        self.frame = pd.concat(frames, names=["scenario"]).reset_index()

    @property
    def distinct(self) -> pd.DataFrame:
        return self.frame.drop_duplicates(["name", "value", "basis"])

    def bases(self) -> Grid:
        """How many distinct values of each group have each basis."""
        distinct = self.distinct
        counts = pd.crosstab(_groups(distinct), distinct["basis"]).reindex(columns=BASES, fill_value=0)
        rows = [(group, *(f"{count:,}" for count in row)) for group, *row in counts.itertuples()]
        return Grid(["values", *BASES], rows, range(1, 5))

    def _values(self, parameters: pd.DataFrame) -> Grid:
        rows, names = [], self.names
        for _, alike in parameters.groupby(["name", parameters["value"].map(str), "basis"]):
            one = next(alike.itertuples())
            span = range_words(one.low, one.value, one.high)
            among = [names[label] for label in alike["scenario"]] if len(alike) < len(names) else []
            where = f"In {', '.join(among)}" if among else ""
            about = ". ".join(filter(None, [one.description, one.source * (one.source != USER), where]))
            rows.append((verbatim(one.name, about), written(one.value), span, one.basis))
        return Grid(["parameter", "value", "range", "basis"], rows)

    def set_by_user(self) -> Grid:
        return self._values(self.frame[self.frame["source"] == USER])

    def doubtful(self) -> list[Folded]:
        """Every value that is assumed, inferred or given a range, folded away by group."""
        doubtful = self.frame[self.frame["basis"].isin(BASES[2:]) | self.frame["low"].notna()]
        return [Folded(group, [self._values(own)]) for group, own in doubtful.groupby(_groups(doubtful))]


def _title(dossier: Dossier) -> str:
    """The scenarios' title or else their family, if they share one, and then the topic."""
    titles = {recipe.definition.title for recipe in dossier.played.values()}
    families = {label.partition("/")[0] * ("/" in label) for label in dossier.played}
    if len(titles) > 1:
        titles = {families.pop().replace("-", " ").title() if len(families) == 1 else ""}
    return ": ".join(filter(None, [*titles, dossier.topic]))


def _options(definitions: Iterable[Definition]) -> list[tuple[str, str]]:
    """Each option in use and what it does, which may differ by scenario.

    Saved results do not say, so their scenario is asked.
    """
    found, loaded = [], cache(load)
    for definition in definitions:
        with suppress(McsimError):
            known = (Scenario(definition) if definition.options else loaded(definition.name)).options
            found += [(option, known[option]) for option in definition.name.split("+")[1:] if option in known]
    return list(dict.fromkeys(found))


def page_of(
    dossier: Dossier,
    again: Reproduction,
    assumptions: Assumptions,
    figures: Mapping[str, Figure],
    title: str | None,
    note: str,
    exported: Sequence[str] = (),
) -> str:
    """`figures` are the dossier's pictures, drawn, by name. `exported` are the forms written beside it."""
    environment = Environment(
        loader=PackageLoader("mcsim.reporting", "."),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: value if isinstance(value, Markup) else markup.text(value),
        trim_blocks=True,
    )
    recipes, note = dossier.played.values(), note.replace("\r\n", "\n")
    names = assumptions.names
    scenarios: dict[tuple[str, str], list[str]] = {}
    for label, recipe in dossier.played.items():
        scenarios.setdefault((recipe.definition.title, recipe.definition.description), []).append(
            label
            if names.get(label, label) in f"{label} {recipe.definition.title}"
            else f"{names[label]} ({label})"
        )
    return environment.get_template("report.html").render(
        markup=markup,
        dossier=dossier,
        again=again,
        assumptions=assumptions,
        methods=methods_of(dossier, assumptions.distinct),
        sources=sources_of(dossier, assumptions.distinct),
        citation=citation(),
        title=title or _title(dossier),
        note=[part for part in note.split("\n\n") if part.strip()],
        presentation=Presentation(title or "", note, ",".join(exported)),
        games=games_by_caveat(recipes),
        scenarios=scenarios,
        most=MOST_SCENARIOS,
        options=_options(recipe.definition for recipe in recipes),
        images={name: data_url(figure) for name, figure in figures.items()},
        version=f"mcsim {__version__}",
        rules=dict.fromkeys(f"{x.definition.schema.game} rules version {x.rules_version}" for x in recipes),
    )
