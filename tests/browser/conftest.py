import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
PATIENCE_MS = 30_000
PHONE_WIDTH = 500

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


# Not for the whole session: Playwright keeps an event loop running on this thread,
# and under one neither Django's ORM nor async tests will run.
@pytest.fixture(scope="module")
def chromium(pristine_database):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=_find_chromium(playwright))
        yield browser
        browser.close()


@pytest.fixture
def new_page(chromium, server):
    """Opens a page in a browser context of its own, where `page.goto("/")` reaches `server`.

    A script error, console error or CSP violation fails the test, unless it matches the pattern
    `allow`. Other options go to Playwright's `new_context`.
    """
    contexts, faults = [], []

    def open_page(width=1280, height=None, allow=None, **options):
        def record(text):
            if not (allow and re.search(allow, text)):
                faults.append(text)

        def on_console(message):
            if message.type == "error":
                record(f"{message.text} ({message.location.get('url')})")

        is_phone = width < PHONE_WIDTH
        defaults = {
            "base_url": server.url,
            "viewport": {"width": width, "height": height or (740 if is_phone else 800)},
            "has_touch": is_phone,
        }
        context = chromium.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", on_console)
        context.on("weberror", lambda event: record(event.error.stack or event.error.message))
        return context.new_page()

    yield open_page
    seen = list(faults)
    for context in contexts:
        context.close()
    assert not seen, "The browser reported errors:\n" + "\n".join(seen)
