"""Keeps track of the open sockets at real-time tables, whichever process holds them.

Each is a row. On a site of several processes its holder keeps renewing it, so the rows of one that
dies lapse, and no others do.
"""

from collections.abc import Iterable
from contextlib import suppress

from django.conf import settings
from django.db import transaction

from matches import clock, downtime, limits
from matches.gate import perform
from matches.inputs.presence import Back, Disconnect, Measure, Restart
from matches.models import Match, Seat, Socket, Status
from matches.table import Table
from rules.registry import GAMES
from web.errors import Refusal

# This process's own sockets: the match and the user, by channel.
_held: dict[str, tuple[str, int]] = {}


def arrive(match_id: str, user_id: int, channel: str) -> None:
    _held[channel] = match_id, user_id
    _seat(match_id, user_id, channel)


def _seat(match_id: str, user_id: int, channel: str) -> None:
    table = Table.load(match_id)
    number = table.seat_of(user_id)
    if number is None or not table.tracks_presence or table.match.status == Status.FINISHED:
        let_lapse(channel)
        return
    seat = table.seats[number]
    Socket.objects.update_or_create(
        channel=channel, defaults={"seat": seat, "renewed_at": clock.now()}
    )
    if seat.leaves_at or number in table.stand_ins:
        with suppress(Refusal):
            perform(match_id, Back(user_id))


def let_lapse(channel: str) -> None:
    """For a socket that is gone, even if there is no time to `depart`. It does no I/O."""
    _held.pop(channel, None)


def depart(match_id: str, user_id: int, channel: str) -> None:
    let_lapse(channel)
    was_seated, _ = Socket.objects.filter(channel=channel).delete()
    others = Socket.objects.filter(seat__match=match_id, seat__user=user_id)
    if was_seated and not others.exists():
        with suppress(Refusal):
            perform(match_id, Disconnect(user_id))


def report_round_trip(match_id: str, user_id: int, milliseconds: int) -> None:
    with suppress(Refusal):
        perform(match_id, Measure(user_id, milliseconds))


def renew_leases() -> None:
    """Also takes back a seat that was given up while this process was slow or cut off."""
    held = dict(_held)
    if not held or not settings.REDIS_URL:
        return
    rows = Socket.objects.filter(channel__in=held, seat__leaves_at=None)
    if rows.update(renewed_at=clock.now()) == len(held):
        return
    for channel in held.keys() - set(rows.values_list("channel", flat=True)):
        if channel in _held:
            try:
                _seat(*held[channel], channel)
            except Refusal:
                let_lapse(channel)


def release_lost_sockets() -> None:
    """Play waits a while for whoever was cut off with their process, as after a restart."""
    lapsed = Socket.objects.filter(renewed_at__lt=clock.now() - limits.SOCKET_LEASE)
    for match_id in set(lapsed.values_list("seat__match", flat=True)):
        # Together, so that no row goes without its seat being seen to.
        with transaction.atomic(), suppress(Refusal):
            rows = lapsed.filter(seat__match=match_id).select_for_update(
                skip_locked=True, of=["self"]
            )
            seats = dict(rows.values_list("channel", "seat"))
            Socket.objects.filter(channel__in=seats).delete()
            _wait_for(match_id, Seat.objects.filter(id__in=seats.values(), sockets=None))


def _wait_for(match_id: str, lost: Iterable[Seat]) -> None:
    users = {seat.number: seat.user_id for seat in lost if seat.user_id}
    if users and Match.objects.filter(id=match_id, status=Status.PLAYING).exists():
        perform(match_id, Restart(tuple(sorted(users))))
    else:
        for user_id in users.values():
            perform(match_id, Disconnect(user_id))


def resume_after_restart() -> None:
    """For a site of one process, before any timer can fire."""
    downtime.note_restart()
    real_time = [key for key, game in GAMES.items() if game.real_time]
    under_way = Match.objects.filter(game__in=real_time, status=Status.PLAYING, sandbox=False)
    for match_id in list(under_way.values_list("id", flat=True)):
        lost = Socket.objects.filter(seat__match=match_id).values_list("seat__number", flat=True)
        with suppress(Refusal):
            perform(match_id, Restart(tuple(sorted(set(lost)))))
    Socket.objects.all().delete()
