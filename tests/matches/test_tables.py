import pytest

from matches import limits
from matches.models import Match
from matches.seeds import new_seed
from tests.conftest import api_client_for
from tests.matches.playing import MATCHES, Player, answer, refusal

pytestmark = pytest.mark.django_db

POSITION = {"turn": 1, "seats": [{}, {}]}


@pytest.fixture
def sam(django_user_model):
    return Player(api_client_for(django_user_model.objects.create_user("Sam")))


def test_a_table_waits_until_every_seat_is_taken(olive, oscar, sam):
    view = olive.create("open", "me", "open", options={"start": 7})
    assert (view["status"], view["you"], view["decision"]) == ("waiting", 1, None)
    empty = {"name": "Open seat", "bot": None, "open": True, "ready": False, "resigned": False}
    empty |= {"username": None, "vacation_until": None}
    assert view["seats"][0] == empty | {"reserved": False, "zones": {}}
    assert oscar.post(view["id"], "join")["status"] == "waiting"
    view = sam.post(view["id"], "join")
    assert (view["status"], view["you"], view["total"]) == ("playing", 2, 7)
    assert [seat["name"] for seat in view["seats"]] == ["Oscar", "Olive", "Sam"]


def test_joining_twice_or_too_late_is_refused(match, oscar, sam):
    assert refusal(oscar.try_post(match, "join")) == (409, "already_seated")
    assert refusal(sam.try_post(match, "join")) == (409, "table_full")


@pytest.mark.parametrize(
    ("players", "fields", "code"),
    [
        (["me"], {}, "invalid_setup"),
        (["me", "me"], {}, "invalid_setup"),
        (["me", "bot:genius"], {}, "malformed"),
        (["me", "open"], {"game": "chess"}, "malformed"),
        (["me", "open"], {"options": {"size": 1}}, "invalid_setup"),
        (["me", "open"], {"clock": {"seconds_per_move": 4}}, "malformed"),
        (["me", "open"], {"clock": {"seconds_per_move": 14 * 86400 + 1}}, "malformed"),
        (["me", "open"], {"game": "scramble", "clock": {"seconds_per_move": 5}}, "invalid_setup"),
        (["me", "open"], {"position": POSITION}, "malformed"),
        ([], {}, "malformed"),
        ([], {"seats": [{"player": "me", "deck": "x"}, {"player": "open"}]}, "invalid_setup"),
        ([], {"position": {"seats": 2}}, "invalid_setup"),
        ([], {"position": POSITION | {"turn": 5}}, "invalid_setup"),
        ([], {"position": POSITION, "clock": {"seconds_per_move": 5}}, "malformed"),
    ],
)
def test_a_bad_table_is_refused_and_leaves_nothing(olive, players, fields, code):
    assert refusal(olive.try_create(*players, **fields)) == (400, code)
    assert not Match.objects.exists()


def test_a_real_sites_seeds_are_128_fresh_bits(settings):
    settings.FIXED_MATCH_SEED = None
    assert len(bytes.fromhex(new_seed())) == 16
    assert new_seed() != new_seed()


def test_unfinished_matches_are_limited(olive, oscar, settings, monkeypatch):
    settings.THROTTLE = True
    monkeypatch.setattr(limits, "MAX_UNFINISHED_MATCHES", 1)
    mine, theirs = olive.create("me", "open")["id"], oscar.create("me", "open")["id"]
    assert refusal(olive.try_create("me", "open")) == (429, "too_many_matches")
    assert refusal(olive.try_post(theirs, "join")) == (429, "too_many_matches")
    olive.create(position=POSITION)
    olive.post(mine, "cancel")
    assert olive.post(theirs, "join")["status"] == "playing"


def test_only_the_host_cancels_and_only_before_the_start(match, olive, oscar):
    waiting = olive.create("me", "open")["id"]
    assert refusal(oscar.try_post(waiting, "cancel")) == (403, "not_seated")
    assert olive.post(waiting, "cancel")["result"] == {"winners": [], "reason": "aborted"}
    assert refusal(oscar.try_post(waiting, "join")) == (409, "match_finished")
    assert refusal(olive.try_post(match, "cancel")) == (409, "already_started")


