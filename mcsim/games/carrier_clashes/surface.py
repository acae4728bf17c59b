"""Forces that meet in a hex: surface actions and submarine attacks."""

from mcsim.core.jit import rule
from mcsim.core.sides import ALLIES, JAPAN
from mcsim.games.carrier_clashes.damage import boxes_from, take_hit
from mcsim.games.carrier_clashes.state import Clash
from mcsim.games.carrier_clashes.tables import attack_hits
from mcsim.games.carrier_clashes.umpire import For, Log
from mcsim.operations.contacts import lookouts_meet
from mcsim.operations.forces import assess_damage, choicest_ships
from mcsim.operations.movement import hex_bit, occupied
from mcsim.operations.settings import Mission
from mcsim.operations.state import Force, Status, is_surface
from mcsim.operations.umpire import d12, note, pair, roll

# Keeps a ship's torpedo dice apart from those of its guns.
_TORPEDO_COUNT = 100


@rule
def land_hit(clash: Clash, firer: int, victim: int, torpedo: bool, key: int, count: int) -> None:
    battle = clash.battle
    force = battle.forces[battle.ships[firer].force]
    strength = clash.rules.surface.torpedo_strength[force.side] if torpedo else clash.ships[firer].guns
    boxes = boxes_from(clash, victim, strength, torpedo, key, count)
    note(battle, Log.TORPEDO_HIT if torpedo else Log.SHELL_HIT, force.side, force.place, firer, victim, boxes)
    take_hit(clash, victim, boxes, key, count)


@rule
def _broadside(clash: Clash, force: Force, enemy: Force, salvo: int) -> None:
    """Each ship fires at any one of the enemy, and in the first round fires its torpedoes too."""
    battle, rules = clash.battle, clash.rules.surface
    gunnery = rules.gunnery_day if battle.daylight else rules.gunnery_night[force.side]
    for i in range(force.count):
        firer = force.ships[i]
        if battle.ships[firer].crippled:
            continue
        key = pair(battle.ships[firer].id, enemy.id)
        victim = enemy.ships[roll(battle, For.PICK, key, salvo, enemy.count) - 1]
        if clash.ships[firer].guns and d12(battle, For.GUNNERY, key, salvo) <= gunnery:
            land_hit(clash, firer, victim, False, key, salvo)
        launches = salvo == 0 and clash.ships[firer].torpedoes
        if launches and d12(battle, For.TORPEDO, key, 0) <= rules.torpedo[force.side]:
            land_hit(clash, firer, victim, True, key, _TORPEDO_COUNT)


@rule
def surface_action(clash: Clash, allied: Force, japanese: Force) -> None:
    battle, rules = clash.battle, clash.rules.surface
    weaker, stronger = (allied, japanese) if allied.makeup.guns < japanese.makeup.guns else (japanese, allied)
    can_run = weaker.knots >= stronger.knots
    if can_run and d12(battle, For.EVADE, pair(allied.id, japanese.id), 0) <= rules.evade:
        return
    note(battle, Log.SURFACE_ACTION, stronger.side, allied.place, stronger.tag, weaker.tag)
    for salvo in range(rules.rounds):
        if allied.count and japanese.count:
            for force, enemy in ((allied, japanese), (japanese, allied)):
                _broadside(clash, force, enemy, salvo)
            for force in (allied, japanese):
                assess_damage(battle, force)


@rule
def submarine_attack(clash: Clash, patrol: Force, target: Force) -> None:
    """Each block may try once a turn. It always reaches a force that is slowed by cripples."""
    battle, rules = clash.battle, clash.rules.submarine
    for i in range(patrol.count):
        index = patrol.ships[i]
        boat = battle.ships[index]
        if clash.fired_turn[index] == battle.turn or boat.crippled or target.count == 0:
            continue
        clash.fired_turn[index] = battle.turn
        if not target.crippled and d12(battle, For.POSITION, boat.id, 0) > rules.position:
            continue
        escorts = d12(battle, For.ESCORTS, boat.id, 0)
        if escorts <= min(target.destroyers, rules.escorts_most):
            note(battle, Log.DEPTH_CHARGES, target.side, target.place, target.tag, index)
            boat.hits += escorts == 1
            continue
        victim = battle.chosen[roll(battle, For.PICK, boat.id, 0, choicest_ships(battle, target)) - 1]
        note(battle, Log.SUBMARINE, patrol.side, target.place, index, victim)
        number = rules.accuracy[patrol.side] + clash.rules.bombing.crippled * battle.ships[victim].crippled
        for count in range(rules.dice):
            if attack_hits(d12(battle, For.TORPEDO, boat.id, count), 0, number):
                land_hit(clash, index, victim, True, boat.id, count)
        assess_damage(battle, target)
    assess_damage(battle, patrol)


@rule
def _encounter(clash: Clash, allied: Force, japanese: Force) -> None:
    if not (is_surface(allied) or is_surface(japanese)) or not lookouts_meet(clash.battle, allied, japanese):
        return
    if allied.mission == Mission.PATROL or japanese.mission == Mission.PATROL:
        patrol, target = (allied, japanese) if allied.mission == Mission.PATROL else (japanese, allied)
        submarine_attack(clash, patrol, target)
    elif is_surface(allied) and is_surface(japanese):
        surface_action(clash, allied, japanese)


@rule
def resolve_encounters(clash: Clash) -> None:
    battle = clash.battle
    allies, japan = battle.sides[ALLIES], battle.sides[JAPAN]
    crowded = occupied(battle, JAPAN)
    for i in range(allies.count):
        allied = battle.forces[allies.forces[i]]
        if allied.status != Status.ON_MAP or not crowded & hex_bit(allied.place):
            continue
        for j in range(japan.count):
            japanese = battle.forces[japan.forces[j]]
            if japanese.place == allied.place and japanese.status == allied.status == Status.ON_MAP:
                _encounter(clash, allied, japanese)
