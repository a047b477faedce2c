"""What players are told, and when it is taken back."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from matches.gate import perform
from matches.inputs.playing import Play
from matches.models import Match
from matches.signals import match_changed
from notifications.models import Notice, Reminder
from tests.matches.playing import MATCHES, answer
from tests.notifications.conftest import FIVE_DAYS, read, unread

LIVE = {"seconds_per_move": 120}


class TestYourMove:
    @pytest.mark.parametrize("clock", [FIVE_DAYS, None])
    def test_it_lasts_from_the_hand_over_until_they_move(self, begin, olive, oscar, clock):
        match = begin(clock)
        olive.play(match, "peek")
        assert (unread(olive), unread(oscar)) == ([], [])
        olive.play(match, "add")
        assert (unread(olive), unread(oscar)) == ([], ["Your move against Olive"])
        oscar.play(match, "peek")
        assert (unread(olive), unread(oscar)) == ([], [])

    def test_a_decision_in_the_opponents_turn_counts(self, olive, oscar):
        match = olive.create("me", "open", game="magic", clock=FIVE_DAYS)["id"]
        view, players, off_turn = oscar.post(match, "join"), (olive, oscar), 0
        while not off_turn:
            (seat,) = Match.objects.get(id=match).waiting_on
            decision = players[seat].view(match)["decision"]
            options = sorted(decision["options"], key=lambda option: option["verb"] == "pass")
            chosen = [option["id"] for option in options[: max(decision["min"], 1)]]
            view = players[seat].play(match, *chosen)
            off_turn = view["decision"] is None and view["turn"] == seat
        assert unread(players[1 - seat])[0] == f"Your move against {('Olive', 'Oscar')[seat]}"

    def test_it_outlasts_what_is_not_a_move(self, begin, olive, oscar):
        match = begin()
        olive.play(match, "add")
        olive.post(match, "give-time")
        oscar.post(match, "draw/offer")
        assert unread(oscar) == ["Your move against Olive"]

    @pytest.mark.parametrize("table", [{"clock": LIVE}, {"clock": None, "game": "scramble"}])
    def test_live_play_has_none(self, begin, olive, oscar, table):
        match = begin(**table, ready_check=False)
        olive.play(match, "add")
        assert (unread(oscar), Reminder.objects.count()) == ([], 0)

    def test_a_sandbox_and_an_untimed_bot_have_none(self, olive):
        olive.play(olive.create(position={"seats": [{}, {}]})["id"], "win")
        olive.play(olive.create("me", "bot:easy")["id"], "win")
        assert not Notice.objects.exists()

    @pytest.mark.django_db(transaction=True)
    def test_it_stands_or_falls_with_the_move(self, begin, owner, outsider):
        match = begin()

        def crash(**_):
            assert Notice.objects.filter(user=outsider).exists()
            raise SystemExit

        match_changed.connect(crash)
        try:
            with pytest.raises(SystemExit):
                perform(match, Play(owner.pk, 2, ("add",)))
        finally:
            match_changed.disconnect(crash)
        assert Match.objects.get(id=match).version == 2
        assert not Notice.objects.filter(user=outsider).exists()

    def test_an_untimed_hand_over_adds_two_statements(self, begin, owner):
        match = begin(None)
        with CaptureQueriesContext(connection) as queries:
            perform(match, Play(owner.pk, 2, ("add",)))
        ours = [query["sql"].split()[0] for query in queries if "notifications_" in query["sql"]]
        assert ours == ["DELETE", "INSERT"]


class TestChallenges:
    @pytest.fixture
    def challenge(self, olive, oscar):
        seats = [{"player": "me"}, {"player": "open", "name": "Oscar"}]
        body = {"game": "tally", "seats": seats, "clock": FIVE_DAYS}
        match = answer(olive.send(MATCHES, body), 201)["id"]
        assert (unread(olive), unread(oscar)) == ([], ["Olive challenges you"])
        return match

    def test_accepted(self, challenge, olive, oscar):
        oscar.post(challenge, "join")
        assert unread(olive) == ["Your move against Oscar", "Oscar accepted your challenge"]
        assert unread(oscar) == []

    def test_declined(self, challenge, olive, oscar):
        oscar.post(challenge, "cancel")
        assert (unread(olive), unread(oscar)) == (["Oscar declined your challenge"], [])

    def test_withdrawn(self, challenge, olive, oscar):
        olive.post(challenge, "cancel")
        assert (unread(olive), unread(oscar)) == ([], [])

    def test_expired(self, challenge, olive, oscar, time, worker):
        time.advance(days=6)
        worker.sweep()
        assert (unread(olive), unread(oscar)) == (["Your challenge to Oscar expired"], [])

    def test_a_rematch_is_read_on_the_page_of_the_old_match(self, begin, olive, oscar):
        match = begin(LIVE)
        olive.play(match, "win")
        read(oscar)
        olive.try_post(match, "rematch")
        assert unread(oscar) == ["Olive offers a rematch"]
        assert read(oscar, match=match) == 0


@pytest.mark.parametrize(
    ("who", "call", "left"),
    [
        (0, "draw/withdraw", []),
        (1, "draw/decline", []),
        (0, "resign", ["Your match against Olive was called off"]),
    ],
)
def test_an_offer_of_a_draw_lasts_while_it_stands(begin, olive, oscar, who, call, left):
    match = begin()
    olive.post(match, "draw/offer")
    assert (unread(olive), unread(oscar)) == ([], ["Olive offers a draw"])
    (olive, oscar)[who].post(match, call)
    assert unread(oscar) == left


class TestResults:
    @pytest.fixture
    def match(self, begin, olive, oscar):
        match = begin()
        olive.play(match, "add")
        oscar.play(match, "add")
        return match

    def test_whoever_ended_it_has_already_seen_it(self, match, olive, oscar):
        olive.post(match, "resign")
        assert (unread(olive), unread(oscar)) == ([], ["You won against Olive by resignation"])
        assert not Reminder.objects.exists()

    def test_a_time_out_is_told_to_both(self, match, olive, oscar, time, worker):
        time.advance(days=5)
        worker.sweep()
        assert unread(olive) == ["You lost against Oscar on time"]
        assert unread(oscar) == ["You won against Olive on time"]

    def test_a_draw(self, match, olive, oscar):
        olive.post(match, "draw/offer")
        oscar.post(match, "draw/accept")
        assert (unread(olive), unread(oscar)) == (["You drew against Oscar"], [])
