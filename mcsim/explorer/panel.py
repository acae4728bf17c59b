"""The panels that `explore` returns: one compares scenarios, and one steps through a replay."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any

import ipywidgets as widgets
from IPython.utils.capture import capture_output

from mcsim.core.errors import MAX_SEED, McsimError, whole_number
from mcsim.display.markup import page, paragraph, story, tag
from mcsim.display.wording import moment_words
from mcsim.explorer.card import Card
from mcsim.library import game_named, load, shipped_names
from mcsim.plots.files import drawn, image_of
from mcsim.results.comparison import Comparison
from mcsim.results.model import reproduction_of
from mcsim.results.replay import Replay
from mcsim.scenario.model import Scenario
from mcsim.studies.compare import Scenarios, labelled
from mcsim.studies.run import run

FIRST = "midway/american-plan"
MOST_SCENARIOS, MOST_TRIALS, RUNS_KEPT = 4, 100_000, 12
TRIALS = (200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000, MOST_TRIALS)
# A game's chunk takes about a tenth of a second.
QUICK_CHUNKS = 5
FIGURES = {
    "Means": "means",
    "Differences": "differences",
    "Losses on each side": "losses",
    "Each ship's fate": "fates",
    "Margin, cumulative": "cumulative",
    "Margin, histogram": "histogram",
}
PLAYING = "Playing… A game's very first battle takes up to a minute, to compile its rules."
STYLE = "<style>.mcsim-explorer .widget-slider .widget-readout { min-width: 4em; }</style>"
WHOLE = "The whole battle"


def _picture() -> Any:
    layout = {"max_width": "100%", "object_fit": "contain", "align_self": "flex-start", "margin": "0"}
    return widgets.Image(format="png", layout=layout)


def _png_of(draw: Callable[[], Any]) -> bytes:
    return image_of(drawn(draw), "png", dpi=110)


def _starting(subject: Scenarios | None) -> list[Scenario]:
    if subject is None:
        subject = load(FIRST if FIRST in shipped_names() else shipped_names()[0])
    scenarios = list(labelled(subject).values())
    if not 1 <= len(scenarios) <= MOST_SCENARIOS:
        raise McsimError(f"explore takes 1 to {MOST_SCENARIOS} scenarios, not {len(scenarios)}.")
    return scenarios * 2 if len(scenarios) == 1 else scenarios


def _quick_trials(scenarios: list[Scenario]) -> int:
    budget = QUICK_CHUNKS * min(game_named(one.game).chunk for one in scenarios)
    return max([TRIALS[0], *(count for count in TRIALS if count <= min(budget, 10_000))])


class Explorer(widgets.VBox):
    """`comparison` is what the panel shows, and `code` the Python that plays it again."""

    def __init__(self, subject: Scenarios | None, trials: int | None, seed: int) -> None:
        scenarios = _starting(subject)
        seed = whole_number("seed", seed, 0, MAX_SEED)
        count = _quick_trials(scenarios) if trials is None else whole_number("trials", trials, 1, MOST_TRIALS)
        self._play = lru_cache(RUNS_KEPT)(partial(run, seed=seed))
        given = {one.name: one for one in scenarios}
        self._cards = [Card(one, given, self._update) for one in scenarios]
        counts = [(f"{number:,}", number) for number in sorted({count, *TRIALS})]
        self._trials = widgets.Dropdown(description="Trials", options=counts, value=count)
        self._trials.layout.width = "15em"
        self._kind = widgets.Dropdown(description="Figure", options=FIGURES, layout={"width": "20em"})
        self._status, self._table, self._code = widgets.HTML(), widgets.HTML(), widgets.HTML()
        self._figure = _picture()
        super().__init__([self._arranged()])
        self.add_class("mcsim-explorer")
        self._compare()
        self._trials.observe(lambda _: self._update(), "value")
        self._kind.observe(lambda _: self._update(), "value")

    def _arranged(self) -> widgets.Box:
        others = len(self._cards) - 1
        titles = ["Baseline", *(f"What if{f' {n + 1}' * (others > 1)}" for n in range(others))]
        tabs = widgets.Tab([card.widget for card in self._cards], titles=titles, selected_index=1)
        tabs.layout = {"flex": "0 1 30em", "min_width": "0", "align_self": "flex-start"}
        bar = widgets.HBox([self._kind, self._trials], layout={"flex_flow": "row wrap"})
        shown = widgets.VBox([bar, self._status, self._figure, self._table, self._code])
        shown.layout = {"flex": "1 1 30em", "min_width": "0", "padding": "0 0 0 1em"}
        style = widgets.HTML(STYLE, layout={"margin": "0"})
        return widgets.Box([style, tabs, shown], layout={"flex_flow": "row wrap"})

    def _compare(self) -> None:
        """Only a scenario whose battles changed is played again. Victory points are a re-scoring."""
        results = {}
        for number, card in enumerate(self._cards):
            played = self._play(card.scenario(points=False), trials=self._trials.value)
            points = {name: value for name, value in card.edits.items() if name.startswith("vp.")}
            label = card.label()
            label += f" ({number + 1})" * (label in results)
            results[label] = played.rescore(points) if points else played
        comparison = Comparison(results)
        self._figure.value = _png_of(lambda: comparison.plot(kind=self._kind.value))
        self._table.value = comparison._repr_html_()
        self.comparison, self.code = comparison, reproduction_of(results).code()
        self._code.value = page("To reproduce this", tag("pre", self.code))
        self._status.value = page("", paragraph("\xa0", "note"))

    def _update(self) -> None:
        self._status.value = page("", paragraph(PLAYING, "note"))
        try:
            # A progress bar has no cell to appear in, and would end up in JupyterLab's log.
            with capture_output(stderr=False):
                self._compare()
        except McsimError as error:
            problem = f"This cannot be played: {error} What is shown below is from before this change."
            self._status.value = page("", paragraph(problem, "problem"))

    def __repr__(self) -> str:
        return f"<Explorer of {', '.join(self.comparison.results)}. Run this cell in Jupyter to use it.>"


class Stepper(widgets.VBox):
    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._moments = list(replay.events.groupby(["turn", "time"], sort=False))
        labels = [WHOLE, *(moment_words(*moment) for moment, _ in self._moments)]
        self._slider = widgets.SelectionSlider(options=labels, continuous_update=False, readout=False)
        self._slider.layout.width = "28em"
        self._buttons = [widgets.Button(description=x, layout={"width": "6em"}) for x in ("Back", "Next")]
        self._figure, self._story = _picture(), widgets.HTML()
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
            self._figure.value, self._story.value = _png_of(self._replay.plot), self._replay._repr_html_()
            return
        (turn, time), events = self._moments[index - 1]
        self._figure.value = _png_of(partial(self._replay.plot, turn=turn, time=time or None))
        self._story.value = page(moment_words(turn, time), story(events.assign(time="").itertuples()))

    def __repr__(self) -> str:
        return f"<Steps of {repr(self._replay)[1:-1]} Run this cell in Jupyter to use it.>"
