import json
import signal
import socket

import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.server import PATIENCE_SECONDS, Server
from tests.sockets import hear, open_socket

MEGABYTE = 1024 * 1024


def failure_of(server):
    try:
        assert server.launch().wait(PATIENCE_SECONDS) == 1
    finally:
        server.kill()
    assert "Traceback" not in server.output
    return server.output


def test_an_empty_folder_becomes_a_site_that_keeps_its_users(new_site):
    site = new_site(empty=True)
    with Server(site.data, env=site.env) as server:
        guest = server.guest()
        assert guest.get("/healthz").status_code == 200
        assert guest.get("/api/v1/decks/hermione-starter/").status_code == 200
        assert guest.get("/static/css/tokens.css").status_code == 200
        children = psutil.Process(server.process.pid).children(recursive=True)

        assert server.stop(signal.SIGINT) == 0
        assert not any(child.is_running() for child in children)
        assert server.output.endswith("Press Ctrl-C to stop.\n")

        server.start()
        assert guest.get("/api/v1/matches/").status_code == 200


def test_it_stops_cleanly_under_an_open_socket(new_server):
    server = new_server()
    seats = [
        {"player": "me", "deck": "hermione-starter"},
        {"player": "bot:normal", "deck": "draco-starter"},
    ]
    match = server.guest().post("/api/v1/matches/", json={"game": "hptcg", "seats": seats}).json()
    with open_socket(server, f"/ws/matches/{match['id']}/") as spectator:
        while json.loads(spectator.recv(PATIENCE_SECONDS)).get("view", {}).get("waiting_on") != [0]:
            pass
        assert server.stop(signal.SIGTERM) == 0
    assert "Traceback" not in server.output


def test_a_busy_port_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        port = other_program.getsockname()[1]
        assert f"Port {port} is already in use" in failure_of(Server(tmp_path, port=port))


@pytest.mark.embedded
def test_a_second_server_on_the_same_data_points_to_the_first(server, tmp_path):
    output = failure_of(Server(tmp_path, env={"TEST_SERVER_DATA": str(server.data)}))
    assert "already running" in output
    assert server.url in output


def test_static_files_are_whole_and_revalidated(server, settings):
    client = server.client()
    font = "fa-solid-900.ttf"
    response = client.get(f"/static/fontawesome/webfonts/{font}")
    assert response.content == (settings.STATICFILES_DIRS[-1][1] / font).read_bytes()
    assert "default-src 'self'" in response.headers["Content-Security-Policy"]
    again = client.get(response.url, headers={"If-None-Match": response.headers["ETag"]})
    assert again.status_code == 304


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("content_type", ["application/json", "multipart/form-data; boundary=b"])
def test_an_oversized_body_is_refused_however_it_is_sent(server, chunked, content_type):
    body = b"x" * (2 * MEGABYTE)
    response = server.guest().post(
        "/api/v1/matches/",
        content=iter([body]) if chunked else body,
        headers={"Content-Type": content_type},
    )
    assert (response.status_code, response.json()["code"]) == (413, "too_large")


def test_a_client_that_leaves_before_its_answer_is_no_error(server):
    earlier = len(server.output)
    last_words = (Frame(Opcode.TEXT, b'{"type": "ping"}'), Frame(Opcode.CLOSE, b""))
    with open_socket(server, "/ws/site/") as hasty:
        hear(hasty)
        hasty.socket.sendall(b"".join(frame.serialize(mask=True) for frame in last_words))
        with pytest.raises(ConnectionClosed):
            hear(hasty)
    server.client().get("/healthz")
    assert "Traceback" not in server.output[earlier:]


def test_an_unknown_socket_says_so(server):
    with open_socket(server, "/ws/nowhere/") as lost:
        assert json.loads(lost.recv(PATIENCE_SECONDS))["code"] == "not_found"
        with pytest.raises(ConnectionClosed) as closed:
            lost.recv(PATIENCE_SECONDS)
    assert closed.value.rcvd.code == 4404
