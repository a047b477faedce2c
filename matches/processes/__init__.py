"""Runs long work on a game's rules in other processes. Nothing here imports Django."""
