"""A playtest's verdict, in words, tables and figures."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from mcsim.display.content import Content, Grid, Part, Phrase
from mcsim.display.text import with_error
from mcsim.display.wording import SIDE_NAMES, capital, listed
from mcsim.plots import Axes
from mcsim.results.dossier import Dossier, Reportable, one_figure
from mcsim.results.intervals import Estimate
from mcsim.studies.playtest.drama import DECIDED, ROLLOUTS
from mcsim.studies.playtest.measures import MEASURES, Evidence, frame_from
from mcsim.studies.playtest.real_battle import BOTH

# A share this near a half is even. A reply that clearly gains as much is an exploit.
EVEN_WITHIN = 0.05
_WINNERS = {"allies": "an Allied win", "japan": "a Japanese win", "draw": "a draw"}


def _leaning(share: Estimate) -> str:
    """No more than its interval allows."""
    if share.low >= 0.5 - EVEN_WITHIN and share.high <= 0.5 + EVEN_WITHIN:
        return "is even"
    side = SIDE_NAMES["allies" if share.value > 0.5 else "japan"]
    is_clear = share.low > 0.5 + EVEN_WITHIN or share.high < 0.5 - EVEN_WITHIN
    return (
        f"favours {side}"
        if is_clear
        else "may be even"
        if share.low <= 0.5 <= share.high
        else f"leans to {side}"
    )


def _balance(usual: Estimate, searched: Estimate) -> str:
    before, after = _leaning(usual), _leaning(searched)
    if before == after:
        return f"The game {before}, both by default and when both sides search."
    if abs(usual.value - searched.value) <= EVEN_WITHIN or any(
        x in before and x in after for x in SIDE_NAMES.values()
    ):
        return f"The game {before} by default, and {after} when both sides search."
    return f"The balance depends on play: it {before} by default, but {after} when both sides search."


class Playtest(Reportable):
    """Get one from `mcsim.playtest`. `verdict` is its headline, and `notes` all its findings.

    `frame` has a row for each measure: its `value`, from `low` to `high`. `results` are the battles of
    default play, and `best_play` is searched play. `responses` are each side's best to the other's default,
    and `exploits` the values of those that gain five percentage points or more.
    """

    def __init__(self, found: Evidence) -> None:
        self._found, self._recipe, self.frame = found, found.usual._recipe, frame_from(found)
        self.results, self.best_play, self.responses = found.usual, found.game, dict(found.responses)
        self.exploits = {
            side: one.values
            for side, one in self.responses.items()
            if one.low > 0 and one.gain >= EVEN_WITHIN
        }

    def _at(self, measure: str) -> Estimate:
        return Estimate(*self.frame.loc[measure])

    def _figure(self, measure: str) -> str:
        value, low, high = self._at(measure)
        if np.isnan(low):
            return f"{value:+zg}" if measure == "real_margin" else f"{value:.1%}"
        return with_error(value, low, high, rate=measure != "lead_changes")

    @property
    def verdict(self) -> str:
        """Whom the game favours under default and searched play, and who has an exploit."""
        balance = _balance(self._at("default_share"), self._at("searched_share"))
        shares = f"The Allies' share is {self._figure('default_share')} and {self._figure('searched_share')}."
        sides = listed([SIDE_NAMES[side] for side in self.exploits])
        exploits = (
            f"{capital(sides)} can exploit default play."
            if sides
            else "No exploit of default play was found."
        )
        doubts = self.best_play._unsettled, self.best_play._stalemate
        return " ".join(filter(None, [balance, shares, *doubts, exploits]))

    def _searching(self) -> Iterator[str]:
        for response in self.responses.values():
            yield f"{response._verdict} {response._lesson}".strip()
        yield from self.best_play._exploit_notes
        if outcome := self.best_play._outcome:
            yield from (*outcome.lessons, outcome.verdict)

    def _course(self) -> Iterator[str]:
        drama, close = self._found.drama, [self._figure(f"{play}_close") for play in ("default", "searched")]
        yield (
            f"{close[0]} of battles are close by default, and {close[1]} under searched play: drawn, or "
            "won by no more than a tenth of the points scored."
        )
        yield (
            f"On average a battle is decided, with its result {DECIDED:.0%} sure from then on, when "
            f"{self._figure('decided')} of it has been played. The lead changes hands in "
            f"{np.count_nonzero(drama.changes)} of the {len(drama.changes)} default battles traced."
        )
        if "skill" in self.frame.index:
            yield (
                f"Taking each side in turn, searched play has a share of {self._figure('skill')} against "
                "default play. At 50% the game would be all luck, and at 100% all skill."
            )

    def _history(self) -> Iterator[str]:
        result, conduct = self._found.result, self._found.conduct
        if result:
            yield (
                f"Counting only what is recorded, the real result is {_WINNERS[result.winner]} on points: "
                f"{result.allies_vp:g} for the Allies, and {result.japan_vp:g} for Japan."
            )
        else:
            yield "This scenario has no record of a real battle to score."
        for side in filter(conduct.__contains__, SIDE_NAMES):
            shares = [self._at(name).value for name in (f"{side}_as_fought_share", "default_share")]
            real, usual = (share if side == "allies" else 1 - share for share in shares)
            yield (
                f"Played as in 1942 against a default enemy, the share for {SIDE_NAMES[side]} is {real:.0%}, "
                f"where default play has {usual:.0%}."
            )
        if BOTH in conduct:
            measure = f"{BOTH}_as_fought_share"
            leaning, share = _leaning(self._at(measure)), self._figure(measure)
            yield f"As fought by both, the game {leaning}: the Allies' share is {share}."

    def _findings(self) -> dict[str, list[str]]:
        return {
            "Balance": [self.verdict],
            "Exploits": list(self._searching()),
            "How the battles go": list(self._course()),
            "The real battle": list(self._history()),
        }

    @property
    def notes(self) -> list[str]:
        """The findings in words, and what the rules assume."""
        return [*(note for notes in self._findings().values() for note in notes), self._recipe.caveat]

    def plot(self, *, ax: "Axes | None" = None) -> Axes:
        """Draw the Allies' share under each kind of play, on `ax` if it is given, and return the axes."""
        from mcsim.plots.playtests import shares_by_play

        shares = self.frame.filter(like="_share", axis=0)
        shares = shares.rename(index=lambda name: capital(MEASURES[name].partition(", ")[2]))
        return shares_by_play(shares, self._recipe.name, [self.verdict, self._recipe.caveat], ax)

    def _grid(self) -> Grid:
        return Grid(["measure", "value"], [(MEASURES[x], self._figure(x)) for x in self.frame.index], [1])

    def _content(self) -> Content:
        searches = self.best_play.battles + sum(one.battles for one in self.responses.values())
        heading = f"{self._recipe.name}: a playtest, seed {self._recipe.seed}"
        legend = (
            f"A share is wins plus half the draws. Default play has {len(self.results):,} trials, and the "
            f"searches played {searches:,} battles."
        )
        topics = self._findings()
        lead = topics.pop("Balance")
        parts: list[Part] = [self._grid()]
        for topic, notes in topics.items():
            parts += [Phrase(f"{topic}:", topic, "bold"), *notes]
        return Content(heading, lead, parts, [legend], caveats=[self._recipe.caveat])

    def _dossier(self) -> Dossier:
        from mcsim.plots.playtests import traced_chances

        note = f"The umpire's view: each point is {ROLLOUTS} battles played on from there."
        traces = partial(traced_chances, self._found.drama.curves, self._recipe.name, [note])
        figures = [
            one_figure("shares", "The balance under each kind of play", self.plot),
            one_figure("chances", "How the chances run", traces),
            one_figure("doctrines", "How the doctrines fare", self.best_play.plot),
        ]
        frames = {"measures": self.frame, **self.best_play._dossier().frames}
        for side in self.exploits:
            response = self.responses[side]
            figures.append(
                one_figure(f"{side}-exploit", f"The exploit for {SIDE_NAMES[side]}", response.plot)
            )
            frames[f"{side}-exploit"] = response.changes
        content, played = (
            self._content()._replace(lead=(), parts=[self._grid()]),
            {self._recipe.name: self._recipe},
        )
        searched = sum(one.battles for one in self.responses.values())
        methods = [
            f"Default play was measured on {len(self.results):,} battles. {len(self._found.drama.curves)} "
            f"of them were traced, by playing {ROLLOUTS} battles on from each step.",
            *self.best_play._methods(),
            f"Searches of {searched:,} more battles looked for exploits against default play.",
        ]
        return Dossier("a playtest", played, figures, frames, self._findings(), methods, content)
