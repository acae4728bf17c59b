"""What a sweep found: its cells, and the effects of its factors."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from itertools import product
from math import prod
from typing import Any

import pandas as pd

from mcsim.core.errors import McsimError, fold
from mcsim.display.content import Content, Grid, verbatim
from mcsim.display.text import as_text, plus_minus, with_error
from mcsim.display.wording import listed, metric_words, written
from mcsim.plots import Axes
from mcsim.results.dossier import USUAL_PLAY, Dossier, Reportable, one_figure
from mcsim.results.metrics import DEFAULT_METRIC, headline, objectives
from mcsim.results.model import leading_losses, metric_named, shared_metrics
from mcsim.results.saved import slug
from mcsim.scenario.model import Values
from mcsim.studies.compare.comparison import Comparison
from mcsim.studies.sweep.contrasts import contrasts

EFFECTS = ["metric", "factors", "levels", "order", "effect", "low", "high"]
_KEY = (
    "A main effect is a level minus its factor's first, averaged over the other factors. An interaction "
    "(a x b) is how much b changes the effect of a. ± is the 95% interval, paired on trial."
)


class Sweep(Reportable):
    """`factors` lists each factor's levels, and `comparison` holds every cell. Get one from `mcsim.sweep`."""

    def __init__(
        self, factors: Mapping[str, Sequence[Any]], played: Comparison, title: str, set_by: Mapping[str, str]
    ) -> None:
        self.factors = {name: list(levels) for name, levels in factors.items()}
        self.comparison, self._title, self._set_by = played, title, set_by
        self._results = list(played.results.values())
        self._rates = self._results[0]._rates

    def _by_factor(self, stacked: pd.DataFrame) -> pd.DataFrame:
        labels = list(self.comparison.results)
        cells = pd.DataFrame(product(*self.factors.values()), labels, list(self.factors))
        levels = cells.loc[stacked["scenario"]].reset_index(drop=True)
        return pd.concat([levels, stacked.drop(columns="scenario")], axis=1)

    @cached_property
    def frame(self) -> pd.DataFrame:
        """A row per cell and trial, after a column for each factor."""
        return self._by_factor(self.comparison.frame)

    def summary(self) -> pd.DataFrame:
        """A row per cell and metric: the factors, metric, mean, low, high, sd, trials."""
        return self._by_factor(self.comparison.summary())

    def effects(self, metric: str | None = None) -> pd.DataFrame:
        """Main effects (`order` 1) and interactions: metric, factors, levels, order, effect, low, high.

        It covers the headline metrics, or only `metric`.
        """
        chosen = self._named(metric) or headline(shared_metrics(self._results))
        shape, rows = [len(levels) for levels in self.factors.values()], []
        for name in chosen:
            samples = (one._sample(name) for one in self._results)
            for at, effect in contrasts(samples, [*shape, len(self._results[0])]):
                moved = zip(self.factors.items(), at, strict=True)
                term = {factor: written(levels[i]) for (factor, levels), i in moved if i}
                rows.append((name, " x ".join(term), " x ".join(term.values()), len(term), *effect))
        return pd.DataFrame(rows, columns=EFFECTS)

    def rescore(self, values: Values) -> "Sweep":
        """A sweep of the same battles under other `vp.*` `values`, from a mapping or a file."""
        rescored = self.comparison.rescore(values)
        for before, after in zip(self.comparison._recipes.values(), rescored._recipes.values(), strict=True):
            old, new = before.definition.values, after.definition.values
            if moved := [name for name in self._set_by if name in old and old[name].value != new[name].value]:
                factor = self._set_by[moved[0]]
                raise McsimError(f"factor {factor!r} sets {moved[0]}, so re-scoring it would mislabel cells.")
        return Sweep(self.factors, rescored, self._title, self._set_by)._rescored_from(self, values)

    def plot(
        self, metric: str = DEFAULT_METRIC, *, kind: str | None = None, ax: "Axes | None" = None
    ) -> Axes:
        """Draw `metric` over the grid, on `ax` if it is given, and return the first panel's axes.

        `kind` is "curves", "heatmap" or "effects". By default, a large grid is a heat map.
        """
        from mcsim.plots.sweeps import sweep_figure

        metric = metric_named(metric, self._results)
        rows = self.effects(metric) if fold(str(kind)) == "effects" else self.summary()
        rows, rate = rows[rows["metric"] == metric], metric in self._rates
        return sweep_figure(rows, self.factors, kind, rate=rate, title=self._heading(), ax=ax)

    def _named(self, metric: str | None) -> list[str]:
        return [] if metric is None or not str(metric) else [metric_named(metric, self._results)]

    def _heading(self) -> str:
        first = self._results[0]
        return f"{self._title}: {len(self._results):,} cells of {len(first):,} trials, seed {first.seed}"

    def _table(self, rows: pd.DataFrame, keys: list[str], value: str, metrics: Sequence[str]) -> Grid:
        first = rows[rows["metric"] == metrics[0]]
        columns = [[written(cell) for cell in first[key].tolist()] for key in keys]
        for metric in metrics:
            numbers = rows[rows["metric"] == metric][[value, "low", "high"]].to_numpy().tolist()
            columns.append(plus_minus(numbers, rate=metric in self._rates, signed=value == "effect"))
        header = [*(keys if value == "effect" else map(verbatim, keys)), *map(metric_words, metrics)]
        return Grid(header, list(zip(*columns, strict=True)), range(len(keys), len(header)))

    def text(self, metric: str | None = None) -> str:
        """The cells and their effects as text, for one `metric` or the main ones."""
        return as_text(self._content(metric))

    def _main_metrics(self) -> list[str]:
        return [*leading_losses(self._results), *objectives(shared_metrics(self._results)), DEFAULT_METRIC]

    def _content(self, metric: str | None = None) -> Content:
        metrics = self._named(metric) or self._main_metrics()
        parts = [self._table(self.summary(), list(self.factors), "mean", metrics)]
        if len(self._results) > 1:
            parts.append(self._table(pd.concat(map(self.effects, metrics)), EFFECTS[1:3], "effect", metrics))
        notes = self.comparison.notes if metrics == ["margin"] else self.comparison._caveats()
        return Content(self._heading(), parts=parts, legend=[_KEY], caveats=notes)

    def _finding(self, metric: str, cells: pd.DataFrame, effects: pd.DataFrame) -> str:
        rate, cells = metric in self._rates, cells[cells["metric"] == metric].sort_values("mean")
        least, most = plus_minus(cells[["mean", "low", "high"]].to_numpy()[[0, -1]].tolist(), rate=rate)
        span = f"{metric_words(metric)}: from {least} to {most} across the cells."
        clear = effects[(effects["metric"] == metric) & ((effects["low"] > 0) | (effects["high"] < 0))]
        if clear.empty:
            return f"{span} No effect is clear of chance."
        top = clear.loc[clear["effect"].abs().idxmax()]
        size = with_error(*top[EFFECTS[-3:]], rate=rate, signed=True)
        return f"{span} The largest clear effect is {size}, of {top['factors']} at {top['levels']}."

    def _dossier(self) -> Dossier:
        from mcsim.plots.style import MOST_PANELS

        metrics, cells, effects = self._main_metrics(), self.comparison.summary(), self.effects()
        drawn = metrics if prod(sorted(map(len, self.factors.values()))[:-2]) <= MOST_PANELS else []
        figures = [one_figure(slug(name), metric_words(name), partial(self.plot, name)) for name in drawn]
        if len(effects):
            figures += [one_figure("effects", "Effects on Allied wins", partial(self.plot, kind="effects"))]
        frames = {"summary": self._by_factor(cells), "effects": effects}
        findings = {"": [self._finding(metric, cells, effects) for metric in metrics]}
        topic = f"a sweep of {listed(list(self.factors))}"
        levels = listed([f"{name} ({len(own)} levels)" for name, own in self.factors.items()])
        methods = [
            f"Every combination of {levels} was played {len(self._results[0]):,} times on the same dice. "
            "Effects and interactions were worked out trial by trial, with 95% intervals.",
            USUAL_PLAY,
        ]
        return Dossier(topic, self.comparison._recipes, figures, frames, findings, methods)
