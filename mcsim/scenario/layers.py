"""Flatten files and options to lists of dotted names and values, so that layering is only ordering."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Literal

from mcsim.core.errors import fold
from mcsim.core.faults import Faults
from mcsim.scenario.document import Actual, Cell, Document, Layer, Line, Provenance, Start
from mcsim.scenario.memory import Memory
from mcsim.scenario.parsing import parse
from mcsim.scenario.reading import Origin, Tree, read_tree

MAX_FILES = 50
# What a value was written in.
Kind = Literal["code", "shipped file", "scenario file", "values file"]
# By table, its section under `position`.
POSITION_SECTIONS = {"ship": "ships", "force": "forces", "air": "air", "report": "reports", "side": "sides"}
Cells = Iterator[tuple[str, Cell, tuple[str, ...]]]


@dataclass(frozen=True)
class Entry:
    """One value as written. Only an entry that `declares` may name a new ship, force, class or aircraft."""

    name: str
    cell: Cell
    origin: Origin = field(default_factory=Origin)
    declares: bool = False
    kind: Kind = "code"


@dataclass(frozen=True)
class Change:
    """An option, flattened."""

    description: str
    preset_for: str | None
    entries: tuple[Entry, ...]
    historical: bool = False
    refuses_battle: bool = False
    label: str = ""
    instead_of: str = ""

    def labelling(self, label: str, name: str) -> str:
        """A scenario's label, once it has taken this option."""
        own, phrases = self.label or f"+{name}", label.split(", ")
        return ", ".join(dict.fromkeys([*(own if x == self.instead_of else x for x in phrases), own]))


@dataclass(frozen=True)
class Draft:
    """One file or several, flattened but not yet checked against a game.

    `stated` is what they say of a position, beyond its time. A `memory` replaces any that lies under it.
    `texts` are those of the user's own files.
    """

    game: tuple[str, Origin] | None = None
    title: str = ""
    description: str = ""
    entries: tuple[Entry, ...] = ()
    spellings: Mapping[str, str] = field(default_factory=dict)
    scoring: Mapping[str, tuple[Line, Origin]] = field(default_factory=dict)
    options: Mapping[str, Change] = field(default_factory=dict)
    history: tuple[Actual, Origin] | None = None
    caveat: str = ""
    stated: tuple[Entry, ...] = ()
    memory: Memory | None = None
    label: str = ""
    question: str = ""
    texts: Mapping[Path, str] = field(default_factory=dict)

    def under(self, later: "Draft") -> "Draft":
        if self.game and later.game and fold(self.game[0]) != fold(later.game[0]):
            raise later.game[1].error("game", f"a {later.game[0]} file cannot extend a {self.game[0]} one.")
        return Draft(
            later.game or self.game,
            later.title or self.title,
            later.description or self.description,
            self.entries + later.entries,
            {**self.spellings, **later.spellings},
            {**self.scoring, **later.scoring},
            {**self.options, **later.options},
            later.history,
            later.caveat,
            later.stated if later.memory else self.stated + later.stated,
            later.memory or self.memory,
            later.label,
            later.question,
            {**self.texts, **later.texts},
        )


def _stated_cells(start: Start) -> Cells:
    for table, section in POSITION_SECTIONS.items():
        rows = getattr(start, section)
        if table == "air":
            rows = {(base, kind): cells for base, kinds in rows.items() for kind, cells in kinds.items()}
        for row, cells in rows.items():
            for column, cell in cells.items():
                path = (*row, column) if table == "air" else (row, column)
                yield ".".join([table, *path]), cell, ("position", section, *path)


def _cells(layer: Layer) -> Cells:
    """Each value in a layer: its dotted name, its cell, and its path in the file."""
    for table, section in (("aircraft", "aircraft"), ("class", "classes"), ("forced", "forced")):
        for row, cells in getattr(layer, section).items():
            for column, cell in cells.items():
                yield f"{table}.{row}.{column}", cell, (section, row, column)
    for name, force in layer.forces.items():
        for column, cell in (force.model_extra or {}).items():
            yield f"force.{name}.{column}", cell, ("forces", name, column)
        for ship_name, ship in force.ships.items():
            path = ("forces", name, "ships", ship_name)
            yield f"ship.{ship_name}.force", Cell(value=name), path
            for column, cell in (ship.model_extra or {}).items():
                yield f"ship.{ship_name}.{column}", cell, (*path, column)
            for aircraft, cell in ship.air.items():
                yield f"air.{ship_name}.{aircraft}", cell, (*path, "air", aircraft)
        for ship_class, cell in force.counters.items():
            yield f"counters.{name}.{ship_class}", cell, ("forces", name, "counters", ship_class)
    for section in ("declarations", "parameters"):
        for name, cell in getattr(layer, section).items():
            yield name, cell, (section, name)
    if isinstance(layer, Document) and layer.position:
        for part in ("turn", "time"):
            if cell := getattr(layer.position, part):
                yield f"position.{part}", cell, ("position", part)


