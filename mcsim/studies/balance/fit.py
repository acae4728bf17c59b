"""A fitted table, and how well it does."""

from collections.abc import Sequence

import pandas as pd

from mcsim.core.errors import find
from mcsim.display.content import Content, Grid, on_page
from mcsim.display.text import with_error
from mcsim.display.wording import listed, written
from mcsim.outcomes.scoring import present_value
from mcsim.plots import Axes
from mcsim.results.dossier import USUAL_PLAY, Dossier, Reportable, one_figure
from mcsim.scenario.saving import PathLike
from mcsim.storage.recipe import Recipe, caveats_of
from mcsim.storage.values import write_values
from mcsim.studies.balance.findings import finer_step, obstacles, remarks, stalemates, unsettled
from mcsim.studies.balance.fitting import Fitting
from mcsim.studies.balance.levels import DRAW, spread_of
from mcsim.studies.balance.levers import Lever
from mcsim.studies.balance.subjects import first_run, measured
from mcsim.studies.best_play.solution import BestPlay

# A fit holds if its share on unseen battles is within this of its share on those that it was fitted to.
HOLDS_WITHIN = 0.02
SHARES = ["before", "after", "checked", "low", "high", "sudden", "trials", "checked_trials"]


class Balance(Reportable):
    """Get one from `mcsim.balance`. `values` is the fitted table, ready for `with_values`.

    `tables` has each scenario's, with any of the `handicaps`. `table` has each line before and after,
    `shares` each scenario's share, and `levels` any spread that was aimed at. `reached` says whether the
    target was met, `holds` whether it is on other battles, and `proven` whether the search was complete.
    Under good play, `best_play` has each scenario's. After a search, `exploitability` is their largest.
    """

    def __init__(self, fitting: Fitting, levers: Sequence[Lever]) -> None:
        tables, rules = fitting.tables, fitting.rules.best if fitting.rules else {}
        self._fitting, self._levers, self.target = fitting, levers, fitting.goal.target
        self.proven = tables.proven and (not fitting.rules or fitting.rules.proven)
        fitted = {**rules, **tables.shared}
        self.values = {one.name: fitted[one.name] for one in levers if one.name in fitted} | fitted
        self.handicaps = dict(tables.handicaps)
        self.tables = {label: self.values | tables.of(label) for label in fitting.cases}
        self.best_play = {label: one for label, one in fitting.fitted.items() if isinstance(one, BestPlay)}
        self.table, self.shares, self.levels = self._table(), self._shares(), self._levels()
        self.exploitability = (
            float(self.shares["exploitability"].max()) if "exploitability" in self.shares else None
        )
        self.reached = bool(
            (self.shares["after"] - self.target).abs().round(9).max() <= fitting.goal.tolerance
        )
        drift = (self.shares["checked"] - self.shares["after"]).abs().round(9)
        self.holds = bool(drift.max() <= HOLDS_WITHIN)

    @property
    def finer_step(self) -> float | None:
        """If the target was missed, a smaller step that would reach it."""
        return None if self.reached else finer_step(self._fitting)

    def _table(self) -> pd.DataFrame:
        first = next(iter(self._recipes().values())).definition
        starts = {lever.name: lever.start for lever in self._levers}
        starts |= {name: present_value(first, name) for name in self.values if name not in starts}
        after = [float(self.values.get(name, start)) for name, start in starts.items()]
        table = pd.DataFrame(
            {"before": starts.values(), "after": after}, pd.Index(starts, name="line"), dtype=float
        )
        sizes = table["before"].abs().replace(0, 1)
        return table.assign(change=(table["after"] - table["before"]).abs() / sizes)

    def _shares(self) -> pd.DataFrame:
        fitting, rows = self._fitting, []
        for label, case in fitting.cases.items():
            after, checked = measured(fitting.fitted[label]).value, measured(fitting.unseen[label])
            trials = (len(first_run(one)) for one in case)
            rows.append((fitting.given[label], after, *checked, fitting.sheets[label].sudden, *trials))
        shares = pd.DataFrame(rows, list(fitting.cases), SHARES).rename_axis("scenario")
        gains = {label: one.exploitability for label, one in self.best_play.items() if one._outcome}
        more = {"handicap": self.handicaps, "exploitability": gains}
        return shares.assign(**{name: pd.Series(column) for name, column in more.items() if column})

    def _levels(self) -> pd.DataFrame | None:
        fitting = self._fitting
        if fitting.levels is None:
            return None
        given = [case.fitted for case in fitting.cases.values()]
        games = {"before": given, "after": fitting.fitted.values(), "checked": fitting.unseen.values()}
        spreads = pd.DataFrame({name: spread_of(played) for name, played in games.items()})
        order = dict.fromkeys(
            [DRAW, *spreads.index.intersection(["win"]), *fitting.levels.names, *spreads.index]
        )
        levels = spreads.reindex(list(order)).fillna(0).rename_axis("level")
        levels.insert(0, "wanted", pd.Series(fitting.levels.wanted))
        return levels

    @property
    def notes(self) -> list[str]:
        """Whether the target was reached and holds, what stood in the way, and what the rules assume."""
        return [*self._findings(), *caveats_of(self._recipes().values())]

    def _recipes(self) -> dict[str, Recipe]:
        return {label: first_run(case.fitted)._recipe for label, case in self._fitting.cases.items()}

    def _findings(self) -> list[str]:
        fitting = self._fitting
        least = "the least change" if self.proven else "the least change that a limited search found"
        notes = [f"The target of {self.target:.1%} is reached, by {least}."]
        if not self.reached:
            notes = list(obstacles(fitting, self._levers, self.values, self.proven))
        notes = [*unsettled(self.best_play), *notes, *stalemates(self.best_play)]
        if self.levels is not None:
            miss = (self.levels["after"] - self.levels["wanted"]).abs().max()
            notes.append(f"In whole points, the levels come within {miss:.1%} of the spread wanted.")
        seeds = [[first_run(one).seed for one in case] for case in fitting.cases.values()]
        checks = dict.fromkeys("trials held back" if new == old else f"seed {new}" for old, new in seeds)
        verdict = "holds" if self.holds else "does not hold"
        advice = (
            ""
            if self.holds
            else f" Fit to more trials{' and a larger budget' * (self.exploitability is not None)}."
        )
        within = f"within {HOLDS_WITHIN * 100:g} percentage points"
        check = f"Checked on {' and '.join(checks)}, the fitted share {verdict} to {within}.{advice}"
        return [*notes, check, *remarks(fitting)]

    def save(self, path: PathLike, *, scenario: str | None = None, overwrite: bool = False) -> None:
        """Write the table to `path`, for `--values` and `with_values`: the shared one, or one `scenario`'s.

        It is a `.yaml`, `.csv` or `.xlsx` file. One that exists is refused unless `overwrite` is set.
        """
        values = (
            self.values if scenario is None else self.tables[find("scenario", str(scenario), self.tables)]
        )
        outcome = "Fitted to" if self.reached else "The nearest to"
        source = f"{outcome} an Allied share of {self.target:.1%}, by mcsim balance"
        if self.handicaps and scenario is None:
            source = "The shared table of a fit by mcsim balance, without each scenario's own handicap"
        write_values(values, source, path, overwrite=overwrite)

    def plot(self, *, ax: "Axes | None" = None) -> Axes:
        """Draw the share against the line that does most, or else with each scenario's own handicap.

        It draws on `ax` if that is given, and returns the axes.
        """
        from mcsim.plots.victory import handicapped_shares, share_curves

        if self.handicaps:
            return handicapped_shares(self.shares, self.target, self.notes, ax)
        curves = self._fitting.curves()
        line = self.table.loc[curves.index.name]
        others = ["The other lines are as fitted."] * (len(self.table) > 1)
        return share_curves(curves, line, self.shares, self.target, "\n".join([*others, *self.notes]), ax)

    def _lines(self) -> list[tuple[str, ...]]:
        flags = [lever.name for lever in self._levers if lever.kind is bool]
        return [
            (name, *(written(bool(one)) if name in flags else f"{one:g}" for one in (old, new)))
            for name, old, new, _ in self.table.itertuples()
        ]

    def _shares_grid(self) -> Grid:
        more = {
            name: form for name, form in (("handicap", "g"), ("exploitability", ".1%")) if name in self.shares
        }
        rows = []
        for one in self.shares.itertuples():
            shares = f"{one.before:.1%}", f"{one.after:.1%}", with_error(one.checked, one.low, one.high)
            extras = (format(getattr(one, name), form) for name, form in more.items())
            rows.append((one.Index, *shares, f"{one.trials:,} + {one.checked_trials:,}", *extras))
        header = ["Allies' share", "before", "after", "checked", "trials", *more]
        return Grid(header, rows, range(1, len(header)))

    def _content(self) -> Content:
        grids = [Grid(["line", "before", "after"], self._lines(), (1, 2)), self._shares_grid()]
        if self.levels is not None:
            rows = self.levels.map("{:.1%}".format, na_action="ignore").fillna("").itertuples()
            grids.append(Grid(["battles by level", *self.levels], list(rows), range(1, 5)))
        legend = "A share is wins plus half the draws. ± is its 95% interval."
        what = "Values" if self._fitting.rules else "Victory points"
        heading, findings = f"{what} for an Allied share of {self.target:.1%}", self._findings()
        runs = [on_page(f"{label}: fitted on seed {one.seed}") for label, one in self._recipes().items()]
        return Content(heading, runs, grids, [legend], findings, caveats=self.notes[len(findings) :])

    def _dossier(self) -> Dossier:
        moves = [f"{name} from {old} to {new}" for name, old, new in self._lines() if old != new]
        findings = {"": [f"The fitted table moves {listed(moves) or 'no line'}."]}
        figure = one_figure("shares", "The Allies' share as the table changes", self.plot)
        frames = {"table": self.table, "shares": self.shares}
        frames |= {} if self.levels is None else {"levels": self.levels}
        fitted, checked = (self.shares[name].sum() for name in ("trials", "checked_trials"))
        methods = [
            f"The least change to {listed([one.name for one in self._levers], 6)} was sought that gives the "
            f"Allies a share of {self.target:.1%}, within {self._fitting.goal.tolerance:.1%}. It was fitted "
            f"on {fitted:,} trials, and checked on {checked:,} others.",
            "Each setting of a rule was played anew." if self._fitting.rules else "",
            "Each scenario was then given a handicap of its own." if self.handicaps else "",
            *(next(iter(self.best_play.values()))._methods() if self.best_play else [USUAL_PLAY]),
        ]
        return Dossier("balancing the victory points", self._recipes(), [figure], frames, findings, methods)
