"""`read_results`: whatever was saved in a folder."""

from mcsim.results import saved
from mcsim.results.dossier import MOST_SCENARIOS
from mcsim.results.model import Results
from mcsim.scenario.saving import PathLike
from mcsim.storage.folders import as_path
from mcsim.studies.calibrate import saving
from mcsim.studies.calibrate.fit import Calibration
from mcsim.studies.compare.comparison import Comparison


def read_runs(path: PathLike) -> Results | Comparison:
    folder = as_path(path)
    if saved.is_saved(folder, [saved.INDEX]):
        runs = saved.read_all(folder)
        return Comparison(runs, assumptions=len(runs) <= MOST_SCENARIOS)
    return saved.read_folder(folder)


def is_calibration(path: PathLike) -> bool:
    return saved.is_saved(path, [saving.INDEX])


def read_results(path: PathLike) -> Results | Comparison | Calibration:
    """Open the folder at `path`, which `save` or `out=` wrote.

    It returns `Results` for one scenario, a `Comparison` for `compare`, `batch`, `sweep` or `best_play`, and
    the fit for `calibrate`. Any other study is read back by making its call again, which plays nothing new.
    """
    return Calibration(saving.read(as_path(path))) if is_calibration(as_path(path)) else read_runs(path)
