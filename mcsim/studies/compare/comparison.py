"""Several scenarios played on the same dice."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

import pandas as pd

from mcsim.assumptions.agreement import HOW_JUDGED
from mcsim.assumptions.drawing import Fitted
from mcsim.assumptions.ranges import Doubtful, assumptions_of
from mcsim.core.errors import McsimError, blamed, find
from mcsim.display.content import Content, Folded, Gallery, Grid, Part, Phrase, on_page, verbatim
from mcsim.display.text import paragraphs
from mcsim.display.wording import OTHER_METRICS, capital, listed, written
from mcsim.plots import Axes
from mcsim.results import model, saved
from mcsim.results.calls import Call, by_label
from mcsim.results.differences import changes, differences_between, margin_warning, mixes_rules
from mcsim.results.dossier import DICE_ONLY, USUAL_PLAY, Dossier, Reportable, one_figure
from mcsim.results.forced import labelled_notes
from mcsim.results.labels import labels_by_key
from mcsim.results.metrics import DEFAULT_METRIC, leading_panels, names_in
from mcsim.results.model import Names, Results, leading_losses
from mcsim.results.sentences import differences_of, findings_of
from mcsim.results.tables import SAMPLING, side_by_side
from mcsim.scenario.model import Values
from mcsim.scenario.saving import PathLike
from mcsim.storage.folders import as_path
from mcsim.storage.recipe import caveats_of
from mcsim.studies.compare.doubt import COLUMNS as DOUBT_COLUMNS
from mcsim.studies.compare.doubt import Doubt, ranges_in_words, survival
from mcsim.studies.compare.gallery import estimates_gallery, outcome_galleries
from mcsim.studies.compare.overview import rows_of

KINDS = ("overview", "means", "differences", *model.KINDS)
CHANGES_UNFOLDED = 20
_INTERVAL = "± is the 95% interval of the estimate, not the spread of battles."
_RANGES = (
    "That covers only the dice. Under it is the doubt from assumptions: the range of nine in ten of {}, and the "
    "share of them that agree. For a difference they agree in sign, and for a result in which side of even it is."
)
_TRUST = "Each ± covers the luck of the dice. Each range covers the assumed values, but not a rule that is missing."
_PAIRED = "Differences are paired on trial. Those in bold are clear of zero, and pts are percentage points."


def _stacked(frames: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """One frame above another, in the columns that all have, after a `scenario` column."""
    filled = {label: frame for label, frame in frames.items() if len(frame)} or frames
    stack = pd.concat(filled, names=["scenario"], join="inner")
    return stack.reset_index(level="scenario").reset_index(drop=True)


class Comparison(Reportable):
    """`results` holds each scenario's `Results` by label. Get one from `mcsim.compare`."""

    def __init__(
        self,
        results: Mapping[str, Results],
        *,
        assumptions: bool | Fitted = False,
        workers: int | None = None,
    ) -> None:
        self.results, self._assumed, self._workers = dict(results), assumptions, workers
        self._recipes = {label: one._recipe for label, one in results.items()}

    @cached_property
    def frame(self) -> pd.DataFrame:
        """A row per scenario and trial, in the columns that every scenario has."""
        frame = _stacked({label: one.frame for label, one in self.results.items()})
        named = [name for name in frame if frame[name].dtype.kind == "O" and name != "scenario"]
        kinds = dict.fromkeys(named, "category") | {"scenario": pd.CategoricalDtype(list(self.results))}
        return frame.astype(kinds)

    @property
    def notes(self) -> list[str]:
        """What to bear in mind: whether margins compare, how often forced events arose, what is assumed."""
        return list(filter(None, [self._warning, *self._caveats()]))

    @property
    def verdict(self) -> str:
        """How each other scenario differs from the first, in words. Empty if there is nothing to compare."""
        first = next(iter(self.results))
        return "\n\n".join(
            paragraphs([f'"{label}", against "{first}":', *sentences])
            for label, sentences in self._contrasts(self.differences()).items()
        )

    def summary(self) -> pd.DataFrame:
        """Each scenario's summary: scenario, metric, mean, low, high, sd, trials."""
        return _stacked({label: one.summary() for label, one in self.results.items()})

    def differences(self, baseline: str | None = None) -> pd.DataFrame:
        """Each other scenario minus the one labelled `baseline` (the first, by default), paired on trial.

        The table has the columns scenario, metric, difference, low and high.
        """
        base = self._label(baseline)
        rows = [
            (label, metric, *estimate)
            for label, one in self.results.items()
            if label != base
            for metric, estimate in differences_between(self.results[base], one).items()
        ]
        return pd.DataFrame(rows, columns=["scenario", "metric", "difference", "low", "high"])

    def assumptions(self, baseline: str | None = None) -> pd.DataFrame:
        """How far the main results, and their differences from the `baseline`, move across plausible rule sets.

        A row per scenario and metric has the `mean` over the sets, and nine in ten lie from `low` to `high`.
        `agreement` is the share on the same side of even as the usual values, and `verdict` judges it. Then
        come `difference`, `difference_low` and so on, where sets agree if their difference has the same sign.
        The rule sets are played when first needed.
        """
        if self._doubt is None:
            raise McsimError(f"the assumptions cannot be varied, since {self._why_no_doubt}.")
        return self._doubt.table(self.summary(), self.differences(baseline), self._label(baseline))

    def changes(self) -> pd.DataFrame:
        """The inputs in which the scenarios differ, by name, with a column for each scenario."""
        return changes(self._recipes)

    def given(self, condition: str) -> "Comparison":
        """A comparison of the trials that meet `condition` in each scenario, as in `Results.given`.

        Differences allow for the trials that the scenarios still share.
        """
        ships = [name for one in self.results.values() for name in one._ships]
        kept = {}
        for label, one in self.results.items():
            with blamed(label):
                kept[label] = one._filtered(condition, ships)
        return Comparison(kept)

    def rescore(self, values: Values) -> "Comparison":
        """A comparison of the same battles under other `vp.*` `values`, from a mapping or a file."""
        rescored = {label: one.rescore(values) for label, one in self.results.items()}
        return Comparison(rescored, assumptions=self._assumed, workers=self._workers)

    def plot(
        self,
        metric: Names = None,
        *,
        kind: str | None = None,
        baseline: str | None = None,
        ships: Names = None,
        ax: "Axes | None" = None,
    ) -> Axes:
        """Draw a figure and return its first panel's axes, whose `figure` holds them all. `ax` takes one.

        `kind` is "overview", of each scenario's losses and wins with the doubt from assumptions. It is the
        default, unless a metric or `ax` is given, or there are more than 12 scenarios.
        Then it is "means" as bars. It may also be "differences" from the scenario labelled `baseline` as a forest plot.
        These draw the `metric` or metrics named, or else panels of losses, objectives and wins.
        Any kind of `Results.plot` will do too, and then `metric` and `ships` are as they are there.
        """
        from mcsim.plots.estimates import estimate_panels
        from mcsim.plots.style import MOST_PANELS

        if kind is None:
            kind = (
                "overview" if metric is None and ax is None and len(self.results) <= MOST_PANELS else "means"
            )
        kind, names, title = model.check_kind(kind, KINDS, metric, ships), self._names, self._heading()
        metric = list(metric) if isinstance(metric, Iterator) else metric
        if baseline is not None and kind != "differences":
            raise McsimError("baseline applies only to kind='differences'.")
        if kind == "overview":
            if metric is not None or ax is not None or len(names) > MOST_PANELS:
                raise McsimError(
                    f"an overview is a whole figure of up to {MOST_PANELS} scenarios, with no metric or ax."
                )
            return self._overview()
        of_margin = kind in ("histogram", "cumulative") if metric is None else names_in(metric) == ["margin"]
        notes = list(map(capital, self.notes if of_margin else self._caveats()))
        if kind in model.KINDS:
            results = {names[label]: one for label, one in self.results.items()}
            return model.figure_of(results, kind, metric, ships, title, notes, ax)
        if kind == "differences" and len(names) < 2:
            raise McsimError("differences need two scenarios or more.")
        estimates = self.differences(baseline) if kind == "differences" else self.summary()
        if estimates.empty:
            raise McsimError("there are no trials to plot.")
        if kind == "differences":
            title = f"Difference from {names[self._label(baseline)]}\n{title}"
        panels, rates = self._panels(estimates), self._rates()
        if metric is not None:
            panels = [[find("metric", name, list(estimates["metric"].unique())) for name in names_in(metric)]]
            if len({name in rates for name in panels[0]}) != 1:
                raise McsimError("a panel takes one metric or more: all shares of battles, or all means.")
        estimates["scenario"] = estimates["scenario"].map(names)
        estimates["rate"] = estimates["metric"].isin(rates)
        return estimate_panels(estimates, panels, title, notes, ax)

    def save(self, path: PathLike) -> None:
        """Write a folder for each scenario inside `path`. `mcsim.read_results` reads one or all."""
        saved.save_all(as_path(path), self.results)

    def _label(self, baseline: str | None) -> str:
        label = next(iter(self.results)) if baseline is None else baseline
        is_exact = isinstance(label, Hashable) and label in self.results
        return label if is_exact else find("baseline", str(label), self.results)

    @cached_property
    def _names(self) -> dict[str, str]:
        return labels_by_key(self._recipes)

    @cached_property
    def _doubtful(self) -> Doubtful:
        return assumptions_of([one.playable()[1] for one in self._recipes.values()], None)

    @cached_property
    def _why_no_doubt(self) -> str:
        if any(one._conditions or not len(one) for one in self.results.values()):
            return "these are only some of the battles played"
        try:
            return "" if self._doubtful.varied else "no value has a range in every scenario"
        except McsimError:
            return "today's rules would not play the same battles"

    @cached_property
    def _doubt(self) -> Doubt | None:
        if self._why_no_doubt:
            return None
        recipes = {
            label: replace(one, definition=one.playable()[1], checked=True)
            for label, one in self._recipes.items()
        }
        fitted = self._assumed if isinstance(self._assumed, Fitted) else None
        return Doubt(recipes, self._doubtful, min(map(len, self.results.values())), fitted, self._workers)

    @property
    def _shown_doubt(self) -> Doubt | None:
        return self._doubt if self._assumed else None

    @cached_property
    def _doubts(self) -> pd.DataFrame:
        """What is shown of the assumptions, which may be nothing."""
        return self.assumptions() if self._shown_doubt else pd.DataFrame(columns=DOUBT_COLUMNS)

    @property
    def _call(self) -> Call:
        runs, first = self.results, next(iter(self.results.values()))
        trials = {label: one._trials_played for label, one in runs.items()}
        given, seed = first._call.methods, {"seed": first.seed}
        if len(set(trials.values())) > 1 and not given:
            cases = [{"scenario": one, "label": x, "trials": trials[x]} for x, one in self._recipes.items()]
            return Call("comparison", "batch", (cases,), seed)
        if len(runs) == 1 and self._assumed is True:
            return first._call
        assumed = self._assumed.call if isinstance(self._assumed, Fitted) else self._assumed
        keywords = {"trials": max(trials.values()), **seed} | (
            {} if assumed is True or given else {"assumptions": assumed}
        )
        return Call("comparison", "compare", (by_label(self._recipes),), keywords, given)

    def _overview(self) -> Axes:
        from mcsim.plots.overview import overview_figure

        if not all(map(len, self.results.values())):
            raise McsimError("there are no trials to plot.")
        doubt, history = self._shown_doubt, next(iter(self._recipes.values())).definition.history
        rows = list(
            rows_of(self.results, self._names, [self.summary(), self.differences(), self._doubts], doubt)
        )
        title = f"{history.battle}, as a wargame: " * bool(history) if history else ""
        key = "Bars and dots are at the usual values of the assumed rules."
        if doubt:
            key += f" Lines and bands are the doubt from those assumptions: they hold nine in ten of {doubt.kind}."
        notes = [key, HOW_JUDGED * bool(doubt), *map(capital, self._caveats())]
        return overview_figure(rows, title + self._heading(), notes)

    @cached_property
    def _warning(self) -> str:
        return margin_warning(list(self._recipes.values()))

    def _caveats(self) -> list[str]:
        forced = labelled_notes({self._names[label]: one._forced for label, one in self.results.items()})
        return [*forced, *caveats_of(self._recipes.values())]

    def _panels(self, estimates: pd.DataFrame) -> list[list[str]]:
        return leading_panels(list(estimates["metric"]), leading_losses(self.results.values()))

    def _gallery(self, heading: str, estimates: pd.DataFrame) -> Gallery:
        return estimates_gallery(heading, estimates, self._panels(estimates), self.plot)

    def _contrasts(self, differences: pd.DataFrame) -> dict[str, list[str]]:
        first, groups = self.results[self._label(None)], differences.groupby("scenario", sort=False)
        return {
            label: [*differences_of(first, self.results[label], own), *self._survival(label, own)]
            for label, own in groups
        }

    def _survival(self, label: str, differences: pd.DataFrame) -> list[str]:
        doubts, metrics = (
            self._doubts[self._doubts["scenario"] == label],
            leading_losses(self.results.values()),
        )
        tables = (table.set_index("metric") for table in (doubts, differences))
        return list(survival(next(tables), next(tables), [DEFAULT_METRIC, *metrics]))

    def _rates(self) -> set[str]:
        return {metric for one in self.results.values() for metric in one._rates}

    def _trials(self) -> str:
        counts = [len(one) for one in self.results.values()]
        return " to ".join(dict.fromkeys([f"{min(counts):,}", f"{max(counts):,}"]))

    def _heading(self) -> str:
        first = next(iter(self.results.values()))
        return f"{self._trials()} trials of each scenario on the same dice, seed {first.seed}{first._given}"

    def _changes_grid(self) -> Grid:
        rows = [
            (verbatim(name), *("" if value is None else written(value) for value in values))
            for name, *values in self.changes().itertuples()
        ]
        return Grid(["input", *map(verbatim, self._names.values())], rows)

    def _estimates(self, differences: pd.DataFrame) -> Content:
        names, rates, warning = self._names, self._rates(), self._warning
        (means, other_means), (moves, other_moves) = (
            side_by_side(
                table,
                names,
                rates,
                ranges_in_words(self._doubts, rates, of_differences=table is differences),
                flag_margin=bool(warning),
            )
            for table in (self.summary(), differences)
        )
        first, doubt = self._label(None), self._shown_doubt
        against = Phrase(
            f"Against {names[first]}, paired on trial:", f"Difference from {names[first]}", "bold"
        )
        caption = against if moves else ""
        others = Folded(OTHER_METRICS, [*other_means, caption, *other_moves])
        flag = Phrase(f"* {warning}", f"* {capital(warning)}") if warning else ""
        is_mixed = mixes_rules(self._recipes.values())
        titles = (
            f'"{names[label]}" is ' * (names[label] not in (label, one.definition.title)) + f"{label}: {one.definition.title}"
            + f", rules version {one.rules_version}" * is_mixed
            for label, one in self._recipes.items()
        )
        return Content(
            self._heading(),
            lead=[Phrase(title, title * is_mixed) for title in titles],
            parts=[on_page("Means" * bool(moves), "bold"), *means, caption, *moves, others],
            legend=[
                _INTERVAL,
                on_page(_PAIRED * bool(moves)),
                _RANGES.format(doubt.kind) if doubt else SAMPLING,
                flag,
            ],
            caveats=[*(doubt.notes if doubt else ()), *self._caveats()],
        )

    def _content(self) -> Content:
        differences = self.differences()
        content, inputs = self._estimates(differences), self._changes_grid()
        groups = differences.groupby("scenario", sort=False)
        verdicts = [f"{self._names[x]}: {said[0]}" for x, own in groups if (said := self._survival(x, own))]
        folded = Folded(f"Inputs that differ ({len(inputs.rows):,})", [inputs])
        return content._replace(parts=[*content.parts, folded], findings=verdicts)

    def _dossier(self) -> Dossier:
        from mcsim.plots.style import MOST_PANELS

        results, names, count = self.results, self._names, len(self.results)
        first, baseline = next(iter(results.values())), names[self._label(None)]
        fates = pd.concat({label: one._fate_shares() for label, one in results.items()}, names=["scenario"])
        summary, differences, grid = self.summary(), self.differences(), self._changes_grid()
        frames = {"summary": summary, "differences": differences, "changes": self.changes()}
        frames["fates"] = fates.reset_index()
        frames["air-losses"] = _stacked({label: one.air_losses() for label, one in results.items()})
        findings = {f"{baseline}, the baseline" * (count > 1): list(findings_of(first))}
        for label, sentences in self._contrasts(differences).items():
            findings[f"{names[label]}, against the baseline"] = sentences
        topic, content = "", first._content()
        if self._shown_doubt:
            content = content._replace(
                parts=[*self._estimates(differences).parts[:2], *content.parts],
                legend=self._estimates(differences).legend,
            )
        galleries = outcome_galleries(results, names, self.plot, self._warning and f"The {self._warning}")
        if count > 1:
            alike = len({recipe.definition.title for recipe in self._recipes.values()}) == 1
            topic = f"{count} {'variants' if alike else 'scenarios'} compared"
            content = self._estimates(differences)
            tables = {"The scenarios side by side": summary, f"Difference from {baseline}": differences}
            galleries[:0] = [self._gallery(*table) for table in tables.items()]
        methods = [
            f"Each scenario was played {self._trials()} times at the usual values"
            + f", and the battles kept in which {listed(first._conditions)}" * bool(first._conditions)
            + ". Intervals are at 95%."
            + " The scenarios shared their dice, and differences were taken trial by trial." * (count > 1),
            *(doubt.methods if (doubt := self._shown_doubt) else ["The assumed values were not varied."]),
            USUAL_PLAY,
        ]
        if doubt:
            frames["assumptions"] = self._doubts
        if count <= MOST_PANELS:
            galleries.insert(0, one_figure("overview", "Losses and wins", self._overview))
        inputs: list[Part] = [on_page("Inputs that differ" * bool(grid.rows), "bold"), grid]
        if len(grid.rows) > CHANGES_UNFOLDED:
            inputs = [Folded(f"The {len(grid.rows)} inputs that differ", [grid])]
        run = f"{self._trials()} simulated battle{'s' * (self._trials() != '1')}"
        run += f" of each of {count} scenarios, on the same dice" * (count > 1)
        run += f", given {listed(first._conditions)}" * bool(first._conditions)
        content, trust = (
            content._replace(heading=f"{run}. Seed {first.seed}."),
            _TRUST if doubt else DICE_ONLY,
        )
        return Dossier(topic, self._recipes, galleries, frames, findings, methods, content, inputs, trust)
