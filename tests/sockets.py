"""A real websocket to a real server, which keeps what it has been shown."""

import json

from websockets.sync.client import connect

from tests.processes import PATIENCE_SECONDS


def open_socket(server, path, player=None, **options):
    headers = {"Authorization": player.client.headers["Authorization"]} if player else {}
    return connect(
        server.socket_url + path,
        additional_headers=headers,
        proxy=None,
        open_timeout=PATIENCE_SECONDS,
        **options,
    )


def hear(socket):
    return json.loads(socket.recv(PATIENCE_SECONDS))


class Onlooker:
    """Knows of a match only what its socket has brought."""

    def __init__(self, socket):
        self.socket = socket
        self.view, self.events = None, []
        self.until(lambda view: True)

    def _take_message(self):
        message = hear(self.socket)
        if message["type"] == "ping":
            self.socket.send(json.dumps({"type": "pong", "n": message["n"]}))
        elif message["type"] == "view":
            self.view = message["view"]
            self.events += message["events"]
        return message

    def until(self, condition):
        while not (self.view and condition(self.view)):
            self._take_message()
        return self.view

    def reach(self, version):
        return self.until(lambda view: view["version"] >= version)

    def try_move(self, *choose):
        """Returns the `ack` or the `error`."""
        self.socket.send(json.dumps({"version": self.view["version"], "choose": choose}))
        while (reply := self._take_message())["type"] not in ("ack", "error"):
            pass
        return reply

    def move(self, *choose):
        """Returns the version that it made."""
        reply = self.try_move(*choose)
        assert reply["type"] == "ack", reply
        return reply["version"]
