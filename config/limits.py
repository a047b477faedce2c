"""Settings that bound sizes and rates, which docs/limits.md states."""

MAX_REQUEST_BYTES = DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024
MAX_UPLOAD_BYTES = 8 * 1024 * 1024
MAX_JSON_BYTES = 256 * 1024
MAX_JSON_DEPTH = 32
MAX_ADDRESS_LENGTH = 8000
DATA_UPLOAD_MAX_NUMBER_FIELDS = 1000
DATA_UPLOAD_MAX_NUMBER_FILES = 5
MAX_SOCKET_MESSAGE_BYTES = 16 * 1024

# Calls a minute, for each user, or for each address where there is no user.
RATE_LIMITS = {
    "account": 30,
    "api": 3000,
    "chat": 20,
    "challenges": 10,
    "deck_edits": 600,
    "decks": 120,
    "exports": 2,
    "frames": 120,
    "guests": 60,
    "hints": 20,
    "lab": 10,
    "matches": 60,
    "moves": 1800,
    "notes": 120,
    # A second, not a minute: one person's moves at one real-time table.
    "reflexes": 20,
    # For each socket.
    "site_messages": 60,
    "sockets": 300,
    "vacation": 6,
}
# These bound what one visitor can add to the database.
DAILY_LIMITS = {"deck_kilobytes": 20_000, "guests": 1000, "matches": 2000, "moves": 100_000}
# A tab holds one or two, and a program one for each of its matches. A club may share an address.
OPEN_SOCKET_LIMITS = {"user": 150, "address": 1000, "process": 10_000}
