"""Finished matches, to step through."""
