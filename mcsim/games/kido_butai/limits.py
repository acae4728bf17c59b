"""What the rules let a Japanese squadron or deck do this turn. Doctrine chooses within these."""

from mcsim.core.jit import rule
from mcsim.games.kido_butai.state import NOBODY, Bridge, Deck, Load, Squadron, Stage, Use


@rule
def is_aboard(squadron: Squadron) -> bool:
    return squadron.stage == Stage.READY or squadron.stage == Stage.LANDED


@rule
def is_escorting(squadron: Squadron) -> bool:
    return squadron.load == Load.GUNS and Stage.LAUNCHED <= squadron.stage <= Stage.RETURNING


@rule
def room_on(deck: Deck) -> int:
    """A carrier launches or recovers in a turn, never both."""
    return 0 if deck.use == Use.LAUNCHING else deck.capacity - deck.aboard


@rule
def may_launch(bridge: Bridge, squadron: Squadron) -> bool:
    """Torpedo bombers stay aboard until a fleet has been sighted (clarification 6)."""
    if squadron.stage != Stage.READY or squadron.acted == bridge.turn:
        return False
    if squadron.load == Load.TORPEDOES and bridge.fleet_in_sight == NOBODY:
        return False
    return bridge.decks[squadron.deck].use != Use.RECOVERING


@rule
def due_to_land(bridge: Bridge, squadron: Squadron) -> bool:
    if squadron.stage == Stage.ON_CAP:
        return squadron.land_by == bridge.turn
    return squadron.stage == Stage.RETURNING and squadron.acted != bridge.turn
