"""Users' paths, and the bytes and text of their files."""

import re
from os import PathLike
from pathlib import Path

from mcsim.core.errors import McsimError

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
# In a short file, the other one-byte code pages cannot be told from Windows-1252: Sôryû looks Russian.
ENCODINGS = (*_UNICODE, "cp1252", "shift_jis", "gb18030", "cp949")
_STRAY = re.compile(r"\..*|~\$.*|#.*#|thumbs\.db|desktop\.ini|icon\r|__macosx|@eadir", re.IGNORECASE)


def at_home(path: str | PathLike[str]) -> Path:
    """A path with its leading ~ expanded. One that names no user, such as ~draft.yaml, stays as it is."""
    try:
        return Path(path).expanduser()
    except RuntimeError:
        return Path(path)


def is_stray(path: Path) -> bool:
    """Whether it is hidden, or what a system or an editor leaves unasked."""
    return bool(_STRAY.fullmatch(path.name))


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        raise McsimError(f"cannot read {path}: {error.strerror}.") from None
    if len(raw) > most_bytes:
        raise McsimError(f"{path} is larger than the limit of {most_bytes:,} bytes.")
    return raw


def _unfenced(text: str) -> str:
    """Without the backticks around a block copied from Markdown. Lines keep their numbers."""
    if opening := re.match(r"\s*(```\w*)", text):
        return text.replace(opening[1], "", 1).rstrip().removesuffix("```")
    return text


def read_text(path: Path, most_bytes: int) -> str:
    return text_of(read_bytes(path, most_bytes), path)


def text_of(raw: bytes, path: str | Path) -> str:
    import chardet

    encoding = chardet.detect(raw, max_bytes=len(raw) + 1, include_encodings=ENCODINGS)["encoding"]
    try:
        return _unfenced(raw.decode(encoding or "utf-8-sig"))
    except UnicodeDecodeError:
        raise McsimError(f"{path} is not text that can be read. Save it as UTF-8.") from None
