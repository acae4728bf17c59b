"""`mcsim.report`: what to report on, and the files that it goes to."""

import os
from collections.abc import Iterable, Sized
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from mcsim.core.errors import McsimError, find
from mcsim.results.comparison import Comparison, read_results
from mcsim.results.model import Results, recipe_of
from mcsim.results.saved import is_saved
from mcsim.scenario.reading import at_home
from mcsim.storage import export as spreadsheets
from mcsim.storage.folders import PathLike, writing
from mcsim.studies.compare import Scenarios, compare, labelled

if TYPE_CHECKING:
    from mcsim.reporting.page import Page

TABLE_FORMS, FIGURE_FORMS = ("csv", "xlsx"), ("png", "svg", "pdf")
MOST_SCENARIOS = 24
Subject = Results | Comparison | Scenarios


def _forms(export: str | Iterable[str]) -> list[str]:
    given = export if isinstance(export, Iterable) and not isinstance(export, str) else [export]
    words = [word.lstrip(".") for one in given for word in str(one).replace(",", " ").split()]
    return list(dict.fromkeys(find("export format", word, TABLE_FORMS + FIGURE_FORMS) for word in words))


def exports_of(file: Path) -> Path:
    """The folder for a report's exported tables and figures."""
    return file.with_name(f"{file.stem}-files")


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


def _check_count(scenarios: Sized) -> None:
    if len(scenarios) > MOST_SCENARIOS:
        raise McsimError(f"a report takes up to {MOST_SCENARIOS} scenarios, not {len(scenarios):,}.")


def _played(subject: Subject, trials: int | None, seed: int | None, workers: int | None) -> Comparison:
    if isinstance(subject, str | os.PathLike) and is_saved(at_home(subject)):
        subject = read_results(subject)
    if not isinstance(subject, Results | Comparison):
        _check_count(scenarios := labelled(subject))
        return compare(scenarios, trials=trials, seed=0 if seed is None else seed, workers=workers)
    if (trials, seed) != (None, None):
        raise McsimError("results that are already played have their own trials and seed: leave those out.")
    played = subject if isinstance(subject, Comparison) else Comparison({recipe_of(subject).name: subject})
    _check_count(played.results)
    for label, results in played.results.items():
        if not len(results):
            raise McsimError(f"there are no trials of {label} to report on.")
    return played


def _export(page: "Page", form: str, folder: Path) -> None:
    from mcsim.plots.files import image_of

    if form in TABLE_FORMS:
        for name, table in page.tables.items():
            if len(table):
                spreadsheets.export(table, folder / f"{name}.{form}", overwrite=True)
        return
    for picture in (picture for gallery in page.galleries for picture in gallery.pictures):
        with writing(folder / f"{picture.name}.{form}") as draft:
            draft.write_bytes(image_of(picture.figure, form, dpi=300))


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
    workers: int | None = None,
) -> Path:
    """Write one self-contained HTML file, and return its path: `results/report.html` unless `out` is given.

    The subject is results, a comparison, a folder of either, or scenarios to play as `compare` would.
    `note` is your own introduction. `export` names any of csv, xlsx, png, svg and pdf, and writes the tables
    or figures in those forms to a folder beside the report.
    """
    forms = _forms(export)
    for name, text in {"title": title, "note": note}.items():
        if not isinstance(text, str | None):
            raise McsimError(f"{name} must be text, not {type(text).__name__}.")
    _destination(out, bool(forms), overwrite)
    comparison = _played(subject, trials, seed, workers)

    from mcsim.reporting.page import Page

    page = Page(comparison)
    html = page.html(title, note)
    # Asked again, since a long run gives others time to take the name.
    file = _destination(out, bool(forms), overwrite)
    with writing(file) as draft:
        draft.write_text(html, encoding="utf-8")
    for form in forms:
        _export(page, form, exports_of(file))
    return file
