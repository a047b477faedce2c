"""Plays through the HTTP API, with Django's test client or a real one."""

from asgiref.sync import sync_to_async

MATCHES = "/api/v1/matches/"
DAY = 24 * 60 * 60
ABORTED = {"winners": [], "reason": "aborted"}
STARTERS = ("hermione-starter", "draco-starter")


def call(function, *args, **kwargs):
    return sync_to_async(function)(*args, **kwargs)


def refusal(response):
    assert response.json().keys() == {"code", "detail"}
    return response.status_code, response.json()["code"]


def answer(response, status=200):
    assert response.status_code == status, response.content
    return response.json()


def without_time(view):
    return {key: value for key, value in view.items() if key != "now"}


class Player:
    def __init__(self, client):
        self.client = client

    def send(self, path, body):
        return self.client.post(path, body, format="json")

    def try_create(self, *players, game="tally", **fields):
        decks = STARTERS if game == "hptcg" else [None] * len(players)
        seats = [{"player": who, "deck": deck} for who, deck in zip(players, decks, strict=False)]
        return self.send(MATCHES, {"game": game, **({"seats": seats} if seats else {}), **fields})

    def create(self, *players, **fields):
        return answer(self.try_create(*players, **fields), 201)

    def try_post(self, match, call, **body):
        return self.send(f"{MATCHES}{match}/{call}/", body)

    def post(self, match, call, **body):
        return answer(self.try_post(match, call, **body))

    def view(self, match):
        return answer(self.client.get(f"{MATCHES}{match}/"))

    def try_play(self, match, *choose):
        return self.try_post(match, "moves", version=self.view(match)["version"], choose=choose)

    def play(self, match, *choose):
        return answer(self.try_play(match, *choose))

    def events(self, match, after=0):
        events, url = [], f"{MATCHES}{match}/events/?after={after}"
        while url:
            page = answer(self.client.get(url))
            events += page["results"]
            url = page["next"]
        return events

    def log(self, match, after=0):
        return [event["text"] for event in self.events(match, after)]


class RemotePlayer(Player):
    def send(self, path, body):
        return self.client.post(path, json=body)


def eager_answer(decision):
    """Plays whatever can be played, and otherwise ends the turn."""
    for verb in ("play", "end"):
        for option in decision["options"]:
            if option["verb"] == verb:
                return [option["id"]]
    return [option["id"] for option in decision["options"][: decision["min"]]]
