"""What a web process that dies leaves behind at a real-time table, and pushes that never come."""

import pytest

from matches import attendance, gate, lookout, tasks
from matches.models import Socket
from tests.matches.playing import call


@pytest.mark.django_db
def test_play_waits_for_a_player_whose_process_stopped_renewing(
    duel, time, settings, owner, outsider, olive
):
    settings.REDIS_URL = "redis://in-name-only"
    match = duel("scramble")
    attendance.arrive(match, owner.pk, "alive")
    attendance.arrive(match, outsider.pk, "dead")
    attendance.let_lapse("dead")
    for seconds, left in ((5, {"alive", "dead"}), (1, {"alive"})):
        time.advance(seconds=seconds)
        attendance.renew_leases()
        tasks.release_lost_sockets()
        assert set(Socket.objects.values_list("channel", flat=True)) == left
    attendance.let_lapse("alive")
    assert olive.log(match)[-2:] == ["Waiting for Oscar to reconnect.", "Play resumes."]


@pytest.mark.django_db(transaction=True)
async def test_a_socket_learns_of_a_move_whose_push_was_lost(match, olive, connect, monkeypatch):
    monkeypatch.setattr(lookout, "SECONDS_BETWEEN_LOOKS", 0.01)
    monkeypatch.setattr(lookout, "GRACE_SECONDS", 0)
    monkeypatch.setattr(gate, "broadcast", lambda table: None)
    socket = await connect(match)
    await call(olive.play, match, "add")
    caught_up = await socket.next()
    assert caught_up["view"]["total"] == 1
    assert [event["text"] for event in caught_up["events"]] == ["Olive made it 1."]
