"""Turn a game's log into sentences."""

from collections.abc import Callable

from mcsim.core.events import Narrator
from mcsim.games.kido_butai.events import TEMPLATES, US_BOMBER, US_FIGHTER
from mcsim.games.kido_butai.layout import Cast
from mcsim.games.kido_butai.state import HOME, ISLAND

FIRST_HOUR = 4


def _clock(turn: int) -> tuple[int, str]:
    return turn, f"{(FIRST_HOUR + turn - 1) % 24:02d}:30"


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'s' if count > 1 else ''}"


def narrator(cast: Cast) -> Narrator:
    def squadron(tag: int) -> str:
        if tag >= US_BOMBER:
            return f"US bomber {tag - US_BOMBER + 1}"
        return f"US fighter {tag - US_FIGHTER + 1}" if tag >= US_FIGHTER else cast.squadrons[tag][0]

    def fleet(place: int) -> str:
        if place == HOME:
            return cast.japanese[0].force
        return cast.island[0].name if place == ISLAND else f"US fleet {place - ISLAND}"

    names: dict[str, Callable[[int], str]] = {
        "ship": lambda index: cast.ships[index].name,
        "air": squadron,
        "force": fleet,
        "load": ("", "bombs", "torpedoes").__getitem__,
        "arms": ("", " with bombs", " with torpedoes").__getitem__,
        "task": ("as escort", "with bombs", "with torpedoes").__getitem__,
        "bombers": ("torpedo bombers", "dive bombers").__getitem__,
        "role": ("fighters", "bombers").__getitem__,
        "result": (": no effect", ": aborted", ": shot down").__getitem__,
        "wrecked": (": safe", ": destroyed").__getitem__,
        "outcome": ("a miss", "a hit").__getitem__,
        "escorts": lambda count: _counted(count, "escort"),
        "cap": lambda count: f"{_counted(count, 'squadron')} on CAP",
        "low": lambda count: f" ({count} low)" if count else "",
    }
    return Narrator(TEMPLATES, names, _clock, lambda _: ("", float("nan"), float("nan")))
