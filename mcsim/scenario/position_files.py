"""A position as a scenario file: where the battle stands, then how its scenario differs from a known one."""

import io
import textwrap
from collections.abc import Iterable, Mapping
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.scalarstring import LiteralScalarString

from mcsim.scenario.definition import Definition
from mcsim.scenario.document import FORMAT_VERSION, Section
from mcsim.scenario.layers import POSITION_SECTIONS, Change
from mcsim.scenario.names import split, stated_by
from mcsim.scenario.parameters import Parameter
from mcsim.scenario.schema import POSITION, TABLES, Standing

WIDTH = 110
_DECLARED = (*TABLES, "air", "counters")
_REMARKS = {
    "position": "The battle as it stands. Change any value here, or add one, and the rest follows.",
    "memory": "All else that the umpire knows, such as fuel, weather and flights. It is not for editing.",
}


def _inline(fields: Mapping[str, Any]) -> CommentedMap:
    line = CommentedMap(fields)
    line.fa.set_flow_style()
    return line


def _cell(one: Parameter) -> CommentedMap:
    span = {"low": one.low, "high": one.high} if one.low != one.high else {}
    return _inline({"value": one.value, **span, "basis": one.basis, "source": one.source})


def _given(section: Section) -> CommentedMap:
    return _inline(section.model_dump(mode="json", exclude_defaults=True))


def _stated(definition: Definition, standing: Standing) -> dict[str, Any]:
    """A row that has been edited shows only its edits, since the rest of it may have followed them."""
    rows: dict[tuple[str, str], dict[str, Any]] = {}
    for table, columns in definition.schema.statable.items():
        for row, stood in standing.get(table, {}).items():
            said = {x: stood[x] for x in columns if x in stood and (stood[x] or table not in TABLES)}
            rows[table, row] = said
    edits = [name for name in definition.values if stated_by(definition.schema, name)]
    rows |= {split(name)[:2]: {} for name in edits}
    for name in edits:
        rows[split(name)[:2]][split(name)[2]] = _cell(definition.values[name])
    sections: dict[str, Any] = {}
    for table, section in POSITION_SECTIONS.items():
        for row, said in ((row, said) for (own, row), said in rows.items() if own == table and said):
            within = sections.setdefault(section, {})
            if table == "air":
                base, _, row = row.rpartition(".")
                within = within.setdefault(base, {})
            within[row] = _inline(said)
    return sections


def _layer(cells: Iterable[tuple[str, Any, bool]]) -> dict[str, Any]:
    """Each is a name, its cell, and whether it may bring in a ship, a force, a class or an aircraft."""
    layer: dict[str, Any] = {}
    for name, cell, declares in cells:
        layer.setdefault("declarations" if declares else "parameters", {})[name] = cell
    return layer


def _option(option: Change) -> dict[str, Any]:
    about = {
        "description": option.description,
        "label": option.label,
        "instead_of": option.instead_of,
        "preset_for": option.preset_for,
        "refuses_battle": option.refuses_battle,
        "historical": option.historical,
    }
    cells = ((entry.name, _given(entry.cell), entry.declares) for entry in option.entries)
    return {key: value for key, value in about.items() if value} | _layer(cells)


def _differences(definition: Definition, base: Definition) -> dict[str, Any]:
    cells = (
        (name, _cell(one), name not in base.values and split(name)[0] in _DECLARED)
        for name, one in definition.values.items()
        if one != base.values.get(name) and name not in POSITION and not stated_by(definition.schema, name)
    )
    sections = {
        "spellings": {x: name for x, name in definition.spellings.items() if x not in base.spellings},
        "scoring": {x: _given(line) for x, line in definition.scoring.items() if line != base.scoring.get(x)},
        **_layer(cells),
        "options": {x: _option(one) for x, one in definition.options.items() if x not in base.options},
    }
    return {key: section for key, section in sections.items() if section}


def position_text(definition: Definition, standing: Standing, base: Definition) -> str:
    """`standing` is what is remembered. `base` is a shipped scenario, or a game's rules with no name."""
    when = {
        name.removeprefix("position."): one for name, one in definition.values.items() if name in POSITION
    }
    start = CommentedMap({key: one.value if definition.memory else _cell(one) for key, one in when.items()})
    start.update(_stated(definition, standing))
    if definition.memory:
        start["memory"] = LiteralScalarString(textwrap.fill(definition.memory.text, WIDTH - 10) + "\n")
        start.yaml_set_comment_before_after_key("memory", _REMARKS["memory"], indent=2)
    about = {"title": definition.title, "description": definition.description, "caveat": definition.caveat}
    document = CommentedMap(
        {"format": FORMAT_VERSION, **({"extends": base.name} if base.name else {"game": base.schema.game})}
        | {key: value for key, value in about.items() if value}
        | {"position": start}
        | _differences(definition, base)
    )
    document.yaml_set_comment_before_after_key("position", f"\n{_REMARKS['position']}")
    writer, text = YAML(), io.StringIO()
    writer.width = 4_096
    writer.dump(document, text)
    return text.getvalue()
