"""Live panels for Jupyter. ipywidgets is imported only when one is asked for."""

from importlib.util import find_spec
from typing import Any

from mcsim.core.errors import McsimError
from mcsim.library import Scenarios
from mcsim.results.replay import Replay


def explore(subject: Scenarios | Replay | None = None, *, trials: int | None = None, seed: int = 0) -> Any:
    """Return a Jupyter panel that compares scenarios as you change their options, doctrine and points.

    `subject` is up to four scenarios, or one to compare with a variant of itself. Each is played `trials`
    times from `seed`: by default, about half a second's worth. The panel's `comparison` is what it shows, and
    its `code` plays that again. If `subject` is a replay, the panel steps through the battle.
    """
    if find_spec("ipywidgets") is None:
        raise McsimError('explore needs ipywidgets. From the clone, run: pip install ".[notebooks]"')
    from mcsim.explorer.panel import Explorer
    from mcsim.explorer.stepper import Stepper

    if not isinstance(subject, Replay):
        return Explorer(subject, trials, seed)
    if trials is not None or seed:
        raise McsimError("a replay has its own trial and seed: leave out trials and seed.")
    return Stepper(subject)
