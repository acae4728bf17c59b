"""The registry of games, the shipped scenarios, and `load`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib import import_module
from os import PathLike, fspath
from os.path import isdir, isfile
from pathlib import Path

import pandas as pd

from mcsim.core.errors import McsimError, find, fold, unknown
from mcsim.core.faults import Faults
from mcsim.engine.game import Game
from mcsim.engine.position import Library, Position
from mcsim.engine.staging import with_edits
from mcsim.outcomes.lines import with_facts_checked
from mcsim.scenario.arguments import several
from mcsim.scenario.definition import Definition
from mcsim.scenario.document import Cell
from mcsim.scenario.doubts import warn_of_file
from mcsim.scenario.files import at_home, is_stray
from mcsim.scenario.layers import Draft, read_draft, shipped_entries
from mcsim.scenario.model import Scenario, definition_of
from mcsim.scenario.reading import Origin

GAMES = {
    "carrier-clashes": "mcsim.games.carrier_clashes",
    "flat-top": "mcsim.games.flat_top",
    "kido-butai": "mcsim.games.kido_butai",
    "war-at-sea": "mcsim.games.war_at_sea",
}

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it alongside.
DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent / "scenarios"

ScenarioLike = Scenario | str | PathLike[str]
Scenarios = ScenarioLike | Iterable[ScenarioLike] | Mapping[str, ScenarioLike]
# Unlike the methods of Path, they say no to a name that is too long or forbidden, rather than fail.
_is_file, _is_folder = isfile, isdir


def game_named(name: str) -> Game:
    return import_module(GAMES[find("game", name, GAMES)]).GAME


@cache
def _files() -> dict[str, Path]:
    """Every shipped file by name. Those that start with an underscore are parts, not scenarios."""
    paths = sorted(DATA.glob("*/*.yaml"), key=lambda path: (path.parent.name, path.stem))
    own = (path for path in paths if not (is_stray(path) or is_stray(path.parent)))
    return {f"{path.parent.name}/{path.stem}": path for path in own}


def shipped_names() -> list[str]:
    return [name for name in _files() if "/_" not in name]


@cache
def _words(path: Path) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", path.read_text("utf-8")))


@lru_cache(maxsize=1 << 10)
def cited(source: str) -> dict[str, list[Cell]]:
    """The shipped values that give this source, by folded name. Only files with its words are parsed."""
    found, words = defaultdict(list), set(re.findall(r"\w+", source))
    for path in (path for path in _files().values() if words <= _words(path)):
        for entry in shipped_entries(path):
            if entry.cell.source == source:
                found[fold(entry.name)].append(entry.cell)
    return dict(found)


@lru_cache(maxsize=1 << 12)
def _key(name: str) -> str:
    return re.sub(r"[()\s]", "", fold(name))


def _shipped(name: str) -> str | None:
    return next((known for known in _files() if _key(known) == _key(name)), None)


def _locate(name: str, folder: Path) -> Path:
    """A shipped name, or a path from `folder`."""
    if shipped := _shipped(name):
        return _files()[shipped]
    for spelling in (name, name.replace("\\", "/"), f"{name}.yaml"):
        if _is_file(path := folder / at_home(spelling)):
            return path
    if name.lower().endswith((".yaml", ".yml")):
        raise McsimError(f"there is no file {folder / name}.")
    if members := _family(name):
        raise McsimError(f"{name!r} is a family of scenarios. Name one, such as {members[0]!r}.")
    if _is_folder(folder / at_home(name)):
        raise McsimError(
            f"{name} is a folder, not a scenario. Saved results are opened by mcsim.read_results, and by the "
            "commands show, report, replay, position, chances, timeline, events, explain, history, points, "
            "rescore and balance."
        )
    families = dict.fromkeys(known.partition("/")[0] for known in shipped_names() if "/" not in name)
    raise McsimError(unknown("scenario", name, [*families, *shipped_names()]))


def rules_of(game: str) -> Draft:
    """The base rules and ratings that lie under every scenario of a game."""
    return read_draft(DATA / game / "_rules.yaml", DATA, _locate, Faults())


def _draft(path: Path, faults: Faults) -> tuple[Draft, Game]:
    draft = read_draft(path, DATA, _locate, faults)
    if not draft.game:
        raise Origin(str(path), 1).error("game", "name a game, or a scenario that this one extends.")
    name, origin = draft.game
    with origin.blamed("game"):
        game = game_named(name)
    return rules_of(game.schema.game).under(draft), game


def _base_of(definition: Definition) -> Definition:
    """The shipped scenario that a position comes from, or else its game's bare rules, which have no name."""
    source = (definition.memory.source if definition.memory else definition.name).partition("+")[0]
    if _shipped(source):
        return definition_of(load(source))
    return Definition.from_draft("", rules_of(definition.schema.game), definition.schema, cited, Faults())


