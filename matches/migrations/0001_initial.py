import datetime

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import matches.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("cards", "0001_initial"),
        ("decks", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Heartbeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("alive_at", models.DateTimeField()),
                ("downtime", models.DurationField(default=datetime.timedelta)),
            ],
        ),
        migrations.CreateModel(
            name="Vacation",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="vacation",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("until", models.DateTimeField()),
                ("year", models.PositiveSmallIntegerField()),
                (
                    "spent",
                    models.DurationField(
                        default=datetime.timedelta, help_text="Counting all the way to `until`."
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="VacationAllowance",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "days",
                    models.PositiveSmallIntegerField(
                        default=21,
                        help_text="For each player. 0 turns vacations off. Those under way keep their end.",
                        validators=[django.core.validators.MaxValueValidator(365)],
                        verbose_name="days a year",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "vacation allowance",
            },
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=matches.models.new_match_id,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game", models.SlugField(db_index=False, max_length=20)),
                ("seed", models.CharField(editable=False, max_length=32)),
                ("options", models.JSONField(blank=True, default=dict)),
                ("sandbox", models.BooleanField(default=False)),
                (
                    "position",
                    models.JSONField(blank=True, help_text="Where a sandbox began.", null=True),
                ),
                ("seconds_per_move", models.PositiveIntegerField(blank=True, null=True)),
                (
                    "on_timeout",
                    models.CharField(
                        choices=[
                            ("lose", "The late player loses"),
                            ("claim", "The opponent may claim the win"),
                        ],
                        default="lose",
                        max_length=5,
                    ),
                ),
                (
                    "ready_check",
                    models.BooleanField(default=False, help_text="People must say they are ready."),
                ),
                ("rated", models.BooleanField(default=False)),
                (
                    "listed",
                    models.BooleanField(
                        default=False, help_text="Its open seats are in the lobby."
                    ),
                ),
                (
                    "format",
                    models.SlugField(
                        blank=True,
                        db_index=False,
                        help_text="Every deck must be legal in it.",
                        max_length=20,
                    ),
                ),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("playing", "Playing"),
                            ("finished", "Finished"),
                        ],
                        default="waiting",
                        max_length=8,
                    ),
                ),
                ("version", models.PositiveIntegerField(default=0)),
                ("asked_at", models.PositiveIntegerField(default=0)),
                ("state", models.BinaryField(default=b"")),
                (
                    "snapshot",
                    models.BinaryField(default=b"", help_text="What each viewer was last shown."),
                ),
                (
                    "checkpoint",
                    models.BinaryField(
                        default=b"", help_text="The state that a take-back restores."
                    ),
                ),
                ("checkpoint_seat", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("checkpoint_deadline", models.DateTimeField(blank=True, null=True)),
                (
                    "plans",
                    models.BinaryField(
                        default=b"", help_text="The moves that real-time bots will make."
                    ),
                ),
                (
                    "orders",
                    models.BinaryField(
                        default=b"",
                        help_text="Each seat's standing orders. They change without a new version.",
                    ),
                ),
                ("waiting_on", models.JSONField(blank=True, default=list)),
                ("result", models.JSONField(blank=True, null=True)),
                (
                    "faulted",
                    models.BooleanField(
                        default=False, help_text="The rules failed; the clock is off."
                    ),
                ),
                ("call_off_by", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("draw_offer_by", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("rematch_by", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("updated_at", models.DateTimeField()),
                ("finished_at", models.DateTimeField(blank=True, null=True)),
                ("deadline", models.DateTimeField(blank=True, null=True)),
                (
                    "paused_until",
                    models.DateTimeField(
                        blank=True,
                        help_text="The end of a vacation that the deadline allows for.",
                        null=True,
                    ),
                ),
                ("rules_due", models.DateTimeField(blank=True, null=True)),
                (
                    "downtime",
                    models.DurationField(
                        default=datetime.timedelta,
                        help_text="How much of the site's downtime the deadline allows for.",
                    ),
                ),
                (
                    "closes_at",
                    models.DateTimeField(
                        blank=True, help_text="If it is still waiting.", null=True
                    ),
                ),
                ("timer_due", models.DateTimeField(blank=True, null=True)),
                ("bot_due", models.DateTimeField(blank=True, null=True)),
                (
                    "challenged",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "creator",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="created_matches",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "pool",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="cards.cardpool",
                    ),
                ),
                (
                    "rematch",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="matches.match",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "matches",
            },
        ),
        migrations.CreateModel(
            name="FaultedMatch",
            fields=[],
            options={
                "verbose_name_plural": "faulted matches",
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("matches.match",),
        ),
        migrations.CreateModel(
            name="Move",
            fields=[
                (
                    "pk",
                    models.CompositePrimaryKey(
                        "match_id",
                        "version",
                        blank=True,
                        editable=False,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("version", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("input", models.JSONField()),
                (
                    "record",
                    models.BinaryField(
                        help_text="The events, and how each viewer's table changed."
                    ),
                ),
                ("made_at", models.DateTimeField()),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moves",
                        to="matches.match",
                    ),
                ),
            ],
            options={
                "ordering": ("version",),
            },
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                (
                    "bot",
                    models.CharField(
                        blank=True,
                        choices=[("easy", "easy"), ("normal", "normal"), ("hard", "hard")],
                        max_length=6,
                    ),
                ),
                ("open", models.BooleanField(default=False)),
                ("has_moved", models.BooleanField(default=False)),
                ("ready", models.BooleanField(default=True)),
                ("draw_offers", models.PositiveSmallIntegerField(default=0)),
                (
                    "draw_offered_at",
                    models.PositiveIntegerField(default=0, help_text="The latest one's version."),
                ),
                (
                    "resigned",
                    models.BooleanField(
                        default=False, help_text="The others play on with a stand-in."
                    ),
                ),
                ("round_trip_ms", models.PositiveSmallIntegerField(default=0)),
                (
                    "leaves_at",
                    models.DateTimeField(blank=True, help_text="Unless they reconnect.", null=True),
                ),
                (
                    "reconnecting",
                    models.BooleanField(default=False, help_text="After a restart; play waits."),
                ),
                (
                    "deck",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="decks.deckversion",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="matches.match",
                    ),
                ),
                (
                    "reserved_for",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "ordering": ("number",),
            },
        ),
        migrations.CreateModel(
            name="Socket",
            fields=[
                ("channel", models.CharField(max_length=100, primary_key=True, serialize=False)),
                ("renewed_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "seat",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sockets",
                        to="matches.seat",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("timer_due__isnull", False)),
                fields=["timer_due"],
                name="matches_by_timer_due",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("bot_due__isnull", False)),
                fields=["bot_due"],
                name="matches_by_bot_due",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("deadline__isnull", False)),
                fields=["downtime", "deadline"],
                name="matches_by_downtime",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                condition=models.Q(("listed", True), ("status", "waiting")),
                fields=["closes_at"],
                name="matches_in_lobby",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(
                fields=("match", "number"), name="one_seat_per_number"
            ),
        ),
    ]
