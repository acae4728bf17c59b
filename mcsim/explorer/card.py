"""One scenario's controls: which it is, its options, its doctrine and its victory points."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import IntEnum
from functools import partial
from math import ceil, floor, log10
from typing import Any

import ipywidgets as widgets

from mcsim.core.errors import McsimError
from mcsim.core.records import Setting, choices_of
from mcsim.display.markup import page, paragraph
from mcsim.library import load, shipped_names
from mcsim.scenario.model import Definition, Scenario, definition_of
from mcsim.scenario.names import Names
from mcsim.scenario.parameters import written

# A setting whose limits are further apart than this gets a slider over the part near its value.
WIDEST_SLIDER = 24
LEAST_REACH = 10
SECTIONS = {
    "doctrine.allies.": "Allied doctrine",
    "doctrine.japan.": "Japanese doctrine",
    "vp.": "Victory points",
}
OPTION_LAYOUT = {"width": "97%", "height": "auto"}
MENU_LAYOUT = {"flex": "1 1 auto", "min_width": "0"}
SECTION_LAYOUT = {"display": "block", "max_height": "32em", "overflow": "hidden auto"}


def _slider(value: float, ends: list[float], setting: Setting) -> Any:
    least, most = setting.dial.least, setting.dial.most
    if most - least > WIDEST_SLIDER:
        reach = ceil(max(LEAST_REACH, 2 * abs(value), *map(abs, ends)))
        least, most = max(least, -reach if min([value, *ends]) < 0 else 0), min(most, reach)
    span = {"min": least, "max": most, "continuous_update": False}
    if setting.kind is int:
        return widgets.IntSlider(value, **span)
    step = 5 * 10.0 ** floor(log10((most - least or 1) / 20))
    step = step if step < 1 else step / 5
    digits = ".2f" if step < 0.1 or value * 10 % 1 else ".1f"
    return widgets.FloatSlider(value, step=step, readout_format=digits, **span)


def _control_for(definition: Definition, names: Names, name: str, label: str) -> Any:
    """A slider, a tick box or a menu at the scenario's value. Free text has no control, and gives None."""
    setting, parameter = names.resolve(name)[1], definition.values[name]
    if setting.kind is str:
        return None
    if setting.kind is bool:
        control = widgets.Checkbox(parameter.value, indent=False)
    elif issubclass(setting.kind, IntEnum):
        control = widgets.Dropdown(options=list(choices_of(setting.kind)), value=parameter.value)
    else:
        ends = [end for end in (parameter.low, parameter.high) if end is not None]
        control = _slider(parameter.value, ends, setting)
    control.description, control.tooltip = label, f"{name}: {parameter.description}"
    control.style.description_width, control.layout.width = "42%", "97%"
    control.add_class("tex2jax_ignore").add_class("mathjax_ignore")
    return control


def _discard(widget: Any) -> None:
    """Close a widget and its parts, which the kernel and the browser would otherwise keep for good."""
    for child in getattr(widget, "children", ()):
        _discard(child)
    for part in (widget.layout, getattr(widget, "style", None), widget):
        if part is not None:
            part.close()


class Card:
    """`options` and `controls` hold the widgets by name. `edits` are the values that the user has moved."""

    def __init__(self, start: Scenario, given: Mapping[str, Scenario], changed: Callable[[], None]) -> None:
        self._given, self._changed, self._quiet = given, changed, False
        names = list(dict.fromkeys([*given, *shipped_names()]))
        self.menu = widgets.Dropdown(options=names, value=start.name, layout=MENU_LAYOUT)
        self.reset = widgets.Button(description="Reset", tooltip="Undo every change", layout={"width": "5em"})
        self._sections = widgets.Accordion()
        self.widget = widgets.VBox([widgets.HBox([self.menu, self.reset]), self._sections])
        self.menu.observe(self._choose, "value")
        self.reset.on_click(self._choose)
        self._lay_out()

    def _lay_out(self) -> None:
        definition = definition_of(self._base())
        self._values, names = definition.values, definition.names()
        self.options: dict[str, Any] = {}
        self.controls: dict[str, Any] = {}
        self.edits: dict[str, Any] = {}
        sections: dict[str, list[Any]] = defaultdict(list)
        for name, option in definition.options.items():
            self.options[name] = widgets.Checkbox(description=name, indent=False, layout=OPTION_LAYOUT)
            self.options[name].observe(partial(self._switch, name), "value")
            remark = widgets.HTML(page("", paragraph(option.description, "note aside")))
            sections["Options"] += [self.options[name], remark]
        for prefix, title in SECTIONS.items():
            for name in (name for name in definition.values if name.startswith(prefix)):
                if control := _control_for(definition, names, name, name.removeprefix(prefix)):
                    control.observe(partial(self._move, name), "value")
                    self.controls[name] = control
                    sections[title].append(control)
        old = self._sections.children
        self._sections.children = [widgets.VBox(own, layout=SECTION_LAYOUT) for own in sections.values()]
        self._sections.titles, self._sections.selected_index = tuple(sections), 0 if sections else None
        for section in old:
            _discard(section)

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

    def _choose(self, _: object) -> None:
        self._lay_out()
        self._changed()

    def _switch(self, name: str, _: object) -> None:
        if self._quiet:
            return
        self._quiet = True  # What moves now is not the user's doing.
        try:
            self._follow(name)
        finally:
            self._quiet = False
        self._changed()

    def _follow(self, name: str) -> None:
        """A side takes one doctrine preset at a time. Controls that were not moved follow the options."""
        options = definition_of(self._base()).options
        if (side := options[name].preset_for) and self.options[name].value:
            for other, box in self.options.items():
                if other != name and options[other].preset_for == side:
                    box.value = False
        with suppress(McsimError):  # The redraw meets the same error, and shows it.
            self._values = definition_of(self._with_options()).values
        for parameter, control in self.controls.items():
            if parameter not in self.edits:
                value = self._values[parameter].value
                if hasattr(control, "max"):
                    control.min, control.max = min(control.min, value), max(control.max, value)
                control.value = value

    def _move(self, name: str, _: object) -> None:
        if self._quiet:
            return
        value = self.controls[name].value
        # A slider's steps leave rounding dust, which has no place in the code that is shown.
        self.edits[name] = round(value, 9) if isinstance(value, float) else value
        if self.edits[name] == self._values[name].value:
            del self.edits[name]
        self._changed()
