"""How much playtesting may be asked for. `DUELING_CLUB_THROTTLE=off` lifts the quotas."""

# Games for each version in one playtest, shared among its opponents.
MIN_GAMES = 12
DEFAULT_GAMES = 200
MAX_GAMES = 2000
MAX_OPPONENTS = 12

# Quotas
RUNNING_PER_USER = 2
GAMES_A_DAY = 10_000
RUNNING_ON_SITE = 30
