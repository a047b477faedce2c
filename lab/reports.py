"""A playtest as one viewer may read it. The API and the pages both show this, and nothing else."""

from dataclasses import dataclass
from datetime import datetime

from cards.models import Pin
from cards.pools import faces, in_play
from decks.finding import Viewer, is_owner
from decks.models import Deck, DeckVersion
from lab import figures, paired
from lab.figures import Lengths, Stuck, TurnPower, WinRate
from lab.models import Playtest, Status
from lab.tally import Pairs, Tally, VersionTally


@dataclass(frozen=True)
class Rival:
    name: str
    # None for a deck that the viewer may not see.
    deck: str | None = None
    version: int | None = None


@dataclass(frozen=True)
class Comparison:
    deals: int
    only_version: int
    only_baseline: int
    difference: float
    low: float
    high: float
    p_value: float
    verdict: str
    summary: str


@dataclass(frozen=True)
class Summary:
    id: str
    deck: str
    version: int
    baseline: int | None
    mine: bool
    status: str
    played: int
    total: int
    failed: int
    created_at: datetime
    ended_at: datetime | None
    opponents: list[Rival]
    overall: WinRate
    comparison: Comparison | None


@dataclass(frozen=True)
class VersionResults:
    version: int
    overall: WinRate
    by_opponent: list[WinRate]
    length: Lengths
    power: list[TurnPower]
    stuck: list[Stuck]


@dataclass(frozen=True)
class Report(Summary):
    results: list[VersionResults]
    changed_cards: list[str]


def summary_of(playtest: Playtest, viewer: Viewer) -> Summary:
    tally = Tally.load(playtest.tally)
    return Summary(
        id=playtest.id,
        deck=playtest.deck_id,
        version=playtest.version.number,
        baseline=playtest.baseline.number if playtest.baseline else None,
        mine=playtest.user_id == viewer.pk,
        status=playtest.status,
        played=playtest.played,
        total=playtest.total,
        failed=sum(version.overall.failed for version in tally.versions),
        created_at=playtest.created_at,
        ended_at=playtest.ended_at,
        opponents=[_rival(each.version, playtest, viewer) for each in playtest.opponents.all()],
        overall=figures.win_rate(tally.versions[0].overall),
        comparison=_comparison(playtest, tally.pairs),
    )


def report_of(playtest: Playtest, viewer: Viewer) -> Report:
    summary = summary_of(playtest, viewer)
    rivals = zip(playtest.opponents.all(), summary.opponents, strict=True)
    seen = [opponent.version for opponent, rival in rivals if rival.deck]
    tallies = zip(playtest.versions, Tally.load(playtest.tally).versions, strict=True)
    all_seen = len(seen) == len(summary.opponents)
    return Report(
        **vars(summary),
        results=[_results(playtest, *each, with_opponents=all_seen) for each in tallies],
        changed_cards=_changed_cards(playtest, [*playtest.versions, *seen]),
    )


def _rival(version: DeckVersion, playtest: Playtest, viewer: Viewer) -> Rival:
    deck = version.deck
    # An unlisted deck's id is its secret, which only whoever chose it is known to have.
    if deck and (
        deck.visibility == Deck.Visibility.PUBLIC
        or is_owner(viewer, deck)
        or deck.id == playtest.deck_id
        or (deck.visibility == Deck.Visibility.UNLISTED and viewer.pk == playtest.user_id)
    ):
        return Rival(deck.name, deck.id, version.number)
    return Rival("A private or deleted deck")


def _results(
    playtest: Playtest, version: DeckVersion, tally: VersionTally, *, with_opponents: bool
) -> VersionResults:
    names = {key: faces(playtest.pool_id)[key]["name"] for key in version.cards}
    return VersionResults(
        version=version.number,
        overall=figures.win_rate(tally.overall),
        by_opponent=[figures.win_rate(record) for record in tally.by_opponent],
        length=figures.lengths(tally),
        power=figures.power_by_turn(tally, with_opponents=with_opponents),
        stuck=figures.stuck_cards(tally, names),
    )


def _changed_cards(playtest: Playtest, versions: list[DeckVersion]) -> list[str]:
    """The names of those that have been edited or retired since."""
    keys = {key for version in versions for key in (version.character, *version.cards)}
    today = in_play(playtest.deck.game).filter(current_of__key__in=keys)
    pins = Pin.objects.filter(pool=playtest.pool_id, revision__card__key__in=keys)
    then = set(pins.values_list("revision__card__key", "revision__digest"))
    changed = then - set(today.values_list("current_of__key", "digest"))
    return sorted(faces(playtest.pool_id)[key]["name"] for key, _ in changed)


def _comparison(playtest: Playtest, pairs: Pairs) -> Comparison | None:
    """Only once it has finished: stopping when the lead looks good would make noise look real."""
    if playtest.baseline is None or playtest.status != Status.FINISHED or not pairs.deals:
        return None
    tested, baseline = playtest.version.number, playtest.baseline.number
    difference = paired.difference(pairs)
    low, high = paired.interval(pairs)
    if not paired.is_noise(pairs):
        verdict = "better" if difference > 0 else "worse"
        summary = f"Version {tested} does {verdict} than version {baseline}."
    elif difference:
        verdict = "noise"
        summary = f"The difference between versions {tested} and {baseline} is only noise."
    else:
        verdict = "noise"
        summary = f"Versions {tested} and {baseline} won equally often."
    return Comparison(
        deals=pairs.deals,
        only_version=pairs.only_version,
        only_baseline=pairs.only_baseline,
        difference=difference,
        low=low,
        high=high,
        p_value=paired.p_value(pairs),
        verdict=verdict,
        summary=summary,
    )
