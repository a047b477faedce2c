"""What a viewer sees of a game, built up from what they may see."""

import msgspec

from rules.core.cards import Json
from rules.core.viewers import Viewer
from rules.magic.board import Board
from rules.magic.state import Cast, Fight, Unit


def _refs(board: Board, cards: list[int]) -> list[Json]:
    """Views hold so many cards that `Board.ref` would be slow."""
    keys, ids, faces = board.state.keys, board.state.ids, board.library.faces
    return [{"id": ids[card], "key": keys[card], "name": faces[keys[card]].name} for card in cards]


def _why_not_summon(board: Board, seat: int, card: int) -> str | None:
    state, face, ether = board.state, board.face(card), board.sides[seat].ether
    if face.type == "Joker":
        return "A joker serves only as a relic or in a spell."
    if state.turn != seat or state.phase not in ("main", "second_main") or state.chain:
        return "You can summon only in your own main phases."
    if face.cost > ether:
        return f"It costs {face.cost} ether, and you have {ether}."
    return None


def _in_hand(board: Board, seat: int, card: int) -> Json:
    shown = board.ref(card).to_json()
    if reason := _why_not_summon(board, seat, card):
        shown["why_not"] = reason
    return shown


def _in_play(board: Board, unit: Unit) -> Json:
    face = board.face(unit.card)
    return board.ref(unit.card).to_json() | {
        "tapped": unit.tapped,
        "power": face.power if face.type == "Monster" else None,
        "toughness": board.toughness(unit),
        "max_toughness": board.max_toughness(unit),
        "arrived": unit.arrived,
    }


def _seat(board: Board, seat: int, viewer: Viewer) -> Json:
    side = board.sides[seat]
    hand, relics = (side.hand, side.relics) if viewer.knows(seat) else ([], [])
    zones = {
        "deck": _refs(board, side.deck[::-1]) if viewer.sees_all else [],
        "hand": [_in_hand(board, seat, card) for card in hand],
        "relics": [
            shown | {"tapped": place < side.tapped_relics}
            for place, shown in enumerate(_refs(board, relics))
        ],
        "play": [_in_play(board, unit) for unit in side.play],
        "graveyard": _refs(board, side.graveyard),
        "exile": _refs(board, side.exile),
    }
    return {
        "life": side.life,
        "ether": side.ether,
        "spare_ether": side.spare_ether,
        "untapped_relics": side.untapped_relics,
        "zones": {
            zone: {"count": len(getattr(side, zone)), "cards": cards}
            for zone, cards in zones.items()
        },
    }


def _fight(board: Board, fight: Fight) -> Json:
    """`dies` and `to_player` say what would happen if the damage were dealt now."""
    ids, (hits, to_player) = board.state.ids, board.outcome(fight)
    return {
        "attacker": ids[fight.attacker],
        "blockers": [ids[card] for card in fight.blockers],
        "blocked": fight.blocked,
        "dies": [ids[card] for card, hit in zip(fight.blockers, hits, strict=True) if hit.dies],
        "to_player": to_player,
    }


def _cast(board: Board, cast: Cast) -> Json:
    spell = board.library.spells[cast.spell]
    return {
        "seat": cast.seat,
        "key": cast.spell,
        "name": spell.name,
        "rank": spell.rank,
        "cards": _refs(board, cast.cards),
        "targets": [board.target_json(target) for target in cast.targets],
    }


def view(board: Board, viewer: Viewer) -> Json:
    state, own = board.state, viewer.seat
    if viewer.sees_all:
        # A referee sits in whichever seat must decide.
        own = state.agenda[-1].seat if state.agenda else state.turn
    castings = () if own is None else board.castings(own)
    return {
        "turn": state.turn,
        "turn_number": state.turn_number,
        "phase": state.phase,
        "relic_played": state.relic_played,
        "combat": [_fight(board, fight) for fight in state.combat],
        "chain": [_cast(board, cast) for cast in state.chain],
        "settings": None if own is None else msgspec.to_builtins(board.sides[own].settings),
        "castable": list(dict.fromkeys(casting.spell for casting in castings)),
        "seats": [_seat(board, seat, viewer) for seat in (0, 1)],
    }
