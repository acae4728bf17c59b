"""A replay, stepped through: the map at each time of each turn, over what happened then."""

from functools import partial

import ipywidgets as widgets

from mcsim.display.markup import page, story
from mcsim.display.wording import moment_words
from mcsim.explorer.controls import picture, png_of
from mcsim.results.replay import Replay

WHOLE = "The whole battle"


class Stepper(widgets.VBox):
    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._moments = list(replay.events.groupby(["turn", "time"], sort=False))
        labels = [WHOLE, *(moment_words(*moment) for moment, _ in self._moments)]
        self._slider = widgets.SelectionSlider(options=labels, continuous_update=False, readout=False)
        self._slider.layout.width = "28em"
        self._buttons = [
            widgets.Button(description=name, layout={"width": "6em"}) for name in ("Back", "Next")
        ]
        self._figure, self._story = picture(), widgets.HTML()
        super().__init__([widgets.HBox([*self._buttons, self._slider]), self._figure, self._story])
        for button, step in zip(self._buttons, (-1, 1), strict=True):
            button.on_click(partial(self._step, step))
        self._slider.observe(self._show, "index")
        self._show(None)

    def _step(self, step: int, _: object) -> None:
        self._slider.index = min(max(self._slider.index + step, 0), len(self._moments))

    def _show(self, _: object) -> None:
        index = self._slider.index
        self._buttons[0].disabled, self._buttons[1].disabled = index == 0, index == len(self._moments)
        if index == 0:
            self._figure.value, self._story.value = png_of(self._replay.plot), self._replay._repr_html_()
            return
        (turn, time), events = self._moments[index - 1]
        self._figure.value = png_of(partial(self._replay.plot, turn=turn, time=time or None))
        self._story.value = page(moment_words(turn, time), story(events.assign(time="").itertuples()))

    def __repr__(self) -> str:
        return f"<Steps of {repr(self._replay)[1:-1]} Run this cell in Jupyter to use it.>"
