"""Figures as the bytes of a file. The same figure always gives the same bytes."""

import io
from typing import Any

import matplotlib

# By file type, the metadata that would differ from one drawing of a figure to the next.
_UNDATED: dict[str, dict[str, None]] = {"png": {}, "svg": {"Date": None}, "pdf": {"CreationDate": None}}


def image_of(figure: Any, form: str, *, dpi: int = 150) -> bytes:
    """`form` is png, svg or pdf."""
    image = io.BytesIO()
    with matplotlib.rc_context({"svg.hashsalt": "mcsim", "svg.fonttype": "path"}):
        figure.savefig(image, format=form, dpi=dpi, metadata=_UNDATED[form])
    return image.getvalue()
