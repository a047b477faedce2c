"""A match holds its present state; its moves hold its past."""

from datetime import timedelta
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.validators import MaxValueValidator
from django.db import models, transaction
from django.utils import timezone
from django.utils.crypto import get_random_string

from cards.models import CardPool
from decks.models import DeckVersion
from matches import limits
from rules.core.bots import LEVELS

if TYPE_CHECKING:
    from django.contrib.auth.models import AnonymousUser

    from accounts.models import User

ID_LENGTH = 12
ID_PATTERN = rf"[A-Za-z0-9]{{{ID_LENGTH}}}"


def new_match_id() -> str:
    """Unguessable, since whoever has a table's address may take its open seat."""
    return get_random_string(ID_LENGTH)


class Status(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"


class OnTimeout(models.TextChoices):
    LOSE = "lose", "The late player loses"
    CLAIM = "claim", "The opponent may claim the win"


class MatchQuerySet(models.QuerySet["Match"]):
    def update_free(self, **columns: object) -> set[str]:
        """Returns the ids. It skips any being saved: to wait for one could deadlock with moves."""
        with transaction.atomic(savepoint=False):
            free = self.select_for_update(skip_locked=True, no_key=True)
            ids = set(free.values_list("id", flat=True))
            self.filter(id__in=ids).update(**columns)
        return ids

    def visible_to(self, user: "User | AnonymousUser") -> "MatchQuerySet":
        public = models.Q(sandbox=False)
        return self.filter(public | models.Q(creator=user) if user.is_authenticated else public)

    def involving(self, user: "User") -> "MatchQuerySet":
        seated = Seat.objects.filter(user=user).order_by().values("match")
        created = Match.objects.filter(creator=user).values("id")
        return self.filter(id__in=seated.union(created))

    def for_listing(self) -> "MatchQuerySet":
        """Latest first, with the players and without the bulky columns."""
        seats = models.Prefetch("seats", Seat.objects.select_related("user"))
        light = self.defer("state", "snapshot", "checkpoint", "plans", "orders", "position")
        return light.prefetch_related(seats).order_by("-updated_at", "id")


class Match(models.Model):
    # Fixed at creation
    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=new_match_id)
    game = models.SlugField(max_length=20, db_index=False)
    pool = models.ForeignKey(CardPool, models.PROTECT, related_name="+", db_index=False)
    seed = models.CharField(max_length=32, editable=False)
    options = models.JSONField(default=dict, blank=True)
    sandbox = models.BooleanField(default=False)
    position = models.JSONField(null=True, blank=True, help_text="Where a sandbox began.")
    seconds_per_move = models.PositiveIntegerField(null=True, blank=True)
    on_timeout = models.CharField(max_length=5, choices=OnTimeout, default=OnTimeout.LOSE)
    ready_check = models.BooleanField(default=False, help_text="People must say they are ready.")
    rated = models.BooleanField(default=False)
    listed = models.BooleanField(default=False, help_text="Its open seats are in the lobby.")
    format = models.SlugField(
        max_length=20, blank=True, db_index=False, help_text="Every deck must be legal in it."
    )
    challenged = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    creator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="created_matches"
    )
    created_at = models.DateTimeField(auto_now_add=True)

    # Changed only by `matches.gate.perform`
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    version = models.PositiveIntegerField(default=0)
    # The version that put the open question. Later ones, such as a change of settings, leave
    # an answer to it fresh.
    asked_at = models.PositiveIntegerField(default=0)
    state = models.BinaryField(default=b"")
    snapshot = models.BinaryField(default=b"", help_text="What each viewer was last shown.")
    checkpoint = models.BinaryField(default=b"", help_text="The state that a take-back restores.")
    checkpoint_seat = models.PositiveSmallIntegerField(null=True, blank=True)
    checkpoint_deadline = models.DateTimeField(null=True, blank=True)
    plans = models.BinaryField(default=b"", help_text="The moves that real-time bots will make.")
    orders = models.BinaryField(
        default=b"", help_text="Each seat's standing orders. They change without a new version."
    )
    waiting_on = models.JSONField(default=list, blank=True)
    result = models.JSONField(null=True, blank=True)
    faulted = models.BooleanField(default=False, help_text="The rules failed; the clock is off.")
    call_off_by = models.PositiveSmallIntegerField(null=True, blank=True)
    draw_offer_by = models.PositiveSmallIntegerField(null=True, blank=True)
    rematch = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    rematch_by = models.PositiveSmallIntegerField(null=True, blank=True)
    updated_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)
    deadline = models.DateTimeField(null=True, blank=True)
    paused_until = models.DateTimeField(
        null=True, blank=True, help_text="The end of a vacation that the deadline allows for."
    )
    rules_due = models.DateTimeField(null=True, blank=True)

    # `matches.downtime` also moves this on, and the deadlines with it.
    downtime = models.DurationField(
        default=timedelta, help_text="How much of the site's downtime the deadline allows for."
    )

    # `lobby.presence` moves this on while the host of a live table is there.
    closes_at = models.DateTimeField(null=True, blank=True, help_text="If it is still waiting.")

    # When the sweep should next look. It pushes these on while a task is under way.
    timer_due = models.DateTimeField(null=True, blank=True)
    bot_due = models.DateTimeField(null=True, blank=True)

    objects = MatchQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "matches"
        indexes = (
            *(
                models.Index(
                    fields=columns,
                    name=f"matches_by_{columns[0]}",
                    condition=models.Q((f"{columns[-1]}__isnull", False)),
                )
                for columns in (("timer_due",), ("bot_due",), ("downtime", "deadline"))
            ),
            models.Index(
                fields=("closes_at",),
                name="matches_in_lobby",
                condition=models.Q(listed=True, status="waiting"),
            ),
        )

    def __str__(self) -> str:
        return f"match {self.id} version {self.version}"

    @property
    def allowance(self) -> timedelta:
        """The time for one move; nothing without a clock."""
        return timedelta(seconds=self.seconds_per_move or 0)

    @property
    def correspondence(self) -> bool:
        return (self.seconds_per_move or 0) >= limits.CORRESPONDENCE_SECONDS


