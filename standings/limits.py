"""The numbers that docs/ratings.md states."""

from datetime import timedelta

# A rating is provisional until this many matches have counted.
SETTLED_AFTER = 10
# Long enough for someone who plays only by correspondence.
ACTIVE_DAYS = 90

CHART_MATCHES = 200
PAGE_SIZE = 20
LEADERS_SHOWN = 10
LEADERS_A_PAGE = 50
PLAYERS_FOUND = 20
RUNNING_SHOWN = 12
DECKS_SHOWN = 6
MAX_SEARCH_LENGTH = 150

RETRY_BATCH = 100
# The request that ends a match rates it. This long after, the task may assume that it died.
FIRST_RETRY = timedelta(seconds=10)
LATER_RETRY = timedelta(minutes=5)
