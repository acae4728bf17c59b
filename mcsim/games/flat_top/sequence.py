"""The sequence of play. Both sides search and launch before any strike of the turn is resolved."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mcsim.core.dice import trial_key
from mcsim.core.jit import entry, rule
from mcsim.core.legacy import restore
from mcsim.games.flat_top.damage import control_damage, mend_base
from mcsim.games.flat_top.decks import can_launch, release_aircraft, work_deck
from mcsim.games.flat_top.encounters import resolve_encounters
from mcsim.games.flat_top.fuel import move_forces
from mcsim.games.flat_top.orders import give_orders
from mcsim.games.flat_top.outcome import draw_variants, is_over, sum_up
from mcsim.games.flat_top.patrols import fly_cap, follow_wards
from mcsim.games.flat_top.raids import fly_waves
from mcsim.games.flat_top.search import search_from
from mcsim.games.flat_top.shore import work_inshore
from mcsim.games.flat_top.state import Fray
from mcsim.games.flat_top.strikes import hour_of_day, launch_from
from mcsim.games.flat_top.weather import move_weather
from mcsim.operations.appraisal import appraise
from mcsim.operations.contacts import deliver_reports
from mcsim.operations.forces import is_base
from mcsim.operations.losses import detach_cripples, record_losses
from mcsim.operations.state import NOBODY, Status
from mcsim.operations.turns import bring_arrivals


@rule
def begin_turn(fray: Fray, turn: int) -> None:
    battle, light = fray.battle, fray.rules.daylight
    battle.turn, battle.now = turn, (turn - 1) * battle.rules.turn_hours
    battle.daylight = light.dawn <= hour_of_day(fray) < light.dusk
    dawn = 0 <= hour_of_day(fray) - light.dawn < battle.rules.turn_hours
    move_weather(fray)
    bring_arrivals(battle)
    deliver_reports(battle)
    for side in range(2 if turn == 1 else 0):
        appraise(battle, side)  # The first searches need a threat to face.
    for f in range(battle.force_count):
        force = battle.forces[f]
        fray.errands[f].waves_met = 0
        if is_base(force) and fray.errands[f].moves_to != NOBODY:
            release_aircraft(fray, force, dawn)
        if is_base(force) and dawn:
            mend_base(fray, force)
    # Later in the night only long flights come in, and dawn is soon enough to land them.
    if (
        battle.daylight
        or turn == 1
        or (hour_of_day(fray) - light.dusk) % 24 <= battle.rules.flight.sortie_hours
    ):
        for d in range(battle.deck_count):
            work_deck(fray, d)


@rule
def fly_missions(fray: Fray) -> None:
    battle = fray.battle
    for d in range(battle.deck_count):
        if fray.rules.optional.distant_cap:
            follow_wards(fray, battle.decks[d])
        if fray.hangars[d].fighters and can_launch(fray, battle.decks[d]):
            fly_cap(fray, d)
    for f in range(battle.force_count):
        if battle.forces[f].deck_count and battle.forces[f].status == Status.ON_MAP:
            search_from(fray, battle.forces[f])
    for side in range(2):
        appraise(battle, side)
    for f in range(battle.force_count):
        if battle.forces[f].deck_count and battle.forces[f].status == Status.ON_MAP:
            launch_from(fray, battle.forces[f])


@rule
def sail(fray: Fray) -> None:
    battle = fray.battle
    detach_cripples(battle)
    for f in range(battle.force_count):
        if battle.forces[f].crippled and battle.forces[f].status == Status.ON_MAP:
            control_damage(fray, battle.forces[f])
    for side in range(2):
        appraise(battle, side)
        give_orders(fray, side)
    move_forces(fray)


@entry("operations", "games/flat_top")
def play_battles(
    frays: NDArray[Any],
    words: NDArray[np.int64],
    start: NDArray[np.int64],
    seed: int,
    trials: NDArray[np.int64],
    fates: NDArray[np.int8],
    hits: NDArray[np.int8],
    air_lost: NDArray[np.int16],
    facts: NDArray[Any],
    bases: NDArray[np.int64],
) -> None:
    """Play each trial in `frays[0]`, of which `words` is a view, from the position `start`.

    `bases` gets, for each trial and base, its boxes lost and whether it was captured.
    """
    fray: Fray = frays[0]
    battle = fray.battle
    for row in range(len(trials)):
        restore(words, start)
        battle.key = trial_key(seed, trials[row])
        draw_variants(fray)
        for turn in range(1, battle.rules.turns + 1):
            begin_turn(fray, turn)
            if battle.daylight:
                fly_missions(fray)
            fly_waves(fray)
            sail(fray)
            resolve_encounters(fray)
            work_inshore(fray)
            if is_over(fray):
                break
        sum_up(fray)
        record_losses(battle, fates[row], hits[row], air_lost[row])
        facts[row] = fray.facts
        for i in range(bases.shape[1]):
            base = battle.ships[fates.shape[1] + i]
            bases[row, i, 0], bases[row, i, 1] = base.hits, fray.errands[base.force].captured
