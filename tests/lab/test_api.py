from datetime import timedelta

import pytest
from django.utils import timezone

from decks.models import DeckVersion
from lab import limits
from lab.models import Batch, Playtest, Usage
from lab.tally import Outcome
from tests.decks.calls import DECKS, create, edit, refusal, rename_card
from tests.lab.calls import LOST, PLAYTESTS, WON, ask, read, start


@pytest.fixture
def revised(owner_api, deck):
    return edit(owner_api, deck, cards={"Charms": 36, "Stupefy": 4})


def test_results_are_by_opponent(owner_api, deck, script):
    playtest = start(owner_api, deck["id"], opponents=["draco-starter", "hermione-starter"])
    assert read(owner_api, playtest)["overall"]["rate"] is None
    script(lambda deal: [LOST if deal % 2 else WON])

    report = read(owner_api, playtest)
    assert (report["status"], report["played"], report["total"]) == ("finished", 12, 12)
    assert [each["deck"] for each in report["opponents"]] == ["draco-starter", "hermione-starter"]
    (results,) = report["results"]
    assert [(each["won"], each["games"]) for each in results["by_opponent"]] == [(6, 6), (0, 6)]
    assert (results["overall"]["rate"], results["length"]["mean"]) == (0.5, 11)


def test_the_usual_opponents_are_the_others_of_the_format(owner_api):
    report = owner_api.post(f"{DECKS}draco-starter/playtests/", {}).json()
    assert [each["deck"] for each in report["opponents"]] == ["hermione-starter"]
    assert report["total"] == 200


@pytest.mark.parametrize(
    ("ahead", "behind", "verdict", "summary"),
    [
        (6, 0, "better", "Version 2 does better than version 1."),
        (1, 9, "worse", "Version 2 does worse than version 1."),
        (5, 0, "noise", "The difference between versions 2 and 1 is only noise."),
        (2, 2, "noise", "Versions 2 and 1 won equally often."),
    ],
)
def test_comparing_two_versions(owner_api, revised, script, ahead, behind, verdict, summary):
    playtest = start(owner_api, revised["id"], baseline=1)
    deals = [[WON, LOST]] * ahead + [[LOST, WON]] * behind + [[WON, WON]] * 12
    script(deals.__getitem__)

    report = read(owner_api, playtest)
    assert (report["played"], [each["version"] for each in report["results"]]) == (24, [2, 1])
    comparison = report["comparison"]
    assert (comparison["verdict"], comparison["summary"]) == (verdict, summary)
    assert comparison["difference"] == pytest.approx((ahead - behind) / 12)


def test_cancelling_keeps_the_games_so_far_and_gives_no_verdict(owner_api, revised, script):
    playtest = start(owner_api, revised["id"], baseline=1)
    Batch.objects.filter(start=9).update(free_at=timezone.now() + timedelta(days=1))
    script(lambda deal: [WON, LOST])
    for _ in range(2):
        report = owner_api.post(f"{PLAYTESTS}{playtest}/cancel/").json()
        assert (report["status"], report["played"], report["comparison"]) == ("cancelled", 18, None)
    assert not Batch.objects.exists()


def test_cancelling_too_late_changes_nothing(owner_api, deck, script):
    playtest = start(owner_api, deck["id"])
    script(lambda deal: [WON])
    assert owner_api.post(f"{PLAYTESTS}{playtest}/cancel/").json()["status"] == "finished"


def test_failed_games_are_counted_apart_and_logged(owner_api, deck, script, caplog):
    playtest = start(owner_api, deck["id"])
    script(lambda deal: [Outcome("failed", fault="It broke.") if deal == 7 else WON])
    report = read(owner_api, playtest)
    assert (report["failed"], report["overall"]["games"], report["overall"]["rate"]) == (1, 11, 1)
    assert caplog.messages == [f"Deal 7 of playtest {playtest} (seed tests) failed: It broke."]


