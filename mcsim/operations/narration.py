"""Turn a battle's log into sentences, and its map into a chart."""

from collections.abc import Callable, Mapping
from datetime import datetime, timedelta
from enum import IntEnum

from mcsim.core.events import Chart, Narrator
from mcsim.core.hexes import centre
from mcsim.operations.contacts import MAKEUP_RADIX
from mcsim.operations.deployment import Deployment
from mcsim.operations.events import Log
from mcsim.operations.losses import DETACHED_TAG
from mcsim.scenario.model import Definition


def _makeup(packed: int) -> str:
    decks, guns, transports, cripples = (packed // MAKEUP_RADIX**n % MAKEUP_RADIX for n in range(4))
    carriers = {1: "a light carrier", 2: "a carrier"}.get(decks, f"{(decks + 1) // 2} carriers")
    seen = {carriers: decks, "cripples": cripples, "transports": transports}
    return " and ".join(what for what, count in seen.items() if count) or ("warships" if guns else "ships")


def narrator(
    deployment: Deployment, templates: Mapping[IntEnum, str], start: datetime, turn_at: Callable[[int], int]
) -> Narrator:
    """`templates` are the game's own events, and `turn_at` gives the turn in which an hour falls."""
    forces, ships, grid = deployment.forces, deployment.ships, deployment.grid

    def clock(hour: int) -> tuple[int, str]:
        when = start + timedelta(hours=hour)
        return turn_at(hour), f"{when.day} {when:%B %H:%M}"

    def force(tag: int) -> str:
        return forces[tag].name if tag < DETACHED_TAG else f"{ships[tag - DETACHED_TAG].name} group"

    names: dict[str, Callable[[int], str]] = {
        "ship": lambda index: ships[index].name,
        "air": lambda index: deployment.air[index][0],
        "force": force,
        "side": ("the Allies", "Japan").__getitem__,
        "sky": ("", ", under cloud", ", in a storm").__getitem__,
        "makeup": _makeup,
        "delay": lambda hours: f"; the report is {hours} hours late" if hours else "",
    }
    return Narrator({**Log.templates(), **templates}, names, clock, lambda at: (grid.name(at), *centre(at)))


def chart(definition: Definition, deployment: Deployment) -> Chart:
    places = {
        definition.value("map.objective_name"): deployment.objective,
        definition.value("map.anchorage_name"): deployment.anchorage,
    }
    named = {name: centre(place) for name, place in places.items() if name and place}
    return Chart(deployment.grid.columns, deployment.grid.rows, named)
