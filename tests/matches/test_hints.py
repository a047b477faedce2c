import re

import pytest
from django.core.cache import cache

from matches.api.hints import HintSerializer
from matches.hint_words import in_words
from matches.models import Match
from rules.core.bots import BotMove
from rules.core.cards import CardRef
from rules.core.decisions import Decision, Option
from tests.matches.playing import MATCHES, answer, refusal
from tests.matches.toys import Tally

pytestmark = pytest.mark.django_db


@pytest.fixture
def shown(monkeypatch):
    """Hard would win and normal would add. Lists what they are shown."""
    observations = []

    def bot(self, level):
        def decide(seen, rng):
            observations.append(seen)
            return BotMove(["win" if level == "hard" else "add"])

        return decide

    monkeypatch.setattr(Tally, "bot", bot)
    return observations


@pytest.fixture
def practice(olive, shown):
    return olive.create("me", "bot:easy")["id"]


def ask(player, match, version=1):
    return player.try_post(match, "hint", version=version)


def collect(player, match, version=1):
    return player.client.get(f"{MATCHES}{match}/hint/?version={version}")


def test_a_hint_is_sought_in_the_background_and_changes_nothing(practice, olive, worker):
    before = olive.view(practice)
    assert before["can_hint"]
    waiting = {"ready": False, "version": 1, "level": None, "text": None, "choose": None}
    assert answer(ask(olive, practice), 202) == answer(collect(olive, practice)) == waiting
    worker.run()
    hint = answer(collect(olive, practice))
    label = next(each["label"] for each in before["decision"]["options"] if each["id"] == "win")
    assert hint == {"ready": True, "version": 1, "level": "hard", "text": label, "choose": ["win"]}
    assert HintSerializer(data=hint).is_valid()
    assert olive.view(practice) == before


def test_a_question_is_searched_once(practice, olive, worker, searches):
    ask(olive, practice)
    ask(olive, practice)
    worker.run()
    assert answer(ask(olive, practice))["choose"] == ["win"]
    assert (len(searches), worker.queued) == (1, [])


def test_a_hint_goes_stale_with_its_question(practice, olive, worker, searches):
    ask(olive, practice)
    olive.play(practice, "aim")
    worker.run()
    assert searches == []
    assert refusal(collect(olive, practice)) == refusal(ask(olive, practice))
    assert refusal(collect(olive, practice)) == (409, "stale_version")
    assert refusal(collect(olive, practice, 2)) == (404, "no_hint")
    assert refusal(ask(olive, practice, 3)) == (409, "future_version")


def test_a_lost_hint_can_be_asked_for_again(practice, olive, worker):
    ask(olive, practice)
    worker.queued.clear()
    cache.clear()
    assert refusal(collect(olive, practice)) == (404, "no_hint")
    ask(olive, practice)
    worker.run()
    assert answer(collect(olive, practice))["ready"]


def test_under_a_crowd_the_normal_bot_answers_and_says_so(practice, olive, worker, time):
    ask(olive, practice)
    time.advance(seconds=4)
    worker.run()
    hint = answer(collect(olive, practice))
    assert (hint["level"], hint["choose"]) == ("normal", ["add"])


def test_in_a_sandbox_the_bot_sees_only_what_the_deciding_seat_would(olive, worker, shown):
    view = olive.create(position={"turn": 1, "seats": [{}, {}]})
    assert view["can_hint"]
    ask(olive, view["id"])
    worker.run()
    (seen,) = shown
    assert [seat.get("secret") for seat in seen.view["seats"]] == [None, "secret-one"]
    assert (seen.seat, seen.deck) == (1, None)


def test_there_are_none_against_a_person_when_rated_or_in_real_time(duel, practice, olive):
    Match.objects.filter(id=practice).update(rated=True)
    for match in (duel(), practice, olive.create("me", "bot:easy", game="scramble")["id"]):
        view = olive.view(match)
        assert not view["can_hint"]
        for call in (ask, collect):
            assert refusal(call(olive, match, view["version"])) == (403, "hints_not_allowed")


def test_only_the_player_who_must_decide_gets_one(practice, olive, oscar, spectator):
    ask(olive, practice)
    assert not oscar.view(practice)["can_hint"]
    for call in (ask, collect):
        assert refusal(call(oscar, practice)) == (403, "not_seated")
        assert call(spectator, practice).status_code == 401
        assert call(olive, practice, "soon").status_code == 400
    olive.play(practice, "add")
    assert refusal(ask(olive, practice, 2)) == (403, "not_your_turn")
    olive.post(practice, "resign")
    assert refusal(ask(olive, practice, 3)) == (409, "match_finished")


def test_asking_is_rate_limited_and_collecting_is_not(practice, olive, settings, monkeypatch):
    monkeypatch.setattr("web.throttling.time", type("Stopped", (), {"time": lambda: 0}))
    settings.THROTTLE = True
    assert [ask(olive, practice).status_code for _ in range(21)] == [202] * 20 + [429]
    assert collect(olive, practice).status_code == 200


@pytest.mark.parametrize(
    ("labels", "ordered", "words"),
    [
        ([], False, "Choose none"),
        (["Yourself"], False, "Choose yourself"),
        (["Draw 2 cards"], False, "Choose “Draw 2 cards”"),
        (["[Charms]", "[Potions]", "[Charms]"], False, "Choose 2 × Charms and Potions"),
        (["Your opponent's [2S]", "Your [7H]"], False, "Choose your opponent's 2S and your 7H"),
        (["Block with [2S]", "Block with [7H]"], True, "Block with 2S, then 7H"),
    ],
)
def test_picks_in_words(labels, ordered, words):
    """Brackets mark the name of an option's card."""
    options = []
    for number, label in enumerate(labels):
        cards = tuple(CardRef("", "", name) for name in re.findall(r"\[(.*)]", label))
        options.append(Option(str(number), "pick", re.sub(r"[][]", "", label), cards))
    decision = Decision(0, "Pick.", options, 0, 3, ordered=ordered)
    assert in_words(decision, [option.id for option in options]) == words
