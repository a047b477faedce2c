import runpy
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db.utils import ConnectionHandler

from config import data_folder
from config.runtime import addresses
from tests.server import ROOT
from web.links import shareable_url


@pytest.fixture
def real_settings(monkeypatch, tmp_path):
    def load(**variables):
        monkeypatch.delenv("DUELING_CLUB_THROTTLE", raising=False)
        for name, value in ({"DATA": tmp_path / "data"} | variables).items():
            monkeypatch.setenv(f"DUELING_CLUB_{name}", str(value))
        return runpy.run_path(str(ROOT / "config" / "settings.py"))

    return load


def test_the_defaults_are_safe(real_settings, monkeypatch):
    monkeypatch.setenv("TEST_MATCH_SEED", "known")
    loaded = real_settings()
    assert loaded["DEBUG"] is False
    assert loaded["THROTTLE"] is True
    assert loaded["FIXED_MATCH_SEED"] is None
    assert loaded["ALLOWED_HOSTS"] == ["127.0.0.1", "localhost", "[::1]"]
    assert real_settings(THROTTLE="off")["THROTTLE"] is False


def test_the_database_is_durable(real_settings, django_db_blocker):
    connection = ConnectionHandler(real_settings()["DATABASES"])["default"]
    with django_db_blocker.unblock(), closing(connection), connection.cursor() as cursor:
        assert cursor.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert cursor.execute("PRAGMA synchronous").fetchone() == (2,)  # FULL
        assert connection.transaction_mode == "IMMEDIATE"


def test_a_public_url_is_allowed_and_trusted(real_settings):
    loaded = real_settings(PUBLIC_URL="https://duel.test:8443/", HOSTS="a.test, b.test")
    assert {"duel.test", "a.test", "b.test"} <= set(loaded["ALLOWED_HOSTS"])
    assert loaded["CSRF_TRUSTED_ORIGINS"] == ["https://duel.test:8443"]
    assert loaded["SESSION_COOKIE_SECURE"] is True


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PUBLIC_URL", "duel.test"),
        ("PUBLIC_URL", "https://duel.test/club"),
        ("PROXIES", "yes"),
        ("LOG", "loud"),
        ("DATA", ROOT / "manage.py"),
    ],
)
def test_a_bad_setting_is_named(real_settings, name, value):
    with pytest.raises(ImproperlyConfigured, match=f"DUELING_CLUB_{name}"):
        real_settings(**{name: value})


def test_racing_starts_agree_on_one_private_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(data_folder.secret_key, [tmp_path] * 8))
    assert len(key) >= 50
    (file,) = tmp_path.iterdir()
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("bound", "public_url", "link"),
    [
        ("127.0.0.1", "", "http://testserver/m/"),
        ("0.0.0.0", "", "http://192.0.2.7:8000/m/"),
        ("0.0.0.0", "https://duel.test", "https://duel.test/m/"),
    ],
)
def test_invitations_use_an_address_that_friends_can_reach(
    settings, monkeypatch, rf, bound, public_url, link
):
    monkeypatch.setattr(addresses, "_interface_addresses", lambda: ["127.0.0.1", "192.0.2.7"])
    settings.PUBLIC_URL = public_url
    addresses.answer_to(bound, bound, 8000)
    assert shareable_url(rf.get("/"), "/m/") == link
    assert ("192.0.2.7" in settings.ALLOWED_HOSTS) == (bound == "0.0.0.0")
