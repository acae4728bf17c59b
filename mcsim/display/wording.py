"""Names and numbers as figures, pages and reports say them."""

from collections.abc import Sequence

ADJECTIVES = {"allies": "Allied", "japan": "Japanese"}
SIDE_NAMES = {"allies": "the Allies", "japan": "Japan"}
BARS = "Bars are means. Whiskers are their 95% intervals, not the spread of battles."
# The events that end a ship or a base. Their names read as what became of it.
LOSSES = ("sunk", "destroyed")
MARGIN = "Margin (Allied VP minus Japanese)"
MINUS = "\N{MINUS SIGN}"
OTHER_METRICS = "Other metrics"
_PLAINER = {
    "aircraft_lost_in_flight": "aircraft ditched, crashed or stranded",
    "aircraft_lost_aboard": "aircraft lost aboard or on the ground",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def metric_words(metric: str) -> str:
    """`japan_carriers_lost` as "Japanese carriers lost"."""
    side, _, rest = metric.partition("_")
    rest = _PLAINER.get(rest, rest)
    if side in ADJECTIVES and rest:
        metric = f"{ADJECTIVES[side]} {'wins' if rest == 'win' else rest}"
    name, equals, label = metric.partition("=")
    metric = f"{name}:_{label}" if equals else name
    capitals = {"vp": "VP", "us": "US", "cap": "CAP", "aa": "AA", "allies": "Allies", "japan": "Japan"}
    return capital(" ".join(capitals.get(word, word) for word in metric.split("_")))


def moment_words(turn: int, time: str) -> str:
    return f"Turn {turn}, {time}" if time else f"Turn {turn}"


def written(value: object) -> str:
    """A value as a file would have it."""
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:.12g}" if isinstance(value, float) else str(value)


def percent(share: float) -> str:
    """Only never and always read as 0% and 100%."""
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def amount(value: float, *, rate: bool, signed: bool = False) -> str:
    """A rough figure, as of a range across rule sets. A difference of rates is in percentage points."""
    value *= 100 if rate else 1
    digits = int(signed and abs(value) < 0.95) if rate else (abs(value) < 9.95) + (abs(value) < 0.095)
    number = f"{value:{'+' * signed}.{digits}f}" if round(value, digits) else "0"
    return number + (" pts" if signed else "%") * rate


def listed(names: Sequence[str], most: int | None = None) -> str:
    """Names in a sentence. Those past the first `most` are counted."""
    if most is not None and len(names) > most + 1:
        names = [*names[:most], f"{len(names) - most} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
