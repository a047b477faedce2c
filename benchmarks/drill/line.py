"""The clients' way to the site, and their list of answers that no outage excuses."""

import asyncio
import random
from collections import Counter
from collections.abc import Callable, Sequence
from http import HTTPStatus
from typing import Any, NamedTuple

import httpx

from rules.core.cards import Json

# As long as the site's own pages wait. Any longer is a hang.
ANSWER_SECONDS = 15
OUTAGE_CODES = ("database_down", "disk_full", "redis_down")


class Account(NamedTuple):
    name: str
    token: str


def credentials(account: Account | None) -> dict[str, str]:
    return {"Authorization": f"Token {account.token}"} if account else {}


async def until(condition: Callable[[], object], seconds: float) -> bool:
    deadline = asyncio.get_running_loop().time() + seconds
    while not condition():
        if asyncio.get_running_loop().time() > deadline:
            return False
        await asyncio.sleep(0.05)
    return True


async def back_off() -> None:
    await asyncio.sleep(random.uniform(0.3, 1.0))


class Line:
    """Each attempt picks a web process afresh, as a proxy would."""

    def __init__(self, ports: Sequence[int]) -> None:
        self._ports = ports
        self.complaints: Counter[str] = Counter()
        self.refusals: Counter[str] = Counter()
        self._http = httpx.AsyncClient(
            timeout=ANSWER_SECONDS,
            trust_env=False,
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=0),
        )

    async def close(self) -> None:
        await self._http.aclose()

    def address(self) -> str:
        return f"127.0.0.1:{random.choice(self._ports)}"

    async def once(
        self, method: str, path: str, account: Account | None = None, body: Json | None = None
    ) -> httpx.Response | None:
        """None if the outcome is in doubt, and the caller should try again."""
        url, headers = f"http://{self.address()}{path}", credentials(account)
        try:
            response = await self._http.request(method, url, headers=headers, json=body)
        except httpx.ReadTimeout:
            self.complaints[f"A {method} had no answer in {ANSWER_SECONDS} s"] += 1
            return None
        except httpx.TransportError:
            return None
        if response.status_code == HTTPStatus.SERVICE_UNAVAILABLE:
            self.refusals[response.json()["code"] if path.startswith("/api/") else "a page"] += 1
        elif response.is_server_error:
            self.complaints[f"A {method} was answered with {response.status_code}"] += 1
        return None if response.is_server_error else response

    async def call(
        self,
        method: str,
        path: str,
        account: Account | None,
        body: Json | None = None,
        done: Sequence[str] = (),
    ) -> Any:
        """Repeats an API call until it is answered. `done` are the codes that a repeat may get."""
        while (response := await self.once(method, f"/api/v1/{path}", account, body)) is None:
            await back_off()
        answer = response.json()
        if response.is_error and answer["code"] not in done:
            raise RuntimeError(f"{method} {path} was refused: {answer}")
        return answer