def test_a_player_may_resign_out_of_turn(match, olive, oscar, sam):
    olive.play(match, "add")
    oscar.play(match, "add")
    assert refusal(sam.try_post(match, "resign")) == (403, "not_seated")
    assert oscar.post(match, "resign")["result"] == {"winners": [0], "reason": "resigned"}
    assert (olive.view(match)["decision"], olive.log(match)[-1]) == (None, "Oscar resigned.")
    assert refusal(olive.try_post(match, "resign")) == (409, "match_finished")


def test_the_list_holds_my_matches_latest_first(
    time, match, olive, oscar, spectator, django_assert_max_num_queries
):
    time.advance(seconds=1)
    waiting = olive.create("me", "open")["id"]
    with django_assert_max_num_queries(4):
        listed = answer(olive.client.get(MATCHES))["results"]
    assert [each["id"] for each in listed] == [waiting, match]
    (theirs,) = answer(oscar.client.get(MATCHES))["results"]
    assert (theirs["id"], theirs["you"], theirs["waiting_on"]) == (match, 1, [0])
    assert answer(olive.client.get(f"{MATCHES}?status=waiting"))["count"] == 1
    assert refusal(spectator.client.get(MATCHES)) == (401, "not_authenticated")


def test_a_match_outlives_a_player(match, oscar, owner):
    owner.delete()
    assert oscar.view(match)["seats"][0]["name"] == "Former player"


class TestRematch:
    def test_one_offers_and_the_other_accepts(self, duel, olive, oscar, sam):
        match = duel(clock={"seconds_per_move": 60}, options={"start": 3})
        assert refusal(oscar.try_post(match, "rematch")) == (409, "not_finished")
        olive.play(match, "win")
        again = oscar.post(match, "rematch")["id"]
        assert oscar.post(match, "rematch")["id"] == again
        assert olive.view(match)["rematch"] == {"id": again, "by": 1}
        assert refusal(sam.try_post(match, "rematch")) == (403, "not_seated")
        assert refusal(sam.try_post(again, "join")) == (403, "seat_reserved")
        view = olive.post(match, "rematch")
        assert (view["id"], view["status"], view["you"]) == (again, "playing", 0)
        assert (view["total"], view["clock"]) == (3, {"seconds_per_move": 60})

    def test_a_declined_offer_can_be_made_again(self, match, olive, oscar):
        olive.play(match, "win")
        declined = olive.post(match, "rematch")["id"]
        oscar.post(declined, "cancel")
        again = oscar.post(match, "rematch")["id"]
        assert again != declined
        assert olive.view(match)["rematch"] == {"id": again, "by": 1}

    def test_a_bot_accepts_at_once(self, olive):
        match = olive.create("me", "bot:hard")["id"]
        olive.play(match, "win")
        view = olive.post(match, "rematch")
        assert (view["status"], view["seats"][1]["bot"]) == ("playing", "hard")


class TestSandbox:
    def test_its_creator_sees_all_and_answers_for_every_seat(self, olive):
        view = olive.create(position=POSITION)
        assert [seat["secret"] for seat in view["seats"]] == ["secret-zero", "secret-one"]
        assert (view["sandbox"], view["decision"]["seat"]) == (True, 1)
        olive.play(view["id"], "aim")
        olive.post(view["id"], "take-back", version=2)
        assert olive.play(view["id"], "add")["decision"]["seat"] == 0
        assert olive.log(view["id"]) == ["Player 2 took that back.", "Player 2 made it 1."]
        assert olive.post(view["id"], "rematch")["total"] == 0

    def test_nobody_else_can_tell_that_it_exists(self, olive, oscar, spectator):
        match = olive.create(position=POSITION)["id"]
        body = {"version": 1, "choose": ["add"], "settings": {}}
        calls = "join moves take-back settings resign claim cancel rematch"
        answers = [oscar.try_post(match, call, **body) for call in calls.split()]
        for path in ("", "events/", "cards/"):
            answers += [who.client.get(f"{MATCHES}{match}/{path}") for who in (oscar, spectator)]
        assert set(map(refusal, answers)) == {(404, "not_found")}

    def test_in_real_time_each_option_names_its_seat(self, olive):
        view = olive.create(game="scramble", position=POSITION)
        adds = [option for option in view["decision"]["options"] if option["verb"] == "add"]
        assert [option["by"] for option in adds] == [0, 1]
        assert olive.play(view["id"], adds[1]["id"])["last_move"]["seat"] == 1
