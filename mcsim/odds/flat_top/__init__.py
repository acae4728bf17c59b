"""Scratch One Flat Top: its hit table, a strike, and a strike's interception and AA alone."""

from mcsim.odds.flat_top.raids import anti_air, interception, strike
from mcsim.odds.flat_top.volleys import hits

__all__ = ["anti_air", "hits", "interception", "strike"]
