"""One battle, drawn from its events. docs/figures-and-reports.md lists the events that are drawn."""
