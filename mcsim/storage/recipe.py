"""All that decides a run's battles, in a form that outlives the rules that it was played under."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property, lru_cache
from sys import intern
from typing import Any

from mcsim.core.errors import MAX_SEED, McsimError, whole_number
from mcsim.engine.game import Game, Packed
from mcsim.library import GAMES, cited, game_named
from mcsim.scenario.definition import Definition
from mcsim.scenario.document import Actual, Cell, Line
from mcsim.scenario.layers import Entry
from mcsim.scenario.memory import Memory
from mcsim.scenario.model import Scenario, definition_of
from mcsim.scenario.own_files import OwnFiles
from mcsim.scenario.parameters import Parameter
from mcsim.scenario.roster import AirGroup, Counter
from mcsim.scenario.schema import Schema
from mcsim.storage.caveats import ALTERED, OWN, caveat_for, caveat_once_changed
from mcsim.storage.releases import FIRST_RELEASE, LAST_PLAYED_BY, __version__

_PARAMETER = ("value", "basis", "low", "high", "source", "description")


@lru_cache(maxsize=1 << 14, typed=True)
def _shared(kind: Any, **fields: Any) -> Any:
    """The thousand runs of a saved batch have nearly all their values and ships in common."""
    return kind(**fields)


def _unchecked(_: Definition) -> None:
    """The check of a saved scenario, which is only scored. Unlike a lambda, it pickles."""


def _saved_line(line: Line) -> dict[str, Any]:
    """One that is no sudden victory is written as in older manifests, so that their runs still resume."""
    return line.model_dump(exclude=None if line.sudden else {"sudden"})


@dataclass(frozen=True)
class Recipe:
    """One read from disk is not `checked`: it has a bare schema, enough to score with but not to play."""

    definition: Definition
    seed: int
    rules_version: int
    provenance: str
    length: tuple[str, ...]
    checked: bool = True
    played_by: str = __version__

    @classmethod
    def of(cls, scenario: Scenario, seed: int) -> "Recipe":
        game, seed = game_named(scenario.game), whole_number("seed", seed, 0, MAX_SEED)
        definition = definition_of(scenario)
        return cls(definition, seed, game.rules_version, caveat_for(definition), game.length)

    @property
    def name(self) -> str:
        return Scenario(self.definition).name

    @property
    def other_rules(self) -> str:
        """How the rules that it was played under differ from today's, or nothing if they do not."""
        name = self.definition.schema.game
        game = game_named(name) if name in GAMES else None
        if game is None or game.rules_version == self.rules_version:
            return ""
        then = f"version {self.rules_version} of the {game.title} rules"
        return f"{then}, and this mcsim has version {game.rules_version}"

    @property
    def is_playable(self) -> bool:
        return self.definition.schema.game in GAMES and not self.other_rules

    @property
    def release(self) -> str:
        """An mcsim that plays its rules."""
        rules = self.definition.schema.game, self.rules_version
        return f"mcsim {LAST_PLAYED_BY.get(rules, self.played_by)}"

    @property
    def rules_note(self) -> str:
        rules = self.other_rules
        return rules and f"Saved battles were played under {rules}. Replaying them needs {self.release}."

    @property
    def caveat(self) -> str:
        """What goes under every table of its results."""
        return f"{self.provenance} {self.rules_note}".strip()

    def rescored(self, definition: Definition) -> "Recipe":
        """The same battles, scored as `definition` scores them."""
        if self.is_playable:
            provenance = caveat_for(definition)
        else:
            provenance = caveat_once_changed(self.provenance, self.definition, definition)
        return replace(self, definition=definition, provenance=provenance)

    def playable(self) -> tuple[Game, Definition]:
        """Today's game and the scenario validated for it, if they would give the same battles."""
        if self.other_rules:
            raise McsimError(
                f"{self.name} was played under {self.other_rules}, so the same dice would give another "
                f"battle. The results still open and re-score. To play by their rules, use {self.release}. "
                "To play by today's, run the scenario again."
            )
        return game_named(self.definition.schema.game), self.definition if self.checked else self._validated

    def packed(self) -> Packed:
        return Packed(*self.playable())

    @cached_property
    def _validated(self) -> Definition:
        return self.checked_by(game_named(self.definition.schema.game))

    def checked_by(self, game: Game, beneath: Sequence[Entry] = ()) -> Definition:
        """The saved scenario as a game reads it, over any values that it may lack."""
        entries = list(beneath)
        for name, one in self.definition.values.items():
            cell = Cell.model_construct(**{key: getattr(one, key) for key in _PARAMETER[:-1]})
            entries.append(Entry(name, cell, declares=True))
        return replace(self.definition, schema=game.schema, values={}).changed(entries)

    def to_json(self) -> dict[str, Any]:
        definition = self.definition
        values = definition.values
        scenario = {
            "name": definition.name,
            "edits": definition.edits,
            "title": definition.title,
            "description": definition.description,
            "game": definition.schema.game,
            "caveat": self.provenance,
            "length": self.length,
            "ship_types": definition.schema.ship_types,
            "spellings": dict(definition.spellings),
            "roster": [asdict(ship) for ship in definition.roster],
            "air_groups": [asdict(group) for group in definition.groups],
            "scoring": {name: _saved_line(line) for name, line in definition.scoring.items()},
            "parameters": {name: {key: getattr(values[name], key) for key in _PARAMETER} for name in values},
        }
        if definition.history:
            scenario["history"] = definition.history.model_dump()
        if definition.caveat:
            scenario["own_caveat"] = definition.caveat
        if definition.memory:
            scenario["memory"] = definition.memory.text
        if definition.historical_options:
            scenario["historical_options"] = definition.historical_options
        said = {"label": definition.label, "question": definition.question}
        said_too = {"own_files": definition.own_files, "set_by_presets": definition.set_by_presets}
        scenario |= {key: value for key, value in (said | said_too).items() if value}
        versions = {"rules_version": self.rules_version, "mcsim_version": self.played_by}
        return {"seed": self.seed, **versions, "scenario": scenario}

    @classmethod
    def from_json(cls, content: dict[str, Any]) -> "Recipe":
        saved = content["scenario"]
        definition = Definition(
            name=saved["name"],
            title=saved["title"],
            description=saved["description"],
            schema=Schema(saved["game"], (), {}, tuple(saved["ship_types"]), check=_unchecked),
            values={intern(name): _shared(Parameter, **one) for name, one in saved["parameters"].items()},
            scoring={name: Line.model_validate(line) for name, line in saved["scoring"].items()},
            options={},
            spellings=saved["spellings"],
            cited=cited,
            roster=tuple(_shared(Counter, **ship) for ship in saved["roster"]),
            groups=tuple(AirGroup(**group) for group in saved["air_groups"]),
            edits=tuple(saved["edits"]),
            history=Actual.model_validate(saved["history"]) if "history" in saved else None,
            historical_options=tuple(saved.get("historical_options", ())),
            caveat=saved.get("own_caveat", ""),
            memory=Memory.read(saved["memory"]) if "memory" in saved else None,
            label=str(saved.get("label", "")),
            question=str(saved.get("question", "")),
            own_files=OwnFiles(*saved["own_files"]) if "own_files" in saved else None,
            saved_presets=tuple(saved.get("set_by_presets", ())),
        )
        seed, length = whole_number("seed", content["seed"], 0, MAX_SEED), tuple(saved["length"])
        rules, release = content["rules_version"], str(content.get("mcsim_version", FIRST_RELEASE))
        return cls(definition, seed, rules, saved["caveat"], length, checked=False, played_by=release)


def games_by_caveat(recipes: Iterable[Recipe]) -> dict[str, str]:
    """Where some of a game's scenarios are not as shipped, the claim that they are is left out."""
    recipes = list(recipes)
    games = {recipe.provenance: recipe.definition.schema.game for recipe in recipes}
    weaker = {caveat: game for caveat, game in games.items() if caveat.startswith((OWN, ALTERED))}
    kept = {caveat: game for caveat, game in games.items() if caveat in weaker or game not in weaker.values()}
    return kept | {
        recipe.rules_note: recipe.definition.schema.game for recipe in recipes if recipe.other_rules
    }


def caveats_of(recipes: Iterable[Recipe]) -> list[str]:
    return list(games_by_caveat(recipes))