def set_in(file: str) -> str:
    """The source of a value that gives none."""
    return f"set in {Path(file).name}"


def _credited(name: str, cell: Cell, provenance: Mapping[str, Provenance], file: str) -> Cell:
    """A file's `provenance` speaks for that file alone, so a user's edit is never taken for print."""
    matches = (credit for pattern, credit in provenance.items() if fnmatchcase(fold(name), fold(pattern)))
    credit = next(matches, Provenance())
    if cell.basis not in (None, credit.basis):
        credit = Provenance()
    basis = cell.basis or credit.basis or "assumed"
    source = cell.source or credit.source or set_in(file)
    spread = credit.spread if cell.spread is None else cell.spread
    return cell.model_copy(update={"basis": basis, "source": source, "spread": spread})


def _entries(
    cells: Cells, document: Document, tree: Tree, prefix: tuple[str, ...], kind: Kind, faults: Faults
) -> tuple[Entry, ...]:
    entries: dict[str, Entry] = {}
    for name, cell, path in cells:
        origin = tree.origin(prefix + path)
        if fold(name) in entries:
            first = entries[fold(name)].origin.line
            faults.note(origin.error(name, f"given twice; the first is on line {first}."))
            continue
        credited = _credited(name, cell, document.provenance, tree.file)
        declares = path[0] not in ("parameters", "forced") and (path[0] != "position" or len(path) == 2)
        entries[fold(name)] = Entry(name, credited, origin, declares, kind)
    return tuple(entries.values())


def _read_file(path: Path, kind: Kind, faults: Faults) -> tuple[Draft, list[tuple[str, Origin]]]:
    """A file's own content, and the files that it extends."""
    tree = read_tree(path, faults)
    document = parse(tree, Document, faults)
    options = {}
    for name, option in document.options.items():
        entries = _entries(_cells(option), document, tree, ("options", name), kind, faults)
        marks = option.historical, option.refuses_battle, option.label or "", option.instead_of or ""
        options[fold(name)] = Change(option.description or "", option.preset_for, entries, *marks)
    start = document.position or Start()
    with tree.origin(["position", "memory"]).blamed("position.memory"):
        memory = Memory.read(start.memory) if start.memory else None
    draft = Draft(
        (document.game, tree.origin(["game"])) if document.game else None,
        document.title or "",
        document.description or "",
        _entries(_cells(document), document, tree, (), kind, faults),
        document.spellings,
        {fold(name): (line, tree.origin(["scoring", name])) for name, line in document.scoring.items()},
        options,
        (document.history, tree.origin(["history"])) if document.history else None,
        document.caveat or "",
        _entries(_stated_cells(start), document, tree, (), kind, faults),
        memory,
        document.label or "",
        document.question or "",
        {} if kind == "shipped file" else {path: tree.text},
    )
    return draft, [(parent, tree.origin(["extends"])) for parent in document.extends]


@cache
def _read_shipped_file(path: Path) -> tuple[Draft, list[tuple[str, Origin]]]:
    """Shipped files are shared by many scenarios and do not change; a user's may be edited between loads."""
    read = _read_file(path, "shipped file", faults := Faults())
    faults.raise_any()
    return read


def shipped_entries(path: Path) -> Iterator[Entry]:
    """All that one shipped file sets, its options included."""
    draft = _read_shipped_file(path)[0]
    yield from draft.entries + draft.stated
    yield from (entry for option in draft.options.values() for entry in option.entries)


def read_draft(path: Path, shipped: Path, locate: Callable[[str, Path], Path], faults: Faults) -> Draft:
    """A file on top of all it extends. A file reached twice counts once, where it is first reached."""
    done: set[Path] = set()

    def visit(file: Path, chain: tuple[Path, ...]) -> Draft:
        is_shipped = file.is_relative_to(shipped)
        own, parents = _read_shipped_file(file) if is_shipped else _read_file(file, "scenario file", faults)
        chain = (*chain, file.resolve())
        draft = Draft()
        for name, origin in parents:
            with origin.blamed("extends"):
                parent = locate(name, file.parent)
            if parent.resolve() in chain:
                loop = " -> ".join(link.name for link in (*chain, parent))
                raise origin.error("extends", f"these files extend each other in a cycle: {loop}.")
            if len(done) + len(chain) > MAX_FILES:
                raise origin.error("extends", f"a scenario may draw on at most {MAX_FILES} files.")
            if parent.resolve() not in done:
                draft = draft.under(visit(parent, chain))
        done.add(file.resolve())
        return replace(draft.under(own), title=own.title, description=own.description)

    return visit(path, ())
