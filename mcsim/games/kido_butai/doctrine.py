"""Nagumo's choices. Each is made from the `Bridge` and the rules alone, and changes nothing."""

from mcsim.core.jit import rule
from mcsim.games.kido_butai.limits import due_to_land, is_aboard, is_escorting, may_launch, room_on
from mcsim.games.kido_butai.settings import Rules
from mcsim.games.kido_butai.state import NOBODY, Bridge, Load, Stage, Use

# From its launch, a strike attacks two turns later and lands on the third.
TURNS_TO_ATTACK = 2


@rule
def spare_torpedoes(bridge: Bridge, rules: Rules) -> int:
    """How many more squadrons carry torpedoes than should. With one kind of target left, all arm for it."""
    doctrine, bombers, armed = rules.doctrine.japan, 0, 0
    share = doctrine.reserve if bridge.fleet_in_sight == NOBODY else doctrine.fleet_share
    if not (bridge.island_stands and bridge.enemy_carriers):
        share = 0.0 if bridge.island_stands else 1.0
    for s in range(bridge.squadron_count):
        squadron = bridge.squadrons[s]
        if squadron.stage != Stage.LOST:
            bombers += squadron.load != Load.GUNS
            armed += squadron.load == Load.TORPEDOES
    return armed - int(share * bombers + 0.5)


@rule
def _spare_room(bridge: Bridge) -> int:
    room = 0
    for d in range(bridge.deck_count):
        room += room_on(bridge.decks[d])
    for s in range(bridge.squadron_count):
        room -= due_to_land(bridge, bridge.squadrons[s])
    return room


@rule
def next_for_cap(bridge: Bridge, rules: Rules) -> int:
    """A Zero squadron to send up, if the high CAP is short. It leaves the deck least needed for landings."""
    doctrine, fighters, high, choice, least_room = rules.doctrine.japan, 0, 0, NOBODY, NOBODY
    if bridge.turn < doctrine.cap_from_turn or not bridge.enemy_bombers:
        return NOBODY
    for s in range(bridge.squadron_count):
        squadron = bridge.squadrons[s]
        if squadron.load != Load.GUNS or squadron.stage == Stage.LOST or is_escorting(squadron):
            continue
        fighters += 1
        high += squadron.stage == Stage.ON_CAP and squadron.low_until < bridge.turn < squadron.land_by
        if may_launch(bridge, squadron) and room_on(bridge.decks[squadron.deck]) < least_room:
            choice, least_room = s, room_on(bridge.decks[squadron.deck])
    # More than the Zeros can keep up now would leave an empty sky later.
    cycle = rules.cap.endurance + 1 + rules.decks.ready_fighters
    sustained = (fighters * rules.cap.endurance + cycle - 1) // cycle
    if choice == NOBODY or high >= min(doctrine.cap, sustained):
        return NOBODY
    blocks_landings = least_room > max(_spare_room(bridge), 0)
    return NOBODY if blocks_landings and not (high == 0 and doctrine.cap_at_any_cost) else choice


@rule
def deck_to_land_on(bridge: Bridge) -> int:
    """One that is recovering already, or else the one that holds up the fewest launches."""
    choice, least_cost = NOBODY, NOBODY
    for d in range(bridge.deck_count):
        if room_on(bridge.decks[d]) == 0:
            continue
        if bridge.decks[d].use == Use.RECOVERING:
            return d
        cost = 0
        for s in range(bridge.squadron_count):
            cost += bridge.squadrons[s].deck == d and may_launch(bridge, bridge.squadrons[s])
        if cost < least_cost:
            choice, least_cost = d, cost
    return choice


@rule
def bomber_to_jettison(bridge: Bridge, rules: Rules) -> int:
    """A bomber to destroy so that a Zero squadron can land, as the clarifications allow."""
    if rules.doctrine.japan.cap_at_any_cost and rules.doctrine.japan.cap and bridge.enemy_bombers:
        for s in range(bridge.squadron_count):
            squadron = bridge.squadrons[s]
            bomber = squadron.load != Load.GUNS and is_aboard(squadron)
            if bomber and bridge.decks[squadron.deck].use != Use.LAUNCHING:
                return s
    return NOBODY


@rule
def strike_now(bridge: Bridge, rules: Rules, load: Load) -> bool:
    """Whether to launch the bombers that are ready with this load, or wait for more."""
    doctrine, ready, armed = rules.doctrine.japan, 0, 0
    last_chance = rules.turns - TURNS_TO_ATTACK - (0 if doctrine.dusk_strikes else 1)
    if bridge.turn > last_chance or (load == Load.BOMBS and not bridge.island_stands):
        return False
    for s in range(bridge.squadron_count):
        squadron = bridge.squadrons[s]
        if squadron.load == load and squadron.stage != Stage.LOST:
            armed += 1
            ready += may_launch(bridge, squadron)
    return ready > 0 and (ready >= min(doctrine.least_strike, armed) or bridge.turn == last_chance)


@rule
def next_escort(bridge: Bridge, rules: Rules) -> int:
    away, choice = 0, NOBODY
    for s in range(bridge.squadron_count):
        squadron = bridge.squadrons[s]
        away += is_escorting(squadron)
        if squadron.load == Load.GUNS and may_launch(bridge, squadron):
            choice = s
    return choice if away < rules.doctrine.japan.escorts else NOBODY
