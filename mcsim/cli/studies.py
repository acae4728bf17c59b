"""What the study commands share: their options, their input, and the files that they write."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import pandas as pd
from typer import Argument, Option

from mcsim.cli.options import changed
from mcsim.cli.output import check_figure, note, print_json, save_figure
from mcsim.cli.sources import saved_run
from mcsim.core.errors import McsimError
from mcsim.library import load
from mcsim.results.model import Results
from mcsim.results.saved import is_saved
from mcsim.storage.export import check_export, export
from mcsim.studies.run import run

if TYPE_CHECKING:
    from matplotlib.axes import Axes

T = TypeVar("T")
Source = Annotated[str, Argument(metavar="SCENARIO", help="A scenario, or a folder of saved results.")]
Metric = Annotated[str, Option("--metric", help="A metric of the summary, such as japan_carriers_lost.")]
Export = Annotated[Path | None, Option("--export", metavar="FILE", help="Write the table as CSV or Excel.")]


@dataclass(frozen=True)
class Outputs:
    """Checked when made, which is before any battle is played."""

    figure: Path | None
    sheet: Path | None
    json: bool

    def __post_init__(self) -> None:
        check_figure(self.figure)
        if self.sheet:
            check_export(self.sheet)

    def give(
        self,
        text: object,
        content: Mapping[str, Any],
        table: pd.DataFrame,
        draw: Callable[[], "Axes"] | None = None,
    ) -> None:
        if self.json:
            print_json(dict(content))
        else:
            print(text, flush=True)
        if self.sheet:
            export(table, self.sheet)
            note(f"Table: {self.sheet}")
        if self.figure and draw:
            save_figure(draw, self.figure)


def studied(
    study: Callable[[Results], T],
    source: str,
    trials: int | None,
    seed: int | None,
    sets: Sequence[str] | None,
    files: Sequence[Path] | None,
    workers: int | None,
) -> T:
    """A study of saved results, or of a new run of a scenario."""
    if not is_saved(Path(source)):
        scenario = changed(load(source), sets, files)
        study(run(scenario, trials=1, workers=1))  # So that a bad argument is refused before a long run.
        return study(run(scenario, trials=trials, seed=seed or 0, workers=workers))
    if trials is not None or seed is not None or sets or files:
        raise McsimError("saved results have been played: leave out --trials, --seed, --set and --values.")
    return study(saved_run(source))
