from lab.tally import Outcome

PLAYTESTS = "/api/v1/playtests/"
WON, LOST = Outcome("won", 10), Outcome("lost", 12)


def ask(api, deck_id, **fields):
    fields = {"games": 12, "opponents": ["draco-starter"]} | fields
    return api.post(f"/api/v1/decks/{deck_id}/playtests/", fields)


def start(api, deck_id, **fields):
    response = ask(api, deck_id, **fields)
    assert response.status_code == 201, response.json()
    return response.json()["id"]


def read(api, playtest):
    response = api.get(f"{PLAYTESTS}{playtest}/")
    assert response.status_code == 200, response.json()
    return response.json()
