"""Odds for single engagements, over whole grids of inputs, by the rules that battles use.

Each function returns a DataFrame with a row per case and trial. See docs/odds.md.
"""

from mcsim.odds.questions import anti_air, gunnery, hits, interception, invasion, salvo, strike, torpedoes

__all__ = [
    "anti_air",
    "gunnery",
    "hits",
    "interception",
    "invasion",
    "salvo",
    "strike",
    "torpedoes",
]
