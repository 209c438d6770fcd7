"""Firefox and WebKitGTK, driven over the W3C WebDriver protocol. Playwright drives only its own builds of them."""

import base64
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import httpx

PATIENCE = 60  # seconds
BROWSERS = ("firefox", "webkit")
# WebKit's driver neither reports errors nor runs a script before a page's own, so the page is written into a document
# that is already being listened to.
_WRITE_WATCHED = """
const [url, markup] = arguments;
history.replaceState(null, "", url);
document.open();
const errors = (window.scriptErrors = []);
const note = (kind, words) => window.addEventListener(kind, (event) => errors.push(words(event)), true);
note("error", ({ message, filename, lineno, target }) =>
  message ? `${message} (${filename}:${lineno})` : `Not loaded: ${target.outerHTML}`);
note("unhandledrejection", ({ reason }) => `Unhandled: ${reason}`);
note("securitypolicyviolation", ({ violatedDirective, blockedURI }) => `${violatedDirective} blocked ${blockedURI}`);
console.error = (...words) => errors.push(words.join(" "));
document.write(markup);
document.close();
"""


class Browser:
    def __init__(self, client: httpx.Client, capabilities: dict[str, Any]) -> None:
        self._client, self._path = client, "/session"
        opened = self.ask("POST", "", capabilities={"alwaysMatch": capabilities})
        self._path += f"/{opened['sessionId']}"
        self.version = opened["capabilities"]["browserVersion"]

    def ask(self, method: str, path: str, **body: Any) -> Any:
        reply = self._client.request(method, self._path + path, json=body if method == "POST" else None)
        value = reply.json()["value"]
        if reply.is_error:
            raise RuntimeError(f"{value['error']}: {value['message']}")
        return value

    def visit(self, url: str) -> None:
        self.ask("POST", "/url", url=url)

    def watch(self, url: str) -> None:
        """Open a page and keep its errors. The page before it must be of the same origin, and have no scripts."""
        self.run(_WRITE_WATCHED, url, httpx.get(url, trust_env=False).raise_for_status().text)

    def script_errors(self) -> list[str]:
        return self.run("return window.scriptErrors ?? ['The page was not being watched for errors.']")

    def run(self, script: str, *arguments: Any) -> Any:
        return self.ask("POST", "/execute/sync", script=script, args=arguments)

    def click(self, x: int, y: int) -> None:
        steps = [
            {"type": "pointerMove", "x": x, "y": y, "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.ask("POST", "/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def screenshot(self) -> bytes:
        return base64.b64decode(self.ask("GET", "/screenshot"))


def wait_for(what: str, look: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise RuntimeError(f"Waited {PATIENCE} seconds for {what}.")
        time.sleep(0.05)
    return found


@contextmanager
def opened(name: str, log: Path) -> Iterator[Browser]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command, capabilities = _firefox() if name == "firefox" else _webkit()
    with log.open("w") as output:
        driver = subprocess.Popen([*command, f"--port={port}"], stdout=output, stderr=output, start_new_session=True)
    try:
        with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as client:
            wait_for("the driver to start", lambda: _answers(client))
            browser = Browser(client, capabilities)
            try:
                yield browser
            finally:
                with suppress(RuntimeError, httpx.HTTPError):
                    browser.ask("DELETE", "")
    finally:
        os.killpg(driver.pid, signal.SIGTERM)  # with the browser and the X server that it started
        driver.wait()


def _answers(client: httpx.Client) -> bool:
    with suppress(httpx.TransportError):
        return client.get("/status").is_success
    return False


def _program(*names: str) -> str:
    return next(filter(None, map(shutil.which, names)), None) or sys.exit(f"{names[0]} is not on the PATH.")


def _firefox() -> tuple[list[str], dict[str, Any]]:
    options = {"binary": _program("firefox-esr", "firefox"), "args": ["-headless"]}
    return [_program("geckodriver"), "--websocket-port=0"], {"moz:firefoxOptions": options}


def _webkit() -> tuple[list[str], dict[str, Any]]:
    binary = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None) or _program("MiniBrowser")
    options = {"binary": str(binary), "args": ["--automation"]}
    screen = [_program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1920x1200x24"]
    return [*screen, _program("WebKitWebDriver")], {"webkitgtk:browserOptions": options}
