import re

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.serving import Server

PATIENCE = 30_000  # milliseconds, for a busy machine
expect.set_options(timeout=PATIENCE)


# Playwright keeps an event loop running, in which a later test could not start its own.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def new_page(browser):
    """Opens pages on which others' moves are instant. Any script error or blocked resource fails the test."""
    devices, errors = [], []

    def note(message):
        if message.type == "error" and not re.search("net::ERR_|status of (4|507)", message.text):
            errors.append(message.text)

    def open_page(speed="instant", **settings):
        motion = "reduce" if speed == "instant" else "no-preference"
        device = browser.new_context(
            **{"viewport": {"width": 1280, "height": 800}, "reduced_motion": motion} | settings
        )
        page = device.new_page()
        page.set_default_timeout(PATIENCE)
        page.add_init_script(f"localStorage.setItem('cardwright.1.speed', '{speed}')")
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("console", note)
        devices.append(device)
        return page

    yield open_page
    for device in devices:
        device.close()
    assert errors == []
