"""A dossier as a page of HTML."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from matplotlib.figure import Figure

from mcsim.core.errors import McsimError
from mcsim.display import markup
from mcsim.library import load
from mcsim.plots.files import image_of
from mcsim.reporting.assumptions import MOST_SCENARIOS, Assumptions
from mcsim.results.dossier import Dossier
from mcsim.scenario.model import Definition, Scenario


def _version() -> str:
    try:
        return f"mcsim {version('mcsim-pacific')}"
    except PackageNotFoundError:
        return "mcsim"


def _data_url(figure: Figure) -> str:
    return f"data:image/svg+xml;base64,{b64encode(image_of(figure, 'svg')).decode()}"


def _title(dossier: Dossier) -> str:
    """The scenarios' title or else their family, if they share one, and then the topic."""
    titles = {recipe.definition.title for recipe in dossier.played.values()}
    families = {label.partition("/")[0] * ("/" in label) for label in dossier.played}
    if len(titles) > 1:
        titles = {families.pop().replace("-", " ").title() if len(families) == 1 else ""}
    return ": ".join(filter(None, [*titles, dossier.topic]))


def _options(definitions: Iterable[Definition]) -> dict[str, str]:
    """What each option in use does. Saved results do not say, so their scenario is asked."""
    found: dict[str, str] = {}
    for name, definition in {one.name: one for one in definitions}.items():
        with suppress(McsimError):
            known = (Scenario(definition) if definition.options else load(name)).options
            found |= {option: known[option] for option in name.split("+")[1:] if option in known}
    return found


def page_of(
    dossier: Dossier,
    assumptions: Assumptions,
    figures: Mapping[str, Figure],
    title: str | None,
    note: str | None,
) -> str:
    """`figures` are the dossier's pictures, drawn, by name."""
    environment = Environment(
        loader=PackageLoader("mcsim.reporting", "."),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=lambda value: value if isinstance(value, Markup) else markup.text(value),
        trim_blocks=True,
    )
    recipes = dossier.played.values()
    scenarios: dict[tuple[str, str], list[str]] = {}
    for label, recipe in dossier.played.items():
        scenarios.setdefault((recipe.definition.title, recipe.definition.description), []).append(label)
    return environment.get_template("report.html").render(
        markup=markup,
        dossier=dossier,
        assumptions=assumptions,
        title=title or _title(dossier),
        note=[part for part in (note or "").replace("\r\n", "\n").split("\n\n") if part.strip()],
        games={recipe.caveat: recipe.definition.schema.game for recipe in recipes},
        scenarios=scenarios,
        most=MOST_SCENARIOS,
        options=_options(recipe.definition for recipe in recipes),
        images={name: _data_url(figure) for name, figure in figures.items()},
        version=_version(),
        rules=dict.fromkeys(f"{x.definition.schema.game} rules version {x.rules_version}" for x in recipes),
    )
