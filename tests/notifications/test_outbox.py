"""Mail is delayed, never lost."""

import os
from email import message_from_bytes

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import send_mail
from django.db import connection
from django.test.utils import CaptureQueriesContext

from config import mail
from notifications import tasks
from notifications.mail import carriers, health, outbox
from notifications.models import Letter

ANN, BOB = "ann@example.org", "bob@example.org"


def send(*recipients):
    assert send_mail("Reset", "A link.\n.\nZoë", None, recipients) == 1


def test_djangos_mail_is_saved_and_then_hurried(smtp, queued, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        send(f"Ann <{ANN}>")
    assert smtp.messages == []
    (args,) = queued
    tasks.deliver(*args)
    assert (smtp.recipients, Letter.objects.count(), health.warnings()) == ([ANN], 0, [])
    assert smtp.messages[0].get_content().splitlines() == ["A link.", ".", "Zoë"]


def test_a_server_that_is_down_is_tried_less_and_less_often(down_smtp, later, time):
    send(ANN)
    waits = []
    for _ in range(9):
        later(seconds=waits[-1] if waits else 0)
        waits.append((Letter.objects.get().due - time.now).total_seconds())
    assert waits == [5, 10, 20, 40, 80, 160, 320, 600, 600]
    assert health.warnings()[0].startswith("1 e-mail could not be sent, and will be tried again")
    down_smtp.start()
    later(seconds=599)
    assert down_smtp.messages == []
    later(seconds=1)
    assert (down_smtp.recipients, health.warnings()) == ([ANN], [])


def test_a_notice_outlasts_any_outage(down_smtp, begin, olive, later):
    olive.play(begin(), "win")
    later(minutes=2)
    later(days=40)
    tasks.purge()
    down_smtp.start()
    later(minutes=10)
    assert down_smtp.subjects == ["You lost against Olive"]


def test_a_crash_between_claim_and_send_only_delays(smtp, later):
    send(ANN)
    letter_id = Letter.objects.get().pk
    assert outbox.claim(letter_id)
    assert outbox.claim(letter_id) is None
    later(seconds=239)
    assert smtp.messages == []
    later(seconds=1)
    assert smtp.recipients == [ANN]


def test_a_crash_after_sending_repeats_the_message_id(smtp, begin, olive, later, monkeypatch):
    def die(letter):
        raise SystemExit

    olive.play(begin(), "add")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
        patch.setattr(Letter, "delete", die)
        later(minutes=2)
    message_id = Letter.objects.get().message_id
    later(minutes=4)
    assert [message["Message-ID"] for message in smtp.messages] == [message_id] * 2


@pytest.mark.parametrize("stage", ["recipient_answers", "data_answers"])
def test_a_final_refusal_blocks_nobody_and_is_not_retried(smtp, later, stage):
    getattr(smtp, stage)[ANN] = "550 No such user"
    send(ANN, BOB)
    later()
    later(days=7)
    assert (smtp.recipients, Letter.objects.get().attempts) == ([BOB], 1)
    assert health.warnings() == ["1 e-mail met a final refusal: 550 No such user"]
    later(seconds=1)
    tasks.purge()
    assert not Letter.objects.exists()


def test_try_later_is_obeyed_but_not_for_ever(smtp, later, monkeypatch):
    monkeypatch.setattr(outbox, "MAX_DEFERRALS", 2)
    smtp.recipient_answers = dict.fromkeys((ANN, BOB), "451 Try later")
    send(ANN, BOB)
    later()
    del smtp.recipient_answers[BOB]
    later(seconds=5)
    assert (smtp.recipients, Letter.objects.get().due) == ([BOB], None)


@pytest.mark.parametrize(
    ("stage", "address", "said"),
    [
        ("sender_answers", "noreply@localhost", "553 Not your address"),
        ("recipient_answers", ANN, "530 Sign in first"),
    ],
)
def test_a_wrong_setting_loses_nothing(smtp, later, stage, address, said):
    getattr(smtp, stage)[address] = said
    send(ANN)
    later()
    assert smtp.messages == []
    getattr(smtp, stage).clear()
    later(seconds=5)
    assert smtp.recipients == [ANN]


def test_the_admin_is_told_and_can_try_again(smtp, later, admin_client):
    smtp.recipient_answers[ANN] = "550 <b>No</b>"
    send(ANN)
    later()
    assert b"refusal: 550 &lt;b&gt;No&lt;/b&gt;" in admin_client.get("/admin/").content
    letter_id, letters = Letter.objects.get().pk, "/admin/notifications/letter/"
    page = admin_client.get(f"{letters}{letter_id}/change/").text
    assert (ANN in page, "A link." in page) == (True, False)
    smtp.recipient_answers.clear()
    admin_client.post(letters, {"action": "try_again", "_selected_action": letter_id})
    later()
    assert smtp.recipients == [ANN]


def test_without_a_server_mail_is_kept_in_a_folder(settings, tmp_path, later, admin_client):
    settings.DATA_DIR, settings.EMAIL_BACKEND = tmp_path, mail.EMAIL_BACKEND
    send(ANN)
    later()
    tasks.purge()
    (saved,) = (tmp_path / "mail").iterdir()
    assert (saved.suffix, message_from_bytes(saved.read_bytes())["To"]) == (".eml", ANN)
    assert f"e-mail is saved in {tmp_path / 'mail'}." in admin_client.get("/admin/").text
    os.utime(saved, (0, 0))
    carriers.purge_folder()
    assert not saved.exists()


def test_periodic_work_reads_only_indexes_of_what_is_due(db):
    with CaptureQueriesContext(connection) as queries:
        tasks.sweep()
        tasks.deliver()
    assert len(queries) == 3
    if connection.vendor == "sqlite":
        for query in queries:
            (step,) = connection.cursor().execute(f"EXPLAIN QUERY PLAN {query['sql']}").fetchall()
            assert step[-1].startswith("SEARCH")
            assert "due<?" in step[-1]


def test_mail_has_its_own_threads(settings):
    queue = settings.CELERY_TASK_ROUTES[tasks.deliver.name]["queue"]
    assert queue in settings.WORKER_THREADS.keys() - {"default", "bots"}


class TestSettings:
    def test_it_signs_in_to_the_server(self, smtp, settings, monkeypatch, later):
        monkeypatch.setenv("DUELING_CLUB_EMAIL_URL", f"smtp://a%40b:p%2Fw@127.0.0.1:{smtp.port}")
        settings.MAIL_SERVER = mail.mail_server() | {"timeout": 150}
        send(ANN)
        later()
        assert (smtp.logins, smtp.recipients) == ([("a@b", "p/w")], [ANN])

    @pytest.mark.parametrize(
        ("scheme", "expected"),
        [("smtp+tls", (587, True, False)), ("smtp+ssl", (465, False, True))],
    )
    def test_each_scheme_has_its_port(self, monkeypatch, scheme, expected):
        monkeypatch.setenv("DUELING_CLUB_EMAIL_URL", f"{scheme}://localhost")
        server = mail.mail_server()
        assert (server["port"], server["use_tls"], server["use_ssl"]) == expected

    @pytest.mark.parametrize(
        ("name", "value", "read"),
        [
            ("EMAIL_URL", "http://me:hunter2@localhost", mail.mail_server),
            ("EMAIL_URL", "smtp://me:hunter2/x@localhost", mail.mail_server),
            ("EMAIL_URL", "smtp://", mail.mail_server),
            ("EMAIL_FROM", "The club", mail.from_address),
            ("EMAIL_DELAY", "-1", mail.delay_seconds),
        ],
    )
    def test_a_bad_one_is_named_without_its_password(self, monkeypatch, name, value, read):
        monkeypatch.setenv(f"DUELING_CLUB_{name}", value)
        with pytest.raises(ImproperlyConfigured, match=name) as refused:
            read()
        assert "hunter2" not in str(refused.value)
