"""Carrier Clashes: a strike, and its interception and AA alone."""

from mcsim.odds.carrier_clashes.raids import anti_air, interception, strike

__all__ = ["anti_air", "interception", "strike"]