def scenario_from(definition: Definition) -> Scenario:
    """A `Position`, if that is what it defines."""
    return (
        Position(definition, Library(game_named, _base_of))
        if definition.is_position
        else Scenario(definition)
    )


def _read(name: str, path: Path) -> Scenario:
    faults = Faults()
    with faults:
        draft, game = _draft(path, faults)
        definition = Definition.from_draft(name, draft, game.schema, cited, faults)
        definition = with_facts_checked(definition, draft.scoring, faults)
    faults.raise_any()
    if draft.memory:
        definition = with_edits(definition, draft.stated)
    if not path.is_relative_to(DATA):
        warn_of_file(definition, draft)
    return scenario_from(definition)


_read_shipped = cache(_read)


def _split_options(text: str) -> tuple[str, list[str]]:
    """A file's own name may hold a plus sign, so the longest prefix that is a file wins."""
    parts = text.split("+")
    stop = next((n for n in range(len(parts), 1, -1) if _is_file(at_home("+".join(parts[:n])))), 1)
    return "+".join(parts[:stop]).strip(), [option.strip() for option in parts[stop:]]


def load_beside(folder: Path, text: str) -> Scenario:
    """As `load`, for a name in a file: a path is tried from that file's folder first."""
    beside = str(folder / text.replace("\\", "/"))
    file = _split_options(beside)[0]
    is_beside = _is_file(Path(file)) or _is_file(Path(f"{file}.yaml"))
    return load(beside if is_beside and not _shipped(_split_options(text)[0]) else text)


def load(scenario: ScenarioLike) -> Scenario:
    """Read and check a scenario, and return it as a `Scenario`, ready to vary or play.

    `scenario` is a name from `scenarios()` or a YAML file, then any options after plus signs:
    `load("midway/american-plan+saratoga")`. A `Scenario` is returned as it is.
    All of a file's faults come in one `McsimError`, and what is only unlikely gives a `McsimWarning`.
    """
    if isinstance(scenario, Scenario):
        return scenario
    if not isinstance(scenario, str | PathLike):
        raise McsimError(f"expected a scenario, its name or its file, not {type(scenario).__name__}.")
    name, options = _split_options(fspath(scenario))
    path, shipped = _locate(name, Path()), _shipped(name)
    return (_read_shipped(shipped, path) if shipped else _read(name, path)).with_options(*options)


def _family(name: str) -> list[str]:
    return [known for known in shipped_names() if _key(known).startswith(f"{_key(name).rstrip('/')}/")]


def is_family(given: object) -> bool:
    return isinstance(given, str) and len(_family(_split_options(given)[0])) > 1


def load_all(scenario: ScenarioLike) -> list[Scenario]:
    """As `load`, but a family name such as `midway` or `midway+zuikaku` stands for all its scenarios."""
    if isinstance(scenario, str):
        name, options = _split_options(scenario)
        if members := _family(name):
            return [load(member).with_options(*options) for member in members]
    return [load(scenario)]


def labelled(scenarios: Scenarios) -> dict[str, Scenario]:
    if isinstance(scenarios, Mapping):
        if len(set(map(str, scenarios))) < len(scenarios):
            raise McsimError("two scenarios have labels that read the same. Give each its own.")
        return {str(label): load(scenario) for label, scenario in scenarios.items()}
    found: dict[str, Scenario] = {}
    for scenario in (member for given in several(scenarios) for member in load_all(given)):
        label, copies = scenario.name, 1
        while label in found:
            copies += 1
            label = f"{scenario.name} ({copies})"
        found[label] = scenario
    return found


def with_history(name: str) -> list[Scenario]:
    """The whole real battles of a game or a family, with any options after plus signs. Else as `load_all`."""
    stem, options = _split_options(name)
    game = next((game for game in GAMES if _key(game) == _key(stem)), None)
    if not (members := shipped_names() if game else _family(stem)):
        return load_all(name)
    drafts = {member: read_draft(_files()[member], DATA, _locate, Faults()) for member in members}
    real = [
        load(member)
        for member, draft in drafts.items()
        if draft.history and not draft.stated and (not game or (draft.game and draft.game[0] == game))
    ]
    return [one.with_options(*options) for one in real]


def scenarios() -> pd.DataFrame:
    """A table of the shipped scenarios, indexed by the name that `load` takes: game, title, options."""
    rows = {}
    for name in shipped_names():
        draft, game = _draft(_files()[name], Faults())
        rows[name] = (game.schema.game, draft.title, tuple(draft.options))
    return pd.DataFrame(list(rows.values()), pd.Index(list(rows), name="name"), ["game", "title", "options"])
