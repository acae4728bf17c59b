"""Odds for single engagements, over whole grids of inputs, by the rules that battles use.

Each question returns a DataFrame with a row per case and trial. See docs/odds.md.
"""

from mcsim.odds.questions import anti_air, gunnery, hits, interception, invasion, salvo, strike, torpedoes
from mcsim.odds.summaries import plot

__all__ = ["anti_air", "gunnery", "hits", "interception", "invasion", "plot", "salvo", "strike", "torpedoes"]
