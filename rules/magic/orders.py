"""Magic's standing orders. Whether one applies rests on the table, never on a hand."""

import random
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar

from rules.core.bots import Observation
from rules.core.cards import Json
from rules.core.orders import MATCH_END, Order, SmallChoices, Terms
from rules.magic.effects import DestroyAll

if TYPE_CHECKING:
    from rules.magic.game import Magic

# An attack that could leave a player with less life than this is theirs to block.
SAFE_LIFE = 10


def _is_targeted(game: "Magic", seen: Observation) -> bool:
    """By a spell that answers the seat's own, or is aimed at it or at any of its cards."""
    chain = seen.view["chain"]
    if len(chain) != 1:
        return bool(chain)
    own = {card["id"] for card in seen.view["seats"][seen.seat]["zones"]["play"]["cards"]}
    effects = game.library.spells[chain[0]["key"]].effects
    if own and any(isinstance(effect, DestroyAll) for effect in effects):
        return True
    return any(
        target.get("seat") == seen.seat or target.get("card") in own
        for target in chain[0]["targets"]
    )


class PassUntil(Order):
    key = "pass_until"
    label = "Pass, unless I am attacked or targeted"
    help = (
        "Passes your stops. You are still asked when you are attacked, when your spell is "
        "answered, and when a spell is aimed at you or your cards. It never ends your turn."
    )
    points: ClassVar[Mapping[str, str]] = {
        "turn_end": "Until this turn ends",
        "my_turn": "Until my next turn",
        MATCH_END: "For the whole match",
    }

    def applies(self, game: "Magic", seen: Observation) -> bool:
        stop = (seen.decision.extra or {}).get("stop")
        return stop not in (None, "attacked") and not _is_targeted(game, seen)

    def choose(self, game: "Magic", seen: Observation, rng: random.Random) -> Sequence[str]:
        return ["pass"]

    def has_run_out(self, terms: Terms, seat: int, view: Json) -> bool:
        later: bool = view["turn_number"] > terms.since
        if terms.until == "turn_end":
            return later or view["phase"] == "end"
        return later and view["turn"] == seat


class SafeBlocks(SmallChoices):
    help = (
        "Small means choosing blockers against an attack that would leave you at least "
        f"{SAFE_LIFE} life even if nothing blocked it. The bot never casts a spell for you, and "
        "leaves the blocks to you if you have just answered a stop."
    )

    def applies(self, game: "Magic", seen: Observation) -> bool:
        if seen.decision.kind != "blockers":
            return False
        view = seen.view
        attackers = {fight["attacker"] for fight in view["combat"]}
        theirs = view["seats"][view["turn"]]["zones"]["play"]["cards"]
        threat = sum(card["power"] for card in theirs if card["id"] in attackers)
        return bool(view["seats"][seen.seat]["life"] - threat >= SAFE_LIFE)


ORDERS = (PassUntil(), SafeBlocks())
