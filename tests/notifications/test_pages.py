"""The list, the settings, their API, and what happens to them with an account."""

import pytest
from django.core.mail import send_mail

from accounts.models import User
from notifications import personal_data, tasks, topics
from notifications.models import Letter, Notice
from tests.matches.playing import answer, refusal
from tests.notifications.conftest import read, unread

LIST, SETTINGS = "/api/v1/notifications/", "/api/v1/me/email-settings/"
ALL_OFF = dict.fromkeys(("moves", "reminders", "challenges", "draw_offers", "results"), False)


@pytest.fixture
def match(begin, olive):
    match = begin()
    olive.play(match, "add")
    return match


def test_the_shape_of_a_notification(match, oscar, outsider):
    notice = {
        "id": Notice.objects.get(user=outsider).pk,
        "kind": "your_move",
        "match": match,
        "text": "Your move against Olive",
        "detail": "Tally · Casual · 5 days a move",
        "path": f"/matches/{match}/",
        "deadline": "2030-01-06T00:00:00Z",
        "created_at": "2030-01-01T00:00:00Z",
        "read": False,
    }
    assert answer(oscar.client.get(LIST)) == {"count": 1, "next": None, "results": [notice]}


def test_only_your_own_and_only_those_named_are_read(match, begin, olive, oscar, outsider):
    for _ in range(2):
        olive.play(begin(), "add")
    ids = list(Notice.objects.filter(user=outsider).order_by("id").values_list("id", flat=True))
    read(olive, ids=ids)
    assert read(oscar, ids=[]) == 3
    assert read(oscar, match=match) == 2
    assert read(oscar, ids=ids[-1:]) == 1
    assert read(oscar) == 0


@pytest.mark.parametrize("body", [{"match": "?"}, {"ids": [2**70]}, {"ids": [1] * 501}, []])
def test_bad_input_reads_nothing(match, oscar, body):
    assert refusal(oscar.send(f"{LIST}read/", body))[0] == 400
    assert len(unread(oscar)) == 1


def test_strangers_get_nothing(anonymous_api, client):
    assert [anonymous_api.get(path).status_code for path in (LIST, SETTINGS)] == [401, 401]
    assert client.get("/notifications/").status_code == 302
    assert client.get("/notifications/count/").text.strip() == ""


def test_the_page_shows_names_as_text_and_reads_only_when_asked(match, client, owner, outsider):
    User.objects.filter(id=owner.pk).update(username="<i>O</i>")
    client.force_login(outsider)
    assert "Your move against &lt;i&gt;O&lt;/i&gt;" in client.get("/notifications/").text
    assert '<span class="count">1<' in client.get("/notifications/count/").text
    client.post("/notifications/read/")
    assert client.get("/notifications/count/").text.strip() == ""


def test_the_page_and_the_api_share_the_settings(client, owner, owner_api):
    client.force_login(owner)
    assert client.get("/account/notifications/").text.count(" checked>") == 5
    client.post("/account/notifications/", {"reminders": "on"})
    changed = answer(owner_api.patch(SETTINGS, {"results": True}))
    assert changed == ALL_OFF | {"reminders": True, "results": True}
    assert refusal(owner_api.patch(SETTINGS, {"moves": "maybe"}))[0] == 400


def test_old_notices_are_purged(match, oscar, time):
    read(oscar)
    for seconds, left in ((30 * 86400, 1), (1, 0)):
        time.advance(seconds=seconds)
        tasks.purge()
        assert answer(oscar.client.get(LIST))["count"] == left


def test_an_account_adopts_the_notices_that_it_lacks(match, begin, olive, owner, outsider):
    olive.play(begin(), "win")
    personal_data.adopt(outsider, owner)
    kinds = sorted(Notice.objects.filter(user=owner).values_list("kind", flat=True))
    assert kinds == ["challenge_accepted", "challenge_accepted", "result", "your_move"]
    assert not Notice.objects.filter(actor=outsider).exists()


def test_export_and_erasure(down_smtp, match, outsider):
    topics.choose(outsider.pk, ALL_OFF)
    exported = personal_data.export(outsider)
    assert exported["email_settings"] == ALL_OFF
    assert [each["text"] for each in exported["notifications"]] == ["Your move against Olive"]
    send_mail("Reset", "", None, ["OSCAR@example.org", "olive@example.org"])
    personal_data.erase(outsider)
    assert Letter.objects.get().recipient == "olive@example.org"
