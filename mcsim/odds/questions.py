"""The public functions. Kernels are imported only when one is asked for."""

from __future__ import annotations  # So that help() shows short names for the types.

from collections.abc import Mapping
from typing import Any

import pandas as pd
from numpy.typing import ArrayLike

from mcsim.core.errors import fold
from mcsim.engine.odds.grid import Units
from mcsim.execution.runner import DEFAULT_TRIALS
from mcsim.library import ScenarioLike
from mcsim.odds.frames import engagement_in, roll_out


def with_tables(scenario: ScenarioLike) -> ScenarioLike:
    """The bare name of the game stands for the scenario of the kit that prints its tables."""
    if not isinstance(scenario, str):
        return scenario
    name, plus, options = scenario.partition("+")
    return f"flat-top/midway{plus}{options}" if fold(name) == "flat-top" else scenario


def strike(
    scenario: ScenarioLike,
    *,
    bombers: Units,
    escort: Units | None = None,
    cap: Units | None = None,
    target: str,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
    **conditions: Any,
) -> pd.DataFrame:
    """The odds of an air strike that has found its target.

    `scenario`, a name, path or Scenario, gives the rules. `bombers`, their `escort` and the defending `cap`
    are counted by type in the game's units: `{"SBD-3": 3}`. `target` is a ship or base, whose force supplies
    the AA. `conditions` are the game's own, such as `cloud=True`.

    Each case is rolled `trials` times from `seed`, on `workers` threads (all cores by default). Arrays
    broadcast into a grid of cases. Returns a DataFrame with a row per case and trial: the inputs that were
    arrays, `trial`, `hits`, `sunk`, `bombers_lost`, `escort_lost`, `cap_lost` and the game's own.
    """
    inputs = dict(bombers=bombers, escort=escort, cap=cap, target=target, **conditions)
    return roll_out(engagement_in(scenario, "strike", inputs), trials, seed, workers)


def interception(
    scenario: ScenarioLike,
    *,
    bombers: Units,
    escort: Units | None = None,
    cap: Units | None = None,
    target: str | None = None,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
    **conditions: Any,
) -> pd.DataFrame:
    """The odds of a strike's way in through the CAP.

    `scenario`, a name, path or Scenario, gives the rules. `bombers`, their `escort` and the defending `cap`
    are counted by type in the game's units: `{"SBD-3": 3}`. The force of `target`, if one is named, lends the
    CAP its radar. `conditions` are the game's own, such as `cloud=True`.

    Each case is rolled `trials` times from `seed`, on `workers` threads (all cores by default). Arrays
    broadcast into a grid of cases. Returns a DataFrame with a row per case and trial: the inputs that were
    arrays, `trial`, `bombers_through`, `bombers_lost`, `escort_lost` and `cap_lost`.
    """
    inputs = dict(bombers=bombers, escort=escort, cap=cap, target=target, **conditions)
    return roll_out(engagement_in(scenario, "interception", inputs), trials, seed, workers)


def anti_air(
    scenario: ScenarioLike,
    *,
    bombers: Units,
    target: str,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
    **conditions: Any,
) -> pd.DataFrame:
    """The odds of a force's AA against the bombers that reach it.

    `scenario`, a name, path or Scenario, gives the rules. `bombers` are counted by type in the game's units:
    `{"SBD-3": 3}`. `target` is a ship or base of the force that fires. `conditions` are the game's own.

    Each case is rolled `trials` times from `seed`, on `workers` threads (all cores by default). Arrays
    broadcast into a grid of cases. Returns a DataFrame with a row per case and trial: the inputs that were
    arrays, `trial`, `bombers_through` and `bombers_lost`.
    """
    inputs = dict(bombers=bombers, target=target, **conditions)
    return roll_out(engagement_in(scenario, "anti_air", inputs), trials, seed, workers)


