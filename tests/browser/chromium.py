"""Finding a browser. Run as a module, this installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def find(playwright):
    paths = [playwright.chromium.executable_path, *map(shutil.which, NAMES), MAC_CHROME]
    return next((path for path in paths if path and Path(path).exists()), None)


def launch(playwright):
    path = find(playwright)
    assert path, "No Chromium was found. `make test` installs one."
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, "--disable-gpu"])


def install():
    is_root = os.name == "posix" and os.geteuid() == 0
    from_debian = "apt-get update -qq && apt-get install -qq -y --no-install-recommends chromium fonts-liberation"
    from_playwright = [sys.executable, "-m", "playwright", "install", *["--with-deps"] * is_root, "chromium"]
    ways = [["sh", "-c", from_debian]] if is_root and Path("/etc/debian_version").exists() and not _is_ubuntu() else []
    for way in [*ways, from_playwright]:
        with sync_playwright() as playwright:
            if find(playwright):
                return
        subprocess.run(way, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"}, check=way is from_playwright)


def _is_ubuntu():
    """Its chromium package only points to a snap."""
    return "ubuntu" in Path("/etc/os-release").read_text().lower()


if __name__ == "__main__":
    install()
