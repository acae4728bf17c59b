"""Surface actions (rule 11.1). The range closes by one each round, and each roll is at one ship."""

from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES
from mcsim.games.flat_top.damage import critical_boxes, mark_boxes, settle, state_modifier, torpedo_boxes
from mcsim.games.flat_top.doctrine import breaks_off, worth_shooting
from mcsim.games.flat_top.hit_table import next_roll, torpedo_row
from mcsim.games.flat_top.settings import Row
from mcsim.games.flat_top.state import Fray
from mcsim.games.flat_top.umpire import For, Log, fire, tag
from mcsim.operations.contacts import learn_of
from mcsim.operations.state import Force, Sky, is_base
from mcsim.operations.umpire import note, pair, roll


@rule
def gun_factors(fray: Fray, force: Force, apart: int) -> int:
    """The guns in range. A crippled ship has half of hers, and a base none once its boxes are gone."""
    total = 0
    for i in range(force.count):
        ship, rating = fray.battle.ships[force.ships[i]], fray.ships[force.ships[i]]
        silenced = is_base(force) and ship.hits >= fray.battle.ratings[ship.index].hull
        if rating.gun_range >= apart and not silenced:
            total += rating.guns // 2 if ship.crippled else rating.guns
    return total


@rule
def _launch_torpedoes(fray: Fray, force: Force) -> int:
    total = 0
    for i in range(force.count):
        hull = fray.hulls[force.ships[i]]
        loaded = hull.salvos < fray.rules.surface.torpedo_salvos[force.side]
        if loaded and not fray.battle.ships[force.ships[i]].crippled:
            hull.salvos += 1
            total += fray.ships[force.ships[i]].torpedoes
    return total


@rule
def _pick_target(fray: Fray, enemy: Force, volley_id: int) -> int:
    """The best of three ships drawn at random."""
    battle = fray.battle
    best, most = 0, -1
    for count in range(3):
        index = enemy.ships[roll(battle, For.PICK, volley_id, count, enemy.count) - 1]
        merit = worth_shooting(battle.ships[index], battle.ratings[index].hull)
        if merit > most:
            best, most = index, merit
    return best


@rule
def _salvo(fray: Fray, force: Force, enemy: Force, row: int, strength: int, apart: int, key: int) -> None:
    battle, rules, guns = fray.battle, fray.rules, row == Row.GUNNERY
    modifier = rules.modifier.storm * (enemy.sky == Sky.STORM)
    modifier += rules.modifier.us_night_gunfire * (guns and force.side == ALLIES and not battle.daylight)
    used = next_roll(fray.table, row, strength)[1]
    while used:
        volley_id = key + strength
        index = _pick_target(fray, enemy, volley_id)
        hits, criticals = fire(fray, row, used, modifier + state_modifier(fray, index), volley_id)
        if guns:
            boxes = hits + critical_boxes(fray, rules.critical.gun, criticals, volley_id)
        else:
            boxes = torpedo_boxes(fray, hits, criticals, volley_id)
        if boxes:
            event = Log.GUNFIRE if guns else Log.TORPEDOES
            note(battle, event, force.side, force.place, force.tag, index, apart, boxes)
            mark_boxes(fray, index, boxes, volley_id)
        strength -= used
        used = next_roll(fray.table, row, strength)[1]


@rule
def _broadside(fray: Fray, force: Force, enemy: Force, apart: int, count: int) -> None:
    """Torpedoes are fired once, as soon as they are in range, but not in a storm."""
    key, reach = pair(force.id, enemy.id), fray.rules.surface.torpedo_range[force.side]
    guns = gun_factors(fray, force, apart)
    _salvo(fray, force, enemy, Row.GUNNERY.value, guns, apart, tag(fray, For.GUNNERY, key, count))
    opening = fray.rules.surface.day_range if fray.battle.daylight else fray.rules.surface.night_range
    if count == max(opening - reach, 0) and force.sky != Sky.STORM and not is_base(enemy):
        torpedoes = _launch_torpedoes(fray, force)
        _salvo(fray, force, enemy, torpedo_row(force.side), torpedoes, apart, tag(fray, For.TORPEDO, key, 0))


@rule
def surface_action(fray: Fray, japanese: Force, allied: Force) -> None:
    """Fire is simultaneous, except where Japanese hits at night take effect before the reply."""
    battle, rules = fray.battle, fray.rules.surface
    light = int(battle.daylight)
    note(battle, Log.SURFACE_ACTION, japanese.side, allied.place, japanese.tag, allied.tag, light)
    fray.facts.night_action |= not battle.daylight and not is_base(allied)
    opening = rules.day_range if battle.daylight else rules.night_range
    for count in range(opening + rules.close_rounds - 1):
        apart = max(opening - count, 1)
        if allied.count == 0 or japanese.count == 0:
            break
        _broadside(fray, japanese, allied, apart, count)
        if rules.japan_fires_first and not battle.daylight:
            settle(fray, allied)
        _broadside(fray, allied, japanese, apart, count)
        settle(fray, allied)
        settle(fray, japanese)
        runs = breaks_off(japanese, fray.tasks[japanese.index], allied.knots, allied.makeup.guns)
        if runs or breaks_off(allied, fray.tasks[allied.index], japanese.knots, japanese.makeup.guns):
            break
    for force in (allied, japanese):
        if not is_base(force):
            learn_of(battle, force, battle.now)
