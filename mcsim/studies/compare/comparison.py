"""Several scenarios played on the same dice, as they print, plot and report."""

from collections.abc import Iterator
from functools import cached_property

import pandas as pd

from mcsim.core.errors import McsimError, blamed, find
from mcsim.display.content import Content, Folded, Gallery, Grid, Part, Phrase, on_page, verbatim
from mcsim.display.text import paragraphs
from mcsim.display.wording import OTHER_METRICS, capital, listed, written
from mcsim.plots import Axes
from mcsim.results import model, saved
from mcsim.results.differences import margin_warning, mixes_rules
from mcsim.results.dossier import DICE_ONLY, USUAL_PLAY, Dossier, Reportable, one_figure
from mcsim.results.forced import labelled_notes
from mcsim.results.labels import labels_by_key
from mcsim.results.metrics import DEFAULT_METRIC, leading_panels, names_in
from mcsim.results.model import Names, leading_losses
from mcsim.results.sentences import differences_of, findings_of
from mcsim.results.tables import SAMPLING, side_by_side
from mcsim.scenario.model import Values
from mcsim.scenario.saving import PathLike
from mcsim.storage.folders import as_path
from mcsim.storage.recipe import caveats_of
from mcsim.studies.compare.compared import Compared, stacked_by_label
from mcsim.studies.compare.doubt import ranges_in_words, survival
from mcsim.studies.compare.gallery import estimates_gallery, outcome_galleries
from mcsim.studies.compare.overview import overview_of

KINDS = ("overview", "means", "differences", *model.KINDS)
CHANGES_UNFOLDED = 20
_INTERVAL = "± is the 95% interval of the estimate, not the spread of battles."
_RANGES = (
    "That covers only the dice. Under it is the doubt from assumptions: the range of nine in ten of {}, "
    "and the share of them that agree. A difference agrees if it has the same sign, and a result if it is on "
    "the same side of even."
)
_TRUST = "Each ± covers the dice. Each range covers the assumed values, but not a rule that is missing."
_PAIRED = "Differences are paired on trial. Those in bold are clear of zero, and pts are percentage points."


class Comparison(Compared, Reportable):
    """`results` holds each scenario's `Results` by label. Get one from `mcsim.compare`."""

    @property
    def notes(self) -> list[str]:
        """What to bear in mind: whether margins compare, how often forced events arose, what is assumed."""
        return list(filter(None, [self._warning, *self._caveats()]))

    @property
    def verdict(self) -> str:
        """How each other scenario differs from the first, in words. Empty if there is nothing to compare."""
        first = self._names[self._label(None)]
        return "\n\n".join(
            paragraphs([f'"{self._names[label]}", against "{first}":', *sentences])
            for label, sentences in self._contrasts(self.differences()).items()
        )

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
        default, unless a metric or `ax` is given, or there are more than 12 scenarios. Then it is "means", as
        bars. "differences" from the scenario labelled `baseline` is a forest plot. These two draw the
        `metric` or metrics named, or else panels of losses, objectives and wins.
        Any kind of `Results.plot` will do too, and then `metric` and `ships` are as they are there.
        """
        from mcsim.plots.estimates import estimate_panels
        from mcsim.plots.style import MOST_PANELS

        is_whole = metric is None and ax is None and len(self.results) <= MOST_PANELS
        kind = ("overview" if is_whole else "means") if kind is None else kind
        kind, names, title = model.check_kind(kind, KINDS, metric, ships), self._names, self._heading()
        metric = list(metric) if isinstance(metric, Iterator) else metric
        if baseline is not None and kind != "differences":
            raise McsimError("baseline applies only to kind='differences'.")
        if kind == "overview":
            if not is_whole:
                raise McsimError(f"an overview takes up to {MOST_PANELS} scenarios, and no metric or ax.")
            return overview_of(self, names, title, list(map(capital, self._caveats())))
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

    @cached_property
    def _names(self) -> dict[str, str]:
        return labels_by_key(self._recipes)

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
        doubts = self._doubts[self._doubts["scenario"] == label]
        return list(survival(doubts, differences, [DEFAULT_METRIC, *leading_losses(self.results.values())]))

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
        against = Phrase(f"Against {first}, paired on trial:", f"Difference from {names[first]}", "bold")
        caption = against if moves else ""
        others = Folded(OTHER_METRICS, [*other_means, caption, *other_moves])
        flag = Phrase(f"* {warning}", f"* {capital(warning)}") if warning else ""
        is_mixed = mixes_rules(self._recipes.values())
        titles = (
            f'"{names[label]}" is ' * (names[label] not in (label, one.definition.title))
            + f"{label}: {one.definition.title}"
            + f", rules version {one.rules_version}" * is_mixed
            for label, one in self._recipes.items()
        )
        return Content(
            self._heading(),
            lead=[Phrase(title, title * is_mixed) for title in titles],
            parts=[on_page("Means" * bool(moves), "bold"), *means, caption, *moves, others],
            legend=[
                _INTERVAL,
                _RANGES.format(doubt.kind) if doubt else SAMPLING,
                on_page(_PAIRED * bool(moves)),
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

    def _methods(self) -> list[str]:
        conditions, doubt = listed(next(iter(self.results.values()))._conditions), self._shown_doubt
        played = f"The figures are from {self._trials()} battles of each scenario at its usual values"
        return [
            played + f", which are those that met {conditions}" * bool(conditions) + ", with 95% intervals.",
            "The scenarios shared their dice, and differences were taken trial by trial."
            * (len(self.results) > 1),
            *(doubt.methods if doubt else ["The assumed values were not varied."]),
            USUAL_PLAY,
        ]

    def _dossier(self) -> Dossier:
        from mcsim.plots.style import MOST_PANELS

        results, names, count = self.results, self._names, len(self.results)
        first, baseline = next(iter(results.values())), names[self._label(None)]
        fates = pd.concat({label: one._fate_shares() for label, one in results.items()}, names=["scenario"])
        summary, differences, grid = self.summary(), self.differences(), self._changes_grid()
        frames = {"summary": summary, "differences": differences, "changes": self.changes()}
        frames["fates"] = fates.reset_index()
        frames["air-losses"] = stacked_by_label({label: one.air_losses() for label, one in results.items()})
        findings = {f"{baseline}, the baseline" * (count > 1): list(findings_of(first))}
        for label, sentences in self._contrasts(differences).items():
            findings[f"{names[label]}, against the baseline"] = sentences
        topic, content = "", first._content()
        if doubt := self._shown_doubt:
            frames["assumptions"], ranged = self._doubts, self._estimates(differences)
            every = Folded("Every metric, with the spread of battles", content.parts)
            content = content._replace(
                parts=[*ranged.parts[:-1], every], legend=ranged.legend, caveats=ranged.caveats
            )
        galleries = outcome_galleries(results, names, self.plot, self._warning and f"The {self._warning}")
        if count > 1:
            alike = len({recipe.definition.title for recipe in self._recipes.values()}) == 1
            topic = f"{count} {'variants' if alike else 'scenarios'} compared"
            content = self._estimates(differences)
            tables = {"The scenarios side by side": summary, f"Difference from {baseline}": differences}
            galleries[:0] = [self._gallery(*table) for table in tables.items()]
        if count <= MOST_PANELS:
            galleries.insert(0, one_figure("overview", "Losses and wins", self.plot))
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
        return Dossier(
            topic, self._recipes, galleries, frames, findings, self._methods(), content, inputs, trust
        )
