"""What a game writes in its log, and how that reads."""

from collections.abc import Callable, Sequence
from enum import IntEnum

from mcsim.core.events import Narrator, write
from mcsim.core.jit import inlined, rule
from mcsim.games.war_at_sea.salvo import Salvo, Shot
from mcsim.games.war_at_sea.state import NO_SECTOR, TORPEDOES, Battle

# Logged in place of the damage when an attack leaves its target no hull.
FATAL = 99
_WEAPONS = ("main battery", "secondary battery", "tertiary battery", "torpedoes")


class Log(IntEnum):
    ABSENT = 1
    SET_UP = 2
    STILL_SURPRISED = 3
    SURPRISE_ENDS = 4
    GIVEN_INITIATIVE = 5
    INITIATIVE = 6
    NO_REINFORCEMENT = 7
    RELEASED = 8
    ARRIVE = 9
    MOVE = 10
    SMOKE = 11
    CONCEALED = 12
    CHASES_SALVOES = 13
    RE_ROLL = 14
    ATTACK = 15
    MISS = 16
    FRIENDLY_FIRE = 17
    COLLISION = 18
    MISHAP = 19
    CRIPPLED = 20
    SUNK = 21


TEMPLATES: dict[IntEnum, str] = {
    Log.ABSENT: "{a:ship} rolls {b}, and takes no part.",
    Log.SET_UP: "{a:ship} sets up in {hex}.",
    Log.STILL_SURPRISED: "Surprise holds: a roll of {a}, with {b:vessel} hit.",
    Log.SURPRISE_ENDS: "Surprise ends: a roll of {a}, with {b:vessel} hit.",
    Log.GIVEN_INITIATIVE: "The scenario gives {a:side} the initiative.",
    Log.INITIATIVE: "The initiative goes to {a:side}, {b} against {c}.",
    Log.NO_REINFORCEMENT: "A reinforcement roll of {b}+{c} brings nothing.",
    Log.RELEASED: "A reinforcement roll of {b}+{c} brings {a:ship}.",
    Log.ARRIVE: "{a:ship} enters at {hex}.",
    Log.MOVE: "{a:ship} moves to {hex}.",
    Log.SMOKE: "{a:ship} lays smoke in {hex}.",
    Log.CONCEALED: "{a:ship}, hidden in {hex}, escapes the {c:weapon} of {b:ship}.",
    Log.CHASES_SALVOES: "{a:ship} chases the salvoes of {b:ship}, and escapes.",
    Log.RE_ROLL: "{a:ship}, a Night Fighter, re-rolls a miss on {b:ship}.",
    Log.ATTACK: "{a:ship} {d:harm} {b:ship} ({c:salvo}).",
    Log.MISS: "{a:ship} fails to harm {b:ship} ({c:salvo}).",
    Log.FRIENDLY_FIRE: "Friendly fire: {a:ship} {d:harm} {b:ship} ({c:salvo}).",
    Log.COLLISION: "Bad Luck: {a:ship} collides with {b:ship}. Each takes 1 damage and stops.",
    Log.MISHAP: "Bad Luck: {a:ship} loses two turns.",
    Log.CRIPPLED: "{a:ship} is crippled.",
    Log.SUNK: "{a:ship} goes down in {hex}.",
}


@inlined
def note(battle: Battle, kind: int, side: int, sector: int, a: int, b: int, c: int, d: int) -> None:
    if battle.logging:
        place = 0 if sector == NO_SECTOR else sector + 1
        write(battle.log, kind, battle.sea.turn, side, place, a, b, c, d)


@rule
def pack_salvo(shot: Shot, salvo: Salvo, successes: int) -> int:
    """An attack as one number, a byte to each figure."""
    return shot.weapon | shot.distance << 8 | salvo.dice << 16 | salvo.needs << 24 | successes << 32


def _salvo(packed: int) -> str:
    weapon, distance, dice, needs, successes = packed.to_bytes(5, "little")
    one, many = ("hit", "hits") if weapon == TORPEDOES else ("success", "successes")
    rolled = f"{dice} {'die' if dice == 1 else 'dice'} needing {needs}"
    return f"{_WEAPONS[weapon]}, range {distance}, {rolled}: {successes} {one if successes == 1 else many}"


def _harm(damage: int) -> str:
    return {0: "fails to harm", FATAL: "sinks"}.get(damage, f"does {damage} damage to")


def narrator(ships: Sequence[str], locate: Callable[[int], tuple[str, float, float]]) -> Narrator:
    """`locate` gives a sector's name and where it is drawn."""
    names: dict[str, Callable[[int], str]] = {
        "ship": ships.__getitem__,
        "side": ("the Allies", "Japan").__getitem__,
        "weapon": _WEAPONS.__getitem__,
        "salvo": _salvo,
        "harm": _harm,
    }
    return Narrator(
        TEMPLATES, names, lambda turn: (turn, "" if turn else "set-up"), lambda at: locate(at - 1)
    )
