"""Addresses and passwords, which are confirmed and reset by mail."""

import pytest
from django.test import Client

from accounts.addresses import verified_address
from tests.accounts.conftest import (
    NEW_PASSWORD,
    PASSWORD,
    browser_of,
    link_in,
    sign_in,
    sign_up,
    signed_in_as,
)
from tests.matches.playing import answer, refusal

pytestmark = pytest.mark.django_db
RESET = "/account/password/reset/"
NEW = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}


def follow_reset(client, link):
    return client.post(client.get(link).url, NEW)


def test_an_address_gets_mail_once_it_is_confirmed(client, mailoutbox, django_user_model):
    sign_up(client, email="bertie@example.org")
    bertie = django_user_model.objects.get(username="Bertie").pk
    assert "will go to" in client.get(link_in(mailoutbox[0])).text
    assert verified_address(bertie) is None
    client.post(link_in(mailoutbox[0]))
    assert verified_address(bertie) == "bertie@example.org"


def test_an_address_in_use_is_not_given_away_nor_taken(account, client, mailoutbox):
    assert sign_up(client, email=account.email).url == "/"
    client.post(link_in(mailoutbox[0]))
    assert client.get("/api/v1/me/").json()["email"] is None


def test_a_new_address_takes_a_password_and_waits_for_its_link(account, mailoutbox):
    client = browser_of(account)
    form = {"action_add": "", "email": "new@example.org"}
    assert "not your password" in client.post("/account/email/", form | {"password": "no"}).text
    assert (
        "Not confirmed"
        in client.post("/account/email/", form | {"password": PASSWORD}, follow=True).text
    )
    Client().post(RESET, {"email": "new@example.org"})
    assert (len(mailoutbox), verified_address(account.pk)) == (1, "alma@example.org")
    client.post(link_in(mailoutbox[0]))
    assert verified_address(account.pk) == "new@example.org"
    assert mailoutbox[1].to == ["alma@example.org"]
    assert "now goes to new@example.org" in mailoutbox[1].body


def test_the_api_sets_and_removes_an_address(alma, owner_api):
    body = {"email": "new@example.org", "password": PASSWORD}
    assert refusal(owner_api.put("/api/v1/me/email/", body)) == (403, "account_required")
    me = answer(alma.client.put("/api/v1/me/email/", body))
    assert (me["email"], me["unconfirmed_email"]) == ("alma@example.org", "new@example.org")
    assert alma.client.delete("/api/v1/me/email/").status_code == 204
    me = answer(alma.client.get("/api/v1/me/"))
    assert (me["email"], me["unconfirmed_email"]) == (None, None)


def test_a_reset_works_once_and_shuts_everyone_else_out(account, alma, client, mailoutbox):
    elsewhere = browser_of(account)
    client.post(RESET, {"email": "ALMA@example.org"})
    link = link_in(mailoutbox[0])
    follow_reset(client, link)
    assert (signed_in_as(client), signed_in_as(elsewhere)) == ("Alma", None)
    assert refusal(alma.client.get("/api/v1/me/")) == (401, "bad_token")
    assert "no longer works" in Client().get(link).text
    assert sign_in(elsewhere, password=NEW_PASSWORD).status_code == 302


def test_a_reset_answers_alike_for_any_address(
    account, throttled, client, anonymous_api, mailoutbox
):
    def answers(email):
        api = anonymous_api.post("/api/v1/account/reset-password/", {"email": email})
        pages = [client.post(RESET, {"email": email}) for _ in range(5)]
        return [api.status_code, *(page.status_code for page in pages)]

    assert answers("nobody@example.org") == [202, 302, 302, 302, 302, 429]
    assert mailoutbox == []
    client.defaults["REMOTE_ADDR"] = "192.0.2.1"
    assert answers(account.email) == [202, 302, 302, 302, 302, 429]
    assert len(mailoutbox) == 5


@pytest.mark.parametrize(
    ("public", "start"),
    [("https://duel.test", "https://duel.test/"), ("", "http://127.0.0.1:8000/")],
)
def test_links_ignore_the_host_header(account, settings, mailoutbox, public, start):
    settings.PUBLIC_URL, settings.ALLOWED_HOSTS = public, ["*"]
    client = Client(headers={"Host": "forged.test"})
    client.post(RESET, {"email": account.email})
    sign_up(client, email="bertie@example.org")
    assert [link_in(message)[: len(start)] for message in mailoutbox] == [start, start]
    assert not any("forged.test" in message.subject + message.body for message in mailoutbox)


def test_a_guest_who_follows_a_link_loses_nothing(account, owner, olive, duel, mailoutbox):
    match, client = duel(), browser_of(owner)
    sign_up(Client(), email="bertie@example.org")
    client.post(link_in(mailoutbox[0]))
    assert signed_in_as(client) == "Olive"
    client.post(RESET, {"email": account.email})
    follow_reset(client, link_in(mailoutbox[1]))
    assert client.get(f"/api/v1/matches/{match}/").json()["seats"][0]["name"] == "Alma"


def test_changing_a_password_signs_out_other_browsers(account, alma, mailoutbox):
    here, elsewhere = browser_of(account), browser_of(account)
    assert here.post("/account/password/", {"oldpassword": PASSWORD, **NEW}).url == "/account/"
    assert (signed_in_as(here), signed_in_as(elsewhere)) == ("Alma", None)
    body = {"password": PASSWORD, "new_password": "iron ladle 19"}
    assert refusal(alma.client.put("/api/v1/me/password/", body)) == (403, "wrong_password")
    body["password"] = NEW_PASSWORD
    assert here.put("/api/v1/me/password/", body, "application/json").status_code == 204
    assert signed_in_as(here) == "Alma"
    assert sign_in(elsewhere, password="iron ladle 19").status_code == 302
    assert [message.to for message in mailoutbox] == [[account.email]] * 2
