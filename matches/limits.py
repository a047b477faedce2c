"""Every limit on matches. docs/api.md and docs/clocks.md state them."""

from datetime import timedelta

MIN_SECONDS_PER_MOVE = 5
MAX_SECONDS_PER_MOVE = 14 * 24 * 60 * 60
# A clock of this much a move, or more, makes a correspondence match.
CORRESPONDENCE_SECONDS = 24 * 60 * 60
# The share of the allowance that is left when a player is reminded.
REMINDER_SHARE = 0.2

# A gift of time is one allowance, up to this, and may leave at most so many on the clock.
LARGEST_GIFT = timedelta(days=1)
MAX_ALLOWANCES_LEFT = 3
# For each player in a match.
MAX_DRAW_OFFERS = 3

DEFAULT_VACATION_DAYS = 21
MAX_VACATION_DAYS = 365
# A longer gap between heartbeats is an outage.
LONGEST_SILENCE = timedelta(seconds=10)

# For one user, who may have as many sandboxes again.
MAX_UNFINISHED_MATCHES = 100
MAX_LISTED_TABLES = 5
MAX_OPEN_CHALLENGES = 10
# In a day: challenges and rematch offers that one player has not accepted from another, and all
# the challenges that one player gets from guests.
MAX_UNACCEPTED_OFFERS = 3
MAX_CHALLENGES_FROM_GUESTS = 10

# How long a match may go unchanged before it is abandoned.
WAITING_LIFE = timedelta(days=3)
# How long a live table stays in the lobby, and a live challenge stands, without its host.
LISTED_LIVE_LIFE = timedelta(minutes=3)
LIVE_CHALLENGE_LIFE = timedelta(minutes=15)
FAULTED_LIFE = timedelta(days=3)
SANDBOX_LIFE = timedelta(days=7)
IDLE_LIFE = timedelta(days=60)

MAX_CHOSEN_OPTIONS = 500
MAX_OPTION_ID_LENGTH = 100
MAX_VERSION = 2**31 - 1
MAX_REACTION_MS = 60 * 60 * 1000

# One decision of the hard bot, when no other is waiting. Its process is ended if it overruns, and
# a decision that has queued for too long is the normal bot's.
SEARCH_TIME = timedelta(milliseconds=900)
SEARCH_OVERRUN = timedelta(seconds=3)
LONGEST_SEARCH_QUEUE = timedelta(seconds=3)

# A socket that is further behind gets the events of this many versions; the API has the rest.
MAX_CATCH_UP_VERSIONS = 1000

# Real time. The longest round trip that is believed, however late a client answers its pings.
MAX_ROUND_TRIP_MS = 300
# How long a person may be without a socket before a bot stands in.
RELOAD_GRACE = timedelta(seconds=5)
LAST_PERSON_GRACE = timedelta(seconds=20)
RESTART_GRACE = timedelta(seconds=20)
# A socket whose process has not renewed it for this long is taken for lost.
SOCKET_LEASE = timedelta(seconds=5)
# A timer that is this late means that the site was down, which is no player's fault.
LONGEST_STALL = timedelta(seconds=3)
