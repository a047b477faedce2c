from tests.matches.playing import MATCHES, answer


def read(player, match, what):
    return answer(player.client.get(f"{MATCHES}{match}/{what}/"))


def say(player, match, text):
    return answer(player.try_post(match, "chat", text=text), 201)


def heard(player, match):
    return [line["text"] for line in read(player, match, "chat")["lines"]]


def adjust(player, match, **changes):
    return answer(player.client.patch(f"{MATCHES}{match}/chat/", changes, format="json"))


def put(player, match, what, **body):
    return player.client.put(f"{MATCHES}{match}/{what}/", body, format="json")
