"""Text for a terminal or a pipe whose encoding lacks some of its characters."""

import codecs
import sys
import unicodedata

# The name of an error handler, for `errors=`.
NEAREST = "mcsim.nearest"
_STAND_INS = {
    "\N{PLUS-MINUS SIGN}": "+/-",
    "\N{BOX DRAWINGS LIGHT HORIZONTAL}": "-",
    "\N{EN DASH}": "-",
    "\N{EM DASH}": "--",
    "\N{LEFT SINGLE QUOTATION MARK}": "'",
    "\N{RIGHT SINGLE QUOTATION MARK}": "'",
    "\N{LEFT DOUBLE QUOTATION MARK}": '"',
    "\N{RIGHT DOUBLE QUOTATION MARK}": '"',
}


def _in_ascii(character: str) -> str:
    bare = "".join(c for c in unicodedata.normalize("NFKD", character) if not unicodedata.combining(c))
    return _STAND_INS.get(character, bare if bare.isascii() else "?")


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_in_ascii, error.object[error.start : error.end])), error.end


codecs.register_error(NEAREST, _nearest)


def legible(text: str) -> str:
    """The text as stdout will show it, so that it can be measured for a column."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return text.encode(encoding, NEAREST).decode(encoding)
