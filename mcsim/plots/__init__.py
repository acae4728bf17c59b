"""Frames in, matplotlib axes out. Import these modules only when a plot is asked for."""
