"""The user's own files behind a scenario, kept as they were read, so that a report can include them."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from mcsim.core.errors import McsimError


class OwnFiles(NamedTuple):
    """`typed` is the name that was loaded. `texts` are by path from that file's folder, and it comes last."""

    typed: str
    texts: Mapping[str, str]

    @classmethod
    def of(cls, typed: str, texts: Mapping[Path, str]) -> "OwnFiles":
        folder = list(texts)[-1].parent

        def name(path: Path) -> str:
            return Path(os.path.relpath(path, folder) if path.drive == folder.drive else path.name).as_posix()

        return cls(typed, {name(path): text for path, text in texts.items()})

    def as_typed(self) -> dict[str, str]:
        """By the paths at which `typed` would find them."""
        folder = Path(self.typed.replace("\\", "/")).parent
        return {Path(os.path.normpath(folder / name)).as_posix(): text for name, text in self.texts.items()}

    @contextmanager
    def restored(self) -> Iterator[Path]:
        """The scenario's file in a temporary folder, with those that it extends."""
        depth = max(Path(name).parts.count("..") for name in self.texts)
        with TemporaryDirectory() as top:
            folder = Path(top, *"d" * depth)
            try:
                folder.mkdir(parents=True, exist_ok=True)
                for name, text in self.texts.items():
                    file = Path(os.path.normpath(folder / name))
                    if not file.is_relative_to(top):  # Saved results may come from anyone.
                        raise McsimError(f"{name} is not a path from the scenario's folder.")
                    file.parent.mkdir(parents=True, exist_ok=True)
                    file.write_text(text, encoding="utf-8")
            except (OSError, ValueError) as error:
                raise McsimError(f"cannot restore {self.typed}: {error}.") from None
            yield file
