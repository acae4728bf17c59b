"""Kido Butai: a strike by either side, and its interception and AA alone."""

from mcsim.odds.kido_butai.raids import anti_air, interception, strike

__all__ = ["anti_air", "interception", "strike"]
