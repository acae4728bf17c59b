"""The inside of a scenario: its values, its order of battle, and how changes are made to them."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from mcsim.core.errors import McsimError, fold
from mcsim.core.faults import Faults, Moot
from mcsim.scenario.applying import Applier, Cited
from mcsim.scenario.document import EXITED, Actual, Line
from mcsim.scenario.layers import Change, Draft, Entry
from mcsim.scenario.memory import Memory
from mcsim.scenario.names import RESERVED_LINES, Names, split, stated_by
from mcsim.scenario.own_files import OwnFiles
from mcsim.scenario.parameters import USER, Parameter, user_entry
from mcsim.scenario.reading import Origin
from mcsim.scenario.roster import AirGroup, Counter, air_groups, missing_from, muster, shapes_roster
from mcsim.scenario.schema import BASE, FORCED, POSITION, TURN, Schema

T = TypeVar("T")
WITHOUT = "without "


@dataclass(frozen=True, repr=False)
class Definition:
    """All that a scenario is. Games and results read it; users see it through `Scenario`."""

    name: str
    title: str
    description: str
    schema: Schema["Definition"] = field(compare=False)
    values: Mapping[str, Parameter]
    scoring: Mapping[str, Line]
    options: Mapping[str, Change] = field(compare=False)
    spellings: Mapping[str, str] = field(compare=False)
    cited: Cited = field(compare=False)
    roster: tuple[Counter, ...] = ()
    groups: tuple[AirGroup, ...] = ()
    edits: tuple[str, ...] = ()
    history: Actual | None = None
    historical_options: tuple[str, ...] = ()  # Those that it has taken while keeping its history.
    caveat: str = field(default="", compare=False)  # What its file asks to be said under every result.
    faulty: frozenset[str] = frozenset()  # While a file is checked, the names that have no value to go by.
    memory: Memory | None = None  # Of the battle that a position was taken from.
    label: str = field(default="", compare=False)  # With its options, but without its edits.
    question: str = field(default="", compare=False)  # What it was written to ask.
    own_files: OwnFiles | None = field(default=None, compare=False)
    saved_presets: tuple[str, ...] = field(default=(), compare=False)  # Saved results have no options.

    @property
    def is_position(self) -> bool:
        """Whether play starts part of the way through a battle."""
        return TURN in self.values

    @cached_property
    def counters(self) -> tuple[Counter, ...]:
        """The ships that take part, in the ledger's order."""
        return tuple(ship for ship in self.roster if ship.present and ship.type != BASE)

    @cached_property
    def bases(self) -> tuple[Counter, ...]:
        return tuple(ship for ship in self.roster if ship.present and ship.type == BASE)

    @property
    def set_by_presets(self) -> list[str]:
        """A doctrine preset is a choice that the user made, so its values are not in doubt."""
        origins = {entry.origin for one in self.options.values() if one.preset_for for entry in one.entries}
        return [
            name for name, one in self.values.items() if one.origin in origins or name in self.saved_presets
        ]

    @cached_property
    def _changeable(self) -> Callable[[str], bool]:
        assert self.schema.staging
        return self.schema.staging.changeable(self)

    def __getstate__(self) -> dict[str, Any]:
        """Without what is cached, so that playing a scenario does not change its key in joblib's cache."""
        return {one.name: getattr(self, one.name) for one in fields(self)}

    def value(self, name: str) -> Any:
        """A parameter's value, or its column's default. `name` must be spelt exactly."""
        if name in self.values:
            return self.values[name].value
        if name in self.faulty:
            raise Moot
        if name in self.schema.settings:
            return self.schema.settings[name].default
        if name in self.schema.fixed:
            return self.schema.fixed[name]
        table, _, column = split(name)
        if table in ("position", "forced"):
            return (POSITION.get(name) or FORCED[column]).default
        offered = self.schema.columns[table]
        return offered[column].default if column in offered else self.schema.fixed[f"{table}.{column}"]

    def row(self, table: str, name: str) -> Callable[[str], Any]:
        """One row's values by column, as `fill` takes them."""
        return lambda column: self.value(f"{table}.{name}.{column}")

    def rows(self, table: str) -> list[str]:
        """The names in "aircraft", "class", "force", "ship" or "forced", in the order written."""
        prefix = f"{table}."
        names = (name for name in self.values if name.startswith(prefix) and not stated_by(self.schema, name))
        return list(dict.fromkeys(split(name)[1] for name in names))

    def error(self, name: str, problem: object) -> McsimError:
        """An error that points to where a parameter was set."""
        return (self.values[name].origin if name in self.values else Origin()).error(name, problem)

    def read(self, name: str, parse: Callable[[str], T]) -> T:
        """What a text parameter means. An error points to where it was set."""
        try:
            return parse(self.value(name))
        except McsimError as error:
            raise self.error(name, error) from None

    def names(self) -> Names:
        names = Names(self.schema, self.scoring, self.spellings, self.values)
        names.can_change = lambda name: self._changeable(name)
        for name, parameter in self.values.items():
            if name.startswith("counters."):
                names.declare_counters(name, parameter.value)
        return names

    def whole(self) -> "Definition":
        """Itself, for a check that needs every ship and air group to have been read."""
        if any(shapes_roster(name) or name.startswith("aircraft.") for name in self.faulty):
            raise Moot
        return self

    def _laid(self, entries: Sequence[Entry], faults: Faults, *, keep_equal: bool = False) -> "Definition":
        """With these entries, as far as they can be read. All that is wrong is noted in `faults`."""
        names = self.names()
        applier = Applier(self.values, names, self.cited, faults, keep_equal=keep_equal)
        applier.lay(entries)
        values, faulty = applier.values, applier.faulty
        for missing, error in missing_from(values, faulty, entries, names, self.name):
            faulty.update(missing)
            faults.note(error)
        roster = muster(values, names)
        roster = self.roster if roster == self.roster else roster  # A thousand variants need only one.
        groups = air_groups(values, roster)
        changed = replace(self, values=values, roster=roster, groups=groups, faulty=frozenset(faulty))
        with faults:
            self.schema.check(changed)
        return changed

    def changed(self, entries: Sequence[Entry], *, keep_equal: bool = False) -> "Definition":
        changed = self._laid(entries, faults := Faults(), keep_equal=keep_equal)
        faults.raise_any()
        return changed

    def set_since(self, earlier: "Definition") -> set[str]:
        return {name for name, one in self.values.items() if earlier.values.get(name) is not one}

    def at(self, point: Mapping[str, Any]) -> "Definition":
        """A quick `changed`, for exact names with checked values. Most of those need no reading."""
        values, entries = dict(self.values), []
        for name, value in point.items():
            if name in values and not shapes_roster(name):
                values[name] = Parameter(value, "assumed", value, value, USER, values[name].description)
            else:
                entries.append(user_entry(name, value))
        return replace(self, values=values).changed(entries)

    @classmethod
    def from_draft(
        cls, name: str, draft: Draft, schema: Schema["Definition"], cited: Cited, faults: Faults
    ) -> "Definition":
        """Of no use but to check further, if anything is noted in `faults`."""
        scoring = {line: rule for line, (rule, _) in draft.scoring.items()}
        about = name, draft.title or Path(name).stem, draft.description
        empty = cls(*about, schema, {}, scoring, draft.options, draft.spellings, cited, caveat=draft.caveat)
        own_files = OwnFiles.of(name, draft.texts) if draft.texts else None
        empty = replace(empty, label=draft.label or empty.title, question=draft.question, own_files=own_files)
        # A file's account of a remembered position is mostly for reading. Its edits are made afterwards.
        entries = draft.entries if draft.memory else draft.entries + draft.stated
        definition = replace(empty, memory=draft.memory)._laid(entries, faults)
        for line, (rule, origin) in draft.scoring.items():
            if line in RESERVED_LINES or "." in line:
                problem = f"a line cannot be named {', '.join(RESERVED_LINES)}, or anything with a dot."
                faults.note(origin.error(f"scoring.{line}", problem))
            if EXITED in rule.ships and "exit" not in schema.columns["force"]:
                faults.note(origin.error(f"scoring.{line}.ships", f"forces have no exits in {schema.game}."))
        return definition._with_history(*draft.history, faults) if draft.history else definition

    def _with_history(self, actual: Actual, origin: Origin, faults: Faults) -> "Definition":
        names, fates = self.names(), {}
        for ship, fate in actual.fates.items():
            with faults, origin.blamed("history.fates"):
                self.whole()
                fates[names.row("ship", ship)] = fate
        return replace(self, history=actual.model_copy(update={"fates": fates}))

    def edits_left_in(self, values: Mapping[str, Parameter]) -> tuple[str, ...]:
        """Those of its edits that `values` have not overridden, so that a name tells what is played."""
        moved = {name for name, one in self.values.items() if self.edits and values[name].value != one.value}
        if not moved:
            return self.edits
        names = self.names()

        def stands(edit: str) -> bool:
            name, is_value, _ = edit.partition("=")
            with suppress(McsimError):  # It names a counter that is no more.
                name = names.resolve(name if is_value else f"ship.{edit.removeprefix(WITHOUT)}.present")[0]
            return name not in moved

        return tuple(filter(stands, self.edits))

    def _traced(self, entries: Sequence[Entry], error: McsimError) -> McsimError:
        """A game blames the value that no longer fits. Name the change that brought that about, too."""

        def fails_by(last: int) -> bool:
            try:
                self.changed(entries[: last + 1])
            except McsimError as earlier:
                return str(earlier) == str(error)
            return False

        name = entries[bisect_left(range(len(entries) - 1), True, key=fails_by)].name
        return error if fold(name) in fold(str(error)) else McsimError(f"{error} This follows from {name}.")

    def varied(self, entries: Sequence[Entry], *, keep_equal: bool = False) -> "Definition":
        """As `changed`. A change to anything but the scoring makes a what-if, which has no history."""
        try:
            changed = self.changed(entries, keep_equal=keep_equal)
        except McsimError as error:
            raise self._traced(entries, error) from None
        changed = replace(changed, edits=self.edits_left_in(changed.values))
        same_battle = self.history and all(
            name.startswith("vp.") or (name in self.values and self.values[name].value == one.value)
            for name, one in changed.values.items()
        )
        return changed if same_battle else replace(changed, history=None, historical_options=())

    def with_option(self, name: str) -> "Definition":
        """A historical option keeps whatever history there is. `name` must be spelt exactly."""
        option = self.options[name]
        changed, label = self.varied(option.entries, keep_equal=True), self.label
        changed = replace(changed, name=f"{self.name}+{name}", label=label and option.labelling(label, name))
        if not (option.historical and self.history):
            return changed
        taken = tuple(dict.fromkeys([*self.historical_options, name]))
        return replace(changed, history=self.history, historical_options=taken)
