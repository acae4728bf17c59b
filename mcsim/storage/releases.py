"""This release's number, and which release to go back to for older rules."""

__version__ = "0.4.0"
# What saved the results that do not say.
FIRST_RELEASE = "0.1.0"
# By game and rules version, the last release that played them. Add a line when a `rules_version` rises.
LAST_PLAYED_BY = {
    ("carrier-clashes", 1): "0.1.0",
    ("flat-top", 1): "0.1.0",
    ("flat-top", 2): "0.2.0",
    ("kido-butai", 2): "0.1.0",
    ("war-at-sea", 2): "0.1.0",
}
