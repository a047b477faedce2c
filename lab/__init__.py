"""The deck lab: bots playtest a deck, in the background."""
