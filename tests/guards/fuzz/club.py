"""A small club with one of everything, so that a request gets past its 404."""

from contextlib import contextmanager
from io import BytesIO

from allauth.account.models import EmailAddress
from django.core.cache import cache
from django.test import Client
from PIL import Image

from accounts.models import Block, User
from accounts.tokens import create_token
from cards import editing
from cards.models import Card, CardSet
from cards.shipped import shipped_definitions
from decks.models import Format
from decks.saving import copy_deck, update_deck
from lab import tasks as lab
from lab.starting import start_playtest
from tests.conftest import api_client_for
from tests.guards.fuzz.values import undone
from tests.matches.playing import DAY, STARTERS, Player, eager_answer

ROLES = ("nobody", "guest", "admin")
PASSWORD = "tin kettle 42"
POSITIONS = {
    "hptcg": {
        "character": "Dean Thomas",
        "play": ["Charms"],
        "hand": ["Accio"],
        "deck": ["Potions"],
    },
    "magic": {"life": 5, "hand": ["7H"], "deck": ["QD"], "relics": ["2C"], "play": ["10S"]},
    "gnome-toss": {"deck": ["Loop", "Roll"]},
}


def picture(kind="PNG"):
    file = BytesIO()
    Image.new("RGB", (64, 64), "teal").save(file, kind)
    return file.getvalue()


class Club:
    """All of it is Alma's, who is made a guest or an admin for each request."""

    def __init__(self):
        self.alma = User.objects.create_user("Alma", "alma@example.org", PASSWORD)
        EmailAddress.objects.create(user=self.alma, email=self.alma.email, verified=True)
        self.token_row, self.token = create_token(self.alma, "Fuzzer")
        browser = Client()
        browser.force_login(self.alma)
        self.cookie = f"sessionid={browser.cookies['sessionid'].value}"
        Block.objects.create(blocker=self.alma, blocked=User.objects.create_user("Pest"))
        self._stock_catalogue()
        self._build_deck()
        self._play(Player(api_client_for(self.alma)), User.objects.create_user("Oscar"))

    @contextmanager
    def visited_as(self, role):
        """Whatever the visit changes is undone."""
        with undone():
            powers = dict.fromkeys(("is_staff", "is_superuser"), role == "admin")
            User.objects.filter(pk=self.alma.pk).update(is_guest=role == "guest", **powers)
            if role == "guest":
                EmailAddress.objects.all().delete()
            yield
        cache.clear()

    def _stock_catalogue(self):
        self.definition = dict(shipped_definitions("hptcg")["accio"])
        card = Card.objects.get(game="hptcg", key="accio")
        for cost in (3, 4):
            editing.save_draft(card, self.definition | {"cost": cost}, self.alma, card.version)
            if cost == 3:
                editing.publish(
                    Card.objects.get(pk=card.pk), version=card.version, author=self.alma
                )
                card = Card.objects.get(pk=card.pk)
        cards = Card.objects.filter(game="hptcg")
        cards.filter(key="accio").update(waiting_fix=card.revisions.get(number=1), version=1)
        cards.filter(key="apparate").update(retired=True, version=1)
        self.card_set = CardSet.objects.create(game="hptcg", code="home", name="Home-made")
        Format.objects.create(key="house", name="House rules")

    def _build_deck(self):
        self.deck = copy_deck(self.alma, STARTERS[0], "Mine").id
        update_deck(self.alma, self.deck, 1, name="Ours", format="open", visibility="public")
        self.playtest = start_playtest(self.alma, self.deck, games=12, opponents=STARTERS[1:]).id
        lab.work()

    def _play(self, alma, opponent):
        oscar = Player(api_client_for(opponent))

        def begun(game, **fields):
            match = alma.create("me", "open", game=game, **fields)["id"]
            oscar.post(match, "join")
            movers = set()
            # Until both have moved, and Alma is to move again.
            while True:
                player = alma if alma.view(match)["decision"] else oscar
                if player is alma and len(movers) == 2:
                    return match
                player.play(match, *_quick_answer(player.view(match)["decision"]))
                movers.add(player)

        duel = begun("hptcg", clock={"seconds_per_move": DAY, "on_timeout": "claim"})
        oscar.post(duel, "draw/offer")
        oscar.try_post(duel, "chat", text="Good luck")
        magic = begun("magic")
        alma.post(magic, "draw/offer")
        finished = begun("magic", rated=True, clock={"seconds_per_move": DAY})
        oscar.post(finished, "resign")
        joined = oscar.create("me", "open", game="magic", ready_check=True)["id"]
        alma.post(joined, "join")
        self.matches = {
            "duel": duel,
            "magic": magic,
            "finished": finished,
            "toss": alma.create("me", "bot:easy", game="gnome-toss")["id"],
            "sandbox": alma.create(game="hptcg", position=position("hptcg"))["id"],
            "hosted": alma.create("me", "open", game="hptcg", listed=True)["id"],
            "offered": oscar.create("me", "open", game="hptcg", listed=True)["id"],
            "joined": joined,
        }
        self.views = {match: alma.view(match) for match in self.matches.values()}

    def real(self, path, parameter):
        """The values of a parameter that lead somewhere. The path says what an `id` is."""
        kinds = {
            "/matches/": list(self.matches.values()),
            "/lobby/": [self.matches["hosted"], self.matches["offered"]],
            "/deck": [self.deck, STARTERS[1]],
            "/playtests/": [self.playtest],
            "/sets/": [self.card_set.pk],
        }
        if parameter in ("id", "match_id"):
            return next((ids for kind, ids in kinds.items() if kind in path), [self.alma.pk])
        if parameter == "key" and "/formats/" in path:
            return ["house", "classic"]
        if parameter == "key" and path.startswith(("/new/", "/rules/")):
            parameter = "game"
        return {
            "game": list(POSITIONS),
            "key": ["accio", "apparate"],
            "number": [1, 2],
            "pace": ["live", "correspondence"],
            "token_id": [self.token_row.pk],
            "username": ["Oscar", "Alma", "Pest"],
        }.get(parameter, [])


def position(game):
    return {"turn": 0, "seats": [POSITIONS[game], POSITIONS[game]]}


def _quick_answer(decision):
    ending = [option["id"] for option in decision["options"] if option["verb"] in ("end", "pass")]
    return ending[:1] or eager_answer(decision)
