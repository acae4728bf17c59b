"""The matrix of doctrines, solved: how each side should choose among its own."""

from collections.abc import Mapping
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from mcsim.core.sides import SIDES
from mcsim.display.content import Content, Grid, Text, verbatim
from mcsim.display.text import with_error
from mcsim.display.wording import SIDE_NAMES, listed, percent
from mcsim.outcomes.lines import with_points
from mcsim.plots import Axes
from mcsim.results.dossier import Dossier, Reportable, one_figure
from mcsim.results.intervals import paired
from mcsim.results.model import Results
from mcsim.scenario.model import Values
from mcsim.studies.best_play.doctrines import DEFAULT, Lineup, Pair
from mcsim.studies.best_play.judging import Judged
from mcsim.studies.best_play.matrix_game import hedged, scores_of, share_of, solve
from mcsim.studies.best_play.searching import Outcome

# A balance survives if good play moves the Allies' share by no more than this.
SURVIVES_WITHIN = 0.02
DOCTRINES_ACROSS = 5
# With this share of draws, an even share is no sign of a good game.
STALEMATE = 0.5
UNSEARCHED = (
    "Play has not been searched under this table, so a player may well do better than these doctrines. "
    "To look, use search=True (--search on the command line)."
)


def _hits_on(results: Results, side: str) -> float:
    recipe, ledger = results._recipe, results._ledger
    ships = [i for i, ship in enumerate(recipe.definition.counters) if ship.side == side]
    return float(ledger.hits[:, ships].sum() / len(ledger))


