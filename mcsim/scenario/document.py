"""The shape of a scenario file. What its ratings and parameters mean is each game's business."""

import re
from typing import Annotated, Any, Literal

import pydantic
from pydantic import BeforeValidator, ConfigDict, Field, field_validator, model_validator
from pydantic_core import PydanticCustomError

from mcsim.core.errors import fold, unknown

FORMAT_VERSION = 1

Basis = Literal["printed", "sourced", "inferred", "assumed"]
State = Literal["absent", "unharmed", "damaged", "crippled", "sunk"]
Scalar = bool | int | float | str
EXITED = "exited"
# Stands in for what a file has misshapen, so that the rest can still be checked.
UNREADABLE = "\0"


class Section(pydantic.BaseModel):
    """Field names may be in any case, and an empty field is the same as none."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return cls._shorthand(given)
        names = [field.alias or name for name, field in cls.model_fields.items()]
        tidy = {fold(key): value for key, value in given.items() if value is not None}
        for key in tidy:
            if key not in names and cls.model_config["extra"] == "forbid":
                context = {"message": unknown("field", key, names), "key": key}
                raise PydanticCustomError("unknown_field", "{message}", context)
        return tidy

    @classmethod
    def _shorthand(cls, given: Any) -> Any:
        return {} if given is None else given


def _folded(word: Any) -> Any:
    return fold(word) if isinstance(word, str) else word


class Provenance(Section):
    """Where values come from. `spread` sets `low` and `high` that far either side of each value."""

    basis: Basis | None = None
    source: str | None = None
    spread: float | None = Field(default=None, ge=0)

    _any_case = field_validator("basis", mode="before")(_folded)


class Cell(Provenance):
    """A value, written bare or with its provenance."""

    value: Scalar
    low: Scalar | None = None
    high: Scalar | None = None

    @classmethod
    def _shorthand(cls, given: Any) -> Any:
        if isinstance(given, list) and all(isinstance(item, str) for item in given):
            return {"value": ", ".join(given)}
        return {} if given is None else {"value": given}


class Ship(Section):
    """A named counter. Further fields are the game's. A bare word is its class."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Cell]

    air: dict[str, Cell] = {}

    @classmethod
    def _shorthand(cls, given: Any) -> Any:
        return {} if given is None else {"class": given}


class Force(Section):
    """Ships that sail together. `counters` adds nameless ones by class. Further fields are the game's."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Cell]

    ships: dict[str, Ship] = {}
    counters: dict[str, Cell] = {}


class Line(Section):
    """What the `vp.<name>` parameters count: ships in given states, air units lost, a fact or a condition."""

    description: str = ""
    ships: tuple[Literal[State, "exited"], ...] = ()
    per: Literal["ship", "hit"] = "ship"
    air: bool = False
    fact: str | None = None
    to: Literal["enemy", "owner", "allies", "japan"] = "enemy"
    rounded: bool = False
    sudden: bool = False

    _any_case = field_validator("per", "to", mode="before")(_folded)

    @model_validator(mode="after")
    def _counts_one_thing(self) -> "Line":
        if bool(self.ships) + self.air + bool(self.fact) != 1:
            raise ValueError("a scoring line has exactly one of ships, air and fact")
        if self.fact and self.to not in ("allies", "japan"):
            raise ValueError("a line that counts a fact needs 'to: allies' or 'to: japan'")
        if self.sudden and not self.fact:
            raise ValueError("a sudden victory needs a fact, such as 'japan_carriers_lost >= 3'")
        return self


class Actual(Section):
    """What really happened: `outcome` by column of the frame, and `fates` by ship."""

    battle: str
    source: str
    calibration: bool
    note: str = ""
    outcome: dict[str, Scalar] = Field(min_length=1)
    fates: dict[str, Annotated[State, BeforeValidator(_folded)]] = {}

    @field_validator("outcome")
    @classmethod
    def _typed(cls, outcome: dict[str, Scalar]) -> dict[str, Scalar]:
        return {fold(column): _plain(value) for column, value in outcome.items()}


def _plain(value: Scalar) -> Scalar:
    """Text as the number, flag or label that it spells."""
    if not isinstance(value, str):
        return value
    if re.fullmatch(r"-?\d{1,15}(\.\d+)?", value):
        return float(value) if "." in value else int(value)
    return {"true": True, "yes": True, "false": False, "no": False}.get(fold(value), fold(value))


class Layer(Section):
    """The sections that set values. A file has them, and so has each option."""

    description: str | None = None
    parameters: dict[str, Cell] = {}
    aircraft: dict[str, dict[str, Cell]] = {}
    classes: dict[str, dict[str, Cell]] = {}
    forces: dict[str, Force] = {}
    declarations: dict[str, Cell] = {}
    forced: dict[str, dict[str, Cell]] = {}


class Option(Layer):
    """A named change. A preset names its side, and may refuse battle. A `historical` one is no what-if.

    Its `label` is added to the scenario's, or takes the place of the phrase that it is `instead_of`.
    """

    label: str | None = None
    instead_of: str | None = None
    preset_for: Literal["allies", "japan"] | None = None
    refuses_battle: bool = False
    historical: bool = False


class Start(Section):
    """The position that play starts from. What each table's fields mean is the game's business."""

    turn: Cell | None = None
    time: Cell | None = None
    ships: dict[str, dict[str, Cell]] = {}
    forces: dict[str, dict[str, Cell]] = {}
    air: dict[str, dict[str, dict[str, Cell]]] = {}
    reports: dict[str, dict[str, Cell]] = {}
    sides: dict[str, dict[str, Cell]] = {}
    memory: str | None = None


class Document(Layer):
    format: int = Field(default=FORMAT_VERSION, ge=1)
    game: str | None = None
    title: str | None = None
    label: str | None = None
    question: str | None = None
    caveat: str | None = None
    extends: tuple[str, ...] = ()
    provenance: dict[str, Provenance] = {}
    spellings: dict[str, str] = {}
    scoring: dict[str, Line] = {}
    options: dict[str, Option] = {}
    history: Actual | None = None
    position: Start | None = None

    @field_validator("extends", mode="before")
    @classmethod
    def _one_or_several(cls, given: Any) -> Any:
        return [given] if isinstance(given, str) else given

    @field_validator("format")
    @classmethod
    def _not_from_the_future(cls, version: int) -> int:
        if version > FORMAT_VERSION:
            raise ValueError(f"format {version} needs a newer mcsim; this one reads up to {FORMAT_VERSION}")
        return version
