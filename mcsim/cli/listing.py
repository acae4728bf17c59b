"""`mcsim list`."""

from mcsim.cli.options import Json
from mcsim.cli.output import print_json
from mcsim.display.text import table
from mcsim.library import scenarios


def command(json: Json = False) -> None:
    """List the shipped scenarios."""
    shipped = scenarios().reset_index()
    if json:
        print_json(shipped)
    else:
        print(table(["name", "game", "title"], shipped[["name", "game", "title"]].to_numpy()))
        print("\nFor a scenario's forces and options: mcsim show NAME")
