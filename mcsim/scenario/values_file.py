"""A file of parameter values, as `--values` and `with_values` take."""

from pathlib import Path

from mcsim.scenario.document import Cell, Layer, parse
from mcsim.scenario.layers import Entry
from mcsim.scenario.reading import Tree, read_tree


def _dotted(content: dict[str, object], path: tuple[str, ...]) -> dict[tuple[str, ...], object]:
    """Nested keys stand for dotted names, down to a value or a value with its provenance."""
    found: dict[tuple[str, ...], object] = {}
    for key, value in content.items():
        if isinstance(value, dict) and "value" not in map(str.lower, value):
            found |= _dotted(value, (*path, key))
        else:
            found[(*path, key)] = value
    return found


def read_values(path: Path) -> list[Entry]:
    """Lines of `name: value`, on their own or under `parameters:`."""
    tree = read_tree(path)
    entries = []
    for keys, value in _dotted(tree.content, ()).items():
        origin = tree.origin(keys)
        name = ".".join(keys[1:] if keys[0].lower() == "parameters" else keys)
        alone = Tree(tree.file, {"parameters": {name: value}}, {("parameters",): origin.line})
        cell: Cell = parse(alone, Layer).parameters[name]
        credit = {"basis": cell.basis or "assumed", "source": cell.source or f"set in {path.name}"}
        entries.append(Entry(name, cell.model_copy(update=credit), origin))
    return entries
