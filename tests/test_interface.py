"""A program written against a release keeps working, and `help()` is enough to write one."""

import inspect
import re

from tests.interface import callables, interface, released, studies


def test_nothing_released_is_gone():
    today = interface()
    gone = {heading: sorted(words - today[heading]) for heading, words in released().items()}
    assert {heading: words for heading, words in gone.items() if words} == {}


def test_help_explains_every_argument():
    unexplained = {
        name: [one for one in inspect.signature(function).parameters if not re.search(rf"`\**{one}\b", text)]
        for name, function in callables(studies())
        for text in [inspect.getdoc(function) or ""]
    }
    assert len(unexplained) > 50 and {name: left for name, left in unexplained.items() if left} == {}
    assert [name for name, function in callables(studies()) if not inspect.getdoc(function)] == []
