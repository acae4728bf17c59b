"""What the odds are timed against: the same Carrier Clashes rules in batch NumPy, and in a Python loop."""

from dataclasses import dataclass
from types import SimpleNamespace

import mcsim
from mcsim.games.carrier_clashes.tables import attack_number, flak_number, intercept_number
from mcsim.scenario.model import definition_of


@dataclass(frozen=True)
class Raid:
    """A strike on a carrier's clear deck, as plain numbers. The escort and the CAP are each of one type."""

    bombers: list[SimpleNamespace]
    escorts: int
    escort: SimpleNamespace
    fighters: int
    fighter: SimpleNamespace
    meet: int
    passes: int
    parting_passes: int
    hull: int
    critical: int
    fire: int
    fire_boxes: int
    control: int


def describe(name, *, bombers, escort, cap, target):
    scenario = mcsim.load(name)
    values, ships = scenario.parameters.value.to_dict(), scenario.ships.set_index("name")
    classes = {ship.name: ship.ship_class for ship in definition_of(scenario).counters}

    def under(prefix):
        found = {
            key.removeprefix(f"{prefix}."): value for key, value in values.items() if key.startswith(prefix)
        }
        return SimpleNamespace(**{"aa": 0, "radar": False, "armor": 0, "agility": 0} | found)

    force = [under(f"class.{classes[ship]}") for ship in ships.index[ships.force == ships.force[target]]]
    ship, damage, rules = under(f"class.{classes[target]}"), under("damage"), under("interception")
    wave = [under(f"aircraft.{kind}") for kind, count in bombers.items() for _ in range(count)]
    for plane in wave:
        plane.flak = flak_number(under("flak"), sum(consort.aa for consort in force), plane.toughness)
        plane.number = attack_number(under("bombing"), plane.accuracy, ship.agility, False, False)
        plane.armor = 0 if plane.role == "torpedo" else ship.armor
    ((escort_type, escorts),), ((cap_type, fighters),) = escort.items(), cap.items()
    return Raid(
        wave,
        escorts,
        under(f"aircraft.{escort_type}"),
        fighters,
        under(f"aircraft.{cap_type}"),
        intercept_number(rules, any(consort.radar for consort in force), False, False, 0),
        rules.passes,
        rules.parting_passes,
        ship.hull,
        damage.critical,
        damage.fire,
        damage.fire_boxes,
        values[f"damage.control.{ships.side[target]}"],
    )
