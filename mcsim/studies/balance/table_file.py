"""A fitted table as a values file."""

import json
import os
from collections.abc import Mapping
from pathlib import Path

import pandas as pd

from mcsim.core.errors import McsimError
from mcsim.scenario.reading import at_home
from mcsim.storage.export import SUFFIXES, export
from mcsim.storage.folders import PathLike, writing

YAML = (".yaml", ".yml")


def check_table_file(path: PathLike, *, overwrite: bool = False) -> Path:
    """The file to write, if it may be written."""
    if not isinstance(path, str | os.PathLike) or Path(path).suffix.lower() not in (*YAML, *SUFFIXES):
        raise McsimError(f"cannot write {path!s:.200}: a values file's name ends in .yaml, .csv or .xlsx.")
    if not overwrite and os.path.lexists(at_home(path)):
        raise McsimError(f"{path} already exists. Nothing was written. Choose another name, or delete it.")
    return at_home(path)


def write_table(values: Mapping[str, float], source: str, path: PathLike, *, overwrite: bool) -> None:
    file = check_table_file(path, overwrite=overwrite)
    if file.suffix.lower() in SUFFIXES:
        columns = {"name": list(values), "value": pd.Series(values.values(), dtype=object), "source": source}
        export(pd.DataFrame(columns), file, overwrite=overwrite)
        return
    # Quoted as JSON, any ship's name is safe in YAML.
    lines = [f"{json.dumps(name, ensure_ascii=False)}: {value}" for name, value in values.items()]
    with writing(file) as draft:
        draft.write_text("\n".join([f"# {source}", *lines, ""]), encoding="utf-8")
