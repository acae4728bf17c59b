"""The code, the command and the files that make a result again."""

import json
import re
import shlex
from base64 import encodebytes
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from mcsim.core.errors import McsimError
from mcsim.library import shipped_names
from mcsim.results.calls import Attached, Call, Recorded, Written
from mcsim.results.sources import Source, position_file, source_as_saved, source_of
from mcsim.scenario.files import text_of
from mcsim.storage.recipe import Recipe

LINE, INDENT = 88, " " * 4
# The first argument of these has a line of its own, under this name.
_SUBJECTS = {"run": "scenario", "compare": "scenarios", "batch": "cases"}


class Presentation(NamedTuple):
    """What `report` was told beyond its subject, under the names of its arguments and options."""

    title: str = ""
    note: str = ""
    export: str = ""

    def given(self) -> dict[str, str]:
        return {name: value for name, value in self._asdict().items() if value}


PLAIN = Presentation()


def _literal(value: Any) -> str:
    if type(value) is int:
        return f"{value:_}"
    if isinstance(value, float):
        return re.sub("inf|nan", r'float("\g<0>")', repr(value))
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def _bracketed(opening: str, items: Iterable[str], closing: str, *, tall: bool = False) -> str:
    items = list(items)
    line = f"{opening}{', '.join(items)}{closing}"
    if not items or (not tall and len(line) <= LINE and "\n" not in line):
        return line
    return "\n".join(
        [opening, *(INDENT + item.replace("\n", f"\n{INDENT}") + "," for item in items), closing]
    )


