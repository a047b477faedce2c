import pytest

from accounts.blocks import block
from talk import chat, limits
from talk.models import Line
from tests.matches.playing import MATCHES, refusal
from tests.talk.calls import adjust, heard, read, say


@pytest.fixture
def told(monkeypatch):
    users = []
    monkeypatch.setattr(chat, "tell_user", lambda user, topic, match: users.append(user))
    return users


def test_a_line_reaches_the_opponent_as_typed_and_makes_no_version(olive, oscar, match):
    version = olive.view(match)["version"]
    say(olive, match, "<b>Good luck</b> & 🧙")
    seen = read(oscar, match, "chat")
    assert seen["lines"][0] | {"id": 0} == {
        "id": 0,
        "seat": 0,
        "name": "Olive",
        "text": "<b>Good luck</b> & 🧙",
        "sent_at": "2030-01-01T00:00:00.000Z",
    }
    assert (seen["unread"], read(olive, match, "chat")["unread"]) == (1, 0)
    assert olive.view(match)["version"] == version


@pytest.mark.parametrize("what", ["chat", "notes", "bookmark"])
def test_the_unseated_can_neither_read_nor_write(sam, spectator, match, what):
    path = f"{MATCHES}{match}/{what}/"
    write = sam.client.post if what == "chat" else sam.client.put
    body = {"text": "Take two", "revision": 0, "version": 1}
    assert refusal(sam.client.get(path)) == (403, "not_seated")
    assert refusal(write(path, body, format="json")) == (403, "not_seated")
    assert spectator.client.get(path).status_code == 401


def test_only_the_players_pages_are_told(olive, match, owner, outsider, told):
    say(olive, match, "Hello")
    assert sorted(told) == sorted([owner.pk, outsider.pk])


def test_reading_clears_the_mark_but_never_ahead_of_time(olive, oscar, match):
    first = say(olive, match, "One")["lines"][0]["id"]
    say(olive, match, "Two")
    assert adjust(oscar, match, last_read=first)["unread"] == 1
    assert adjust(oscar, match, last_read=first + 1000)["unread"] == 0
    assert adjust(oscar, match, last_read=first)["unread"] == 0
    say(olive, match, "Three")
    assert read(oscar, match, "chat")["unread"] == 1


def test_muting_hides_one_matchs_lines_and_tells_nobody(olive, oscar, duel, owner, told):
    muted, other = duel(), duel()
    before = read(olive, muted, "chat")
    adjust(oscar, muted, muted=True)
    assert read(olive, muted, "chat") == before
    told.clear()
    say(olive, muted, "Hurry up")
    assert told == [owner.pk]
    say(olive, other, "Hello")
    assert read(oscar, muted, "chat") == {"lines": [], "unread": 0, "muted": True, "open": True}
    assert heard(oscar, other) == ["Hello"]
    adjust(oscar, muted, muted=False)
    assert heard(oscar, muted) == ["Hurry up"]


def test_a_block_closes_the_chat_both_ways(olive, oscar, match, outsider):
    say(olive, match, "Rude")
    block(outsider, "Olive")
    assert heard(oscar, match) == []
    for player in (olive, oscar):
        assert not read(player, match, "chat")["open"]
        assert refusal(player.try_post(match, "chat", text="Hi")) == (403, "chat_closed")


def test_at_a_bigger_table_a_block_hides_only_that_player(olive, oscar, sam, outsider):
    match = olive.create("me", "open", "open", game="gnome-toss")["id"]
    oscar.post(match, "join")
    sam.post(match, "join")
    block(outsider, "Olive")
    say(olive, match, "From Olive")
    say(sam, match, "From Sam")
    assert heard(oscar, match) == ["From Sam"]
    assert heard(sam, match) == ["From Olive", "From Sam"]


def test_chat_opens_with_the_match_and_outlasts_it(olive, oscar):
    match = olive.create("me", "open")["id"]
    assert refusal(olive.try_post(match, "chat", text="Anyone?")) == (403, "chat_closed")
    oscar.post(match, "join")
    oscar.post(match, "resign")
    say(oscar, match, "Sorry")
    assert heard(olive, match) == ["Sorry"]


@pytest.mark.parametrize("text", ["", " \n", "\u202e", "x" * 301, None, ["x"]])
def test_a_bad_line_is_refused(olive, match, text):
    assert refusal(olive.try_post(match, "chat", text=text))[0] == 400


def test_a_line_is_one_line_and_may_fill_the_limit(olive, match):
    say(olive, match, " a\n\nb\u202e\x07c ")
    say(olive, match, "x" * 300)
    assert heard(olive, match) == ["a b c", "x" * 300]


def test_each_player_has_only_so_many_lines(olive, oscar, match, monkeypatch):
    monkeypatch.setattr(limits, "LINES_PER_PLAYER", 1)
    say(olive, match, "One")
    assert refusal(olive.try_post(match, "chat", text="Two")) == (409, "chat_full")
    say(oscar, match, "Mine")


def test_sending_is_rate_limited_but_reading_is_not(olive, match, settings):
    settings.THROTTLE, settings.RATE_LIMITS = True, settings.RATE_LIMITS | {"chat": 0}
    assert refusal(olive.try_post(match, "chat", text="Hi")) == (429, "throttled")
    assert adjust(olive, match, last_read=0)["lines"] == []


def test_an_admin_finds_and_deletes_a_line(olive, oscar, match, admin_client, outsider, told):
    say(olive, match, "<i>Rude</i>")
    say(olive, match, "Civil")
    found = admin_client.get("/admin/talk/line/", {"q": "rude"})
    assert "&lt;i&gt;Rude" in found.text
    assert found.context["cl"].result_count == 1
    told.clear()
    admin_client.post(f"/admin/talk/line/{Line.objects.first().pk}/delete/", {"post": "yes"})
    assert heard(oscar, match) == ["Civil"]
    assert outsider.pk in told
