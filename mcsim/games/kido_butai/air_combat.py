"""Either side's strike on its way in: escorts against CAP, then CAP against bombers."""

from mcsim.core.jit import rule
from mcsim.games.kido_butai.events import Log, note
from mcsim.games.kido_butai.formations import next_flying
from mcsim.games.kido_butai.rolls import For, d6
from mcsim.games.kido_butai.state import ISLAND, NOBODY, Day, Flyer, Result, Strike


@rule
def _fire_at_fighter(day: Day, side: int, firer: Flyer, target: Flyer) -> None:
    pips = d6(day, For.DOGFIGHT, firer.id)
    firer.fired = True
    if pips >= day.rules.dogfight[side]:
        target.result = Result.SHOT_DOWN
    note(day, Log.DOGFIGHT, side, firer.tag, target.tag, pips, target.result)


@rule
def fight_escorts(day: Day) -> None:
    """Each escort ties up one CAP squadron. They fire at once, but low CAP cannot (clarification 7)."""
    strike, pairs = day.strike, 0
    for low in (not day.rules.cap.high_met_first, bool(day.rules.cap.high_met_first)):
        for c in range(strike.cap.count):
            defender = strike.cap.flyers[c]
            if defender.low == low and pairs < strike.escorts.count:
                escort = strike.escorts.flyers[pairs]
                pairs += 1
                defender.engaged = True
                _fire_at_fighter(day, strike.side, escort, defender)
                if low:
                    note(day, Log.NEUTRALISED, 1 - strike.side, defender.tag, 0, 0, 0)
                else:
                    _fire_at_fighter(day, 1 - strike.side, defender, escort)


@rule
def _can_intercept(defender: Flyer, strike: Strike) -> bool:
    return not (defender.low and strike.diving)


@rule
def intercept(day: Day) -> None:
    """The rest of the CAP fire once each, going round the bombers."""
    strike, numbers, start = day.strike, day.rules.interception, 0
    for c in range(strike.cap.count):
        defender, b = strike.cap.flyers[c], next_flying(strike.bombers, start)
        if b != NOBODY and not defender.engaged and _can_intercept(defender, strike):
            bomber, pips = strike.bombers.flyers[b], d6(day, For.INTERCEPT, defender.id)
            if pips >= numbers.kill:
                bomber.result = Result.SHOT_DOWN
            elif pips >= numbers.abort:
                bomber.result = Result.ABORTED
            defender.fired = True
            start = b + 1
            note(day, Log.INTERCEPTION, 1 - strike.side, defender.tag, bomber.tag, pips, bomber.result)


@rule
def is_special(day: Day) -> bool:
    """Against a fleet with no CAP, or by dive bombers against low CAP only (clarification 6c)."""
    strike, special = day.strike, day.rules.special
    for c in range(strike.cap.count):
        defender = strike.cap.flyers[c]
        tied_up = defender.engaged and special.despite_engaged_cap
        if _can_intercept(defender, strike) and not tied_up:
            return False
    return strike.target != ISLAND and bool(special.against[1 - strike.side])