def test_results_stay_with_their_version(owner_api, revised):
    second = start(owner_api, revised["id"])
    # In the same sitting, which would otherwise replace version 2.
    edit(owner_api, revised, cards={"Charms": 41})
    third = start(owner_api, revised["id"], baseline=1)

    def listed(query=""):
        page = owner_api.get(f"{DECKS}{revised['id']}/playtests/{query}").json()
        return [(each["id"], each["version"]) for each in page["results"]]

    assert listed() == [(third, 3), (second, 2)]
    assert (listed("?version=2"), listed("?version=1")) == ([(second, 2)], [(third, 3)])


def test_it_says_which_cards_have_changed_since(owner_api, deck):
    playtest = start(owner_api, deck["id"])
    rename_card("diffindo", "In neither deck", digest="one")
    assert read(owner_api, playtest)["changed_cards"] == []
    rename_card("stupefy", "Stun", digest="two")
    assert read(owner_api, playtest)["changed_cards"] == ["Stupefy"]


def test_an_unplayable_deck_is_refused_with_the_reason(owner_api, deck):
    short = create(owner_api, name="Short", character="Dean Thomas", cards={"Charms": 3})
    for response in (
        ask(owner_api, short["id"]),
        ask(owner_api, deck["id"], opponents=[short["id"]]),
    ):
        assert refusal(response) == (400, "illegal_deck")
        assert response.json()["detail"].startswith("“Short” cannot be played. The deck has 3 ")
    edit(owner_api, short, cards={"Charms": 60})
    detail = ask(owner_api, short["id"], baseline=1).json()["detail"]
    assert detail.startswith("Version 1 of “Short” cannot be played.")
    assert not DeckVersion.objects.filter(deck__owner__isnull=False, pinned=True).exists()


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"games": 11}, (400, "malformed")),
        ({"games": 2001}, (400, "malformed")),
        ({"opponents": []}, (400, "malformed")),
        ({"opponents": ["draco-starter"] * 13}, (400, "malformed")),
        ({"opponents": ["nothing"]}, (400, "unknown_deck")),
        ({"baseline": 1}, (400, "same_version")),
        ({"version": 9}, (404, "not_found")),
        ({"baseline": 10**30}, (400, "malformed")),
    ],
)
def test_bad_requests(owner_api, fields, expected):
    assert refusal(ask(owner_api, "draco-starter", **fields)) == expected
    assert not Playtest.objects.exists()


@pytest.fixture
def quotas(settings):
    settings.THROTTLE = True


def test_a_user_runs_two_at_once(owner_api, outsider_api, quotas, settings):
    first, _ = (start(owner_api, "draco-starter") for _ in range(2))
    assert refusal(ask(owner_api, "draco-starter")) == (429, "too_many_playtests")
    start(outsider_api, "draco-starter")
    owner_api.post(f"{PLAYTESTS}{first}/cancel/")
    start(owner_api, "draco-starter")
    settings.THROTTLE = False
    start(owner_api, "draco-starter")


def test_the_days_games_are_charged_as_played(owner_api, quotas, script, monkeypatch):
    def left():
        return owner_api.get("/api/v1/me/lab-quota/").json()["games_left"]

    monkeypatch.setattr(limits, "GAMES_A_DAY", 30)
    # The test must not straddle midnight.
    today = timezone.localdate()
    monkeypatch.setattr(timezone, "localdate", lambda: today)
    unwanted = start(owner_api, "draco-starter", games=20)
    assert left() == 10
    owner_api.post(f"{PLAYTESTS}{unwanted}/cancel/")
    played = start(owner_api, "draco-starter", games=19)
    script(lambda deal: [WON])
    assert owner_api.delete(f"{PLAYTESTS}{played}/").status_code == 204
    assert left() == 11
    assert refusal(ask(owner_api, "draco-starter")) == (429, "too_many_games")
    Usage.objects.update(day=today - timedelta(days=1))
    assert left() == 30


def test_the_whole_lab_can_be_full(owner_api, outsider_api, quotas, monkeypatch):
    monkeypatch.setattr(limits, "RUNNING_ON_SITE", 1)
    start(owner_api, "draco-starter")
    assert refusal(ask(outsider_api, "draco-starter")) == (429, "lab_full")
