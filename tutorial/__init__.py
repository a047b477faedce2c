"""A first duel, with hints."""
