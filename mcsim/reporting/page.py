"""A report's page, put together from its parts."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version

import pandas as pd
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from mcsim.core.errors import McsimError
from mcsim.display import markup
from mcsim.display.wording import listed
from mcsim.library import load
from mcsim.plots.files import image_of
from mcsim.reporting import assumptions
from mcsim.reporting.gallery import Picture, galleries
from mcsim.results.comparison import Comparison
from mcsim.results.comparison_pages import changes_table, estimates_table, split_headline
from mcsim.results.differences import margin_warning
from mcsim.results.fates import fate_shares
from mcsim.results.metrics import rates_of
from mcsim.results.model import conditions_of, empty_frame, recipe_of
from mcsim.results.pages import summary_table
from mcsim.results.reproduction import Reproduction
from mcsim.results.sentences import differences_of, findings_of
from mcsim.results.tables import short_labels
from mcsim.scenario.model import Scenario

CHANGES_UNFOLDED = 20


def _version() -> str:
    try:
        return f"mcsim {version('mcsim-pacific')}"
    except PackageNotFoundError:
        return "mcsim"


def _data_url(picture: Picture) -> str:
    return f"data:image/svg+xml;base64,{b64encode(image_of(picture.figure, 'svg')).decode()}"


def _shown(value: object) -> Markup:
    """Text keeps its lines, and loses any other control characters."""
    return value if isinstance(value, Markup) else Markup("\n").join(map(markup.text, str(value).split("\n")))


class Page:
    """`tables` and `galleries` hold what the page shows, for export."""

    def __init__(self, comparison: Comparison) -> None:
        self._comparison, results = comparison, comparison.results
        self._names = short_labels(list(results))
        self._recipes = {label: recipe_of(one) for label, one in results.items()}
        self._rates = {metric for one in results.values() for metric in rates_of(empty_frame(one))}
        self._margin_note = margin_warning(list(self._recipes.values())).replace("margin", "The margin", 1)
        fates = {label: fate_shares(one) for label, one in results.items()}
        self.tables = {
            "summary": comparison.summary(),
            "differences": comparison.differences(),
            "changes": comparison.changes(),
            "fates": pd.concat(fates, names=["scenario"]).reset_index(),
            "parameters": assumptions.parameters_of(results),
        }
        self.galleries = list(galleries(comparison, self._names, self._margin_note))

    def _title(self) -> str:
        names, definitions = list(self._names), [recipe.definition for recipe in self._recipes.values()]
        titles = list(dict.fromkeys(definition.title for definition in definitions))
        if len(titles) == 1:
            return titles[0] + f": {len(names)} variants compared" * (len(names) > 1)
        family = names[0].partition("/")[0].replace("-", " ").title() * (self._names[names[0]] != names[0])
        return f"{family}: " * bool(family) + f"{len(names)} scenarios compared"

    def _options(self) -> dict[str, str]:
        """What each option in use does. Saved results do not say, so their scenario is asked."""
        found: dict[str, str] = {}
        for definition in (recipe.definition for recipe in self._recipes.values()):
            with suppress(McsimError):
                known = (Scenario(definition) if definition.options else load(definition.name)).options
                found |= {name: known[name] for name in definition.name.split("+")[1:] if name in known}
        return found

    def _run(self) -> str:
        results = list(self._comparison.results.values())
        counts = " to ".join(dict.fromkeys(f"{pick(map(len, results)):,}" for pick in (min, max)))
        each = f" of each of {len(results)} scenarios, on the same dice" * (len(results) > 1)
        given = f", given {listed(conditions_of(results[0]))}" * bool(conditions_of(results[0]))
        return f"{counts} simulated battle{'s' * (counts != '1')}{each}{given}. Seed {results[0].seed}."

    def _findings(self) -> Mapping[str, Sequence[str]]:
        (first, name), *others = self._names.items()
        found = {
            f"{name}, the baseline" if others else "": list(findings_of(self._comparison.results[first]))
        }
        for label, other in others:
            sentences = differences_of(self._comparison, label, self.tables["differences"])
            found[f"{other}, against the baseline"] = list(sentences)
        return found

    def _estimates(self, name: str) -> list[Markup]:
        """The headline metrics of the summary or the differences, and then the rest."""
        parts, flagged = split_headline(self.tables[name]), bool(self._margin_note)
        if name == "summary" and len(self._names) == 1:
            return [summary_table(rows, self._rates) for rows in parts]
        return [estimates_table(rows, self._names, self._rates, flag_margin=flagged) for rows in parts]

    def html(self, title: str | None, note: str | None) -> str:
        environment = Environment(
            loader=PackageLoader("mcsim.reporting", "."),
            autoescape=True,
            undefined=StrictUndefined,
            finalize=_shown,
            trim_blocks=True,
        )
        names, parameters, changes = self._names, self.tables["parameters"], self.tables["changes"]
        scenarios: dict[tuple[str, str], list[str]] = {}
        for label, recipe in self._recipes.items():
            scenarios.setdefault((recipe.definition.title, recipe.definition.description), []).append(label)
        return environment.get_template("report.html").render(
            style=markup.STYLE,
            title=title or self._title(),
            run=self._run(),
            note=[part for part in (note or "").replace("\r\n", "\n").split("\n\n") if part.strip()],
            findings=self._findings(),
            caveats={one.definition.schema.game: one.caveat for one in self._recipes.values()},
            margin_note=self._margin_note,
            scenarios=scenarios,
            options=self._options(),
            baseline=next(iter(names.values())),
            galleries=self.galleries,
            data_url=_data_url,
            means=self._estimates("summary"),
            differences=self._estimates("differences"),
            changes=changes_table(changes, names),
            change_count=len(changes),
            fold_changes=len(changes) > CHANGES_UNFOLDED,
            bases=assumptions.basis_table(parameters),
            user_values=assumptions.user_values(parameters, names),
            doubtful_values=assumptions.doubtful_values(parameters, names),
            again=Reproduction(self._comparison.results),
            version=_version(),
            rules=dict.fromkeys(
                f"{one.definition.schema.game} rules version {one.rules_version}"
                for one in self._recipes.values()
            ),
        )
