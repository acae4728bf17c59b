"""A scenario as HTML."""

from collections import Counter
from typing import TYPE_CHECKING

from markupsafe import Markup

from mcsim.display.markup import folded, page, paragraph, table
from mcsim.display.wording import listed

if TYPE_CHECKING:
    from mcsim.scenario.model import Scenario

BASES = ("printed", "sourced", "inferred", "assumed")
SHIPS_NAMED = 4


def _forces(scenario: "Scenario") -> Markup:
    rows = []
    for (side, force), ships in scenario.ships.groupby(["side", "force"], sort=False):
        types = ", ".join(
            f"{count}\N{NO-BREAK SPACE}{kind}" for kind, count in Counter(ships["type"]).items()
        )
        rows.append((side.capitalize(), force, types, listed(list(ships["name"]), SHIPS_NAMED)))
    return table(["Side", "Force", "Counters", "Ships"], rows)


def _air(scenario: "Scenario") -> Markup:
    rows = [
        (side.capitalize(), base, own["count"].sum(), ", ".join(own["count"].astype(str) + " " + own["type"]))
        for (side, base), own in scenario.air.groupby(["side", "base"], sort=False)
    ]
    return table(["Side", "Base", "Units", "Types"], rows, numbers=[2])


def scenario_page(scenario: "Scenario") -> str:
    counts, options = Counter(scenario.parameters["basis"]), scenario.options
    bases = listed([f"{counts[basis]:,} {basis}" for basis in BASES if counts[basis]])
    return page(
        scenario.title,
        paragraph(f"{scenario.name} · {scenario.game}", "note"),
        paragraph(scenario.description),
        _forces(scenario),
        folded("Air groups", _air(scenario)),
        folded(f"Options ({len(options)})", table(["Option", "What it does"], options.items())),
        paragraph(f"Parameters: {bases}. The scenario's .parameters lists them, with sources.", "note"),
    )
