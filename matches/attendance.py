"""Keeps track of the open sockets at real-time tables, whichever process holds them."""

from contextlib import suppress

from matches import downtime
from matches.gate import perform
from matches.inputs.presence import Back, Disconnect, Measure, Restart
from matches.models import Match, Socket, Status
from matches.table import Table
from rules.registry import GAMES
from web.errors import Refusal


def arrive(match_id: str, user_id: int, channel: str) -> None:
    table = Table.load(match_id)
    number = table.seat_of(user_id)
    if number is None or not table.tracks_presence or table.match.status == Status.FINISHED:
        return
    seat = table.seats[number]
    Socket.objects.update_or_create(channel=channel, defaults={"seat": seat})
    if seat.leaves_at or number in table.stand_ins:
        with suppress(Refusal):
            perform(match_id, Back(user_id))


def depart(match_id: str, user_id: int, channel: str) -> None:
    was_seated, _ = Socket.objects.filter(channel=channel).delete()
    others = Socket.objects.filter(seat__match=match_id, seat__user=user_id)
    if was_seated and not others.exists():
        with suppress(Refusal):
            perform(match_id, Disconnect(user_id))


def report_round_trip(match_id: str, user_id: int, milliseconds: int) -> None:
    with suppress(Refusal):
        perform(match_id, Measure(user_id, milliseconds))


def resume_after_restart() -> None:
    """To be run before any timer can fire, and while no process holds a socket."""
    downtime.note_restart()
    real_time = [key for key, game in GAMES.items() if game.real_time]
    under_way = Match.objects.filter(game__in=real_time, status=Status.PLAYING, sandbox=False)
    for match_id in list(under_way.values_list("id", flat=True)):
        lost = Socket.objects.filter(seat__match=match_id).values_list("seat__number", flat=True)
        with suppress(Refusal):
            perform(match_id, Restart(tuple(sorted(set(lost)))))
    Socket.objects.all().delete()
