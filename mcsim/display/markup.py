"""HTML for notebooks and reports. Whatever is not already `Markup` is escaped."""

import re
from collections.abc import Collection, Iterable, Sequence

from markupsafe import Markup, escape

# Greys are translucent and text inherits its colour, so that light and dark themes both read.
STYLE = Markup("""
div.mcsim { line-height: 1.45; max-width: 64em; overflow-wrap: break-word; }
div.mcsim p { margin: .4em 0; text-align: left; }
div.mcsim .heading { font-weight: 600; font-size: 1.1em; }
div.mcsim .note { opacity: .75; font-size: .9em; }
div.mcsim p.aside { margin: -.5em 0 .2em 1.7em; }
div.mcsim .problem { color: #D55E00; font-weight: 600; }
div.mcsim pre { padding: .7em 1em; background: #8882; line-height: 1.4; white-space: pre-wrap;
  word-break: normal; }
div.mcsim .scroll { overflow-x: auto; margin: .6em 0; }
div.mcsim div.scroll table { border-collapse: collapse; margin: 0; font-size: .93em; table-layout: auto;
  font-variant-numeric: tabular-nums; }
div.mcsim div.scroll table tbody tr { background: none; }
div.mcsim div.scroll table :is(th, td) { padding: .25em 1.1em .25em 0; text-align: left; vertical-align: top;
  border-bottom: 1px solid #8883; max-width: none; }
div.mcsim div.scroll table th { font-weight: 600; vertical-align: bottom; border-bottom-color: #888; }
div.mcsim div.scroll table th.number { max-width: 13em; }
div.mcsim div.scroll table .number { text-align: right; padding: .25em 0 .25em 1.4em; }
div.mcsim div.scroll table .number + :not(.number) { padding-left: 1.4em; }
div.mcsim td.number { white-space: nowrap; }
div.mcsim small { opacity: .7; font-size: .85em; font-weight: normal; }
div.mcsim summary { cursor: pointer; display: list-item; padding: .15em 0; }
div.mcsim .event { margin: .1em 0 .1em 1em; padding-left: .6em; border-left: 3px solid #8886; }
div.mcsim .event.allies { border-color: #0072B2; }
div.mcsim .event.japan { border-color: #D55E00; }
""")
NOTHING = Markup()


def joined(parts: Iterable[object]) -> Markup:
    return NOTHING.join(part if isinstance(part, Markup) else text(part) for part in parts)


def text(content: object) -> Markup:
    return escape(re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", " ", str(content)))


def tag(name: str, *content: object, style: str = "") -> Markup:
    """An element. `style` names its classes."""
    opening = Markup('<{} class="{}">').format(name, style) if style else Markup("<{}>").format(name)
    return opening + joined(content) + Markup("</{}>").format(name)


def paragraph(content: object, style: str = "") -> Markup:
    return tag("p", content, style=style) if content else NOTHING


def breakable(name: str) -> Markup:
    """A long name that may wrap after its dots and slashes, and before its options."""
    return Markup("<wbr>").join(map(text, re.split(r"(?<=[/])|(?<=\D\.)|(?=\+)", name)))


def table(
    header: Sequence[object], rows: Iterable[Sequence[object]], *, numbers: Collection[int] = ()
) -> Markup:
    """A table that scrolls sideways if it must. The columns in `numbers` align right."""

    def row(name: str, cells: Sequence[object]) -> Markup:
        return tag("tr", *(tag(name, cell, style="number" * (i in numbers)) for i, cell in enumerate(cells)))

    body = [row("td", cells) for cells in rows]
    whole = tag("table", tag("thead", row("th", header)), tag("tbody", *body))
    return tag("div", whole, style="scroll") if body else NOTHING


def folded(summary: object, *content: Markup) -> Markup:
    """Content that opens at a click, or nothing if there is none."""
    return tag("details", tag("summary", summary), *content) if any(content) else NOTHING


def page(heading: str, *content: Markup) -> str:
    """What a notebook shows. The `ignore` classes keep MathJax from reading dollar signs as mathematics."""
    parts = [tag("style", STYLE), paragraph(heading, "heading"), *content]
    return str(tag("div", *parts, style="mcsim tex2jax_ignore mathjax_ignore"))
