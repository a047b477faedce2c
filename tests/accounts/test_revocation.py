"""A socket is only as good as the token or cookie that opened it."""

import pytest
from channels.routing import URLRouter

from accounts import sockets
from accounts.models import User
from accounts.ownership import erase_user
from accounts.tokens import issue_token
from matches.routing import websocket_urlpatterns
from tests.accounts.conftest import browser_of, sign_in
from tests.matches.conftest import Socket
from tests.matches.playing import call
from tests.server import PATIENCE_SECONDS

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def match(duel):
    return duel()


@pytest.fixture
async def connect(match):
    opened = []

    async def open_socket(credential):
        if isinstance(credential, str):
            headers = {"authorization": f"Token {credential}"}
        else:
            cookie = f"sessionid={credential.cookies['sessionid'].value}"
            headers = {"cookie": cookie, "host": "localhost", "origin": "http://localhost"}
        application = sockets.SocketAuthentication(URLRouter(websocket_urlpatterns))
        encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
        socket = Socket(application, f"/ws/matches/{match}/", encoded)
        await socket.connect(PATIENCE_SECONDS)
        opened.append(socket)
        socket.view = (await socket.next())["view"]
        return socket

    yield open_socket
    for socket in opened:
        await socket.disconnect(timeout=PATIENCE_SECONDS)


async def ending(socket):
    return (await socket.next())["code"], (await socket.receive_output(PATIENCE_SECONDS))["code"]


async def test_a_revoked_token_neither_moves_nor_hears(connect, match, owner, olive):
    revoked, kept = [await call(issue_token, owner, name) for name in ("revoked", "kept")]
    mover, listener, other = [await connect(token) for token in (revoked, revoked, kept)]
    await call(lambda: owner.api_tokens.filter(name="revoked").delete())
    move = {"version": mover.view["version"], "choose": ["add"]}
    await mover.send_json_to(move)
    assert await ending(mover) == ("bad_token", 4401)
    assert (await call(olive.view, match))["version"] == move["version"]
    assert (await other.ask(**move))["type"] in ("ack", "view")
    assert await ending(listener) == ("bad_token", 4401)


async def test_a_deleted_account_is_cut_off(connect, owner):
    socket = await connect(await call(issue_token, owner))
    await call(erase_user, owner)
    await socket.send_json_to({"type": "sync"})
    while (message := await socket.next())["type"] == "view":
        pass
    assert message["code"] == "bad_token"


async def test_a_change_that_nobody_announced_is_found_in_time(connect, owner, monkeypatch):
    socket = await connect(await call(issue_token, owner))
    await User.objects.filter(pk=owner.pk).aupdate(is_active=False)
    monkeypatch.setattr(sockets, "RECHECK_SECONDS", -1)
    await socket.send_json_to({"type": "sync"})
    assert await ending(socket) == ("bad_token", 4401)


async def test_a_page_reconnects_after_signing_in_and_is_shut_after_signing_out(
    connect, owner, account
):
    browser = await call(browser_of, owner)
    as_guest = await connect(browser)
    await call(sign_in, browser)
    assert await ending(as_guest) == ("user_changed", 4409)
    as_alma = await connect(browser)
    assert (as_alma.view["you"], as_alma.view["seats"][0]["name"]) == (0, "Alma")
    await call(browser.post, "/account/sign-out/")
    await as_alma.send_json_to({"version": as_alma.view["version"], "choose": ["add"]})
    assert await ending(as_alma) == ("user_changed", 4409)
