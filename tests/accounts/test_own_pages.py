"""Tokens, blocks and preferences, on their pages and through the API."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from rest_framework.test import APIClient

from accounts import blocks, limits, tokens
from tests.accounts.conftest import browser_of, signed_in_as
from tests.matches.playing import answer, refusal

TOKENS, BLOCKS = "/api/v1/me/tokens/", "/api/v1/me/blocks/"


def holding(token):
    return APIClient(headers={"Authorization": f"Token {token}"})


def test_visitors_are_asked_to_sign_in(anonymous_api):
    for path in ("", "tokens/", "blocks/", "data/"):
        assert anonymous_api.get(f"/account/{path}").url.startswith("/account/sign-in/")
        assert refusal(anonymous_api.get(f"/api/v1/me/{path}")) == (401, "not_authenticated")


def test_a_token_is_shown_once_and_revoked_only_by_its_owner(owner_api, outsider_api):
    made = answer(owner_api.post(TOKENS, {"name": "Bot"}), 201)
    client = holding(made.pop("token"))
    assert answer(owner_api.get(TOKENS))["results"][0] == made
    assert (made["name"], made["last_used_at"]) == ("Bot", None)
    assert refusal(outsider_api.delete(f"{TOKENS}{made['id']}/")) == (404, "not_found")
    assert refusal(owner_api.delete(f"{TOKENS}{10**30}/")) == (404, "not_found")
    assert signed_in_as(client) == "Olive"
    assert owner_api.delete(f"{TOKENS}{made['id']}/").status_code == 204
    assert signed_in_as(client) is None


def test_the_page_makes_and_revokes_tokens(account):
    browser = browser_of(account)
    page = browser.post("/account/tokens/", {"name": "<b>Bot</b>"})
    token = re.search(r'id="new-token" type="text" value="(.+?)"', page.text)[1]
    assert "no-store" in page["Cache-Control"]
    assert "&lt;b&gt;Bot" in page.text
    assert token not in browser.get("/account/tokens/").text
    assert signed_in_as(holding(token)) == "Alma"
    browser.post(f"/account/tokens/{account.api_tokens.get().pk}/revoke/")
    assert signed_in_as(holding(token)) is None


def test_a_tokens_use_is_noted_once_an_hour(owner, monkeypatch):
    token, start = tokens.issue_token(owner), datetime(2030, 1, 1, tzinfo=UTC)
    for minutes, noted in ((0, 0), (59, 0), (60, 60)):
        monkeypatch.setattr(tokens.timezone, "now", lambda m=minutes: start + timedelta(minutes=m))
        tokens.user_for_token(token)
        assert owner.api_tokens.get().last_used_at == start + timedelta(minutes=noted)


def test_tokens_and_blocks_have_quotas(owner_api, outsider, account, throttled, monkeypatch):
    monkeypatch.setattr(limits, "MAX_TOKENS", 1)
    monkeypatch.setattr(limits, "MAX_BLOCKS", 1)
    assert refusal(owner_api.post(TOKENS, {"name": "Second"})) == (429, "too_many_tokens")
    answer(owner_api.put(f"{BLOCKS}Oscar/"))
    assert refusal(owner_api.put(f"{BLOCKS}Alma/")) == (429, "too_many_blocks")
    assert answer(owner_api.get(BLOCKS))["count"] == 1


def test_a_block_works_both_ways_and_only_its_maker_sees_it(
    owner, outsider, owner_api, outsider_api
):
    for _ in range(2):
        assert answer(owner_api.put(f"{BLOCKS}oscar/"))["username"] == "Oscar"
    assert [each["username"] for each in answer(owner_api.get(BLOCKS))["results"]] == ["Oscar"]
    assert answer(outsider_api.get(BLOCKS))["results"] == []
    outsider_api.delete(f"{BLOCKS}Olive/")
    assert blocks.blocked_ids(outsider.pk) == {owner.pk}
    assert owner_api.delete(f"{BLOCKS}Oscar/").status_code == 204
    assert blocks.blocked_ids(outsider.pk) == set()
    assert refusal(owner_api.put(f"{BLOCKS}Olive/")) == (400, "cannot_block_yourself")
    assert refusal(owner_api.put(f"{BLOCKS}Nobody/")) == (404, "unknown_player")


@pytest.mark.parametrize(
    ("back", "url"), [("/decks/", "/decks/"), ("//elsewhere.test/", "/account/blocks/")]
)
def test_blocking_from_a_page_leads_back_within_the_site(owner, outsider, back, url):
    browser = browser_of(owner)
    assert browser.post("/account/blocks/add/", {"username": "Oscar", "next": back}).url == url
    assert 'value="Oscar"' in browser.get("/account/blocks/").text
    browser.post("/account/blocks/remove/", {"username": "Oscar"})
    assert not owner.blocks.exists()


def test_the_time_zone_can_be_changed(account, alma):
    browser_of(account).post("/account/", {"time_zone": "Europe/London"})
    assert answer(alma.client.get("/api/v1/me/"))["time_zone"] == "Europe/London"
    assert refusal(alma.client.patch("/api/v1/me/", {"time_zone": "Mars"})) == (400, "malformed")
    answer(alma.client.patch("/api/v1/me/", {"time_zone": "Asia/Tokyo"}))
    assert answer(alma.client.get("/api/v1/me/"))["time_zone"] == "Asia/Tokyo"
