"""Forces that end their move in one hex: who sees whom, and who fights."""

from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES, JAPAN
from mcsim.games.flat_top.damage import may_bombard
from mcsim.games.flat_top.rolls import For
from mcsim.games.flat_top.state import Fray
from mcsim.games.flat_top.submarines import submarine_attack
from mcsim.games.flat_top.surface import gun_factors, surface_action
from mcsim.operations.contacts import lookouts_meet, sight
from mcsim.operations.movement import hex_bit, occupied
from mcsim.operations.ratings import Mission
from mcsim.operations.rolls import d12, pair
from mcsim.operations.state import Force, Status, is_base, is_surface


@rule
def _comes_to_action(fray: Fray, japanese: Force, allied: Force) -> bool:
    """Off the objective there is no room to miss or avoid each other. A base with guns fights as a ship."""
    battle = fray.battle
    if is_base(allied):
        return may_bombard(fray, allied) and gun_factors(fray, allied, 1) > 0
    if allied.place == battle.rules.objective:
        sight(battle, allied, japanese, False)
        sight(battle, japanese, allied, False)
        return True
    if not lookouts_meet(battle, allied, japanese):
        return False
    weaker, stronger = (allied, japanese) if allied.makeup.guns < japanese.makeup.guns else (japanese, allied)
    can_run = weaker.knots >= stronger.knots
    return not (
        can_run and d12(battle, For.EVADE, pair(allied.id, japanese.id), 0) <= fray.rules.surface.evade
    )


@rule
def _engage(fray: Fray, japanese: Force) -> None:
    """Warships screen the merchant ships in their hex, until they have fought and are outgunned."""
    battle, allies = fray.battle, fray.battle.sides[ALLIES]
    screened = False
    for merchants in (False, True):
        for i in range(0 if screened else allies.count):
            allied = battle.forces[allies.forces[i]]
            if allied.place != japanese.place or allied.status != Status.ON_MAP or japanese.count == 0:
                continue
            if allied.mission == Mission.PATROL or (allied.makeup.merchants > 0) != merchants:
                continue
            errand = fray.errands[allied.index]
            beaten = errand.met_enemy and allied.makeup.guns < japanese.makeup.guns
            shelters = allied.place == battle.rules.objective and fray.errands[japanese.index].met_enemy
            if not (beaten and shelters and not merchants) and _comes_to_action(fray, japanese, allied):
                surface_action(fray, japanese, allied)
                errand.met_enemy = not is_base(allied)
                screened |= not merchants and allied.mission < Mission.RETIRE
    fray.errands[japanese.index].met_enemy = screened


@rule
def resolve_encounters(fray: Fray) -> None:
    battle = fray.battle
    allies, japan = battle.sides[ALLIES], battle.sides[JAPAN]
    crowded = occupied(battle, ALLIES)
    for j in range(japan.count):
        japanese, meets = battle.forces[japan.forces[j]], False
        if japanese.status != Status.ON_MAP or is_base(japanese) or not crowded & hex_bit(japanese.place):
            continue
        for i in range(allies.count):
            allied = battle.forces[allies.forces[i]]
            if allied.place != japanese.place or allied.status != Status.ON_MAP:
                continue
            patrol, target = (allied, japanese) if allied.mission == Mission.PATROL else (japanese, allied)
            if patrol.mission != Mission.PATROL:
                meets = True
            elif is_surface(target) and patrol.count and lookouts_meet(battle, patrol, target):
                submarine_attack(fray, patrol, target)
        if meets:
            _engage(fray, japanese)
