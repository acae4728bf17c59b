"""One scenario's controls: which it is, its options, its doctrine and its victory points."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import ipywidgets as widgets

from mcsim.core.errors import McsimError
from mcsim.explorer.controls import control_for, discard, option_box, remark, value_of
from mcsim.library import load, shipped_names
from mcsim.scenario.model import Scenario, definition_of
from mcsim.scenario.parameters import written

SECTIONS = {
    "doctrine.allies.": "Allied doctrine",
    "doctrine.japan.": "Japanese doctrine",
    "vp.": "Victory points",
}
SECTION_LAYOUT = {"display": "block", "max_height": "32em", "overflow": "hidden auto"}


class Card:
    """`options` and `controls` hold the widgets by name. `edits` are the values that the user has moved."""

    def __init__(self, start: Scenario, given: Mapping[str, Scenario], changed: Callable[[], None]) -> None:
        self._given, self._changed, self._quiet = given, changed, False
        self.options: dict[str, Any] = {}
        self.controls: dict[str, Any] = {}
        self.edits: dict[str, Any] = {}
        names = list(dict.fromkeys([*given, *shipped_names()]))
        self.menu = widgets.Dropdown(
            options=names, value=start.name, layout={"flex": "1 1 auto", "min_width": "0"}
        )
        self.reset = widgets.Button(description="Reset", tooltip="Undo every change", layout={"width": "5em"})
        self._sections = widgets.Accordion()
        self.widget = widgets.VBox([widgets.HBox([self.menu, self.reset]), self._sections])
        self.menu.observe(self._choose, "value")
        self.reset.on_click(self._choose)
        self._lay_out()

    def _base(self) -> Scenario:
        return self._given.get(self.menu.value) or load(self.menu.value)

    def _with_options(self) -> Scenario:
        return self._base().with_options(*(name for name, box in self.options.items() if box.value))

    def scenario(self, *, points: bool = True) -> Scenario:
        """What the controls describe. Without its `points`, it is all that decides how the battles go."""
        edits = {name: value for name, value in self.edits.items() if points or not name.startswith("vp.")}
        return self._with_options().with_values(edits) if edits else self._with_options()

    def label(self) -> str:
        edits = [f"{name.removeprefix('doctrine.')}={written(x)}" for name, x in self.edits.items()]
        shown = ", ".join(edits) if len(edits) < 3 else f"{len(edits)} changes"
        return self._with_options().name + f" [{shown}]" * bool(edits)

    @contextmanager
    def _quietly(self) -> Iterator[None]:
        """Move controls without it counting as the user's doing."""
        self._quiet = True
        try:
            yield
        finally:
            self._quiet = False

    def _lay_out(self) -> None:
        definition = definition_of(self._base())
        self._values, names = definition.values, definition.names()
        self.options, self.controls, self.edits = {}, {}, {}
        sections: dict[str, list[Any]] = {}
        for name, option in definition.options.items():
            self.options[name] = option_box(name)
            self.options[name].observe(partial(self._switch, name), "value")
            sections.setdefault("Options", []).extend([self.options[name], remark(option.description)])
        for prefix, title in SECTIONS.items():
            for name in (name for name in definition.values if name.startswith(prefix)):
                if control := control_for(definition, names, name, name.removeprefix(prefix)):
                    control.observe(partial(self._move, name), "value")
                    self.controls[name] = control
                    sections.setdefault(title, []).append(control)
        old = self._sections.children
        self._sections.children = [widgets.VBox(own, layout=SECTION_LAYOUT) for own in sections.values()]
        self._sections.titles, self._sections.selected_index = tuple(sections), 0 if sections else None
        for section in old:
            discard(section)

    def _choose(self, _: object) -> None:
        self._lay_out()
        self._changed()

    def _switch(self, name: str, _: object) -> None:
        """A side takes one doctrine preset at a time. Controls that were not moved follow the options."""
        if self._quiet:
            return
        options = definition_of(self._base()).options
        with self._quietly():
            for other, box in self.options.items():
                rival = other != name and options[other].preset_for == options[name].preset_for
                if rival and options[name].preset_for and self.options[name].value:
                    box.value = False
            with suppress(McsimError):  # The redraw meets the same error, and shows it.
                self._values = definition_of(self._with_options()).values
            for parameter, control in self.controls.items():
                if parameter not in self.edits:
                    _show(control, self._values[parameter].value)
        self._changed()

    def _move(self, name: str, _: object) -> None:
        if self._quiet:
            return
        self.edits[name] = value_of(self.controls[name])
        if self.edits[name] == self._values[name].value:
            del self.edits[name]
        self._changed()


def _show(control: Any, value: Any) -> None:
    if hasattr(control, "max"):
        control.min, control.max = min(control.min, value), max(control.max, value)
    control.value = value
