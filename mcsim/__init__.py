"""Monte Carlo what-if analysis of the 1942 Pacific naval battles."""

from mcsim.errors import McsimError
from mcsim.library import load, scenarios
from mcsim.scenario.model import Scenario

__all__ = ["McsimError", "Scenario", "load", "scenarios"]
