"""Notes and bookmarks."""

from talk import personal_data
from talk.models import Line, Place
from tests.matches.playing import answer, refusal
from tests.talk.calls import put, read, say


def first_option(player, match):
    return player.view(match)["decision"]["options"][0]["id"]


def test_notes_are_kept_exactly_and_for_their_writer_alone(olive, oscar, match):
    saved = {"text": "  Hold the Lesson\n", "revision": 1}
    assert answer(put(olive, match, "notes", text=saved["text"], revision=0)) == saved
    olive.post(match, "resign")
    assert read(olive, match, "notes") == saved
    assert read(oscar, match, "notes") == {"text": "", "revision": 0}


def test_a_stale_device_cannot_overwrite_notes_but_may_repeat_them(olive, match):
    put(olive, match, "notes", text="Phone", revision=0)
    assert refusal(put(olive, match, "notes", text="Desk", revision=0)) == (409, "stale_revision")
    assert answer(put(olive, match, "notes", text="Phone", revision=0))["revision"] == 1
    assert answer(put(olive, match, "notes", text="", revision=1)) == {"text": "", "revision": 2}


def test_notes_past_the_limit_are_refused_and_the_old_ones_stay(olive, match):
    put(olive, match, "notes", text="x" * 5000, revision=0)
    refused = put(olive, match, "notes", text="x" * 5001, revision=1)
    assert "5,000" in answer(refused, 400)["detail"]
    assert read(olive, match, "notes")["text"] == "x" * 5000


def test_a_bookmark_moves_only_forwards_and_not_past_the_match(olive, oscar, match):
    version = oscar.view(match)["version"]
    assert read(oscar, match, "bookmark") == {"version": 0}
    assert answer(put(oscar, match, "bookmark", version=2**63 - 1)) == {"version": version}
    assert answer(put(oscar, match, "bookmark", version=1)) == {"version": version}
    olive.play(match, first_option(olive, match))
    assert read(oscar, match, "bookmark") == {"version": version}


def test_a_players_own_move_stands_for_a_bookmark(olive, oscar, match):
    moved = olive.play(match, first_option(olive, match))["version"]
    oscar.play(match, first_option(oscar, match))
    assert read(olive, match, "bookmark") == {"version": moved}


def test_a_download_holds_only_ones_own_words(olive, oscar, match, owner):
    for player, word in ((olive, "Mine"), (oscar, "Theirs")):
        say(player, match, word)
        put(player, match, "notes", text=word, revision=0)
    assert personal_data.export(owner) == {
        "chat": [{"match": match, "text": "Mine", "sent_at": "2030-01-01T00:00:00.000Z"}],
        "notes": [{"match": match, "text": "Mine"}],
    }
    personal_data.erase(owner)
    assert [line.text for line in Line.objects.all()] == ["Theirs"]
    assert [place.notes for place in Place.objects.all()] == ["Theirs"]


def test_a_guest_who_signs_in_loses_no_notes(olive, oscar, match, owner, outsider):
    alone = olive.create("me", "bot:easy")["id"]
    put(olive, alone, "notes", text="Alone", revision=0)
    put(olive, match, "notes", text="As a guest", revision=0)
    put(oscar, match, "notes", text="Signed in", revision=0)
    say(olive, match, "Hello")
    personal_data.adopt(owner, outsider)
    kept = dict(Place.objects.filter(user=outsider).values_list("match", "notes"))
    assert kept == {alone: "Alone", match: "Signed in\nAs a guest"}
    assert Line.objects.get().author == outsider


def test_notes_that_signing_in_has_joined_can_be_edited_but_cannot_grow(
    olive, oscar, match, owner, outsider
):
    for player in (olive, oscar):
        put(player, match, "notes", text="x" * 5000, revision=0)
    personal_data.adopt(owner, outsider)
    assert put(oscar, match, "notes", text="y" * 10_002, revision=2).status_code == 400
    assert answer(put(oscar, match, "notes", text="y" * 10_000, revision=2))["revision"] == 3
