"""What people do apart from playing, tried on a full disk until the site refuses."""

import os
import re
from collections.abc import Callable, Iterator
from http import HTTPStatus
from io import BytesIO
from itertools import count

import httpx
from PIL import Image

from benchmarks.drill.line import ANSWER_SECONDS
from benchmarks.drill.sites import Site

PASSWORD = "fire drill at noon"
CARD = "/api/v1/admin/cards/hptcg/stupefy/"
READABLE = ("/", "/lobby/", "/cards/", "/decks/", "/api/v1/matches/", "/api/v1/cards/?game=hptcg")
# PostgreSQL goes on writing to a table until the gaps in its pages are used up.
MOST_TRIES = 200


class Errands:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._http = httpx.Client(
            base_url=f"http://127.0.0.1:{site.ports[0]}",
            timeout=ANSWER_SECONDS,
            trust_env=False,
            limits=httpx.Limits(max_keepalive_connections=0),
        )
        self._become_admin()
        self._deck = self._http.post("/api/v1/decks/", json={}).raise_for_status().json()
        self._art = None
        self.addresses: list[str] = []
        self._errands: dict[str, Callable[[], httpx.Response]] = {
            "Signing up": self._sign_up,
            "Saving a deck": self._save_deck,
            "Uploading art": self._upload_art,
        }

    def close(self) -> None:
        self._http.close()

    def _become_admin(self) -> None:
        link = re.findall(r"/setup/[\w-]+/", self._site.greeting())[-1]
        self._http.get(link).raise_for_status()
        form = {"username": "warden", "password1": PASSWORD, "password2": PASSWORD}
        self._http.post(link, data=form | {"csrfmiddlewaretoken": self._http.cookies["csrftoken"]})
        login = {"login": "warden", "password": PASSWORD}
        answer = self._http.post("/api/v1/account/sign-in/", json=login).raise_for_status()
        self._http.headers["Authorization"] = f"Token {answer.json()['token']}"

    def _sign_up(self) -> httpx.Response:
        """A name that was refused is tried again, and so must not have been half taken."""
        name = f"newcomer{len(self.addresses)}"
        body = {"username": name, "password": PASSWORD, "email": f"{name}@example.org"}
        url = self._http.base_url.join("/api/v1/account/sign-up/")
        response = httpx.post(url, json=body, timeout=ANSWER_SECONDS, trust_env=False)
        if response.is_success:
            self.addresses.append(body["email"])
        return response

    def _save_deck(self) -> httpx.Response:
        revision = self._deck["revision"]
        body = {
            "revision": revision,
            "description": os.urandom(900).hex(),
            "cards": {"Charms": revision % 50 + 1},
        }
        response = self._http.patch(f"/api/v1/decks/{self._deck['id']}/", json=body)
        if response.is_success:
            self._deck = response.json()
        return response

    def _upload_art(self) -> httpx.Response:
        picture = BytesIO()
        Image.frombytes("L", (400, 400), os.urandom(400 * 400)).save(picture, "PNG")
        response = self._http.put(f"{CARD}art/", files={"file": picture.getvalue()})
        if response.is_success:
            self._art = response.json()["art"]
        return response

    def health(self) -> str:
        return str(self._http.get("/healthz").json().get("code", "ok"))

    def while_full(self) -> Iterator[str]:
        """Yields violations, as the others below do."""
        for name, errand in self._errands.items():
            for tries in count(1):
                response = errand()
                if response.is_error or tries == MOST_TRIES:
                    break
            refused = response.status_code == HTTPStatus.SERVICE_UNAVAILABLE
            if not refused or response.json()["code"] != "disk_full":
                yield f"{name} on a full disk got {response.status_code}: {response.text[:200]}"

    def reading(self, match_id: str) -> Iterator[str]:
        for path in (*READABLE, f"/matches/{match_id}/", f"/api/v1/matches/{match_id}/events/"):
            if (response := self._http.get(path)).is_error:
                yield f"{path} could not be read on a full disk: {response.status_code}."

    def afterwards(self) -> Iterator[str]:
        deck = self._http.get(f"/api/v1/decks/{self._deck['id']}/").json()
        if any(deck[field] != self._deck[field] for field in ("revision", "description", "cards")):
            yield "The deck is not as it was last saved."
        if self._http.get(CARD).json()["art"] != self._art:
            yield "The card's art is not as it was last saved."
        for name, errand in self._errands.items():
            if (response := errand()).is_error:
                yield f"{name} still fails with room to spare: {response.text[:200]}"

    def unsent(self) -> list[str]:
        letters = "".join(path.read_text() for path in self._site.data.glob("mail/*.eml"))
        return [address for address in self.addresses if f"To: {address}" not in letters]
