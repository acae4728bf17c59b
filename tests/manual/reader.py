"""Someone who tries a page's examples in order, in one folder and one Python session.

| Example | What is done |
|---|---|
| A block with `title="NAME"` | It is saved under that name, for the examples that follow. |
| `python` | It is run. |
| `yaml` | A scenario is checked against the editors' schema and played. Anything else needs a title. |
| `sh` | Each `mcsim` command is run. Other programs (pip, pytest, dask, the benchmarks) are not. |
| `text`, `csv` | Nothing more: it is a file or a program's output. |
| An `mcsim` command in a sentence | It is run if it names a scenario or file and has no PLACEHOLDER. |

Anything that names a cluster is skipped, since there is none.
"""

import re
import shlex
from pathlib import Path

import pytest

import mcsim
from mcsim.cli import main
from tests.scenario.test_editor_schema import as_an_editor_reads, faults

NAMES_A_CLUSTER = re.compile(r"--cluster|cluster=|Client\(|backend=.dask")
PLACEHOLDER = re.compile(r"\b[A-Z]{4,}\b|\.\.\.")


def commands_in(script):
    """The arguments of each `mcsim` command."""
    for line in script.replace("\\\n", " ").splitlines():
        for command in line.split("&&"):
            program, *arguments = shlex.split(command, comments=True) or [""]
            if Path(program).name == "mcsim" and not NAMES_A_CLUSTER.search(command):
                yield arguments


class Reader:
    def __init__(self, page):
        self.page, self.session = page, {}

    def attempt(self, example):
        if example.file:
            Path(example.file).parent.mkdir(parents=True, exist_ok=True)
            Path(example.file).write_text(example.text, encoding="utf-8")
        assert example.language, "a block needs a language; `text` is never run"
        if example.language not in ("text", "csv"):
            getattr(self, example.language)(example)

    def python(self, example):
        if not example.file and not NAMES_A_CLUSTER.search(example.text):
            # Padded, so that a traceback gives the page's own line.
            exec(compile("\n" * example.line + example.text, self.page.path, "exec"), self.session)

    def yaml(self, example):
        content = as_an_editor_reads(example.text)
        if {"game", "extends"} & set(content) and not Path(example.file).name.startswith("_"):
            # A game that the page has just added is not in the stored schema.
            assert example.file.startswith("scenarios/") or not faults(content)
            path = Path(example.file or "example.yaml")
            path.write_text(example.text, encoding="utf-8")
            mcsim.run(path)
        else:
            assert example.file, "YAML that is no scenario needs a title, and an example that uses it"

    def sh(self, example):
        for arguments in commands_in(example.text):
            with pytest.raises(SystemExit) as stop:
                main(arguments)
            assert stop.value.code == 0, shlex.join(["mcsim", *arguments])

    def inline(self, example):
        if re.match(r"mcsim \S+ .*[/.]", example.text) and not PLACEHOLDER.search(example.text):
            self.sh(example)
