"""The explorer: scenarios' controls on one side, and their comparison on the other."""

from functools import lru_cache

import ipywidgets as widgets
from IPython.utils.capture import capture_output

from mcsim.core.arguments import MAX_SEED, whole_number
from mcsim.core.errors import McsimError
from mcsim.display.markup import page, paragraph, tag
from mcsim.explorer.card import Card
from mcsim.explorer.controls import picture, png_of
from mcsim.library import game_named, load, shipped_names
from mcsim.results.comparison import Comparison
from mcsim.results.model import Results, reproduction_of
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
        self._seed = whole_number("seed", seed, 0, MAX_SEED)
        count = _quick_trials(scenarios) if trials is None else whole_number("trials", trials, 1, MOST_TRIALS)
        self._play = lru_cache(RUNS_KEPT)(self._run)
        given = {one.name: one for one in scenarios}
        self._cards = [Card(one, given, self._update) for one in scenarios]
        counts = [(f"{number:,}", number) for number in sorted({count, *TRIALS})]
        self._trials = widgets.Dropdown(
            description="Trials", options=counts, value=count, layout={"width": "15em"}
        )
        self._kind = widgets.Dropdown(description="Figure", options=FIGURES, layout={"width": "20em"})
        self._status, self._table, self._code = widgets.HTML(), widgets.HTML(), widgets.HTML()
        self._figure = picture()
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
        return widgets.Box(
            [widgets.HTML(STYLE, layout={"margin": "0"}), tabs, shown], layout={"flex_flow": "row wrap"}
        )

    def _run(self, scenario: Scenario, trials: int) -> Results:
        return run(scenario, trials=trials, seed=self._seed)

    def _compare(self) -> None:
        """Only a scenario whose battles changed is played again. Victory points are a re-scoring."""
        results = {}
        for number, card in enumerate(self._cards):
            played = self._play(card.scenario(points=False), self._trials.value)
            points = {name: value for name, value in card.edits.items() if name.startswith("vp.")}
            label = card.label()
            label += f" ({number + 1})" * (label in results)
            results[label] = played.rescore(points) if points else played
        comparison = Comparison(results)
        self._figure.value = png_of(lambda: comparison.plot(kind=self._kind.value))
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
