"""The lanes against the battle's own `raid`, played on a battle record that is set up for the same strike."""

import numpy as np
import pytest

import mcsim
from mcsim.core.dice import trial_key
from mcsim.core.jit import entry
from mcsim.engine.game import Packed
from mcsim.engine.parts import Snapshot, State
from mcsim.games.carrier_clashes import GAME
from mcsim.games.carrier_clashes.damage import fight_fires
from mcsim.games.carrier_clashes.raids import raid
from mcsim.games.carrier_clashes.sequence import begin, prepare
from mcsim.games.carrier_clashes.state import Clash
from mcsim.operations.decks import join, new_wave
from mcsim.operations.deployment import deploy
from mcsim.operations.state import NOBODY, Duty, Sky, Status
from mcsim.scenario.model import definition_of
from tests.distributions import assert_alike

TRIALS = 100_000


@entry("operations", "games/carrier_clashes")
def raid_again_and_again(clashes, words, at, start, target, damage, sunk, lost):
    clash = clashes[0]
    battle = clash.battle
    for trial in range(len(damage)):
        for i in range(len(start)):
            words[at[i]] = start[i]
        battle.key = trial_key(1, trial)
        raid(clash, battle.waves[0])
        while battle.ships[target].fires:
            fight_fires(clash)
            battle.now += 1
        damage[trial], sunk[trial] = battle.ships[target].hits, battle.ships[target].sunk
        for u in range(battle.air_count):
            lost[trial, u] = battle.air[u].duty == Duty.LOST


def in_battle(scenario, *, bombers, escort, cap, target, origin, cloud=False, aboard=0, **cover):
    """The CAP flies from the target, whose force must hold no ship that bombers would like as well."""
    air = {f"air.{origin}.{kind}": count for kind, count in {**bombers, **escort}.items()}
    air |= {f"air.{target}.{kind}": count for kind, count in cap.items()}
    definition = definition_of(scenario.with_values(air | {f"air.{target}.B4Y1": aboard} if aboard else air))
    clashes, cast = Packed(GAME, definition).records(), deploy(definition)
    prepare(clashes[0])
    begin(clashes[0])
    clash, names = clashes[0], [ship.name for ship in cast.ships]
    battle = clash.battle

    def units(base, kinds):
        groups = [(group.base, group.type) for _, group in cast.air]
        return [u for kind in kinds for u, group in enumerate(groups) if group == (base, kind)]

    home, force = (battle.forces[battle.ships[names.index(name)].force] for name in (origin, target))
    home.status = force.status = Status.ON_MAP
    force.place, force.sky, clash.garrison = battle.rules.objective, Sky.CLOUD if cloud else Sky.CLEAR, NOBODY
    met = clash.cover[force.index]
    met.hour, met.waves_met, met.low = battle.now, cover.get("waves_met", 0), cover.get("drawn_low", False)
    flights = {"bombers": units(origin, bombers), "escort": units(origin, escort), "cap": units(target, cap)}
    for u in range(battle.air_count):
        battle.air[u].duty = Duty.CAP if u in flights["cap"] else Duty.SEARCH
    for u in units(target, ["B4Y1"]):
        battle.air[u].duty = Duty.READY
    wave = new_wave(battle, 1, home, force.index, force.place)
    for u in flights["bombers"] + flights["escort"]:
        join(battle, wave, u, False)
    damage, sunk, lost = (
        np.zeros(TRIALS, int),
        np.zeros(TRIALS, bool),
        np.zeros((TRIALS, len(cast.air)), bool),
    )
    words = clashes.view(np.int64)
    spans, start = Snapshot.of(Clash, State, words)
    at = np.concatenate([np.arange(*span) for span in spans])
    raid_again_and_again(clashes, words, at, start, names.index(target), damage, sunk, lost)
    losses = {f"{part}_lost": lost[:, members].sum(axis=1) for part, members in flights.items()}
    return {"damage": damage, "sunk": sunk, **losses}


AKAGI = {"target": "Akagi", "origin": "Enterprise"}
STRIKES = {
    "dive bombers": ({}, {**AKAGI, "bombers": {"SBD-3": 3}, "escort": {"F4F-4": 1}, "cap": {"A6M2": 2}}),
    "an armed deck": (
        {"damage.aircraft": 5, "damage.fire_boxes": 1},
        {**AKAGI, "bombers": {"SBD-3": 2}, "escort": {}, "cap": {"A6M2": 3}, "aboard": 2, "drawn_low": True},
    ),
    "mixed types and Hornet's crews": (
        {"ship.Hornet.modifier_in_air": True, "interception.passes": 3, "interception.parting_passes": 2},
        {
            "target": "Akagi",
            "origin": "Hornet",
            "bombers": {"TBD-1": 2, "B-17E": 1, "SBD-3": 2},
            "escort": {"F4F-4": 1, "F2A-3": 2},
            "cap": {"A6M2": 3, "A5M4": 2},
            "drawn_low": True,
        },
    ),
    "radar, cloud and armour": (
        {
            "class.Yorktown.armor": 1,
            "ship.Yorktown.attack_modifier": -2,
            "ship.Yorktown.modifier_in_air": True,
        },
        {
            "target": "Yorktown",
            "origin": "Hiryu",
            "bombers": {"B5N2": 1, "D3A1": 3},
            "escort": {"A6M2": 2},
            "cap": {"F4F-4": 3},
            "cloud": True,
            "waves_met": 1,
        },
    ),
    "a base": (
        {},
        {"target": "Midway", "origin": "Kaga", "bombers": {"B5N2": 4, "D3A1": 4}, "escort": {"A6M2": 4}}
        | {"cap": {"F2A-3": 2, "F4F-3": 1}},
    ),
}


@pytest.mark.parametrize(("values", "inputs"), STRIKES.values(), ids=STRIKES)
def test_a_strike_here_is_the_strike_of_a_battle(values, inputs):
    scenario = mcsim.load("midway/american-plan").with_values(
        {"force.Nagumo.opening_strike": False, **values}
    )
    if inputs["target"] == "Akagi":
        scenario = scenario.without("Kaga", "Hiryu", "Soryu")
    lanes = mcsim.odds.strike(scenario, **inputs, trials=TRIALS)
    assert lanes.damage.any() and lanes.bombers_lost.any() and lanes.cap_lost.any()
    for column, sample in in_battle(scenario, **inputs).items():
        assert_alike(lanes[column], sample, column)
