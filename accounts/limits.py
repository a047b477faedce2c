"""What an account may hold. docs/accounts.md states these; the rates are in the settings."""

MIN_NAME_LENGTH = 3
MAX_NAME_LENGTH = 20
MAX_TOKENS = 20
MAX_TOKEN_NAME_LENGTH = 60
MAX_BLOCKS = 1000
