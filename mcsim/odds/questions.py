"""The public functions. Kernels are imported only when one is asked for."""

from collections.abc import Mapping
from typing import Any

import pandas as pd
from numpy.typing import ArrayLike

from mcsim.core.errors import fold
from mcsim.execution.runner import DEFAULT_TRIALS
from mcsim.library import ScenarioLike
from mcsim.odds.engagement import engagement_in, roll_out
from mcsim.odds.grid import Units


def _given(**inputs: Any) -> dict[str, Any]:
    """Each game has its own defaults for what is left out."""
    return {name: value for name, value in inputs.items() if value is not None}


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
    """A strike that has found its target: `hits`, `sunk`, `bombers_lost`, `escort_lost`, `cap_lost`.

    Aircraft are counted by type, in the game's units: `{"SBD-3": 3}`. The target's force supplies the AA.
    `conditions` are the game's own, such as `cloud=True`. Any number may be an array.
    """
    inputs = _given(bombers=bombers, escort=escort, cap=cap, target=target, **conditions)
    return roll_out(engagement_in(scenario, "strike", inputs), trials=trials, seed=seed, workers=workers)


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
    """A strike's way in through the CAP: `bombers_through`, `bombers_lost`, `escort_lost`, `cap_lost`.

    The inputs are those of `strike`. The target's force, if one is named, lends the CAP its radar.
    """
    inputs = _given(bombers=bombers, escort=escort, cap=cap, target=target, **conditions)
    engagement = engagement_in(scenario, "interception", inputs)
    return roll_out(engagement, trials=trials, seed=seed, workers=workers)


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
    """The AA of the target's force, against bombers that reach it: `bombers_through`, `bombers_lost`."""
    inputs = _given(bombers=bombers, target=target, **conditions)
    return roll_out(engagement_in(scenario, "anti_air", inputs), trials=trials, seed=seed, workers=workers)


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
    """One battery's attack in War at Sea, at `distance` sectors: `damage`, `sunk`.

    `conditions` are `battery` ("main" by default), `attacker_hits`, `target_hits`, `shocked` and `smoke`.
    """
    inputs = _given(attacker=attacker, target=target, distance=distance, **conditions)
    return roll_out(engagement_in(scenario, "gunnery", inputs), trials=trials, seed=seed, workers=workers)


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
    """One ship's torpedo attack in War at Sea, at `distance` sectors: `damage`, `sunk`.

    `conditions` are `attacker_hits`, `target_hits` and `smoke`.
    """
    inputs = _given(attacker=attacker, target=target, distance=distance, **conditions)
    return roll_out(engagement_in(scenario, "torpedoes", inputs), trials=trials, seed=seed, workers=workers)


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
    """A strength fired on one row of a printed hit table: `hits`, and whether any roll was `critical`.

    `scenario` may be just the game, "flat-top". `row` is a heading such as "aa", or an aircraft type.
    Excess strength is split into further rolls, as in a battle.
    """
    engagement = engagement_in(
        with_tables(scenario), "hits", {"row": row, "strength": strength, "modifier": modifier}
    )
    return roll_out(engagement, trials=trials, seed=seed, workers=workers)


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
    """The landing roll of the *Battle of Midway* scenarios: `success`, `cargo_lost`.

    `bombing` and `shelling` are the running tallies, already adjusted for a land target. `cargo` is in VP.
    """
    from mcsim.odds.landing import landing

    engagement = landing(bombing=bombing, shelling=shelling, cargo=cargo, defense=defense, stormy=stormy)
    return roll_out(engagement, trials=trials, seed=seed, workers=workers)


def salvo(
    *,
    blue: Mapping[str, ArrayLike],
    red: Mapping[str, ArrayLike],
    first: str | None = None,
    trials: int = DEFAULT_TRIALS,
    seed: int = 0,
    workers: int | None = None,
) -> pd.DataFrame:
    """One exchange of the stochastic salvo model: `blue_lost`, `red_lost`.

    A side has `ships`; per ship, `shots` that are good with `p_shot` and `interceptors` that succeed with
    `p_intercept`; and `damage` and `damage_sd`, the ships lost to each hit that it scores.
    `first` is "blue", "red", or None for simultaneous fire.
    """
    from mcsim.odds.salvo_model import exchange

    return roll_out(exchange(blue=blue, red=red, first=first), trials=trials, seed=seed, workers=workers)
