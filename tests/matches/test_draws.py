import pytest

from matches.models import Match
from tests.matches.playing import refusal

pytestmark = pytest.mark.django_db

DRAWN = {"winners": [], "reason": "agreement"}
NOT_NOW = (409, "cannot_offer_draw")


@pytest.mark.parametrize("reply", ["draw/accept", "draw/offer"])
def test_two_players_agree_a_draw(match, olive, oscar, reply):
    assert olive.view(match)["can_offer_draw"]
    view = olive.post(match, "draw/offer")
    assert (view["draw_offer"], view["can_offer_draw"]) == ({"by": 0}, False)
    view = oscar.post(match, reply)
    assert (view["result"], view["draw_offer"]) == (DRAWN, None)


def test_each_call_is_for_its_own_side(match, olive, oscar, sam):
    assert refusal(oscar.try_post(match, "draw/accept")) == (409, "no_draw_offer")
    olive.post(match, "draw/offer")
    for player, call in ((olive, "accept"), (olive, "decline"), (oscar, "withdraw")):
        assert refusal(player.try_post(match, f"draw/{call}")) == (409, "no_draw_offer")
    assert refusal(sam.try_post(match, "draw/accept")) == (403, "not_seated")
    assert refusal(olive.try_post(match, "draw/offer")) == NOT_NOW


def test_an_offer_spoils_no_click_and_buys_no_time(timed, time, olive, oscar):
    match = timed()
    seen = olive.view(match)
    time.advance(seconds=30)
    oscar.post(match, "draw/offer")
    view = olive.post(match, "draw/decline")
    assert (view["deadline"], view["draw_offer"]) == (seen["deadline"], None)
    assert olive.post(match, "moves", version=seen["version"], choose=["add"])["total"] == 3


def test_an_offer_lapses_when_its_receiver_hands_the_game_back(match, olive, oscar):
    olive.post(match, "draw/offer")
    olive.play(match, "add")
    assert oscar.play(match, "peek")["draw_offer"] == {"by": 0}
    assert oscar.play(match, "add")["draw_offer"] is None
    assert olive.log(match)[-1] == "Oscar played on, so the offer of a draw lapsed."


def test_a_player_offers_once_a_move_and_three_times_a_match(match, olive, oscar):
    for _ in range(3):
        oscar.post(match, "draw/offer")
        oscar.post(match, "draw/withdraw")
        assert refusal(oscar.try_post(match, "draw/offer")) == NOT_NOW
        olive.play(match, "peek")
    assert refusal(oscar.try_post(match, "draw/offer")) == NOT_NOW
    olive.post(match, "draw/offer")
    assert oscar.post(match, "draw/accept")["result"] == DRAWN


def test_a_bot_declines(olive):
    match = olive.create("me", "bot:easy")["id"]
    assert olive.post(match, "draw/offer")["draw_offer"] is None
    assert olive.log(match)[-2:] == ["Olive offered a draw.", "Easy bot declined the draw."]


def test_only_two_players_who_take_turns_can_draw(duel, olive):
    three = olive.create("me", "bot:easy", "bot:easy")["id"]
    sandbox = olive.create(position={"seats": [{}, {}]})["id"]
    for match in (three, sandbox, duel("scramble")):
        assert not olive.view(match)["can_offer_draw"]
        assert refusal(olive.try_post(match, "draw/offer")) == NOT_NOW


def test_a_rated_match_is_not_drawn_before_both_have_moved(match, olive, oscar):
    Match.objects.update(rated=True)
    olive.play(match, "add")
    assert refusal(olive.try_post(match, "draw/offer")) == NOT_NOW
    assert oscar.play(match, "add")["can_offer_draw"]


def test_an_offer_does_not_save_a_player_whose_time_is_up(timed, time, olive, oscar):
    match = timed()
    oscar.post(match, "draw/offer")
    time.advance(seconds=60)
    assert refusal(olive.try_post(match, "draw/accept")) == (409, "match_finished")
