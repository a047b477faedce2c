"""What an account may hold. docs/accounts.md states these; the rates are in the settings."""

from datetime import timedelta

MIN_NAME_LENGTH = 3
MAX_NAME_LENGTH = 20
MAX_TOKENS = 20
MAX_TOKEN_NAME_LENGTH = 60
MAX_BLOCKS = 1000
# How long a guest with nothing to lose may stay away.
IDLE_GUEST_LIFE = timedelta(days=30)
