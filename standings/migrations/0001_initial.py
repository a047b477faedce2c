import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("decks", "0001_initial"),
        ("matches", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Outcome",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="outcome",
                        serialize=False,
                        to="matches.seat",
                    ),
                ),
                (
                    "verdict",
                    models.CharField(
                        choices=[
                            ("win", "Won"),
                            ("loss", "Lost"),
                            ("draw", "Drawn"),
                            ("void", "No result"),
                        ],
                        max_length=4,
                    ),
                ),
                (
                    "pairing",
                    models.CharField(
                        choices=[
                            ("against_people", "Against people"),
                            ("against_bots", "Against bots"),
                            ("played_by_bots", "Played by a bot"),
                        ],
                        max_length=14,
                    ),
                ),
                ("game", models.SlugField(db_index=False, max_length=20)),
                ("rated", models.BooleanField()),
                ("finished_at", models.DateTimeField()),
                (
                    "deck",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="decks.deckversion",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="OwedRating",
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
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.SlugField(db_index=False, max_length=20)),
                ("mu", models.FloatField(help_text="The rating, before rounding.")),
                ("sigma", models.FloatField(help_text="Its standard deviation.")),
                ("played", models.PositiveIntegerField(default=0)),
                ("last_played_at", models.DateTimeField()),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="ratings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="RatingChange",
            fields=[
                (
                    "outcome",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="change",
                        serialize=False,
                        to="standings.outcome",
                    ),
                ),
                (
                    "number",
                    models.PositiveIntegerField(help_text="1 for the rating's first match."),
                ),
                ("before", models.IntegerField()),
                ("after", models.IntegerField()),
                (
                    "rating",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="changes",
                        to="standings.rating",
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="outcome",
            index=models.Index(fields=["deck", "pairing", "verdict"], name="outcomes_by_deck"),
        ),
        migrations.AddIndex(
            model_name="rating",
            index=models.Index(fields=["game", "-mu"], name="ratings_by_rank"),
        ),
        migrations.AddConstraint(
            model_name="rating",
            constraint=models.UniqueConstraint(fields=("user", "game"), name="one_rating_per_game"),
        ),
        migrations.AddConstraint(
            model_name="ratingchange",
            constraint=models.UniqueConstraint(
                fields=("rating", "number"), name="one_change_per_number"
            ),
        ),
    ]
