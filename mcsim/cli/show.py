"""`mcsim show`."""

from typing import Annotated, Any

import pandas as pd
from typer import Option

from mcsim.cli.options import Files, Json, Name, Sets, chosen
from mcsim.cli.output import print_json
from mcsim.core.errors import McsimError, fold, unknown
from mcsim.display.content import Content, Grid
from mcsim.display.text import as_text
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


def _text(scenario: Scenario, prefix: str | None) -> str:
    if prefix is None:
        return as_text(scenario._content()._replace(caveats=[game_named(scenario.game).caveat]))
    rows = [
        (x.name, x.value, x.basis, "" if x.low == x.high else f"{x.low} to {x.high}", x.description)
        for x in _parameters(scenario, prefix).itertuples()
    ]
    return as_text(
        Content(scenario.name, parts=[Grid(["name", "value", "basis", "range", "description"], rows)])
    )


def _fields(scenario: Scenario, prefix: str | None) -> dict[str, Any]:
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
        contents = [_fields(scenario, prefix) for scenario in scenarios]
        print_json(contents[0] if len(contents) == 1 else contents)
    else:
        print(*(_text(scenario, prefix) for scenario in scenarios), sep="\n\n\n")
