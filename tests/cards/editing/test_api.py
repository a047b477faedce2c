import pytest

from cards import editing
from cards.models import CardSet
from tests.cards.editing.helpers import ZAP, card, change, picture

pytestmark = pytest.mark.usefixtures("no_games")

ADMIN = "/api/v1/admin/"
STUPEFY = f"{ADMIN}cards/hptcg/stupefy/"
EDITS = ["discard-draft", "publish", "revert", "take-fix", "dismiss-fix", "retire", "reinstate"]
ROUTES = [
    *(("get", ADMIN + path) for path in ("cards/", "languages/hptcg/", "sets/")),
    *(("post", ADMIN + path) for path in ("cards/", "cards/preview/", "sets/")),
    *((method, f"{ADMIN}sets/1/") for method in ("patch", "delete")),
    *(("get", STUPEFY + path) for path in ("", "revisions/", "revisions/1/")),
    *(("put", STUPEFY + path) for path in ("draft/", "printings/", "art/")),
    *(("post", f"{STUPEFY}{path}/") for path in (*EDITS, "sandbox")),
    ("delete", f"{STUPEFY}art/"),
]


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_only_staff_may_call(anonymous_api, outsider_api, method, path):
    assert getattr(anonymous_api, method)(path).status_code == 401
    assert getattr(outsider_api, method)(path).status_code == 403


def test_a_cards_whole_life(editor_api):
    zap = f"{ADMIN}cards/hptcg/zap/"
    shown = editor_api.post(f"{ADMIN}cards/", {"game": "hptcg", "definition": ZAP}).json()
    assert (shown["key"], shown["current"], shown["draft"]["author"]) == ("zap", None, "Edith")

    def send(method, path, **body):
        nonlocal shown
        response = getattr(editor_api, method)(zap + path, {"version": shown["version"], **body})
        assert response.status_code == 200, response.json()
        shown = response.json().get("card") or response.json()
        return shown

    assert send("post", "publish/", note="New")["current"]["note"] == "New"
    send("put", "draft/", definition={**ZAP, "cost": 9})
    assert send("post", "discard-draft/")["draft"] is None
    send("put", "draft/", definition={**ZAP, "cost": 5})
    assert send("post", "publish/")["draft"] is None
    assert send("post", "revert/", revision=1)["current"]["facts"]["cost"] == 2
    assert send("post", "dismiss-fix/")["waiting_fix"] is None
    printing = {"set_code": "base", "number": "200", "rarity": "Rare"}
    assert send("put", "printings/", printings=[printing])["printings"] == [printing]
    assert send("post", "retire/")["retired"]
    assert not send("post", "reinstate/")["retired"]

    history = editor_api.get(f"{zap}revisions/").json()["results"]
    assert [each["number"] for each in history] == [3, 2, 1]
    changes = editor_api.get(f"{zap}revisions/3/").json()["changes"]
    assert changes == [{"path": ["cost"], "before": 5, "after": 2}]
    assert editor_api.get(f"{zap}revisions/3/?against=1").json()["changes"] == []
    assert editor_api.put(f"{zap}art/", {"file": picture()}, "multipart").json()["art"]
    assert editor_api.delete(f"{zap}art/").json()["art"] is None
    assert editor_api.delete(zap).status_code == 405


def test_a_preview_gives_facts_or_the_fields_at_fault(editor_api):
    def preview(**changes):
        asked = {"game": "hptcg", "definition": {**ZAP, **changes}}
        return editor_api.post(f"{ADMIN}cards/preview/", asked).json()

    assert (preview()["facts"]["cost"], preview()["problems"]) == (2, [])
    assert preview(health=3) == {
        "facts": None,
        "problems": [{"path": ["health"], "message": "A Spell can't have this."}],
    }


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("put", f"{STUPEFY}draft/", {"version": 999, "definition": {}}, 409, "stale_card"),
        ("put", f"{STUPEFY}draft/", {"definition": []}, 400, "malformed"),
        ("post", f"{STUPEFY}publish/", {}, 409, "no_draft"),
        ("post", f"{STUPEFY}take-fix/", {}, 409, "no_fix"),
        ("post", f"{STUPEFY}revert/", {"revision": 7}, 404, "not_found"),
        ("post", f"{ADMIN}cards/hptcg/nothing/retire/", {}, 404, "not_found"),
        ("post", f"{ADMIN}cards/", {"game": "hptcg", "definition": {}}, 400, "invalid_card"),
        ("get", f"{ADMIN}languages/chess/", {}, 404, "not_found"),
        (
            "put",
            f"{STUPEFY}printings/",
            {"printings": [{"set_code": "nowhere", "number": "1"}]},
            400,
            "unknown_set",
        ),
    ],
)
def test_refusals(editor_api, method, path, body, status, code):
    response = getattr(editor_api, method)(path, {"version": card("stupefy").version, **body})
    assert (response.status_code, response.json()["code"]) == (status, code)


def test_the_language_is_served(editor_api):
    assert "cost" in editor_api.get(f"{ADMIN}languages/hptcg/").json()["properties"]


def test_the_list_takes_a_fixed_number_of_queries(editor, editor_api, django_assert_num_queries):
    change("stupefy", cost=1)
    for name in ("Aa", "Ab"):
        editing.create_card("hptcg", {"name": name}, editor)
    # The token, the count, the cards and their printings.
    editor_api.get("/api/v1/me/")  # The first use of a token is noted.
    with django_assert_num_queries(4):
        assert len(editor_api.get(f"{ADMIN}cards/?game=hptcg").json()["results"]) == 100
    drafts = editor_api.get(f"{ADMIN}cards/?state=draft").json()["results"]
    assert [each["key"] for each in drafts] == ["aa", "ab"]


def test_sets(editor_api):
    ours = {"game": "hptcg", "code": "ours", "name": "Ours"}
    address = f"{ADMIN}sets/{editor_api.post(f'{ADMIN}sets/', ours).json()['id']}/"
    assert editor_api.post(f"{ADMIN}sets/", ours).status_code == 400
    renamed = editor_api.patch(address, {"name": "House Set", "code": "other"}).json()
    assert (renamed["name"], renamed["code"]) == ("House Set", "ours")
    assert renamed in editor_api.get(f"{ADMIN}sets/").json()["results"]
    assert editor_api.delete(address).status_code == 204
    base = CardSet.objects.get(game="hptcg", code="base")
    assert editor_api.delete(f"{ADMIN}sets/{base.pk}/").json()["code"] == "set_in_use"
