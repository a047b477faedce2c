"""Matches that are seated and ended without being played, for tests that need many."""

from cards.pools import current_pool
from matches import clock
from matches.models import Match, Seat, Status
from matches.table import Table
from rules.core.game import Result
from standings.applying import apply
from standings.models import Rating
from standings.recording import record_finish

BOT = "easy"


def seat(*players, game="magic", decks=None, status=Status.PLAYING, **fields):
    match = Match.objects.create(
        game=game, pool=current_pool(game), status=status, updated_at=clock.now(), **fields
    )
    for number, player in enumerate(players):
        who = {"bot": BOT} if player == BOT else {"user": player}
        Seat.objects.create(match=match, number=number, deck=decks and decks[number], **who)
    return match.id


def end(match_id, winners=(0,), reason="won"):
    """As the gate would, up to the commit."""
    table = Table.load(match_id)
    table.finish(Result(winners, reason))
    table.match.save()
    record_finish(table)
    return match_id


def play(*players, winners=(0,), reason="won", rated=True, **fields):
    match_id = end(seat(*players, rated=rated, **fields), winners, reason)
    apply(match_id)
    return match_id


def give_rating(user, mu, sigma=60, played=10, game="magic", **fields):
    fields = {"last_played_at": clock.now()} | fields
    return Rating.objects.create(user=user, game=game, mu=mu, sigma=sigma, played=played, **fields)


def standing(user):
    return [(round(rating.mu), rating.played) for rating in Rating.objects.filter(user=user)]