class BestPlay(Reportable):
    """Get one from `mcsim.best_play`. A share is Allied wins plus half the draws.

    `matrix` has the share for each pair of doctrines, and `results` their battles. `value`, from `low` to
    `high`, is the share when each side plays its best `mix`. `ranking` has a row per doctrine, and
    `doctrines` their values, by side and label. After a search, `exploitability` is the most that a last
    reply to those mixes gained. `battles` counts all that were played.
    """

    def __init__(
        self,
        lineup: Lineup,
        results: Mapping[Pair, Results],
        unlisted: Mapping[Pair, Results] | None = None,
        *,
        hedge: bool = False,
    ) -> None:
        """`unlisted` are the battles of refusals that lie outside the matrix. Searched play is hedged."""
        self.results, self.name, plans = dict(results), lineup.name, lineup.plans
        self._lineup, self._unlisted = lineup, unlisted or {}
        self._outcome: Outcome | None = None
        self.exploitability: float | None = None
        self.battles = sum(map(len, (*results.values(), *self._unlisted.values())))
        allies, japan = (list(dict.fromkeys(labels)) for labels in zip(*results, strict=True))
        self.doctrines: dict[str, dict[str, dict[str, Any]]] = {
            side: {label: dict(plans[side][label]) for label in labels}
            for side, labels in zip(SIDES, (allies, japan), strict=True)
        }
        grid = [[results[row, column] for column in japan] for row in allies]
        scores = np.array([[scores_of(one) for one in row] for row in grid])
        hits = {side: np.array([[_hits_on(one, side) for one in row] for row in grid]) for side in SIDES}
        shares = scores.mean(axis=2)
        self.matrix = pd.DataFrame(shares, pd.Index(allies, name="allies"), pd.Index(japan, name="japan"))
        self.value, rows, columns = hedged(shares) if hedge else solve(shares)
        self._recipe, self._trials = grid[0][0]._recipe, scores.shape[2]
        refusing = [list(map(self._refuses, labels)) for labels in (allies, japan)]
        sides = [
            Judged("allies", allies, scores, hits["japan"], refusing[0], rows, columns),
            Judged("japan", japan, 1 - scores.swapaxes(0, 1), hits["allies"].T, refusing[1], columns, rows),
        ]
        self.mix = {one.side: pd.Series(one.mix, one.labels, name=one.side) for one in sides}
        self.dominant = {one.side: one.dominant for one in sides}
        self.exploits = {one.side: one.exploits for one in sides}
        choosers = [one for one in sides if len(one.labels) > 1] or sides
        self.ranking = pd.concat([one.ranking() for one in choosers], ignore_index=True)
        well_played = np.einsum("i,ijt,j->t", rows, scores, columns)
        self._draws = float(rows @ (scores == 0.5).mean(axis=2) @ columns)
        _, self.low, self.high = best = share_of(well_played)
        self._best, self._usual = with_error(*best), with_error(*share_of(scores[0, 0]))
        self._shift = paired(scores[0, 0], well_played)
        self.survives = bool(abs(self._shift.value) <= SURVIVES_WITHIN)
        self._survives_listed, self._refusals = self.survives, list[str]()
        if unlisted:
            every = {**results, **unlisted}
            self._weigh_refusals(
                BestPlay(lineup, {pair: every[pair] for pair in product(plans["allies"], plans["japan"])})
            )

    def _refuses(self, label: str) -> bool:
        option = self._recipe.definition.options.get(label)
        return option is not None and option.refuses_battle

    def _weigh_refusals(self, wider: "BestPlay") -> None:
        """`wider` has these doctrines and the refusals too."""
        tried = [x for side in SIDES for x in wider.mix[side].index if x not in self.mix[side]]
        for side in SIDES:
            self.exploits[side] += [label for label in wider.exploits[side] if label in tried]
        self.survives = self.survives and wider.survives
        moved = f"takes the Allies' share to {wider._best}"
        if abs(wider.value - self.value) <= SURVIVES_WITHIN:
            moved = "makes little difference to good play"
        self._refusals = [f"Refusing battle was tried too, beside the matrix ({listed(tried)}). It {moved}."]

    def _after(self, search: Outcome) -> "BestPlay":
        self._outcome, self.exploitability, self.battles = search, search.exploitability, search.battles
        return self

    @property
    def _unsettled(self) -> str:
        return self._outcome.warning if self._outcome else ""

    @property
    def _stalemate(self) -> str:
        if self._draws < STALEMATE:
            return ""
        return f"Good play is a stalemate: {percent(self._draws)} of its battles are drawn."

    @property
    def _exploit_notes(self) -> list[str]:
        def avoidance(label: str) -> str:
            return "refuses battle" if self._refuses(label) else "deals under half the hits"

        return [
            f"{label} exploits the scoring: beside the fiercest doctrine for {name} it {avoidance(label)}, "
            "yet wins more often."
            for side, name in SIDE_NAMES.items()
            for label in self.exploits[side]
        ]

    @property
    def notes(self) -> list[str]:
        """The findings in words, and what the rules assume."""
        first = next(iter(self.results))
        usual = "the default doctrines" if first == (DEFAULT, DEFAULT) else " against ".join(first)
        doubtful = any((abs(end) <= SURVIVES_WITHIN) != self._survives_listed for end in self._shift)
        verdict = "survives" if self._survives_listed else "does not survive"
        doubt = " More trials could change that verdict." if doubtful else ""
        notes = [
            f"With both sides at their best, the Allies' share is {self._best}. With {usual} it is "
            f"{self._usual}. That balance {verdict} good play, which moves it by "
            f"{with_error(*self._shift, signed=True)}.{doubt}"
        ]
        if len(self.results) == 1:
            notes = [f"Neither side has a choice of doctrine. The Allies' share is {self._best}."]
        notes = list(filter(None, [self._unsettled, *notes, self._stalemate, *self._refusals]))
        for side, name in SIDE_NAMES.items():
            if self.dominant[side]:
                notes.append(f"{self.dominant[side]} dominates: no other doctrine does better for {name}.")
        notes += self._exploit_notes
        notes += [*self._outcome.lessons, self._outcome.note] if self._outcome else [UNSEARCHED]
        return [*notes, *next(iter(self.results.values()))._forced, self._recipe.caveat]

    def rescore(self, values: Values) -> "BestPlay":
        """The same battles under other `vp.*` `values`, from a mapping or a file, solved again.

        A new table rewards new conduct, so the answer does not count as searched.
        """
        results, unlisted = (
            {pair: one.rescore(values) for pair, one in own.items()} for own in (self.results, self._unlisted)
        )
        name, base = f"{self.name.removesuffix(', re-scored')}, re-scored", self._lineup.definition
        rescored = BestPlay(Lineup(name, with_points(base, values), self._lineup.plans), results, unlisted)
        return rescored._rescored_from(self, values)

    def plot(self, *, ax: "Axes | None" = None) -> Axes:
        """Draw the matrix, or the ranking if only one side chooses, on any `ax`, and return the axes."""
        from mcsim.plots.victory import payoff_matrix, ranked_doctrines

        title = f"{self.name}\nThe Allies' share under good play is {self._best}"
        if min(self.matrix.shape) == 1:
            return ranked_doctrines(self.ranking, title, self._recipe.caveat, ax)
        return payoff_matrix(self.matrix, self.mix, title, self._recipe.caveat, ax)

    def _matrix_grids(self) -> list[Grid]:
        blocks = []
        for start in range(0, self.matrix.shape[1], DOCTRINES_ACROSS):
            block = self.matrix.iloc[:, start : start + DOCTRINES_ACROSS]
            rows = [(label, *(f"{share:.1%}" for share in shares)) for label, *shares in block.itertuples()]
            header: list[Text] = ["Allies' share", *map(verbatim, block.columns)]
            blocks.append(Grid(header, rows, range(1, len(header))))
        return blocks

    def _ranking_grid(self) -> Grid:
        rows = []
        for one in self.ranking.itertuples():
            share = with_error(one.share, one.low, one.high)
            figures = (f"{one.mix:.0%}" if one.mix else "", share, f"{one.worst:.1%}", f"{one.hits:.1f}")
            rows.append((one.side, one.doctrine, *figures, "dominated" * one.dominated))
        header = ["side", "doctrine", "best mix", "own share", "at worst", "hits dealt", ""]
        return Grid(header, rows, range(2, 6))

    def _content(self) -> Content:
        trials = f"{self._trials:,} trials of each pair of doctrines on the same dice"
        heading = f"{self.name}: {trials}, seed {self._recipe.seed}"
        matrix = self._matrix_grids() if min(self.matrix.shape) > 1 else []
        legend = "A share is wins plus half the draws. Own share and hits are against the enemy's best mix."
        parts, (*findings, caveat) = [*matrix, self._ranking_grid()], self.notes
        return Content(heading, parts=parts, legend=[legend], findings=findings, caveats=[caveat])

    def _methods(self) -> list[str]:
        allies, japan = self.matrix.shape
        methods = [
            f"{allies} Allied and {japan} Japanese doctrines were each played against the other side's "
            f"{self._trials:,} times on the same dice, and the matrix was solved as a zero-sum game."
        ]
        if self._outcome:
            methods.append(
                f"The doctrines were found by a search of {self.battles:,} battles, which added each side's "
                "best reply to the other's mix in turn. The mix is hedged, and its exploitability is what "
                "one more search gained against it on new dice."
            )
        return methods

    def _dossier(self) -> Dossier:
        mixes = [
            f"The best mix for {name} is {listed([f'{x} ({part:.0%})' for x, part in mix.items() if part])}."
            for side, name in SIDE_NAMES.items()
            if len(mix := self.mix[side]) > 1
        ]
        played = {" against ".join(pair): one._recipe for pair, one in self.results.items()}
        figure = one_figure("doctrines", "How the doctrines fare", self.plot)
        values = [
            (side, label, name, value)
            for side, own in self.doctrines.items()
            for label, plan in own.items()
            for name, value in plan.items()
        ]
        doctrines = pd.DataFrame(values, columns=["side", "doctrine", "name", "value"], dtype=object)
        frames = {"matrix": self.matrix, "ranking": self.ranking, "doctrines": doctrines}
        return Dossier("best play", played, [figure], frames, {"": mixes}, self._methods())
