"""`mcsim.report`: what to report on, and the files that it goes to."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sized
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from mcsim.core.errors import McsimError, find
from mcsim.library import Scenarios, labelled
from mcsim.reporting.exports import (
    FIGURE_FORMS,
    TABLE_FORMS,
    clear_earlier,
    exports_of,
    record_of,
    write_exports,
)
from mcsim.results.dossier import MOST_SCENARIOS, Reportable
from mcsim.results.metrics import names_in
from mcsim.results.model import Results
from mcsim.results.reproduction import Reproduction
from mcsim.results.saved import is_saved
from mcsim.scenario.arguments import flag
from mcsim.scenario.files import at_home
from mcsim.scenario.model import Scenario
from mcsim.scenario.saving import PathLike, check_writable, writing
from mcsim.studies.calibrate.fit import Assumed
from mcsim.studies.compare import checked_assumptions, compare
from mcsim.studies.compare.comparison import Comparison
from mcsim.studies.read_results import is_calibration, read_results

Subject = Results | Reportable | Scenarios


def _forms(export: str | Iterable[str]) -> list[str]:
    words = [word.lstrip(".") for one in names_in(export) for word in one.replace(",", " ").split()]
    return list(dict.fromkeys(find("export format", word, TABLE_FORMS + FIGURE_FORMS) for word in words))


def _destination(out: PathLike | None, exporting: bool, overwrite: bool) -> Path:
    def taken(file: Path) -> list[Path]:
        paths = [file, exports_of(file)] if exporting else [file]
        return [] if overwrite else [path for path in paths if os.path.lexists(path)]

    if out is None:
        files = (Path("results", f"report{f'-{number}' * (number > 1)}.html") for number in count(1))
        return next(file for file in files if not taken(file))
    if not isinstance(out, str | os.PathLike) or Path(out).suffix.lower() not in (".html", ".htm"):
        raise McsimError(f"cannot write a report to {out!s:.200}: its name ends in .html.")
    if existing := taken(at_home(out)):
        raise McsimError(
            f"{existing[0]} already exists. Nothing was written. Choose another name, or replace it with "
            "overwrite=True (--overwrite on the command line)."
        )
    return at_home(out)


def check_report_file(out: PathLike) -> None:
    """For a study that takes long, before it starts."""
    check_writable(_destination(out, False, False))


def _check_count(scenarios: Sized) -> None:
    if len(scenarios) > MOST_SCENARIOS:
        raise McsimError(f"a report takes up to {MOST_SCENARIOS} scenarios, not {len(scenarios):,}.")


def _scenarios(subject: Any) -> dict[str, Scenario]:
    subject = list(subject) if isinstance(subject, Iterator) else subject
    members = subject.values() if isinstance(subject, Mapping) else subject
    is_many = np.iterable(members) and not isinstance(members, str | pd.DataFrame)
    for one in members if is_many else [members]:
        if not isinstance(one, Scenario | str | os.PathLike):
            raise McsimError(
                f"cannot report on {type(one).__name__}{' in a list or mapping' * is_many}. Give "
                "scenarios to play, a saved folder, or one result: of run, compare, batch, sweep, "
                "robustness, calibrate, validate, "
                "history, explain, points, best_play, best_response, balance, playtest or a "
                "replay. To write a table, use mcsim.export."
            )
    _check_count(scenarios := labelled(subject))
    return scenarios


def _played(
    subject: Subject,
    trials: int | None,
    seed: int | None,
    workers: int | None,
    assumptions: bool | Assumed | None,
) -> Reportable:
    if isinstance(subject, str | os.PathLike) and (is_saved(subject) or is_calibration(subject)):
        subject = read_results(subject)
    if not isinstance(subject, Results | Reportable):
        assumed, seed = True if assumptions is None else assumptions, 0 if seed is None else seed
        return compare(_scenarios(subject), trials=trials, seed=seed, assumptions=assumed, workers=workers)
    if trials is not None or seed is not None:
        raise McsimError("results that are already played have their own trials and seed: leave those out.")
    if isinstance(subject, Results):
        subject = Comparison({subject._recipe.name: subject}, assumptions=True, workers=workers)
    if not isinstance(subject, Comparison):
        if assumptions is not None:
            raise McsimError(
                "assumptions applies to scenarios, results and comparisons, not to other studies."
            )
        return subject
    _check_count(subject.results)
    for label, results in subject.results.items():
        if not len(results):
            raise McsimError(f"there are no trials of {label} to report on.")
    if assumptions is None:
        return subject
    checked = checked_assumptions(assumptions, list(subject._recipes.values()))
    return Comparison(subject.results, assumptions=checked, workers=workers)


def report(
    subject: Subject,
    *,
    out: PathLike | None = None,
    title: str | None = None,
    note: str | None = None,
    export: str | Iterable[str] = (),
    overwrite: bool = False,
    trials: int | None = None,
    seed: int | None = None,
    assumptions: bool | Assumed | None = None,
    workers: int | None = None,
) -> Path:
    """Write findings, figures, tables and assumptions as one self-contained HTML file, and return its path.

    `subject` is results, a comparison, a folder of either, a replay, or what any study returns. It may also
    be scenarios, which are played as `compare` would with `trials`, `seed` and `workers`.
    `assumptions` is as in `compare`. Unless it is given, a comparison keeps its own.
    `out` is the file, `results/report.html` by default. One that exists is refused unless `overwrite` is set.
    `title` and `note` are your own heading and introduction. `export` names any of csv, xlsx, png, svg and
    pdf, and writes the tables or figures in those forms to a folder beside the report.
    """
    forms, overwrite = _forms(export), flag("overwrite", overwrite)
    for name, text in {"title": title, "note": note}.items():
        if not isinstance(text, str | None):
            raise McsimError(f"{name} must be text, not {type(text).__name__}.")
    file = check_writable(_destination(out, bool(forms), overwrite))
    if forms:
        check_writable(exports_of(file) / f"parameters.{forms[0]}")
    played = _played(subject, trials, seed, workers, assumptions)
    dossier = played._dossier()
    dossier = dossier._replace(content=dossier.content or played._content())

    from mcsim.plots.files import figure_of
    from mcsim.reporting.page import Assumptions, page_of

    values = Assumptions(dossier.played)
    figures = {one.name: figure_of(one) for gallery in dossier.galleries for one in gallery.pictures}
    html = page_of(dossier, Reproduction(played._call), values, figures, title, note or "", forms)
    # Asked again, since a long run gives others time to take the name.
    file = _destination(out, bool(forms), overwrite)
    exported = list(write_exports(file, forms, {**dossier.frames, "parameters": values.frame}, figures))
    clear_earlier(file, exported)
    with writing(file) as draft:
        draft.write_text(html + record_of(exported), encoding="utf-8")
    return file
