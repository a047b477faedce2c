"""The form behind Play, Invite a friend and the new-match page."""

import json
from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict

from accounts.models import User
from club.deck_choices import fair_opponent, first_choice
from decks.models import Format
from decks.summaries import DeckSummary
from matches.creating import BOT_PREFIX, ME, OPEN, SeatRequest, create_match
from matches.limits import CORRESPONDENCE_SECONDS, MAX_SECONDS_PER_MOVE
from matches.models import Match, OnTimeout
from matches.wording import clock_phrase
from rules.core.bots import LEVELS
from rules.core.cards import Json
from rules.core.game import Game
from web.errors import Refusal

OPPONENTS = [(BOT_PREFIX + level, f"{level.capitalize()} bot") for level in LEVELS]
OPPONENTS.append((OPEN, "A person"))
NOBODY = ("", "Nobody")
USUAL_OPPONENT = BOT_PREFIX + "normal"
USUAL_SEATS = 4
LIVE_CLOCKS = (30, 60, 120, 300, 600)
DAY_CLOCKS = range(CORRESPONDENCE_SECONDS, MAX_SECONDS_PER_MOVE + 1, CORRESPONDENCE_SECONDS)
CLOCKS = [
    ("", clock_phrase(None)),
    ("Live", [(seconds, clock_phrase(seconds)) for seconds in LIVE_CLOCKS]),
    ("Correspondence", [(seconds, clock_phrase(seconds)) for seconds in DAY_CLOCKS]),
]
IN_LOBBY, BY_NAME, BY_LINK = "lobby", "name", "link"
WAYS_TO_FIND = [(IN_LOBBY, "In the lobby"), (BY_NAME, "By name"), (BY_LINK, "By link")]
# What a link to the form may choose, whichever the game.
LINKED_CHOICES = ("opponent", "find", "name", "clock")

# A game's `options` partial names its inputs `option-<name>`, with JSON or plain text as values.
OPTION_PREFIX = "option-"
MAX_OPTION_LENGTH = 200
SEAT_PREFIX = "seat-"


class NewMatchForm(forms.Form):
    """Takes one `opponent` for all the other `seats`, or at a bigger table a player for each."""

    opponent = forms.ChoiceField(
        label="Opponent", choices=OPPONENTS, initial=USUAL_OPPONENT, widget=forms.RadioSelect
    )
    seats = forms.TypedChoiceField(label="Players", coerce=int, required=False)
    find = forms.ChoiceField(
        label="Find players",
        choices=WAYS_TO_FIND,
        initial=BY_LINK,
        required=False,
        widget=forms.RadioSelect,
    )
    name = forms.CharField(
        label="Player to challenge",
        max_length=150,
        required=False,
        widget=forms.TextInput({"list": "names", "autocomplete": "off", "autocapitalize": "off"}),
    )
    deck = forms.SlugField(label="Your deck")
    their_deck = forms.SlugField(label="Their deck", required=False)
    clock = forms.TypedChoiceField(
        label="Clock",
        choices=CLOCKS,
        coerce=int,
        empty_value=None,
        initial="",
        required=False,
    )
    rated = forms.BooleanField(label="Rated", required=False)
    format = forms.ChoiceField(label="Format", required=False)
    claim = forms.BooleanField(
        label="When time runs out, let the other player choose whether to claim the win",
        required=False,
    )

    def __init__(
        self,
        game: type[Game[Any]],
        decks: Sequence[DeckSummary],
        data: QueryDict | None = None,
        link: QueryDict | None = None,
    ) -> None:
        """A `link`'s query chooses the decks, the opponent and the clock in advance."""
        link = link or QueryDict()
        initial: Json = {
            "deck": first_choice(decks, link.get("deck")),
            "their_deck": link.get("their_deck"),
        }
        initial |= {name: link[name] for name in LINKED_CHOICES if name in link}
        if initial.get("opponent") not in dict(OPPONENTS):
            initial["opponent"] = USUAL_OPPONENT
        super().__init__(data, initial=initial)
        self.game, self.decks = game, decks
        counts = range(game.min_seats, game.max_seats + 1)
        self.fields["seats"].choices = [(count, count) for count in counts]  # type: ignore[attr-defined]
        if len(counts) > 1 and "opponent" not in self.data:
            self._ask_seat_by_seat()
        if game.uses_decks:
            formats = [("", "The same as my deck"), *Format.objects.values_list("key", "name")]
            self.fields["format"].choices = formats  # type: ignore[attr-defined]
        else:
            del self.fields["deck"], self.fields["their_deck"], self.fields["format"]
        if game.real_time:
            del self.fields["clock"], self.fields["claim"]

    def _ask_seat_by_seat(self) -> None:
        del self.fields["opponent"]
        seats = self.game.min_seats if self.initial.get("find") == BY_NAME else USUAL_SEATS
        for number in range(2, self.game.max_seats + 1):
            self.fields[f"{SEAT_PREFIX}{number}"] = forms.ChoiceField(
                label=f"Seat {number}",
                choices=[*OPPONENTS, NOBODY],
                initial=self.initial["opponent"] if number <= seats else "",
                required=False,
            )

    @property
    def seat_fields(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith(SEAT_PREFIX)]

    def _others(self) -> list[str]:
        asked = self.cleaned_data
        if "opponent" in asked:
            return [asked["opponent"]] * ((asked["seats"] or self.game.min_seats) - 1)
        return [asked[field.name] for field in self.seat_fields if asked[field.name]]

    def _their_deck(self) -> str | None:
        mine: str | None = self.cleaned_data.get("deck")
        named: str | None = self.cleaned_data.get("their_deck")
        return named or (mine and fair_opponent(self.decks, mine))

    def start_match(self, user: User) -> Match:
        """Raises `Refusal` if the match cannot be set up as asked.

        The page hides the choices that do not apply, so their values are ignored.
        """
        asked = self.cleaned_data
        others = self._others()
        find = (asked["find"] or BY_LINK) if OPEN in others else None
        rated, listed = bool(find and asked["rated"]), find == IN_LOBBY
        in_format = rated or listed
        seats = [
            SeatRequest(player, None if in_format else self._their_deck()) for player in others
        ]
        if find == BY_NAME:
            if not asked["name"]:
                raise Refusal("name_required", "Type the name of the player to challenge.")
            place = others.index(OPEN)
            seats[place] = seats[place]._replace(name=asked["name"])
        by_claim = find and not rated and asked.get("clock") and asked.get("claim")
        return create_match(
            user,
            self.game.key,
            [SeatRequest(ME, asked.get("deck")), *seats],
            seconds_per_move=asked.get("clock"),
            on_timeout=OnTimeout.CLAIM if by_claim else OnTimeout.LOSE,
            options=self.options,
            rated=rated,
            listed=listed,
            deck_format=asked.get("format") if in_format else None,
        ).match

    @property
    def options(self) -> Json:
        return {
            name.removeprefix(OPTION_PREFIX): _option_value(self.data[name][:MAX_OPTION_LENGTH])
            for name in self.data
            if name.startswith(OPTION_PREFIX)
        }


def _option_value(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text
