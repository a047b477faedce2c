import gzip

import httpx
import pytest

from config.asgi import http_handler
from config.static_files import StaticFileMemory

ADDRESS = "/static/spell.js"


@pytest.fixture
def file(settings, tmp_path):
    settings.STATICFILES_DIRS = [tmp_path]
    (tmp_path / "spell.js").write_text("lumos")
    return tmp_path / "spell.js"


@pytest.fixture
def passed_on():
    return []


@pytest.fixture
async def browser(file, passed_on, transactional_db):
    async def counted(scope, receive, send):
        passed_on.append(scope["path"])
        await http_handler(scope, receive, send)

    transport = httpx.ASGITransport(StaticFileMemory(counted))
    async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
        yield client


async def test_a_file_is_read_once_and_repeated_with_its_headers(browser, passed_on):
    first, second = await browser.get(ADDRESS), await browser.get(ADDRESS)
    assert (second.status_code, second.text, second.headers) == (200, "lumos", first.headers)
    assert "default-src 'self'" in second.headers["Content-Security-Policy"]
    unchanged = await browser.get(ADDRESS, headers={"If-None-Match": first.headers["ETag"]})
    assert (unchanged.status_code, unchanged.text) == (304, "")
    assert passed_on == [ADDRESS]


async def test_a_changed_or_deleted_file_is_noticed(browser, file):
    etag = (await browser.get(ADDRESS)).headers["ETag"]
    file.write_text("nox")
    changed = await browser.get(ADDRESS, headers={"If-None-Match": etag})
    assert (changed.status_code, changed.text) == (200, "nox")
    file.unlink()
    assert (await browser.get(ADDRESS)).status_code == 404


async def test_only_plain_requests_are_answered_from_memory(browser):
    modified = (await browser.get(ADDRESS)).headers["Last-Modified"]
    assert (await browser.get(ADDRESS, headers={"Range": "bytes=0-1"})).text == "lu"
    assert (await browser.post(ADDRESS)).status_code == 405
    assert (await browser.get(ADDRESS, headers={"If-Modified-Since": modified})).status_code == 304


async def test_a_compressed_copy_goes_only_to_those_who_can_read_it(browser, file):
    file.write_text("lumos" * 20)
    file.with_suffix(".js.gz").write_bytes(gzip.compress(file.read_bytes()))
    for accepted, sent in (("gzip", "gzip"), ("identity", None), ("gzip", "gzip")):
        response = await browser.get(ADDRESS, headers={"Accept-Encoding": accepted})
        assert (response.headers.get("Content-Encoding"), response.text) == (sent, "lumos" * 20)
