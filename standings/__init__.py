"""Ratings, profiles, leaderboards and decks' records."""
