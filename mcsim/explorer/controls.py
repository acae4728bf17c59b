"""A control for each parameter that the explorer lets one move."""

from collections.abc import Callable
from enum import IntEnum
from math import ceil, floor, log10
from typing import Any

import ipywidgets as widgets

from mcsim.core.records import Setting, choices_of
from mcsim.display.markup import page, paragraph
from mcsim.plots.files import drawn, image_of
from mcsim.scenario.model import Definition
from mcsim.scenario.names import Names

# A setting whose limits are further apart than this gets a slider over the part near its value.
WIDEST_SLIDER = 24
LEAST_REACH = 10


def _limits(value: float, ends: list[float], setting: Setting) -> tuple[float, float]:
    least, most = setting.dial.least, setting.dial.most
    if most - least <= WIDEST_SLIDER:
        return least, most
    reach = ceil(max(LEAST_REACH, 2 * abs(value), *map(abs, ends)))
    return max(least, -reach if min([value, *ends]) < 0 else 0), min(most, reach)


def _slider(value: float, ends: list[float], setting: Setting) -> Any:
    least, most = _limits(value, ends, setting)
    if setting.kind is int:
        return widgets.IntSlider(value, min=least, max=most, continuous_update=False)
    step = 5 * 10.0 ** floor(log10((most - least or 1) / 20))
    step = step if step < 1 else step / 5
    return widgets.FloatSlider(
        value,
        min=least,
        max=most,
        step=step,
        readout_format=".2f" if step < 0.1 or value * 10 % 1 else ".1f",
        continuous_update=False,
    )


def control_for(definition: Definition, names: Names, name: str, label: str) -> Any:
    """A slider, a tick box or a menu at the scenario's value. Free text has no control, and gives None."""
    setting, parameter = names.resolve(name)[1], definition.values[name]
    if setting.kind is str:
        return None
    if setting.kind is bool:
        control = widgets.Checkbox(parameter.value, indent=False)
    elif issubclass(setting.kind, IntEnum):
        control = widgets.Dropdown(options=list(choices_of(setting.kind)), value=parameter.value)
    else:
        control = _slider(
            parameter.value, [x for x in (parameter.low, parameter.high) if x is not None], setting
        )
    control.description, control.tooltip = label, f"{name}: {parameter.description}"
    control.style.description_width, control.layout.width = "42%", "97%"
    control.add_class("tex2jax_ignore").add_class("mathjax_ignore")
    return control


def option_box(name: str) -> Any:
    return widgets.Checkbox(False, description=name, indent=False, layout={"width": "97%", "height": "auto"})


def remark(text: str) -> Any:
    """Small print under a control."""
    return widgets.HTML(page("", paragraph(text, "note aside")))


def value_of(control: Any) -> Any:
    """A slider's steps leave rounding dust, which has no place in the code that is shown."""
    return round(control.value, 9) if isinstance(control.value, float) else control.value


def discard(widget: Any) -> None:
    """Close a widget and its parts, which the kernel and the browser would otherwise keep for good."""
    for child in getattr(widget, "children", ()):
        discard(child)
    for part in (widget.layout, getattr(widget, "style", None), widget):
        if part is not None:
            part.close()


def picture() -> Any:
    layout = {"max_width": "100%", "object_fit": "contain", "align_self": "flex-start", "margin": "0"}
    return widgets.Image(format="png", layout=layout)


def png_of(draw: Callable[[], Any]) -> bytes:
    return image_of(drawn(draw), "png", dpi=110)
