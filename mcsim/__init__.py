"""Monte Carlo what-if analysis of the 1942 Pacific naval battles."""

from mcsim import odds
from mcsim.analysis.cases import batch
from mcsim.analysis.comparison import Comparison, compare, read_results
from mcsim.analysis.explanation import explain
from mcsim.analysis.hindsight import history
from mcsim.analysis.picking import pick
from mcsim.analysis.sensitivity import robustness
from mcsim.analysis.sweeps import sweep
from mcsim.analysis.victory.fitting import balance
from mcsim.analysis.victory.good_play import best_play
from mcsim.analysis.victory.points import points
from mcsim.errors import McsimError
from mcsim.explorer import explore
from mcsim.library import load, scenarios
from mcsim.reporting.files import report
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
    "batch",
    "best_play",
    "compare",
    "explain",
    "explore",
    "export",
    "history",
    "load",
    "odds",
    "pick",
    "points",
    "read_results",
    "report",
    "robustness",
    "run",
    "scenarios",
    "sweep",
]
