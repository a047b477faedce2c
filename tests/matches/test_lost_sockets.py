"""What a web process that dies leaves behind at a real-time table."""

import pytest

from matches import attendance, tasks
from matches.models import Socket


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
