"""The sequence of play. Odd turns are day, in several segments; even turns are night, in one."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from mcsim.core.dice import trial_key
from mcsim.core.jit import entry, rule
from mcsim.core.legacy import restore
from mcsim.core.sides import ALLIES, JAPAN
from mcsim.games.carrier_clashes.damage import fight_fires, mend_decks
from mcsim.games.carrier_clashes.invasion import fly_in_garrison, invade, occupy
from mcsim.games.carrier_clashes.outcome import note_firsts, sum_up
from mcsim.games.carrier_clashes.raids import fly_waves
from mcsim.games.carrier_clashes.state import Clash, For
from mcsim.games.carrier_clashes.surface import resolve_encounters
from mcsim.operations.appraisal import appraise
from mcsim.operations.contacts import deliver_reports
from mcsim.operations.decks import fly_cap, recall_aircraft, recover_aircraft, transfer_replacements
from mcsim.operations.losses import detach_cripples, record_losses
from mcsim.operations.movement import move_forces
from mcsim.operations.orders import give_orders
from mcsim.operations.rolls import d12
from mcsim.operations.search import search_by_air
from mcsim.operations.state import NOBODY
from mcsim.operations.strikes import launch_opening_strikes, launch_strikes
from mcsim.operations.turns import bring_arrivals, roll_initiative
from mcsim.operations.weather import change_weather


@rule
def air_operations(clash: Clash, initiative: int) -> None:
    """Both sides search and launch. The initiative's strikes may land before the other side's take off."""
    battle = clash.battle
    if battle.now == 0 and clash.airfield != NOBODY:
        launch_opening_strikes(battle, clash.airfield)
    fly_in_garrison(clash)
    fly_cap(battle)
    for side in (ALLIES, JAPAN):
        appraise(battle, side)
    search_by_air(battle)
    preempts = d12(battle, For.PREEMPT, 0, 0) <= clash.rules.preempt
    for side in (initiative, 1 - initiative):
        launch_strikes(battle, side)
        if preempts or side != initiative:
            fly_waves(clash)
            note_firsts(clash)


@rule
def play_turn(clash: Clash) -> None:
    battle = clash.battle
    dawn = battle.now = (battle.turn - 1) * battle.rules.turn_hours
    battle.daylight = battle.turn % 2 == 1
    change_weather(battle)
    bring_arrivals(battle)
    occupy(clash)
    initiative = roll_initiative(battle) if battle.daylight else ALLIES
    segments = clash.rules.day_segments if battle.daylight else 1
    hours = battle.rules.turn_hours // segments
    for segment in range(segments):
        battle.now = dawn + segment * hours
        deliver_reports(battle)
        if not battle.daylight:
            recall_aircraft(battle)
        recover_aircraft(battle)
        if battle.daylight:
            air_operations(clash, initiative)
        else:
            transfer_replacements(battle)
        fight_fires(clash)
        detach_cripples(battle)
        for side in (ALLIES, JAPAN):
            appraise(battle, side)
            give_orders(battle, side)
        move_forces(battle, hours)
        resolve_encounters(clash)
        invade(clash, hours)
        note_firsts(clash)
    mend_decks(clash)


@entry("operations", "games/carrier_clashes")
def play_battles(
    clashes: NDArray[Any],
    words: NDArray[np.int64],
    start: NDArray[np.int64],
    seed: int,
    trials: NDArray[np.int64],
    fates: NDArray[np.int8],
    hits: NDArray[np.int8],
    air_lost: NDArray[np.int16],
    facts: NDArray[Any],
) -> None:
    """Play each trial in `clashes[0]`, of which `words` is a view, from the position `start`."""
    clash: Clash = clashes[0]
    battle = clash.battle
    for row in range(len(trials)):
        restore(words, start)
        battle.key = trial_key(seed, trials[row])
        for turn in range(1, battle.rules.turns + 1):
            battle.turn = turn
            play_turn(clash)
        sum_up(clash)
        record_losses(battle, fates[row], hits[row], air_lost[row])
        facts[row] = clash.facts