def gunnery(
    scenario: ScenarioLike,
    *,
    attacker: str,
    target: str,
    distance: ArrayLike,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
    **conditions: Any,
) -> pd.DataFrame:
    """The odds of one battery's attack in War at Sea.

    `scenario` is a name, path or Scenario, in which the ship `attacker` fires at `target` from `distance`
    sectors. `conditions` are `battery` ("main" by default), the damage already taken (`attacker_hits`,
    `target_hits`), and whether the attacker is `shocked` and the target in `smoke`.

    Each case is rolled `trials` times from `seed`, on `workers` threads (all cores by default). Arrays
    broadcast into a grid of cases. Returns a DataFrame with a row per case and trial: the inputs that were
    arrays, `trial`, `damage` and `sunk`.
    """
    inputs = dict(attacker=attacker, target=target, distance=distance, **conditions)
    return roll_out(engagement_in(scenario, "gunnery", inputs), trials, seed, workers)


def torpedoes(
    scenario: ScenarioLike,
    *,
    attacker: str,
    target: str,
    distance: ArrayLike,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
    **conditions: Any,
) -> pd.DataFrame:
    """The odds of one ship's torpedo attack in War at Sea.

    `scenario` is a name, path or Scenario, in which the ship `attacker` fires at `target` from `distance`
    sectors. `conditions` are the damage already taken (`attacker_hits`, `target_hits`), and whether the
    target is in `smoke`.

    Each case is rolled `trials` times from `seed`, on `workers` threads (all cores by default). Arrays
    broadcast into a grid of cases. Returns a DataFrame with a row per case and trial: the inputs that were
    arrays, `trial`, `damage` and `sunk`.
    """
    inputs = dict(attacker=attacker, target=target, distance=distance, **conditions)
    return roll_out(engagement_in(scenario, "torpedoes", inputs), trials, seed, workers)


def hits(
    scenario: ScenarioLike,
    *,
    row: str,
    strength: ArrayLike,
    modifier: ArrayLike = 0,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
) -> pd.DataFrame:
    """The odds of a roll on Flat Top's hit table.

    `scenario` is a name, path or Scenario, or just "flat-top". `row` is a heading such as "aa", or an
    aircraft type. `strength` is the factors that fire, and any excess is split into further rolls, as in a
    battle. `modifier` is added to each die.

    Each case is rolled `trials` times from `seed`, on `workers` threads (all cores by default). Arrays
    broadcast into a grid of cases. Returns a DataFrame with a row per case and trial: the inputs that were
    arrays, `trial`, `hits`, and whether any roll was `critical`.
    """
    inputs = {"row": row, "strength": strength, "modifier": modifier}
    return roll_out(engagement_in(with_tables(scenario), "hits", inputs), trials, seed, workers)


def invasion(
    *,
    bombing: ArrayLike = 0,
    shelling: ArrayLike = 0,
    cargo: ArrayLike = 0,
    defense: ArrayLike = 20,
    stormy: ArrayLike = False,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
) -> pd.DataFrame:
    """The odds of the landing roll in the *Battle of Midway* scenarios.

    `bombing` and `shelling` are the running tallies, already adjusted for a land target. `cargo` is the VP
    being unloaded, which count for less if it is `stormy`. `defense` is the island's strength.

    Each case is rolled `trials` times from `seed`, on `workers` threads (all cores by default). Arrays
    broadcast into a grid of cases. Returns a DataFrame with a row per case and trial: the inputs that were
    arrays, `trial`, `success` and `cargo_lost`.
    """
    from mcsim.games.carrier_clashes.odds.landing import landing

    engagement = landing(bombing=bombing, shelling=shelling, cargo=cargo, defense=defense, stormy=stormy)
    return roll_out(engagement, trials, seed, workers)


def salvo(
    *,
    blue: Mapping[str, ArrayLike],
    red: Mapping[str, ArrayLike],
    first: str | None = None,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
) -> pd.DataFrame:
    """The odds of one exchange in the stochastic salvo model.

    `blue` and `red` each have `ships`; per ship, `shots` that are good with `p_shot` and `interceptors` that
    succeed with `p_intercept`; and `damage` and `damage_sd`, the ships lost to each hit that the side scores.
    `first` is "blue", "red", or None for simultaneous fire.

    Each case is rolled `trials` times from `seed`, on `workers` threads (all cores by default). Arrays
    broadcast into a grid of cases. Returns a DataFrame with a row per case and trial: the inputs that were
    arrays, `trial`, `blue_lost` and `red_lost`.
    """
    from mcsim.odds.salvo_model import exchange

    return roll_out(exchange(blue=blue, red=red, first=first), trials, seed, workers)
