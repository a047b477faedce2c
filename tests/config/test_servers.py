import pytest
from django.core.exceptions import ImproperlyConfigured

from config import servers
from tests.commands import success_of
from tests.setups import Site

DATABASE = "postgres://club:p%40ss@db.test:6543/club?sslmode=require&connect_timeout=9"


def test_a_database_url_is_taken_apart():
    found = servers.database(DATABASE, None)
    parts = [found[key] for key in ("USER", "PASSWORD", "HOST", "PORT", "NAME")]
    assert parts == ["club", "p@ss", "db.test", "6543", "club"]
    assert (found["OPTIONS"]["sslmode"], found["OPTIONS"]["connect_timeout"]) == ("require", "9")


@pytest.mark.parametrize(
    "url",
    [
        "mysql://club:hunter2@db.test/club",
        "postgres://club:hunter2@db.test",
        "postgres://club:hun@ter2@db.test/club",
        "postgres://club:hunter2/x@db.test/club",
        "postgres://club:hunter2@db.test:port/club",
        "postgres://club:hunter2@db.test/club?colour=red",
    ],
)
def test_a_bad_database_url_is_named_but_not_repeated(url):
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must be like") as error:
        servers.database(url, None)
    assert "ter2" not in str(error.value)


@pytest.mark.parametrize(
    ("given", "used"),
    [
        ("redis://cache.test", "redis://cache.test/0"),
        (" redis://:secret@cache.test:7000/3 ", "redis://:secret@cache.test:7000/3"),
        ("rediss://cache.test", "rediss://cache.test/0?ssl_cert_reqs=required"),
    ],
)
def test_a_redis_url_is_completed(monkeypatch, given, used):
    monkeypatch.setenv("DATABASE_URL", DATABASE)
    monkeypatch.setenv("REDIS_URL", given)
    assert servers.redis_url() == used


@pytest.mark.parametrize(
    ("url", "database", "cause"),
    [
        ("cache.test:6379", DATABASE, "must be like"),
        ("redis://cache.test/club", DATABASE, "must be like"),
        ("redis://cache.test", "", "DATABASE_URL is not"),
    ],
)
def test_a_bad_redis_url_is_explained(monkeypatch, url, database, cause):
    monkeypatch.setenv("DATABASE_URL", database)
    monkeypatch.setenv("REDIS_URL", url)
    with pytest.raises(ImproperlyConfigured, match=cause):
        servers.redis_url()


def test_a_public_site_passes_djangos_deployment_check(site_setup, tmp_path):
    public = {
        "DJANGO_SETTINGS_MODULE": "config.settings",
        "DUELING_CLUB_DATA": str(tmp_path),
        "DUELING_CLUB_PUBLIC_URL": "https://duel.test",
        "DUELING_CLUB_PROXIES": "1",
    }
    site = Site(tmp_path, site_setup.env | public)
    assert "no issues" in success_of(site, "check", "--deploy", "--fail-level", "WARNING")


@pytest.mark.django_db
def test_only_the_proxys_word_sends_a_visitor_to_https(client, settings):
    settings.PUBLIC_URL, settings.PROXY_COUNT = "https://duel.test", 1
    sent = client.post("/lobby/?a=1", headers={"X-Forwarded-Proto": "http"})
    assert (sent.status_code, sent["Location"]) == (308, "https://duel.test/lobby/?a=1")
    assert client.get("/lobby/").status_code == 200
