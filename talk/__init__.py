"""A match's chat, and each player's private notes on it."""
