"""HTML as a reader gets it."""

from html.parser import HTMLParser

MARKUP = '<script>alert("x")</script> & $5 {{ 7 * 7 }}'


class Parsed(HTMLParser):
    """`text` is all the words, `rows` the cells of each table row, and `tags` each tag's attributes."""

    def __init__(self, html):
        super().__init__()
        self.text, self.rows, self.tags, self.by_id = "", [], [], {}
        self._inside, self._id = None, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))
        self._id = dict(attrs).get("id")
        if tag == "tr":
            self.rows.append([])
        elif tag in ("td", "th"):
            self.rows[-1].append("")
        if tag in ("td", "th", "style"):
            self._inside = tag

    def handle_endtag(self, tag):
        self._id = None
        if tag == self._inside:
            self._inside = None

    def handle_data(self, data):
        self.text += data * (self._inside != "style")
        if self._inside in ("td", "th"):
            self.rows[-1][-1] += data
        if self._id:
            self.by_id[self._id] = data

    def named(self, name):
        return [attributes for tag, attributes in self.tags if tag == name]

    def cells(self, first):
        """The rest of each row that starts so."""
        return [row[1:] for row in self.rows if row[0].startswith(first)]


def number(cell):
    return float(cell.split()[0].rstrip("%").replace("\N{MINUS SIGN}", "-"))
