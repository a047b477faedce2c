"""Rates are `chat` and `notes` in settings.RATE_LIMITS."""

LINE_LENGTH = 300
LINES_PER_PLAYER = 200
NOTES_LENGTH = 5000
