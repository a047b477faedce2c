import pytest
from django.urls import reverse

from accounts.models import ApiToken
from accounts.tokens import issue_token

pytestmark = pytest.mark.urls("tests.web.urls")


def write(client, authorization):
    headers = {"Authorization": authorization}
    response = client.post("/api/v1/tables/", {"seats": []}, headers=headers)
    return response.status_code, response.json().get("code")


def test_the_token_itself_is_not_stored(owner, anonymous_api):
    token = issue_token(owner)
    assert token not in str(ApiToken.objects.values().get())
    assert write(anonymous_api, f"Token {ApiToken.objects.get().digest}") == (401, "bad_token")


def test_revoking_one_token_leaves_the_others(owner, anonymous_api):
    first, second = issue_token(owner), issue_token(owner)
    owner.api_tokens.earliest("pk").delete()
    assert write(anonymous_api, f"Token {first}") == (401, "bad_token")
    assert write(anonymous_api, f"token {second}") == (200, None)


def test_a_deactivated_user_is_shut_out(owner, anonymous_api):
    owner.is_active = False
    owner.save()
    assert write(anonymous_api, f"Token {issue_token(owner)}") == (401, "bad_token")


@pytest.mark.parametrize(
    ("authorization", "code"),
    [
        ("Token", "bad_token"),
        ("Token é b", "bad_token"),
        ("Basic YTpi", "not_authenticated"),
        ("", "not_authenticated"),
    ],
)
def test_writing_needs_a_good_token(anonymous_api, authorization, code):
    assert write(anonymous_api, authorization) == (401, code)


def test_an_admin_sees_a_users_tokens(admin_client, owner):
    issue_token(owner, "Olive's laptop bot")
    page = admin_client.get(reverse("admin:accounts_user_change", args=[owner.pk]))
    assert "laptop bot" in page.text
