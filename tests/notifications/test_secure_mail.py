"""Mail over STARTTLS and over implicit TLS, to a real server that wants a sign-in."""

import ssl
from contextlib import ExitStack, closing
from urllib.parse import quote

import pytest
import trustme
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import send_mail

from config import mail
from notifications import tasks
from notifications.mail import health
from notifications.models import Letter
from tests.notifications.smtp import MailServer

USER, PASSWORD = "club@example.org", "p@ss/word#1"
MODES = {"smtp+tls": "starttls", "smtp+ssl": "implicit_tls"}
AUTHORITY = trustme.CA()
both_schemes = pytest.mark.parametrize("scheme", MODES)


def offering(scheme, certificate):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    certificate.configure_cert(context)
    return {MODES[scheme]: context}


@pytest.fixture
def send_to(down_smtp, settings, monkeypatch):
    """Sends one letter to a new server, which it returns."""

    def send(scheme, password=PASSWORD, **tls):
        server = stack.enter_context(closing(MailServer(password=PASSWORD, **tls))).start()
        login = f"{quote(USER, safe='')}:{quote(password, safe='')}"
        monkeypatch.setenv("DUELING_CLUB_EMAIL_URL", f"{scheme}://{login}@127.0.0.1:{server.port}")
        settings.MAIL_SERVER = mail.mail_server() | {"timeout": 150}
        send_mail("Your move", "Zoë has played.", None, ["ann@example.org"])
        tasks.deliver()
        return server

    with ExitStack() as stack:
        monkeypatch.setenv("SSL_CERT_FILE", stack.enter_context(AUTHORITY.cert_pem.tempfile()))
        yield send


@both_schemes
def test_mail_is_sent_after_signing_in(send_to, scheme):
    server = send_to(scheme, **offering(scheme, AUTHORITY.issue_cert("127.0.0.1")))
    assert (server.logins, server.subjects) == ([(USER, PASSWORD)], ["Your move"])
    assert not Letter.objects.exists()


@both_schemes
def test_a_wrong_password_is_reported_and_the_letter_kept(send_to, scheme):
    server = send_to(scheme, "wrong", **offering(scheme, AUTHORITY.issue_cert("127.0.0.1")))
    assert server.messages == []
    (warning,) = health.warnings()
    assert "will be tried again" in warning
    assert "535" in warning


@both_schemes
@pytest.mark.parametrize(
    ("authority", "name"), [(trustme.CA(), "127.0.0.1"), (AUTHORITY, "mail.example.org")]
)
def test_a_server_with_the_wrong_certificate_gets_no_password(send_to, scheme, authority, name):
    server = send_to(scheme, **offering(scheme, authority.issue_cert(name)))
    assert (server.logins, server.messages) == ([], [])
    assert "certificate verify failed" in health.warnings()[0]


def test_a_server_without_starttls_gets_no_password(send_to):
    server = send_to("smtp+tls")
    assert (server.logins, server.messages) == ([], [])
    assert "STARTTLS" in health.warnings()[0]


@pytest.mark.parametrize("login", ["club:s%C3%A9same", "zo%C3%AB:sesame"])
def test_a_sign_in_that_cannot_be_sent_is_refused_at_the_start(monkeypatch, login):
    monkeypatch.setenv("DUELING_CLUB_EMAIL_URL", f"smtp+tls://{login}@127.0.0.1")
    with pytest.raises(ImproperlyConfigured, match="ASCII") as refusal:
        mail.mail_server()
    assert "same" not in str(refusal.value)
