"""README.md and docs/, as a Markdown parser reads them."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]


@dataclass(frozen=True)
class Example:
    """A fenced block, or a span of code if `language` is "inline". `file` is the name in its `title=`."""

    language: str
    text: str
    line: int
    file: str = ""


@dataclass(frozen=True)
class Page:
    path: Path

    @cached_property
    def tokens(self):
        return MarkdownIt("commonmark").enable("table").parse(self.path.read_text(encoding="utf-8"))

    def _inline(self, *kinds):
        return [child for token in self.tokens for child in token.children or () if child.type in kinds]

    @property
    def links(self):
        return [one.attrs.get("href") or one.attrs["src"] for one in self._inline("link_open", "image")]

    @property
    def anchors(self):
        """The headings, as GitHub names them."""
        titles = Counter(
            re.sub(r"[^\w\- ]", "", "".join(child.content for child in text.children).lower())
            for opening, text in pairwise(self.tokens)
            if opening.type == "heading_open"
        )
        return {
            title.replace(" ", "-") + (f"-{repeat}" if repeat else "")
            for title, count in titles.items()
            for repeat in range(count)
        }

    def column(self, title):
        """The spans of code under that title, in any table."""
        spans, titles, cell = [], [], 0
        for opening, text in pairwise(self.tokens):
            if opening.type == "table_open":
                titles = []
            elif opening.type == "th_open":
                titles.append(text.content)
            elif opening.type == "tr_open":
                cell = 0
            elif opening.type == "td_open":
                if titles[cell] == title:
                    spans += [child.content for child in text.children if child.type == "code_inline"]
                cell += 1
        return spans

    @cached_property
    def examples(self):
        found, line = [], 0
        for token in self.tokens:
            line = token.map[0] + 1 if token.map else line
            if token.type == "fence":
                language, _, title = token.info.partition(" title=")
                found.append(Example(language, token.content, line, title.strip('"')))
            spans = (child for child in token.children or () if child.type == "code_inline")
            found += [Example("inline", span.content, line) for span in spans]
        return found


PAGES = [Page(path) for path in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))]
