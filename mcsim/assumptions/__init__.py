"""Doubt about assumed values: which they are, how rule sets are drawn from them, and what those then say."""
