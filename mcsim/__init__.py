"""Monte Carlo what-if analysis of the 1942 Pacific naval battles."""

from mcsim import odds
from mcsim.core.errors import McsimError, McsimWarning
from mcsim.engine.position import Position
from mcsim.explorer import explore
from mcsim.library import load, scenarios
from mcsim.reporting.report import report
from mcsim.results.model import Results
from mcsim.results.replay import Replay
from mcsim.scenario.model import Scenario
from mcsim.storage.export import export
from mcsim.storage.releases import __version__ as __version__
from mcsim.studies.balance import balance
from mcsim.studies.batch import batch
from mcsim.studies.best_play import best_play
from mcsim.studies.best_response import best_response
from mcsim.studies.calibrate import calibrate
from mcsim.studies.compare import compare
from mcsim.studies.compare.comparison import Comparison
from mcsim.studies.explain import explain
from mcsim.studies.history import history
from mcsim.studies.pick import pick
from mcsim.studies.playtest import playtest
from mcsim.studies.points import points
from mcsim.studies.read_results import read_results
from mcsim.studies.robustness import robustness
from mcsim.studies.rulebook import rulebook
from mcsim.studies.run import run
from mcsim.studies.run_many import run_many
from mcsim.studies.sweep import sweep
from mcsim.studies.validate import validate

__all__ = [
    "Comparison",
    "McsimError",
    "McsimWarning",
    "Position",
    "Replay",
    "Results",
    "Scenario",
    "balance",
    "batch",
    "best_play",
    "best_response",
    "calibrate",
    "compare",
    "explain",
    "explore",
    "export",
    "history",
    "load",
    "odds",
    "pick",
    "playtest",
    "points",
    "read_results",
    "report",
    "robustness",
    "rulebook",
    "run",
    "run_many",
    "scenarios",
    "sweep",
    "validate",
]
