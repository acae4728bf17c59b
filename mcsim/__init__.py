"""Monte Carlo what-if analysis of the 1942 Pacific naval battles."""

from mcsim import odds
from mcsim.analysis.comparison import Comparison, compare, read_results
from mcsim.analysis.victory.fitting import balance
from mcsim.analysis.victory.good_play import best_play
from mcsim.analysis.victory.points import points
from mcsim.errors import McsimError
from mcsim.library import load, scenarios
from mcsim.results.model import Results
from mcsim.results.replay import Replay
from mcsim.results.spreadsheets import export
from mcsim.runner import run
from mcsim.scenario.model import Scenario

__all__ = [
    "Comparison",
    "McsimError",
    "Replay",
    "Results",
    "Scenario",
    "balance",
    "best_play",
    "compare",
    "export",
    "load",
    "odds",
    "points",
    "read_results",
    "run",
    "scenarios",
]