class Reproduction:
    """`files` are what the code reads, by name. `warnings` say what else it would take."""

    def __init__(self, call: Recorded | None) -> None:
        self._call, self._lines, self._variables = call, list[str](), set[str]()
        self._sources: list[Source] = []
        self.files, self.warnings = dict[str, str](), list[str]()
        self._variable = self._expression(call) if call else ""
        if not call:
            self._warn("This result is a part of another study, whose own report says how to make it again.")

    def written(self) -> Written:
        return Written(self._variable, self._lines, self.files, self.warnings)

    def code(self, presentation: Presentation = PLAIN) -> str:
        """It goes on to write the report, if there is a presentation to repeat."""
        given = [f"{name}={_literal(value)}" for name, value in presentation.given().items()]
        report = [_bracketed("mcsim.report(", [self._variable, *given], ")")] * bool(given)
        return "\n".join(["import mcsim", "", *self._lines, *report]) if self._call else ""

    def command(self, presentation: Presentation = PLAIN) -> str:
        """Nothing for a study, conditions, or values that differ by scenario: `mcsim report` takes none."""
        call = self._call
        if not isinstance(call, Call) or call.function not in ("run", "compare") or call.methods:
            return ""
        (first, *others), assumptions = self._sources, call.keywords.get("assumptions", True)
        if not isinstance(assumptions, bool) or any(other[1:] != first[1:] for other in others):
            return ""
        words = [shlex.quote(source.name) for source in self._sources]
        sets = [f"--set {shlex.quote(f'{name}={value}')}" for name, value in first.values.items()]
        words += (
            [f"--values {self._attach('values-{}.yaml', first.values_file)}"] if first.values_file else sets
        )
        words.append(f"-n {call.keywords['trials']} --seed {call.keywords['seed']}")
        words += ["--no-assumptions"] * (not assumptions)
        words += [f"--{name} {shlex.quote(value)}" for name, value in presentation.given().items()]
        line = f"mcsim report {' '.join(words)}"
        return line if len(line) <= LINE else " \\\n    ".join(["mcsim report", *words])

    def _warn(self, warning: str) -> None:
        self.warnings += [warning] * (warning not in self.warnings)

    def _attach(self, pattern: str, text: str) -> str:
        """Under the first name of that pattern which no other text has."""
        name = next(x for x in map(pattern.format, count(1)) if self.files.get(x, text) == text)
        self.files[name] = text
        return name

    def _place(self, typed: str, texts: Mapping[str, str]) -> str:
        """Files go where they were read from, unless they changed between two uses. Gives what to load."""
        folders = (f"version-{number}/" * (number > 1) for number in count(1))
        folder = next(x for x in folders if all(self.files.get(x + k, v) == v for k, v in texts.items()))
        self.files |= {folder + name: text for name, text in texts.items()}
        return folder + typed

    def _source(self, recipe: Recipe) -> Source:
        definition, name = recipe.definition, recipe.definition.name
        source = (source_as_saved if recipe.other_rules else source_of)(definition)
        if recipe.other_rules:
            self._warn(f"{name} was played under other rules than this mcsim has. Use {recipe.release}.")
        if definition.memory and not source.exact and (text := position_file(recipe)):
            return Source(self._attach("position-{}.yaml", text), {}, exact=True)
        if not source.exact:
            self._warn(f"{name} is missing or has changed, so this will not give the same battles.")
        if definition.own_files:
            return source._replace(name=self._place(name, definition.own_files.as_typed()))
        if source.exact and name.partition("+")[0] not in shipped_names():
            self._warn(f"This needs the scenario file {name}, which these saved results did not keep.")
        return source

    def _scenario(self, recipe: Recipe) -> str:
        self._sources.append(source := self._source(recipe))
        if not source.values:
            return _literal(source.name)
        opening = f"mcsim.load({_literal(source.name)}).with_values("
        if source.values_file:
            return f"{opening}{_literal(self._attach('values-{}.yaml', source.values_file))})"
        pairs = (f"{_literal(name)}: {_literal(value)}" for name, value in source.values.items())
        return _bracketed(opening + "{", pairs, "})", tall=True)

    def _file(self, file: Attached) -> str:
        try:
            text = text_of(file.content, file.path)
        except McsimError:
            self._warn(f"{file.path} is not text, so it is given in Base64. Decode it under its own name.")
            self._place("", {f"{file.path}.base64": encodebytes(file.content).decode()})
            return _literal(file.typed)
        return _literal(self._place(file.typed, {Path(file.path).as_posix(): text}))

    def _assign(self, name: str, expression: str) -> str:
        name = next(x for x in (name + f"_{n}" * (n > 1) for n in count(1)) if x not in self._variables)
        self._variables.add(name)
        self._lines.append(f"{name} = {expression}")
        return name

    def _called(self, call: Call) -> str:
        arguments = list(map(self._expression, call.arguments))
        if call.function in _SUBJECTS:
            arguments[0] = self._assign(_SUBJECTS[call.function], arguments[0])
        arguments += [f"{name}={self._expression(value)}" for name, value in call.keywords.items()]
        methods = "".join(f".{name}({self._expression(argument)})" for name, argument in call.methods)
        return self._assign(call.variable, _bracketed(f"mcsim.{call.function}(", arguments, f"){methods}"))

    def _pasted(self, written: Written) -> str:
        self._lines += written.lines
        self._variables.add(written.variable)
        self.files |= written.files
        self.warnings += written.warnings
        return self._assign("saved", written.variable)

    def _expression(self, value: Any) -> str:
        match value:
            case Call():
                return self._called(value)
            case Written():
                return self._pasted(value)
            case Recipe():
                return self._scenario(value)
            case Attached():
                return self._file(value)
            case dict():
                pairs = (f"{self._expression(key)}: {self._expression(one)}" for key, one in value.items())
                return _bracketed("{", pairs, "}")
            case list() if not any(isinstance(one, Recipe | Call | dict) for one in value):
                return f"[{', '.join(map(self._expression, value))}]"
            case list():
                return _bracketed("[", map(self._expression, value), "]")
            case tuple():
                return f"({', '.join(map(self._expression, value))}{',' * (len(value) == 1)})"
        return _literal(value)
