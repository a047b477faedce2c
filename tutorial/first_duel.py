"""An ordinary match against the easy bot, whose short decks fall in an order that teaches."""

from typing import NamedTuple

from accounts.models import User
from decks.models import DeckVersion
from matches import creating
from matches.models import Match, Seat, Status
from matches.table import Table

GAME = "hptcg"
# The learner goes first with Lessons and one small Creature, draws a Spell on their third turn,
# and finds an Adventure three cards later. Any change to the decks needs a new seed.
SEED = "first-duel-184896"


class Deck(NamedTuple):
    name: str
    character: str
    cards: dict[str, int]


LEARNERS_DECK = Deck(
    "First duel",
    "dean-thomas",
    {
        "care-of-magical-creatures": 9,
        "charms": 7,
        "curious-raven": 4,
        "surly-hound": 2,
        "boa-constrictor": 4,
        "vicious-wolf": 2,
        "magical-mishap": 4,
        "vermillious": 3,
        "stupefy": 2,
        "troll-in-the-bathroom": 3,
    },
)
# It has no Spells, so nothing knocks the learner's first three draws off their deck.
BOTS_DECK = Deck(
    "Sparring partner",
    "ron-weasley",
    {
        "care-of-magical-creatures": 17,
        "curious-raven": 4,
        "surly-hound": 4,
        "scottish-stag": 4,
        "through-the-arch": 1,
    },
)


def is_first_duel(match: Match) -> bool:
    return match.seed == SEED


def unfinished(user: User) -> Table | None:
    playing = Match.objects.involving(user).filter(seed=SEED, status=Status.PLAYING)
    match_id = playing.values_list("id", flat=True).first()
    return Table.load(match_id) if match_id else None


def start(user: User) -> Table:
    seats = [
        Seat(user=user, deck=_stored(LEARNERS_DECK)),
        Seat(bot="easy", deck=_stored(BOTS_DECK)),
    ]
    return creating.create_arranged(user, GAME, seats, SEED)


def _stored(deck: Deck) -> DeckVersion:
    """A version of no deck, so it is in no list and nobody can choose it for another match."""
    fields = {"deck": None, "number": 0, "game": GAME, "format": "", **deck._asdict()}
    found = DeckVersion.objects.filter(**fields).first()
    return found or DeckVersion.objects.create(pinned=True, **fields)
