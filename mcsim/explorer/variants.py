"""A scenario of the explorer's menu with options put on or taken off, and what to call the result."""

from collections.abc import Collection, Mapping
from typing import Any

from mcsim.core.errors import McsimError
from mcsim.display.wording import written
from mcsim.results.sources import as_loaded, source_of
from mcsim.scenario.applying import apply
from mcsim.scenario.model import Scenario, definition_of

EDITS_NAMED = 2


class Variants:
    """`own_options` are those that `start` came with. They are `removable` if it can be loaded again."""

    def __init__(self, label: str, start: Scenario) -> None:
        self.label, self.start, self._definition = label, start, definition_of(start)
        stem, self.own_options = self._definition.name, list[str]()
        while "+" in stem and stem.rpartition("+")[2] in start.options:
            stem, _, option = stem.rpartition("+")
            self.own_options.insert(0, option)
        source = source_of(self._definition) if self.own_options else None
        self._bare = as_loaded(self._definition, stem) if source and source.exact else None
        self._own_values, self.removable = source.values if source else {}, self._bare is not None

    def _added(self, ticked: Collection[str]) -> list[str]:
        return [name for name in self.start.options if name in ticked and name not in self.own_options]

    def with_only(self, ticked: Collection[str]) -> Scenario:
        """The scenario with these options and no others. Values that it was given are kept."""
        scenario, kept = self.start, [name for name in self.own_options if name in ticked]
        if self._bare and kept != self.own_options:
            scenario = self._bare.with_options(*kept)
            scenario = scenario.with_values(self._own_values) if self._own_values else scenario
        return scenario.with_options(*self._added(ticked))

    def label_for(self, ticked: Collection[str], edits: Mapping[str, Any]) -> str:
        changes = [f"{name.removeprefix('doctrine.')}={written(value)}" for name, value in edits.items()]
        changes = changes if len(changes) <= EDITS_NAMED else [f"{len(changes)} changes"]
        if self.label == self.start.name:
            label = self.with_only(ticked).name
        else:
            label = "+".join([self.label, *self._added(ticked)])
            changes[:0] = [f"without +{name}" for name in self.own_options if name not in ticked]
        return f"{label} [{', '.join(changes)}]" if changes else label

    def _set_by(self, option: str) -> dict[str, Any]:
        """The values that an option gives, by their exact names."""
        entries, names = self._definition.options[option].entries, self._definition.names()
        try:
            return {name: x.value for name, x in apply({}, entries, names, self._definition.cited).items()}
        except McsimError:  # Playing it meets the same error, and shows it.
            return {}

    def clash(self, option: str, other: str) -> str:
        """Why two options cannot both be ticked, or nothing if they can."""
        first, second = (self._definition.options[name].preset_for for name in (option, other))
        if first and first == second:
            return "a side takes one preset"
        own, others = self._set_by(option), self._set_by(other)
        return next((f"both set {name}" for name in own if others.get(name, own[name]) != own[name]), "")
