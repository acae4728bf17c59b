"""The explorer: cards of controls, and the comparison that they describe."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import NamedTuple

import ipywidgets as widgets
from IPython.utils.capture import capture_output

from mcsim.core.errors import MAX_SEED, McsimError, whole_number
from mcsim.display.markup import page, paragraph, tag
from mcsim.explorer.card import Card, Choice
from mcsim.explorer.figures import FIGURES, figure_page
from mcsim.library import Scenarios, game_named, labelled, load, shipped_names
from mcsim.results.model import Results
from mcsim.results.reproduction import Reproduction
from mcsim.scenario.model import Scenario
from mcsim.studies.compare.comparison import Comparison
from mcsim.studies.run import run

FIRST = "midway/american-plan"
MOST_SCENARIOS, MOST_TRIALS, RUNS_KEPT = 4, 100_000, 12
TRIALS = (200, 500, 1_000, 2_000, 5_000, 10_000, 20_000, 50_000, MOST_TRIALS)
# A game's chunk takes about a tenth of a second.
QUICK_CHUNKS = 5
PLAYING = "Playing… A game's first battle may take a minute to compile."
UNDONE = "The controls are back at what is shown."
STYLE = """<style>
.mcsim-explorer { --jp-widgets-container-padding: 5px; }
.mcsim-explorer .widget-dropdown .widget-label { text-align: left; }
.mcsim-explorer .mcsim-name .widget-html-content { align-self: center; line-height: 1.1; }
.mcsim-explorer .mcsim-number input { padding: 0 4px; text-align: right; }
.mcsim-explorer .mcsim-number .slider-container { flex-basis: 0; min-width: 0; }
.mcsim-explorer .panels { display: flex; flex-wrap: wrap; align-items: flex-start; }
.mcsim-explorer .panels img { max-width: 100%; }
</style>"""


class Shown(NamedTuple):
    """What the controls were set to, and all that came of it."""

    choices: list[Choice]
    trials: int
    kind: str
    comparison: Comparison
    figure: str
    table: str
    code: str


def _starting(subject: Scenarios | None) -> dict[str, Scenario]:
    if subject is None:
        subject = load(FIRST if FIRST in shipped_names() else shipped_names()[0])
    scenarios = labelled(subject)
    if not 1 <= len(scenarios) <= MOST_SCENARIOS:
        raise McsimError(f"explore takes 1 to {MOST_SCENARIOS} scenarios, not {len(scenarios)}.")
    return scenarios


def _quick_trials(scenarios: dict[str, Scenario]) -> int:
    budget = QUICK_CHUNKS * min(game_named(one.game).chunk for one in scenarios.values())
    return max([TRIALS[0], *(count for count in TRIALS if count <= min(budget, 10_000))])


class Explorer(widgets.VBox):
    """`comparison` is what the panel shows, and `code` the Python that plays it again."""

    def __init__(self, subject: Scenarios | None, trials: int | None, seed: int) -> None:
        given = _starting(subject)
        seed = whole_number("seed", seed, 0, MAX_SEED)
        count = _quick_trials(given) if trials is None else whole_number("trials", trials, 1, MOST_TRIALS)
        self._play, self._undoing = lru_cache(RUNS_KEPT)(partial(run, seed=seed)), False
        labels = [*given] * (2 if len(given) == 1 else 1)
        self._cards = [Card(label, given, self._changing) for label in labels]
        counts = [(f"{number:,}", number) for number in sorted({count, *TRIALS})]
        self._trials = widgets.Dropdown(description="Trials", options=counts, value=count)
        self._kind = widgets.Dropdown(description="Figure", options=FIGURES)
        self._status, self._figure, self._table, self._code = (widgets.HTML() for _ in range(4))
        super().__init__([self._arranged()])
        # The last two keep MathJax from reading dollar signs in names as mathematics.
        self.add_class("mcsim-explorer").add_class("tex2jax_ignore").add_class("mathjax_ignore")
        self._show(self._compared())
        self._trials.observe(self._redraw, "value")
        self._kind.observe(self._redraw, "value")

    def _arranged(self) -> widgets.Box:
        others = len(self._cards) - 1
        titles = ["Baseline", *(f"What if{f' {n + 1}' * (others > 1)}" for n in range(others))]
        tabs = widgets.Tab([card.widget for card in self._cards], titles=titles, selected_index=1)
        tabs.layout = {"flex": "0 1 27em", "min_width": "0", "align_self": "flex-start"}
        for menu, width in ((self._kind, "17em"), (self._trials, "11em")):
            menu.layout.width, menu.style.description_width = width, "initial"
        bar = widgets.HBox([self._kind, self._trials], layout={"flex_flow": "row wrap", "grid_gap": "0 1em"})
        shown = widgets.VBox([bar, self._status, self._figure, self._table, self._code])
        shown.layout = {"flex": "1 1 32em", "min_width": "0", "padding": "0 0 0 1em"}
        style = widgets.HTML(STYLE, layout={"display": "none"})
        return widgets.Box([style, tabs, shown], layout={"flex_flow": "row wrap"})

    def _compared(self) -> Shown:
        """Only a scenario whose battles changed is played again. Victory points are a re-scoring."""
        choices, trials, kind = [card.choice for card in self._cards], self._trials.value, self._kind.value
        results: dict[str, Results] = {}
        for number, choice in enumerate(choices, 1):
            played, label = self._play(choice.scenario(), trials=trials), choice.label()
            while label in results:
                label += f" ({number})"
            results[label] = played.rescore(choice.points()) if choice.points() else played
        comparison = Comparison(results)
        code = Reproduction(comparison._call).code()
        figure = figure_page(comparison, kind)
        return Shown(choices, trials, kind, comparison, figure, comparison._repr_html_(), code)

    def _show(self, shown: Shown) -> None:
        self._shown, self.comparison, self.code = shown, shown.comparison, shown.code
        self._figure.value, self._table.value = shown.figure, shown.table
        self._code.value = page("To reproduce this", tag("pre", shown.code))
        self._say("\N{NO-BREAK SPACE}", "note")

    def _say(self, status: str, style: str) -> None:
        self._status.value = page("", paragraph(status, style))

    def _undo(self, reason: str) -> None:
        """Put the controls back to the last results."""
        self._undoing = True
        try:
            self._trials.value, self._kind.value = self._shown.trials, self._shown.kind
            for card, choice in zip(self._cards, self._shown.choices, strict=True):
                card.remark.say()
                card.show(choice)
        finally:
            self._undoing = False
        self._show(self._shown)
        self._say(f"{reason} {UNDONE}", "problem")

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Play what the controls describe once the block has changed them."""
        try:
            self._say(PLAYING, "note")
            yield
            # A progress bar has no cell to appear in, and would end up in JupyterLab's log.
            with capture_output(stderr=False):
                self._show(self._compared())
        except McsimError as error:
            problem = f"This cannot be played: {error} What is shown below is from before this change."
            self._say(problem, "problem")
        except KeyboardInterrupt:
            self._undo("Stopped.")
        except Exception as error:
            self._undo(f"That failed, with {error!r}.")
            raise

    def _redraw(self, _: object) -> None:
        if not self._undoing:
            with self._changing():
                pass

    def __repr__(self) -> str:
        return f"<Explorer of {', '.join(self.comparison.results)}. Run this cell in Jupyter to use it.>"
