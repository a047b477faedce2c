"""Finding a game: open tables and challenges."""
