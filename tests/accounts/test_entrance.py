import pytest
from django.db import IntegrityError
from django.test import Client

from accounts.adapter import AccountAdapter
from accounts.models import User
from tests.accounts.conftest import PASSWORD, browser_of, sign_in, sign_up, signed_in_as
from tests.matches.playing import answer, refusal

pytestmark = pytest.mark.django_db
SIGN_UP, SIGN_IN = "/api/v1/account/sign-up/", "/api/v1/account/sign-in/"


def test_signing_up_needs_no_address_and_takes_the_browsers_zone(client, mailoutbox):
    assert sign_up(client, time_zone="Asia/Tokyo", next="/decks/").url == "/decks/"
    me = client.get("/api/v1/me/").json()
    assert (me["username"], me["guest"], me["time_zone"]) == ("Bertie", False, "Asia/Tokyo")
    assert (me["email"], me["unconfirmed_email"], mailoutbox) == (None, None, [])
    assert client.get("/account/sign-up/").url == "/account/"


def test_an_unknown_zone_does_not_stop_a_sign_up(client):
    sign_up(client, time_zone="../Narnia")
    assert User.objects.get(username="Bertie").time_zone == "UTC"


def test_a_name_is_free_safe_and_not_the_sites_own(account, anonymous_api):
    def try_name(name):
        return anonymous_api.post(SIGN_UP, {"username": name, "password": PASSWORD})

    assert refusal(try_name("aLMA")) == (409, "name_taken")
    misshapen = ["ab", "a" * 21, "a/b", "a.b", "a@b.org", "-ab", "Former player", "\u0410lma"]
    posing = ["Former_player", "open-seat", "HardBot", "easy_bot", "Player1", "Admin", "you"]
    for name in misshapen + posing:
        assert refusal(try_name(name)) == (400, "malformed"), name
    assert answer(try_name("Abbot_2"), 201)["username"] == "Abbot_2"


def test_the_database_keeps_names_apart_whatever_their_case(account):
    with pytest.raises(IntegrityError):
        User.objects.create_user("ALMA")


def test_losing_a_race_for_a_name_leaves_the_guest_as_they_were(account, owner, monkeypatch):
    monkeypatch.setattr(AccountAdapter, "clean_username", lambda self, name: name)
    client = browser_of(owner)
    assert "That name is taken." in sign_up(client, "alma").text
    assert signed_in_as(client) == "Olive"


def test_a_weak_password_is_refused(anonymous_api):
    response = anonymous_api.post(SIGN_UP, {"username": "Bertie", "password": "12345678"})
    assert refusal(response) == (400, "malformed")
    assert response.json()["detail"].startswith("password: ")


@pytest.mark.parametrize("name", ["Bertie", "olive"])
def test_a_guest_who_signs_up_becomes_the_account(owner, olive, duel, name):
    match, client = duel(), browser_of(owner)
    sign_up(client, name)
    owner.refresh_from_db()
    assert (owner.username, owner.is_guest, signed_in_as(client)) == (name, False, name)
    view = olive.view(match)
    assert (view["you"], view["seats"][0]["name"]) == (0, name)


def test_a_guest_signs_up_with_their_token(owner, owner_api, mailoutbox):
    body = {"username": "Bertie", "password": PASSWORD, "email": "B@example.org"}
    answer(owner_api.post(SIGN_UP, body), 201)
    me = answer(owner_api.get("/api/v1/me/"))
    assert (me["username"], me["unconfirmed_email"]) == ("Bertie", "b@example.org")
    assert [message.to for message in mailoutbox] == [["b@example.org"]]


@pytest.mark.parametrize("login", ["alma", "Alma@example.org"])
def test_signing_in_and_out(account, client, login):
    assert "That name or password is not right." in sign_in(client, login, "wrong").text
    sign_in(client, login)
    client.get("/account/sign-out/")
    assert signed_in_as(client) == "Alma"
    client.post("/account/sign-out/")
    assert signed_in_as(client) is None


def test_a_closed_account_stays_shut(account, client, anonymous_api):
    User.objects.filter(pk=account.pk).update(is_active=False)
    assert "This account is closed" in sign_in(client, follow=True).text
    response = anonymous_api.post(SIGN_IN, {"login": "Alma", "password": PASSWORD})
    assert refusal(response) == (403, "account_closed")


def test_a_guest_cannot_sign_out_or_set_an_address(owner):
    client = browser_of(owner)
    for path in ("/account/sign-out/", "/account/email/", "/account/password/"):
        assert client.post(path).url.startswith("/account/sign-in/")
    assert signed_in_as(client) == "Olive"


def test_five_wrong_passwords_lock_a_name_on_the_page_and_the_api(
    account, throttled, anonymous_api
):
    for number in range(4):
        assert (
            sign_in(Client(), "ALMA", "wrong", REMOTE_ADDR=f"192.0.2.{number}").status_code == 200
        )
    wrong = {"login": "Alma", "password": "wrong"}
    assert refusal(anonymous_api.post(SIGN_IN, wrong)) == (403, "wrong_password")
    assert sign_in(Client()).status_code == 429
    assert refusal(anonymous_api.post(SIGN_IN, wrong | {"password": PASSWORD})) == (
        429,
        "throttled",
    )


@pytest.mark.parametrize(("proxies", "status"), [(0, 429), (1, 403)])
def test_only_the_sites_own_proxy_can_say_where_an_attempt_is_from(
    throttled, settings, anonymous_api, proxies, status
):
    settings.PROXY_COUNT = proxies
    for number in range(11):
        headers = {"X-Forwarded-For": f"192.0.2.{number}"}
        body = {"login": f"name{number}", "password": "wrong"}
        response = anonymous_api.post(SIGN_IN, body, headers=headers)
    assert response.status_code == status


def test_sign_ups_are_limited(throttled, client, anonymous_api):
    for _ in range(10):
        anonymous_api.post(SIGN_UP, {})
    response = sign_up(client)
    assert response.status_code == 429
    assert "Too many attempts" in response.text


def test_the_admin_has_no_form_of_its_own_to_guess_at(account, client):
    User.objects.filter(pk=account.pk).update(is_staff=True)
    response = client.post("/admin/login/", {"username": "Alma", "password": PASSWORD})
    assert (response.url, signed_in_as(client)) == ("/account/sign-in/?next=/admin/", None)
    assert sign_in(client, query_params={"next": "/admin/"}).url == "/admin/"
    assert client.get("/admin/").status_code == 200
    User.objects.filter(pk=account.pk).update(is_staff=False)
    assert client.get("/admin/", follow=True).status_code == 403
