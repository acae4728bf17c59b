"""A module for each public study. A study designs an experiment, executes it, and analyses the battles."""
