from tests.matches.playing import MATCHES, answer


def try_give(player, match, **orders):
    return player.client.patch(f"{MATCHES}{match}/orders/", {"orders": orders}, format="json")


def give(player, match, **orders):
    return answer(try_give(player, match, **orders))["orders"]


def play(player, match, label):
    """Chooses the first option whose label begins so."""
    options = player.view(match)["decision"]["options"]
    return player.play(match, next(it["id"] for it in options if it["label"].startswith(label)))
