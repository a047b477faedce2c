from collections import Counter

import pytest

from cards.shipped import shipped_game
from lab import games
from lab.games import Trial, line_up, play_deals
from lab.tally import Held
from lab.watching import Watcher
from rules.core.cards import DeckList
from rules.core.decisions import Move
from rules.core.events import Step
from rules.core.game import Result

OLD = DeckList("dean-thomas", {"accio": 2, "charms": 10, "stupefy": 4, "vermillious": 4})
NEW = DeckList("dean-thomas", {"charms": 10, "stupefy": 4, "surly-hound": 2, "vermillious": 4})


@pytest.fixture(scope="module")
def game():
    return shipped_game("hptcg")


def test_a_new_card_is_dealt_where_the_old_one_was(game):
    old, new = (
        games.start(game, (deck, OLD), pile, "seed").state
        for deck, pile in zip((OLD, NEW), line_up([OLD, NEW]), strict=True)
    )
    assert new.keys[: new.split] == [
        "surly-hound" if key == "accio" else key for key in old.keys[: old.split]
    ]
    assert (new.keys[new.split :], new.turn) == (old.keys[old.split :], old.turn)
    assert Counter(new.keys[1 : new.split]) == NEW.cards


def test_the_same_cards_play_the_same_game_and_deals_differ(game):
    first, second = play_deals(game, Trial("seed", [OLD, OLD], [NEW]), range(2))
    assert first[0] == first[1] != second[0] == second[1]
    assert {first[0].ending, second[0].ending} <= {"won", "lost"}


def test_a_fault_in_the_rules_fails_only_its_own_game(game):
    broken = DeckList("dean-thomas", {"no-such-card": 20})
    (failed,), (played,) = play_deals(game, Trial("seed", [OLD], [broken, NEW]), range(2))
    assert failed.ending == "failed"
    assert "no-such-card" in failed.fault
    assert played.ending in ("won", "lost")


def test_a_game_that_does_not_end_has_failed(game, monkeypatch):
    monkeypatch.setattr(games, "MAX_INPUTS", 3)
    ((outcome,),) = play_deals(game, Trial("seed", [OLD], [NEW]), range(1))
    assert (outcome.ending, outcome.fault) == ("failed", "The game had not ended after 3 moves.")


def test_what_counts_as_stuck(game):
    mine = {
        "character": "Dean Thomas",
        "play": ["Transfiguration"],
        "hand": ["Charms", "Magical Mishap", "Stupefy", "Curious Raven", "Squiggle Quill"],
        "deck": ["Boa Constrictor"] * 5,
    }
    theirs = {"character": "Hannah Abbott", "play": ["Potions"], "deck": ["Potions"] * 5}
    state = game.start_position({"seats": [mine, theirs]}, "seed", Step())
    watcher = Watcher(game, state)
    for seat, label in ((0, "Play Charms"), (0, "Draw a card"), (0, "End turn"), (1, "End turn")):
        option = next(each for each in game.decision(state, seat).options if each.label == label)
        watcher.before(Move(seat, (option.id,)))
        game.apply(state, Move(seat, (option.id,)), Step())

    outcome = watcher.outcome(Result((1,), "deck"))
    # The Boa Constrictor was drawn in mid-turn, so it is not here at all.
    assert outcome.hand == {
        "charms": Held(turns=1),
        # The Lesson unlocked it, and it was then kept by choice.
        "magical-mishap": Held(turns=1),
        "stupefy": Held(turns=1, stuck=1, short_of_power=1),
        # Cheap enough, but of a Lesson that is not in play.
        "curious-raven": Held(turns=1, stuck=1, short_of_power=1),
        # There is no Item to aim it at.
        "squiggle-quill": Held(turns=1, stuck=1),
    }
    assert (outcome.ending, outcome.length) == ("lost", 2)
    assert (outcome.power, outcome.opponent_power) == ([2], [1])