class FaultedMatch(Match):
    """The admin's list of matches whose clock a fault has stopped."""

    class Meta:
        proxy = True
        verbose_name_plural = "faulted matches"


class Seat(models.Model):
    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="seats"
    )
    bot = models.CharField(max_length=6, blank=True, choices=[(each, each) for each in LEVELS])
    open = models.BooleanField(default=False)
    reserved_for = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    deck = models.ForeignKey(DeckVersion, models.PROTECT, null=True, blank=True, related_name="+")
    has_moved = models.BooleanField(default=False)
    ready = models.BooleanField(default=True)
    draw_offers = models.PositiveSmallIntegerField(default=0)
    draw_offered_at = models.PositiveIntegerField(default=0, help_text="The latest one's version.")

    # Only in a real-time game
    resigned = models.BooleanField(default=False, help_text="The others play on with a stand-in.")
    round_trip_ms = models.PositiveSmallIntegerField(default=0)
    leaves_at = models.DateTimeField(null=True, blank=True, help_text="Unless they reconnect.")
    reconnecting = models.BooleanField(default=False, help_text="After a restart; play waits.")

    class Meta:
        ordering = ("number",)
        constraints = (
            models.UniqueConstraint(fields=("match", "number"), name="one_seat_per_number"),
        )

    def __str__(self) -> str:
        return f"seat {self.number} of match {self.match_id}"

    @property
    def name(self) -> str:
        if self.match.sandbox:
            return f"Player {self.number + 1}"
        if self.bot:
            return f"{self.bot.capitalize()} bot"
        if self.user:
            return self.user.username
        return "Open seat" if self.open else "Former player"


class Socket(models.Model):
    """An open socket of a seated person in a real-time match."""

    channel = models.CharField(primary_key=True, max_length=100)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="sockets")
    renewed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.channel


class Move(models.Model):
    """One version of a match: the input that made it, and what everyone was shown."""

    pk = models.CompositePrimaryKey("match_id", "version")
    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    version = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True, blank=True)
    input = models.JSONField()
    record = models.BinaryField(help_text="The events, and how each viewer's table changed.")
    made_at = models.DateTimeField()

    class Meta:
        ordering = ("version",)

    def __str__(self) -> str:
        return f"version {self.version} of match {self.match_id}"


class Vacation(models.Model):
    """A user's latest vacation, and their use of the allowance in the year in which it began."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="vacation"
    )
    until = models.DateTimeField()
    year = models.PositiveSmallIntegerField()
    spent = models.DurationField(default=timedelta, help_text="Counting all the way to `until`.")

    def __str__(self) -> str:
        return f"vacation of user {self.user_id}"


class VacationAllowance(models.Model):
    """At most one row."""

    days = models.PositiveSmallIntegerField(
        "days a year",
        default=limits.DEFAULT_VACATION_DAYS,
        validators=(MaxValueValidator(limits.MAX_VACATION_DAYS),),
        help_text="For each player. 0 turns vacations off. Those under way keep their end.",
    )

    class Meta:
        verbose_name_plural = "vacation allowance"

    def __str__(self) -> str:
        return f"{self.days} days a year"


class Heartbeat(models.Model):
    """At most one row: when the site was last known to be up, and how long it has been down."""

    alive_at = models.DateTimeField()
    downtime = models.DurationField(default=timedelta)

    def __str__(self) -> str:
        return f"alive at {self.alive_at}"
