"""Notices by e-mail, as a real mail server receives them."""

import pytest
from allauth.account.models import EmailAddress
from asgiref.sync import async_to_sync
from channels.routing import URLRouter
from django.test import Client

from accounts.models import User
from matches.routing import websocket_urlpatterns
from notifications import topics
from notifications.mail import unsubscribing
from notifications.models import Letter
from tests.matches.conftest import Socket
from tests.matches.playing import call
from tests.notifications.conftest import read, unread
from tests.server import PATIENCE_SECONDS


@pytest.fixture
def match(begin, olive):
    """Oscar's move, since midnight on Tuesday 1 January."""
    match = begin()
    olive.play(match, "peek")
    olive.play(match, "add")
    return match


def test_it_holds_the_deadline_in_their_zone_and_nothing_of_the_game(smtp, match, outsider, later):
    User.objects.filter(id=outsider.pk).update(time_zone="America/New_York")
    later(seconds=119)
    assert smtp.messages == []
    later(seconds=1)
    later(hours=1)
    assert (smtp.recipients, smtp.subjects) == (["oscar@example.org"], ["Your move against Olive"])
    assert smtp.messages[0].get_content().strip().splitlines() == [
        "Hello Oscar,",
        "",
        "Your move against Olive",
        "Tally · Casual · 5 days a move",
        "Move by Saturday 5 January, 19:00 (America/New_York)",
        f"https://duel.example.org/matches/{match}/",
        "",
        "Dueling Club",
        "Choose your e-mails: https://duel.example.org/account/notifications/",
        f"Unsubscribe: https://duel.example.org{unsubscribing.path_for(outsider.pk)}",
    ]


def test_several_matches_share_a_mail_nearest_deadline_first(smtp, match, begin, olive, later):
    later(seconds=60)
    sooner = begin({"seconds_per_move": 86400})
    olive.play(sooner, "add")
    later(seconds=60)
    later(hours=1)
    assert smtp.subjects == ["Your move in 2 matches"]
    body = smtp.messages[0].get_content()
    assert body.index(sooner) < body.index(match)


def test_a_reminder_is_mailed(smtp, match, later):
    later(minutes=2)
    later(days=4)
    later(minutes=2)
    assert smtp.subjects == ["Your move against Olive", "Your time is running out against Olive"]


@pytest.mark.parametrize("queued_first", [False, True])
@pytest.mark.parametrize("reason", ["moved", "read", "turned off", "unverified"])
def test_it_is_dropped_once_unwanted(
    down_smtp, match, oscar, outsider, later, reason, queued_first
):
    if queued_first:
        later(minutes=2)
        assert Letter.objects.get().attempts == 1
    {
        "moved": lambda: oscar.play(match, "peek"),
        "read": lambda: read(oscar, match=match),
        "turned off": lambda: topics.choose(outsider.pk, {"moves": False}),
        "unverified": lambda: EmailAddress.objects.update(verified=False),
    }[reason]()
    down_smtp.start()
    later(hours=1)
    assert (down_smtp.messages, Letter.objects.count()) == ([], 0)


def test_it_goes_to_the_address_that_they_have_now(down_smtp, match, outsider, later):
    later(minutes=2)
    EmailAddress.objects.filter(user=outsider).update(email="new@example.org")
    down_smtp.start()
    later(minutes=1)
    assert down_smtp.recipients == ["new@example.org"]


def test_a_name_stays_text(smtp, match, owner, later):
    User.objects.filter(id=owner.pk).update(username="<b>Zoë</b> & {0}\r\nBcc: x@example.org")
    later(minutes=2)
    said = "Your move against <b>Zoë</b> & {0} Bcc: x@example.org"
    assert (smtp.subjects[0].strip(), smtp.messages[0]["Bcc"]) == (said, None)
    assert said in smtp.messages[0].get_content().splitlines()


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("headers", "sent_while_open"), [([(b"authorization", b"Token x")], 0), ([], 1)]
)
def test_only_a_programs_socket_holds_mail_back(
    smtp, begin, olive, outsider, later, settings, headers, sent_while_open
):
    settings.MAIL_DELAY_SECONDS = 30
    match = begin()
    olive.play(match, "add")

    async def watch():
        socket = Socket(URLRouter(websocket_urlpatterns), f"/ws/matches/{match}/", headers)
        socket.scope["user"] = outsider
        await socket.connect(PATIENCE_SECONDS)
        await socket.next()
        await call(later, seconds=30)
        await socket.disconnect(timeout=PATIENCE_SECONDS)

    async_to_sync(watch)()
    assert len(smtp.messages) == sent_while_open
    later(seconds=30)
    assert smtp.subjects == ["Your move against Olive"]


class TestUnsubscribing:
    def test_one_click_needs_no_cookie_and_a_get_changes_nothing(
        self, smtp, match, outsider, oscar, later
    ):
        later(minutes=2)
        (message,) = smtp.messages
        assert message["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
        raw = dict(message.raw_items())["List-Unsubscribe"].strip()
        assert raw == f"<https://duel.example.org{unsubscribing.path_for(outsider.pk)}>"
        path = raw.removeprefix("<https://duel.example.org").removesuffix(">")
        provider = Client(enforce_csrf_checks=True)
        assert b"Unsubscribe?" in provider.get(path).content
        assert all(topics.choices_of(outsider.pk).values())
        done = provider.post(path, {"List-Unsubscribe": "One-Click"})
        assert (done.status_code, b"You are unsubscribed" in done.content) == (200, True)
        later(days=4)
        later(minutes=2)
        assert len(smtp.messages) == 1
        assert unread(oscar)[0] == "Your time is running out against Olive"

    def test_a_link_serves_only_its_own_user(self, client, owner, outsider):
        altered = unsubscribing.path_for(owner.pk).replace(f"/{owner.pk}:", f"/{outsider.pk}:")
        assert client.post(altered).status_code == 404
        assert all(topics.choices_of(outsider.pk).values())
