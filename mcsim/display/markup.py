"""Content as HTML, for notebooks and reports. Whatever is not already `Markup` is escaped."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby

from markupsafe import Markup, escape

from mcsim.core.events import Event
from mcsim.display.content import Content, Folded, Grid, Part, Phrase, Story, Text, on_page
from mcsim.display.wording import LOSSES, OTHER_METRICS, capital, listed, moment_words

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
div.mcsim .loss { font-weight: 700; background: #E69F0033; }
div.mcsim p.loss:not(.event) { padding: .2em .6em; }
""")
NOTHING = Markup()


def joined(parts: Iterable[object]) -> Markup:
    return NOTHING.join(part if isinstance(part, Markup) else text(part) for part in parts)


def text(content: object) -> Markup:
    if not isinstance(content, Phrase):
        return escape(re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", " ", str(content)))
    words, gap = text(content.worded), Markup(" ")
    if words and content.style == "bold":
        words = tag("b", words)
    elif content.style == "name":  # It may wrap after its dots and slashes, and before its options.
        pieces = re.split(r"(?<=[/])|(?<=\D\.)|(?=\+)", content.worded)
        words, gap = Markup("<wbr>").join(map(text, pieces)), Markup("<br>")
    words += gap + tag("small", content.aside) if content.aside else NOTHING
    return words + Markup("<br>") + tag("small", content.beneath, style="range") if content.beneath else words


def tag(name: str, *content: object, style: str = "") -> Markup:
    """An element. `style` names its classes."""
    opening = Markup('<{} class="{}">').format(name, style) if style else Markup("<{}>").format(name)
    return opening + joined(content) + Markup("</{}>").format(name)


def paragraph(content: Text, style: str = "") -> Markup:
    return tag("p", content, style=style) if text(content) else NOTHING


def _table(grid: Grid, rows: Sequence[Sequence[object]]) -> Markup:
    """A table that scrolls sideways if it must."""

    def row(name: str, cells: Iterable[object]) -> Markup:
        return tag("tr", *(tag(name, x, style="number" * (i in grid.numbers)) for i, x in enumerate(cells)))

    header = row("th", (capital(title) if isinstance(title, str) else title for title in grid.header))
    whole = tag("table", tag("thead", header), tag("tbody", *(row("td", cells) for cells in rows)))
    return tag("div", whole, style="scroll") if rows else NOTHING


def _folded(summary: object, content: Markup) -> Markup:
    return tag("details", tag("summary", summary), content) if content else NOTHING


def file_text(content: str) -> Markup:
    """Line for line, with the tabs that may part a sheet's cells."""
    return Markup("\t").join(map(text, content.replace("\r\n", "\n").replace("\r", "\n").split("\t")))


def picture(source: str, alt: str) -> Markup:
    return Markup('<img alt="{}" src="{}">').format(text(alt), source)


def _told(event: Event) -> Markup:
    return paragraph(event.text, f"event {event.side}{' loss' * (event.event in LOSSES)}")


def story(events: Iterable[Event], *, timed: bool = True) -> Markup:
    """Events as sentences, barred in their side's colour, with losses marked. `timed` gives the times."""
    return joined(
        paragraph(time * timed, "note") + joined(map(_told, own))
        for time, own in groupby(events, lambda event: event.time)
    )


def _when(time: str, today: str) -> str:
    day, _, hour = time.rpartition(" ")
    return f"at {hour}" if day == today else f"at {hour} on {day}"


def losses(events: Sequence[Event], most: int | None = None) -> str:
    """What was sunk or destroyed. It says when, unless the events all have one time."""
    lost, day = defaultdict(list), events[0].time.rpartition(" ")[0]
    timed = len({event.time for event in events}) > 1
    for event in events:
        if event.event in LOSSES:
            lost[event.event + f" {_when(event.time, day)}" * timed].append(event.unit)
    return "; ".join(f"{listed(names, most)} {fate}" for fate, names in lost.items())


def _turn(events: Sequence[Event]) -> Markup:
    when, lost = moment_words(events[0].turn, events[0].time), losses(events, 4)
    return _folded(joined([when, " ", tag("b", f"· {lost}" if lost else "")]), story(events))


def _part(part: Part) -> Markup:
    match part:
        case Grid(_, rows, _, leading):
            rest = () if leading is None else rows[leading:]
            return _table(part, rows[:leading]) + _folded(OTHER_METRICS, _table(part, rest))
        case Folded():
            return _folded(part.summary, blocks(part.parts))
        case Story(events):
            turns = (_turn(list(own)) for _, own in groupby(events, lambda event: event.turn))
            return tag("div", *turns, style="story")
        case _:
            return paragraph(part)


def blocks(parts: Iterable[Part]) -> Markup:
    return joined(map(_part, parts))


def bullets(texts: Iterable[Text]) -> Markup:
    items = [tag("li", one) for one in texts if text(one)]
    return tag("ul", *items) if items else NOTHING


def notes(texts: Iterable[Text]) -> Markup:
    return joined(paragraph(one, "note") for one in texts)


def page(heading: Text, *content: Markup) -> str:
    """What a notebook shows. The `ignore` classes keep MathJax from reading dollar signs as mathematics."""
    parts = [tag("style", STYLE), paragraph(heading, "heading"), *content]
    return str(tag("div", *parts, style="mcsim tex2jax_ignore mathjax_ignore"))


def as_html(content: Content) -> str:
    body = blocks([on_page(content.conclusion, "bold"), *content.findings, *content.parts])
    return page(content.heading, notes(content.lead), body, notes([*content.legend, *content.caveats]))
