"""`mcsim show`."""

from typing import Annotated, Any

import pandas as pd
from typer import Option

from mcsim.cli.options import Files, Json, Name, Sets, chosen
from mcsim.cli.output import print_json
from mcsim.core.errors import McsimError, fold, unknown
from mcsim.display.text import paragraphs, table
from mcsim.library import game_named
from mcsim.scenario.model import Scenario

Prefix = Annotated[
    str | None,
    Option("--parameters", "-p", metavar="PREFIX", help="List the parameters that start so, or 'all'."),
]


def _parameters(scenario: Scenario, prefix: str | None) -> pd.DataFrame:
    parameters = scenario.parameters.reset_index()
    if prefix is None or fold(prefix) == "all":
        return parameters
    found = parameters[parameters["name"].map(fold).str.startswith(fold(prefix))]
    if found.empty:
        raise McsimError(unknown("parameter", prefix, parameters["name"]))
    return found


def _parameter_table(parameters: pd.DataFrame) -> str:
    rows = [
        (
            one.name,
            one.value,
            one.basis,
            "" if one.low == one.high else f"{one.low} to {one.high}",
            one.description,
        )
        for one in parameters.itertuples()
    ]
    return table(["name", "value", "basis", "range", "description"], rows)


def _overview(scenario: Scenario) -> str:
    forces = [
        (
            side,
            force,
            len(ships),
            ", ".join(f"{n} {kind}" for kind, n in ships["type"].value_counts().items()),
        )
        for (side, force), ships in scenario.ships.groupby(["side", "force"], sort=False)
    ]
    air = [
        (side, base, groups["count"].sum(), ", ".join(groups["count"].astype(str) + " " + groups["type"]))
        for (side, base), groups in scenario.air.groupby(["side", "base"], sort=False)
    ]
    bases = ", ".join(
        f"{count} {basis}" for basis, count in scenario.parameters["basis"].value_counts().items()
    )
    parts = [
        paragraphs([f"{scenario.name}: {scenario.title}", scenario.description]),
        table(["side", "force", "counters", "types"], forces, right=[2]),
        table(["side", "base", "air units", "types"], air, right=[2]) if air else "",
        table(["option", "what it does"], scenario.options.items()) if scenario.options else "",
        paragraphs(
            [f"Parameters: {bases}. List them with --parameters all.", game_named(scenario.game).caveat]
        ),
    ]
    return "\n\n".join(filter(None, parts))


def _content(scenario: Scenario, prefix: str | None) -> dict[str, Any]:
    fields = ("name", "game", "title", "description", "options", "ships", "air")
    return {field: getattr(scenario, field) for field in fields} | {
        "parameters": _parameters(scenario, prefix)
    }


def command(
    name: Name, prefix: Prefix = None, sets: Sets = None, files: Files = None, json: Json = False
) -> None:
    """Show a scenario's forces, options and parameters."""
    scenarios = chosen([name], sets, files)
    if json:
        contents = [_content(scenario, prefix) for scenario in scenarios]
        print_json(contents[0] if len(contents) == 1 else contents)
    elif prefix is None:
        print("\n\n\n".join(map(_overview, scenarios)))
    else:
        tables = (
            f"{paragraphs([one.name])}\n\n{_parameter_table(_parameters(one, prefix))}" for one in scenarios
        )
        print("\n\n\n".join(tables))
