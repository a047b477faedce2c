"""The guards that every route has, tried on every route."""

import pytest
from django.test import Client

from tests.guards.routes import routes

pytestmark = pytest.mark.django_db

POLICY = {
    "default-src 'self'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
}
# The signature in the address is the proof, and a mail provider has no cookie.
WITHOUT_CSRF = "/unsubscribe/"
# These are for programs: they give a token, and neither read nor set a cookie.
WITHOUT_COOKIES = ("guests/", "account/sign-in/", "account/sign-up/", "account/reset-password/")


@pytest.fixture
def admin_browser(django_user_model):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(django_user_model.objects.create_superuser("Alma"))
    return browser


def test_every_answer_forbids_foreign_and_inline_code(admin_browser):
    addresses = [route.example for route in routes()]
    assert len(addresses) > 150
    for address in [*addresses, "/nowhere/", "/static/css/tokens.css", "/?q=%00"]:
        headers = admin_browser.get(address).headers
        assert set(headers["Content-Security-Policy"].split("; ")) == POLICY, address
        assert headers["X-Content-Type-Options"] == "nosniff", address


@pytest.mark.parametrize("method", ["POST", "PUT", "PATCH", "DELETE"])
def test_no_route_takes_a_write_on_a_cookie_alone(admin_browser, method):
    for route in routes():
        answer = admin_browser.generic(method, route.example)
        if route.template.removeprefix("/api/v1/") in WITHOUT_COOKIES:
            assert "sessionid" not in answer.cookies, route
        elif WITHOUT_CSRF not in route.template:
            assert answer.status_code in (403, 405), route


def test_another_sites_page_cannot_write_even_with_the_token(admin_browser):
    admin_browser.get("/")
    token = {"X-CSRFToken": admin_browser.cookies["csrftoken"].value}

    def status_from(origin):
        headers = token | {"Origin": origin}
        address = "/api/v1/decks/draco-starter/copy/"
        return admin_browser.post(address, {}, "application/json", headers=headers).status_code

    assert status_from("http://testserver:8001") == 403
    assert status_from("http://testserver") == 201
