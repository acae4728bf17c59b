"""The state of a battle: one record of fixed capacity."""

from collections.abc import MutableSequence, Sequence
from enum import IntEnum
from typing import Annotated

import numpy as np

from mcsim.core.events import log_words
from mcsim.core.records import Record
from mcsim.operations.ratings import Briefing, Mission, PlaneRating, Role, ShipRating, ShipRules, ShipType
from mcsim.operations.settings import Rules

MAX_SHIPS = 160
MAX_AIR = 320
MAX_DECKS = 32
MAX_FORCES = 56
FORCES_PER_SIDE = MAX_FORCES // 2
SHIPS_PER_FORCE = 48
AIR_PER_DECK = 64
MAX_RENDEZVOUS = 8
MAX_STARTS = 4096
MAX_EVENTS = 30_000
# "None" lies past the end of every array, so using it as an index fails. -1 would wrap.
NOBODY = 9999
NEVER = -9999


class Sky(IntEnum):
    CLEAR = 0
    CLOUD = 1
    STORM = 2


class Duty(IntEnum):
    READY = 0
    REARMING = 1
    CAP = 2
    SEARCH = 3
    STRIKE = 4
    LOST = 5


class Status(IntEnum):
    DUE = 0
    ON_MAP = 1
    GONE = 2


class Ship(Record):
    id: int
    type: ShipType
    force: int
    deck: int
    hits: int
    cripple_at: int
    fires: int
    crippled: bool
    sunk: bool
    cargo: int
    scout_reach: int
    rating: ShipRating
    rules: ShipRules


class AirUnit(Record):
    id: int
    group: int
    origin: int
    deck: int
    duty: Duty
    until: int
    reach: int
    light: bool
    stretched: bool
    turned_back: bool
    plane: PlaneRating


class Deck(Record):
    """A carrier, tender or airfield. `units` includes those in the air that will come back to it."""

    ship: int
    damage: int
    closed: bool
    launched_at: int
    complement: int
    establishment: Annotated[MutableSequence[int], len(Role)]
    count: int
    units: Annotated[MutableSequence[int], AIR_PER_DECK]


class Makeup(Record):
    """A force as an observer would tell it. `decks` counts 2 a fleet carrier and 1 a light one."""

    decks: int
    guns: int
    merchants: int
    transports: int
    cripples: int


class Report(Record):
    hour: int
    place: int
    airfield: bool
    seen: Makeup


class Contact(Record):
    """All that a side knows of one enemy force. A report whose hour is NEVER is no report."""

    latest: Report
    delayed: Report
    due: int
    looked_at: int


class Force(Record):
    id: int
    index: int
    tag: int
    side: int
    status: Status
    mission: Mission
    place: int
    sky: Sky
    station: int
    goal: int
    keep: int
    hurry: bool
    leader: int
    way: int
    fuel: int
    tanks: int
    refuelling: bool
    hours_fuelling: int
    knots: int
    scouts: int
    scout_reach: int
    radar: bool
    destroyers: int
    crippled: int
    makeup: Makeup
    first_start: int
    starts: int
    briefing: Briefing
    deck_count: int
    decks: Annotated[MutableSequence[int], MAX_DECKS]
    count: int
    ships: Annotated[MutableSequence[int], SHIPS_PER_FORCE]


class Side(Record):
    """One side's forces, and what its commander knows and intends."""

    first_decks: int
    withdrawing: bool
    contested: bool
    pressed: bool
    landing_over: bool
    repulsed: bool
    holds_objective: bool
    strike_airfield: bool
    carriers_unmet: bool
    carriers_about: bool
    carriers_seen_at: int
    last_report: int
    threat: int
    alarm_turn: int
    first_sighting: int
    carriers_sighted: bool
    has_struck: bool
    entry_turn: int
    barred_from: int
    rendezvous_count: int
    rendezvous: Annotated[MutableSequence[int], MAX_RENDEZVOUS]
    count: int
    forces: Annotated[MutableSequence[int], FORCES_PER_SIDE]
    contacts: Annotated[Sequence[Contact], MAX_FORCES]


class Wave(Record):
    """Air units that reach their target together, the bombers listed first."""

    id: int
    origin: int
    target: int
    place: int
    armed_search: bool
    count: int
    units: Annotated[MutableSequence[int], MAX_AIR]


class Battle(Record):
    key: np.uint64
    turn: int
    now: int
    daylight: bool
    ship_count: int
    air_count: int
    deck_count: int
    force_count: int
    wave_count: int
    fronts: Annotated[MutableSequence[int], 16]
    sides: Annotated[Sequence[Side], 2]
    decks: Annotated[Sequence[Deck], MAX_DECKS]
    forces: Annotated[Sequence[Force], MAX_FORCES]
    ships: Annotated[Sequence[Ship], MAX_SHIPS]
    air: Annotated[Sequence[AirUnit], MAX_AIR]
    # From here on nothing carries from one battle to the next, so it is not reset.
    rules: Rules
    objective: int
    anchorage: int
    last_landing: int
    logging: bool
    starts: Annotated[MutableSequence[int], MAX_STARTS]
    chosen: Annotated[MutableSequence[int], MAX_AIR]
    waves: Annotated[MutableSequence[Wave], MAX_AIR]
    log: Annotated[MutableSequence[int], log_words(MAX_EVENTS)]
