"""YAML to plain trees that remember their lines.

Every scalar stays text until its field says what it is, so hex 0101 never becomes 65.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, MappingNode, ScalarNode, SequenceNode
from ruamel.yaml.error import YAMLError

from mcsim.core.errors import McsimError, fold
from mcsim.core.faults import Faults
from mcsim.scenario.files import read_text
from mcsim.scenario.numerals import Notation

MAX_BYTES = 256_000
MAX_NODES = 50_000
MAX_DEPTH = 20


@dataclass(frozen=True)
class Origin:
    """Where a value was written (no file, if in code), and how numbers are written there."""

    file: str = ""
    line: int = 0
    cell: str = ""
    notation: Notation = Notation.CODE

    def error(self, field: str, problem: object) -> McsimError:
        where = f"{self.file}, line {self.line}" if self.line else self.file
        where += f", cell {self.cell}" if self.cell else ""
        error = McsimError(": ".join(part for part in (where, field, str(problem)) if part))
        error._place = self.file, self.line
        return error

    @contextmanager
    def blamed(self, field: str) -> Iterator[None]:
        """Put this place before any error from inside."""
        try:
            yield
        except McsimError as error:
            raise self.error(field, error) from None


@dataclass(frozen=True)
class Tree:
    """A file's content, and the line of each key by its path."""

    file: str
    content: dict[str, Any]
    lines: dict[tuple[str, ...], int]
    text: str = ""

    def origin(self, path: Sequence[object]) -> Origin:
        """The line of `path`, or of as much of it as the file has."""
        keys = tuple(fold(str(key)) for key in path)
        known = (self.lines[keys[:n]] for n in range(len(keys), 0, -1) if keys[:n] in self.lines)
        return Origin(self.file, next(known, 1))


def read_tree(path: Path, faults: Faults | None = None, *, list_as: str = "") -> Tree:
    """A YAML mapping, or a list to put under the key `list_as`. No tag can run code: only nodes are read.

    Given `faults`, a key that is at fault is noted there and left out.
    """
    file = str(path)
    # Text copied from a web page has no-break spaces, which YAML would take for letters.
    text = read_text(path, MAX_BYTES).replace("\N{NO-BREAK SPACE}", " ")
    try:
        root = YAML(typ="base", pure=True).compose(text)
    except YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or str(error).splitlines()[0]
        problem += ". Indent with spaces, not tabs." if "'\\t'" in problem else ""
        raise Origin(file, mark.line + 1 if mark else 0).error("not valid YAML", problem) from None
    except RecursionError:
        raise Origin(file).error("", f"nested more than {MAX_DEPTH} deep.") from None
    except AssertionError:  # All that ruamel.yaml asserts of a file is its version.
        raise Origin(file, 1).error("", "only YAML 1.1 and 1.2 are read. Delete the %YAML line.") from None
    except (ValueError, OverflowError) as error:
        raise Origin(file).error("not valid YAML", f"an escape names no character ({error}).") from None
    walk = _Walk(file, {}, faults)
    if list_as and isinstance(root, SequenceNode):
        return Tree(file, {list_as: walk.plain(root, (list_as,))}, walk.lines)
    if not isinstance(root, MappingNode):
        raise Origin(file, 1).error("", "expected lines of the form 'name: value'.")
    return Tree(file, walk.plain(root, ()), walk.lines, text)


def _text(node: Any, origin: Origin) -> str:
    """JSON escapes a rare character as a pair of surrogates, which the YAML reader leaves apart."""
    try:
        return node.value.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeDecodeError:
        raise origin.error("", "a \\u escape here is only half of a character.") from None


@dataclass
class _Walk:
    file: str
    lines: dict[tuple[str, ...], int]
    faults: Faults | None
    nodes: int = 0

    def _refuse(self, error: McsimError) -> None:
        if self.faults is None:
            raise error
        self.faults.note(error)

    def plain(self, node: Any, path: tuple[str, ...]) -> Any:
        origin = Origin(self.file, node.start_mark.line + 1)
        self.nodes += 1
        if self.nodes > MAX_NODES or len(path) > MAX_DEPTH:
            limits = f"{MAX_NODES:,} values or {MAX_DEPTH} levels"
            raise origin.error("", f"the file, with its aliases expanded, has more than {limits}.")
        if str(node.tag).startswith(("!", "tag:yaml.org,2002:python")):
            raise origin.error(".".join(path), f"YAML tags such as {node.tag} are not allowed.")
        if isinstance(node, ScalarNode):
            empty = not node.style and node.value in ("", "~", "null")
            return None if empty else _text(node, origin).strip()
        if isinstance(node, MappingNode):
            return self._mapping(node, path)
        self.lines |= {(*path, str(i)): item.start_mark.line + 1 for i, item in enumerate(node.value)}
        return [self.plain(item, (*path, str(i))) for i, item in enumerate(node.value)]

    def _mapping(self, node: Any, path: tuple[str, ...]) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        seen: dict[str, int] = {}
        for key_node, value_node in node.value:
            origin = Origin(self.file, key_node.start_mark.line + 1)
            if not isinstance(key_node, ScalarNode):
                raise origin.error(".".join(path), "a key must be plain text.")
            key = " ".join(_text(key_node, origin).split())
            if node.flow_style and key.isdecimal() and not value_node.value:
                problem = f"inside braces a comma ends the value, leaving {key!r} on its own."
                self._refuse(origin.error(".".join(path), f"{problem} Write the number without one."))
                continue
            if fold(key) in seen:
                self._refuse(origin.error(key, f"given twice; the first is on line {seen[fold(key)]}."))
                continue
            seen[fold(key)] = origin.line
            sources = value_node.value if isinstance(value_node, SequenceNode) else [value_node]
            if key == "<<" and all(isinstance(source, MappingNode) for source in sources):
                for source in sources:  # Of several, the first has the say.
                    merged = self.plain(source, (*path, key)) | merged
            else:
                self.lines[(*path, fold(key))] = origin.line
                own[key] = self.plain(value_node, (*path, fold(key)))
        return merged | own
