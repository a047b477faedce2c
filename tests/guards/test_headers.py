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
    answers = {
        route.template: admin_browser.generic(method, route.example).status_code
        for route in routes()
        if WITHOUT_CSRF not in route.template
    }
    assert {route: status for route, status in answers.items() if status not in (403, 405)} == {}


def test_another_sites_page_cannot_write_even_with_the_token(admin_browser):
    admin_browser.get("/")
    token = {"X-CSRFToken": admin_browser.cookies["csrftoken"].value}

    def status_from(origin):
        headers = token | {"Origin": origin}
        return admin_browser.post("/api/v1/decks/draco-starter/copy/", headers=headers).status_code

    assert status_from("http://testserver:8001") == 403
    assert status_from("http://testserver") == 201
