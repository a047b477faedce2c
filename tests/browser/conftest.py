import asyncio
import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PATIENCE_MS = 30_000
PHONE_WIDTH = 500

# A clear page is laid out and pressed like any other, but spares Chromium drawing it in software.
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":root { opacity: 0 }");
    document.adoptedStyleSheets.push(sheet);
}"""
OVERTAKEN = re.compile(
    # A request that a newer one replaced, or that leaving the page cut short. The browser has its
    # own message for one that really fails.
    r"htmx:(afterRequest|sendAbort|sendError) "
    # A host's page renews its table unasked, perhaps just as the table is filled or cancelled.
    r"|Failed to load resource: .* 404 .*/lobby/tables/[^/]+/renew/"
)

expect.set_options(timeout=PATIENCE_MS)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A browser can fail for reasons of its own, so its tests get one rerun, listed at the end."""
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker(pytest.mark.browser)
            item.add_marker(pytest.mark.flaky(reruns=1))


def give_up(reason):
    """For want of a tool: a skip on a developer's machine, and a failure in CI."""
    in_ci = os.environ.get("CI", "").lower() in ("true", "1")
    (pytest.fail if in_ci else pytest.skip)(reason)


def _find_chromium(playwright):
    for candidate in (*map(shutil.which, CHROMIUM_NAMES), playwright.chromium.executable_path):
        if candidate and Path(candidate).exists():
            return candidate
    return give_up("No Chromium found. Install one, or run: .venv/bin/playwright install chromium")


@pytest.fixture(scope="session")
def launched_chromium(django_db_setup):
    """The browser, and the event loop that Playwright drives it with."""
    with sync_playwright() as playwright:
        loop = asyncio.get_running_loop()
        browser = playwright.chromium.launch(executable_path=_find_chromium(playwright))
        asyncio._set_running_loop(None)
        yield browser, loop
        asyncio._set_running_loop(loop)
        browser.close()


@pytest.fixture
def chromium(launched_chromium):
    """Playwright's loop counts as running only in the tests that use it.

    Under a running loop, neither Django's ORM nor async tests will run.
    """
    browser, loop = launched_chromium
    asyncio._set_running_loop(loop)
    yield browser
    asyncio._set_running_loop(None)


@pytest.fixture
def new_page(chromium, server):
    """Opens a page in a browser context of its own, where `page.goto("/")` reaches `server`.

    A script error, console error or CSP violation fails the test, unless it matches the pattern
    `allow`. Only a page that is `painted` shows in a screenshot, or to axe. Other options go to
    Playwright's `new_context`.
    """
    contexts, faults = [], []

    def open_page(width=1280, height=None, allow=None, painted=False, **options):
        def record(text):
            if not (allow and re.search(allow, text)):
                faults.append(text)

        def on_console(message):
            text = f"{message.text} ({message.location.get('url')})"
            if message.type == "error" and not OVERTAKEN.match(text):
                record(text)

        is_phone = width < PHONE_WIDTH
        defaults = {
            "base_url": server.url,
            "viewport": {"width": width, "height": height or (740 if is_phone else 800)},
            "has_touch": is_phone,
        }
        context = chromium.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if not painted:
            context.add_init_script(UNPAINTED)
        context.on("console", on_console)
        context.on("weberror", lambda event: record(event.error.stack or event.error.message))
        return context.new_page()

    yield open_page
    seen = list(faults)
    for context in contexts:
        context.close()
    assert not seen, "The browser reported errors:\n" + "\n".join(seen)
