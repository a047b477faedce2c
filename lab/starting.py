"""Starting and cancelling a playtest."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from cards.pools import current_pool
from decks.finding import Viewer, visible_deck
from decks.history import numbered_version
from decks.models import Deck, DeckVersion
from decks.playing import check_legal, version_to_play
from lab import batches, limits, quotas
from lab.finding import own_playtest
from lab.models import Batch, Opponent, Playtest, Status
from lab.opponents import usual_opponents
from lab.tally import Tally
from matches.seeds import new_seed
from web.errors import Refusal


@transaction.atomic
def start_playtest(
    user: User,
    deck_id: str,
    *,
    games: int = limits.DEFAULT_GAMES,
    opponents: Sequence[str] | None = None,
    version: int | None = None,
    baseline: int | None = None,
) -> Playtest:
    """A refusal rolls everything back, so it leaves no version pinned."""
    quotas.locked_usage(user.pk)
    deck = visible_deck(user, deck_id)
    tested = _pinned(deck, version) if version else version_to_play(deck.id, user)
    if baseline == tested.number:
        raise Refusal("same_version", f"Compare version {baseline} with another, not with itself.")
    compared = _pinned(deck, baseline) if baseline else None
    playtest = Playtest(user=user, deck=deck, version=tested, baseline=compared, deals=games)
    quotas.check_room(user, playtest.total)
    if opponents is None:
        opponents = usual_opponents(deck, tested.format)
    rivals = _rivals(user, opponents)
    playtest.pool, playtest.seed = current_pool(deck.game), new_seed()
    playtest.tally = Tally.empty(len(playtest.versions), len(rivals)).dump()
    playtest.save(force_insert=True)
    Opponent.objects.bulk_create(
        Opponent(playtest=playtest, place=place, version=rival)
        for place, rival in enumerate(rivals)
    )
    batches.plan(playtest)
    return playtest


def _pinned(deck: Deck, number: int) -> DeckVersion:
    # Goes round again only if an autosave replaced the version in between.
    while not (version := numbered_version(deck, number)).pin():
        pass
    check_legal(version, f"Version {number} of “{deck.name}”")
    return version


def _rivals(user: User, deck_ids: Sequence[str]) -> list[DeckVersion]:
    distinct = list(dict.fromkeys(deck_ids))
    if not 0 < len(distinct) <= limits.MAX_OPPONENTS:
        detail = f"Choose 1 to {limits.MAX_OPPONENTS} opponents, not {len(distinct)}."
        raise Refusal("malformed", detail)
    return [version_to_play(deck_id, user) for deck_id in distinct]


@transaction.atomic
def cancel_playtest(user: Viewer, playtest_id: str) -> Playtest:
    """Keeps the games that have been played. One that has already ended stays as it is."""
    running = Playtest.objects.running().filter(id=own_playtest(user, playtest_id).id)
    # Batches first: `batches.count` locks in the same order.
    Batch.objects.filter(playtest=playtest_id).delete()
    running.update(status=Status.CANCELLED, ended_at=timezone.now())
    playtest = own_playtest(user, playtest_id)
    batches.announce(playtest)
    return playtest
