import pytest

from tests.matches.playing import MATCHES, answer
from tests.talk.calls import put, say

SECRET = "my secret plan"


@pytest.mark.parametrize("game", ["hptcg", "magic", "gnome-toss"])
def test_a_spectator_is_sent_no_hidden_card_question_chat_or_note(olive, oscar, sam, game):
    created = olive.create("me", "open", game=game)
    match = created["id"]
    oscar.post(match, "join")
    say(olive, match, SECRET)
    put(olive, match, "notes", text=SECRET, revision=0)

    view = sam.view(match)
    frames = answer(sam.client.get(f"{MATCHES}{match}/frames/"))["results"]
    assert view["status"] == "playing"
    assert (view["you"], view["decision"], view["orders"]) == (None, None, None)
    for table in (view, frames[-1]["table"]):
        for zones in (seat["zones"] for seat in table["seats"]):
            hidden = [zones[name] for name in ("deck", "hand") if name in zones]
            assert all(zone["count"] > 0 and zone["cards"] == [] for zone in hidden)
    page = sam.client.get(f"/matches/{match}/").text
    assert SECRET not in f"{view} {frames} {sam.events(match)} {page}"
