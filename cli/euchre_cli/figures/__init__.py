"""Showing what `simulate` and `compare` found: in the terminal, as data, and as a page."""
