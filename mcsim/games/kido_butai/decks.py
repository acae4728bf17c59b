"""Launching, recovering and readying. A squadron takes one action a turn."""

from mcsim.core.jit import rule
from mcsim.core.sides import JAPAN
from mcsim.games.kido_butai import doctrine
from mcsim.games.kido_butai.limits import due_to_land, is_aboard, may_launch
from mcsim.games.kido_butai.state import ISLAND, NOBODY, Day, Load, Stage, Use
from mcsim.games.kido_butai.umpire import For, Log, d6, note


@rule
def _take_off(day: Day, s: int, stage: Stage) -> None:
    squadron = day.bridge.squadrons[s]
    deck = day.bridge.decks[squadron.deck]
    deck.use, deck.aboard = Use.LAUNCHING, deck.aboard - 1
    squadron.stage, squadron.acted = stage, day.bridge.turn


@rule
def launch_cap(day: Day) -> None:
    bridge = day.bridge
    for _ in range(day.rules.doctrine.japan.cap_launches):
        s = doctrine.next_for_cap(bridge, day.rules)
        if s == NOBODY:
            return
        squadron = bridge.squadrons[s]
        _take_off(day, s, Stage.ON_CAP)
        squadron.land_by, squadron.low_until = bridge.turn + day.rules.cap.endurance, 0
        note(day, Log.CAP_LAUNCH, JAPAN, squadron.deck, s, squadron.land_by)


@rule
def _send(day: Day, s: int, target: int) -> None:
    squadron = day.bridge.squadrons[s]
    _take_off(day, s, Stage.LAUNCHED)
    squadron.target = target
    note(day, Log.LAUNCH, JAPAN, squadron.deck, s, squadron.load)


@rule
def launch_strike(day: Day, load: Load) -> None:
    """Bombs are for the island, and torpedoes for a fleet."""
    bridge = day.bridge
    if not doctrine.strike_now(bridge, day.rules, load):
        return
    target = ISLAND if load == Load.BOMBS else bridge.fleet_in_sight
    for s in range(bridge.squadron_count):
        if bridge.squadrons[s].load == load and may_launch(bridge, bridge.squadrons[s]):
            _send(day, s, target)
    escort = doctrine.next_escort(bridge, day.rules)
    while escort != NOBODY:
        _send(day, escort, target)
        escort = doctrine.next_escort(bridge, day.rules)


@rule
def _make_room(day: Day) -> int:
    s = doctrine.bomber_to_jettison(day.bridge, day.rules)
    if s == NOBODY:
        return NOBODY
    bomber = day.bridge.squadrons[s]
    bomber.stage = Stage.LOST
    day.bridge.decks[bomber.deck].aboard -= 1
    day.facts.japan_air_ditched += 1
    note(day, Log.JETTISON, JAPAN, bomber.deck, s)
    return bomber.deck


@rule
def _land(day: Day, s: int) -> None:
    bridge, squadron = day.bridge, day.bridge.squadrons[s]
    fighter, last_chance = squadron.load == Load.GUNS, squadron.land_by == bridge.turn
    d = doctrine.deck_to_land_on(bridge)
    if d == NOBODY and fighter and last_chance:
        d = _make_room(day)
    if d != NOBODY:
        bridge.decks[d].use = Use.RECOVERING
        bridge.decks[d].aboard += 1
        squadron.stage = Stage.READY if fighter and not day.rules.decks.ready_fighters else Stage.LANDED
        squadron.deck, squadron.acted = d, bridge.turn
        note(day, Log.RECOVER, JAPAN, d, s)
    elif last_chance:
        squadron.stage = Stage.LOST
        day.facts.japan_air_ditched += 1
        note(day, Log.DITCH, JAPAN, s)


@rule
def recover(day: Day) -> None:
    """Those that cannot wait land first, and Zeros before bombers. Any carrier with room will do."""
    bridge = day.bridge
    for urgent, fighters in ((True, True), (True, False), (False, True), (False, False)):
        for s in range(bridge.squadron_count):
            squadron = bridge.squadrons[s]
            called = (squadron.land_by == bridge.turn) == urgent and (squadron.load == Load.GUNS) == fighters
            if called and due_to_land(bridge, squadron):
                _land(day, s)


@rule
def ready_squadrons(day: Day) -> None:
    """Armament is chosen on readying. A bomber that is ready already spends its turn to change."""
    bridge, spare = day.bridge, doctrine.spare_torpedoes(day.bridge, day.rules)
    for stage in (Stage.LANDED, Stage.READY):
        for s in range(bridge.squadron_count):
            squadron = bridge.squadrons[s]
            if squadron.stage != stage or squadron.acted == bridge.turn:
                continue
            if squadron.load == Load.BOMBS and spare < 0:
                squadron.load, spare = Load.TORPEDOES, spare + 1
            elif squadron.load == Load.TORPEDOES and spare > 0:
                squadron.load, spare = Load.BOMBS, spare - 1
            elif stage == Stage.READY:
                continue
            squadron.stage, squadron.acted = Stage.READY, bridge.turn
            note(day, Log.READY, JAPAN, s, squadron.load)


@rule
def arm_at_dawn(day: Day) -> None:
    """The player sets each bomber up as they like. They come to this with bombs."""
    spare = doctrine.spare_torpedoes(day.bridge, day.rules)
    for s in range(day.bridge.squadron_count):
        squadron = day.bridge.squadrons[s]
        if squadron.load == Load.BOMBS:
            if spare < 0:
                squadron.load, spare = Load.TORPEDOES, spare + 1
            note(day, Log.SET_UP, JAPAN, s, squadron.load)


@rule
def land_at_night(day: Day) -> None:
    """Each Japanese squadron still in the air after the last turn rolls (clarification 8)."""
    for s in range(day.bridge.squadron_count):
        squadron = day.bridge.squadrons[s]
        if squadron.stage != Stage.LOST and not is_aboard(squadron):
            pips = d6(day, For.NIGHT_LANDING, squadron.id)
            wrecked = 1 if pips >= day.rules.decks.night_loss else 0
            squadron.stage = Stage.LOST if wrecked else Stage.LANDED
            day.facts.japan_air_lost_at_night += wrecked
            note(day, Log.NIGHT_LANDING, JAPAN, s, pips, wrecked)
