import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("matches", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="MailSettings",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "moves",
                    models.BooleanField(
                        default=True, verbose_name="My move in a correspondence match"
                    ),
                ),
                (
                    "reminders",
                    models.BooleanField(default=True, verbose_name="My time running out"),
                ),
                (
                    "challenges",
                    models.BooleanField(
                        default=True, verbose_name="Challenges, rematches and their answers"
                    ),
                ),
                ("draw_offers", models.BooleanField(default=True, verbose_name="Offers of a draw")),
                ("results", models.BooleanField(default=True, verbose_name="Results")),
            ],
        ),
        migrations.CreateModel(
            name="Reminder",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="matches.match",
                    ),
                ),
                ("due", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Letter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sender", models.TextField()),
                ("recipient", models.TextField()),
                ("message_id", models.TextField()),
                (
                    "content",
                    models.BinaryField(default=b"", help_text="The whole of any other message."),
                ),
                ("created_at", models.DateTimeField()),
                ("due", models.DateTimeField(blank=True, null=True, verbose_name="next attempt")),
                ("attempts", models.PositiveIntegerField(default=0)),
                (
                    "deferrals",
                    models.PositiveIntegerField(default=0, help_text="Answers of “try later”."),
                ),
                ("error", models.TextField(blank=True)),
                ("refused_at", models.DateTimeField(blank=True, null=True)),
                (
                    "user",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "unsent e-mail",
            },
        ),
        migrations.CreateModel(
            name="Notice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("your_move", "Your Move"),
                            ("reminder", "Reminder"),
                            ("challenge", "Challenge"),
                            ("rematch", "Rematch"),
                            ("challenge_accepted", "Challenge Accepted"),
                            ("challenge_declined", "Challenge Declined"),
                            ("challenge_expired", "Challenge Expired"),
                            ("draw_offer", "Draw Offer"),
                            ("result", "Result"),
                        ],
                        max_length=20,
                    ),
                ),
                ("created_at", models.DateTimeField(db_index=True)),
                ("read_at", models.DateTimeField(blank=True, null=True)),
                ("mail_due", models.DateTimeField(blank=True, null=True)),
                (
                    "actor",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "letter",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="notices",
                        to="notifications.letter",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="matches.match",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notices",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="letter",
            index=models.Index(
                condition=models.Q(("due__isnull", False)), fields=["due"], name="letters_by_due"
            ),
        ),
        migrations.AddIndex(
            model_name="letter",
            index=models.Index(
                condition=models.Q(("refused_at__isnull", False)),
                fields=["refused_at"],
                name="letters_by_refused_at",
            ),
        ),
        migrations.AddIndex(
            model_name="notice",
            index=models.Index(
                condition=models.Q(("mail_due__isnull", False)),
                fields=["mail_due"],
                name="notices_by_mail_due",
            ),
        ),
        migrations.AddConstraint(
            model_name="notice",
            constraint=models.UniqueConstraint(
                fields=("match", "user", "kind"), name="one_notice_of_a_kind"
            ),
        ),
    ]
