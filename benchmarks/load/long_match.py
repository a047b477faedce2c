"""Whether a move costs more once a match has a long history.

A late move usually costs more for another reason: there are more cards to show. So both players
use Chudley Cannons Robes to put back what they draw, and the table stays as it was early on.
"""

import random
from collections import Counter
from statistics import median

from benchmarks.load.club import Club
from benchmarks.load.duel import SEATS, Decision, Duel, Option, post
from benchmarks.load.report import Target, progress

ROBES, LESSON = "Chudley Cannons Robes", "Quidditch"
DECK = f"Starting Character:\n1 Dean Thomas\n\nDeck:\n4 {ROBES}\n56 {LESSON}\n"
ROBES_COST = 3
HAND = 7
LATE_MOVE = 500
TURNS_COMPARED = 40
# A turn of drawing twice and ending it. The second turn of a match holds its fifth move.
MOVES_A_TURN = 3
LARGEST_RATIO = 1.1


def _find(decision: Decision, verb: str, card: str = "") -> Option | None:
    return next((o for o in decision.options if o.verb == verb and card in o.label), None)


def only_draw(decision: Decision, _rng: random.Random) -> list[str]:
    return [(_find(decision, "draw") or _find(decision, "end") or decision.options[0]).id]


class Staller:
    """Plays both seats of a Classic duel that never ends."""

    def __init__(self, duel: Duel, rng: random.Random) -> None:
        self._duel, self._rng = duel, rng
        self._lessons = Counter[int]()
        self._turn_ended = False

    async def play_turn(self) -> None:
        self._turn_ended = False
        while not self._turn_ended:
            await self._duel.move(self._rng, self._choose)

    def _choose(self, decision: Decision, rng: random.Random) -> list[str]:
        if _find(decision, "pick"):
            spare = max(len(decision.options) - HAND, decision.min)
            return [option.id for option in decision.options[: min(spare, decision.max)]]
        if robes := _find(decision, "use", ROBES) or _find(decision, "play", ROBES):
            return [robes.id]
        lesson = _find(decision, "play", LESSON)
        if lesson and self._lessons[decision.seat] < ROBES_COST:
            self._lessons[decision.seat] += 1
            return [lesson.id]
        self._turn_ended = not _find(decision, "draw")
        return only_draw(decision, rng)


async def measure(club: Club) -> Target:
    progress(f"Playing {LATE_MOVE} moves of one match at {club.name}")
    rng, logins = random.Random(0), await club.new_players()
    path = "/api/v1/decks/import/"
    decks = [(await post(club.ports[0], path, login, text=DECK))["id"] for login in logins]
    old = await club.deal(logins, decks)
    staller = Staller(old, rng)
    while old.moves < LATE_MOVE - 1:
        await staller.play_turn()
    early, late = list[float](), list[float]()
    for number in range(TURNS_COMPARED):
        young = await club.deal(logins, decks)
        for _ in range(MOVES_A_TURN):
            await young.move(rng, only_draw)
        sides = [(young, early), (old, late)]
        for _ in range(MOVES_A_TURN):
            for duel, waits in sides[::-1] if number % 2 else sides:
                waits.append(await duel.move(rng, only_draw))
        await young.leave()
        for _ in SEATS:
            await staller.play_turn()
    await old.leave()
    ratio = median(late) / median(early)
    return Target(
        f"Moves {LATE_MOVE} to {old.moves:,} against moves 4 to 6, p50",
        club.name,
        f"{median(late):.1f} ms against {median(early):.1f}: {ratio:.2f}×",
        f"under {LARGEST_RATIO}×",
        ratio < LARGEST_RATIO,
    )
