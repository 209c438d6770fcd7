"""Times the studio's page with a set of 1,000 cards, each with its own picture, in headless Chromium.

python -m benchmarks.studio
"""

import io
import tempfile
import time
import zipfile
from collections.abc import Callable
from pathlib import Path
from statistics import median

import numpy as np
from PIL import Image
from playwright.sync_api import Page, sync_playwright

import cardwright
from cardwright.cards.export import csv_text
from tests.browser.chromium import launch
from tests.serving import Server

CARDS, TRIALS = 1000, 20
_SCROLL = """async selector => {
    const [scroller, gaps] = [document.querySelector(selector), []];
    for (let last = performance.now(); gaps.length < 200; last += gaps.at(-1)) {
        scroller.scrollTop += 150;
        await new Promise(requestAnimationFrame);
        gaps.push(performance.now() - last);
    }
    return gaps.sort((one, other) => one - other);
}"""
_TYPE = """async ([selector, text]) => {
    const [field, began] = [document.querySelector(selector), performance.now()];
    field.value = text;
    field.dispatchEvent(new Event("input"));
    await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - began;
}"""


def write_set(path: Path) -> None:
    """Sleeper Archive's starter cards, and then copies of them that are in no starter deck."""
    sheet, rng = cardwright.load("sleeper-archive").cards.sheet, np.random.default_rng(1)
    starters = [dict(zip(sheet.columns, row, strict=True)) for row in sheet.rows]
    more = [starters[at % len(starters)] | {"id": "", "name": f"Card {at}", "copies": "0"} for at in range(CARDS)]
    cards = [card | {"art": f"art/{at}.jpg"} for at, card in enumerate([*starters, *more][:CARDS])]
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("cards.csv", csv_text([sheet.columns, *(card.values() for card in cards)]))
        for card in cards:
            blotches = Image.fromarray(rng.integers(0, 255, (24, 32, 3), np.uint8))
            blotches.resize((1000, 750), Image.Resampling.BICUBIC).save(picture := io.BytesIO(), "jpeg")
            archive.writestr(card["art"], picture.getvalue())


def seconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def until_saved(page: Page) -> None:
    page.wait_for_selector("#standing .legal")


def bring_in(page: Page, path: Path) -> None:
    page.set_input_files("#upload", path)
    page.get_by_role("button", name="Bring it in").click()
    until_saved(page)


def change(page: Page, number: int) -> tuple[float, float, float]:
    """Until the typing shows, until the card is drawn with it, and until the whole set is saved and checked."""
    began = time.perf_counter()
    shown = page.evaluate(_TYPE, ["#card-fields [name=text]", f"When played: draw {number + 2} cards."])
    page.evaluate("document.querySelector('#card-fields [name=text]').dispatchEvent(new Event('blur'))")
    page.wait_for_function(f"() => document.querySelector('#look').textContent.includes('draw {number + 2} ')")
    drawn = time.perf_counter() - began
    page.wait_for_function("() => document.querySelector('#standing .legal')")
    return shown / 1000, drawn, time.perf_counter() - began


def measure(page: Page, path: Path) -> None:
    print(f"Bringing in a zip of {path.stat().st_size / 1e6:.0f} MB: {seconds(lambda: bring_in(page, path)):.0f} s")
    print(f"Opening the set: {median(seconds(lambda: (page.reload(), until_saved(page))) for _ in range(5)):.2f} s")
    for view in ("#grid-scroller", "#wall"):
        gaps = page.evaluate(_SCROLL, view)
        print(f"Scrolling {view}, a frame: median {gaps[100]:.0f} ms, 95th percentile {gaps[190]:.0f} ms")
        page.click("#view")
    searches = [page.evaluate(_TYPE, ["#search", f"card {number}"]) for number in range(TRIALS)]
    print(f"A search: median {median(searches):.0f} ms, slowest {max(searches):.0f} ms")
    page.evaluate(_TYPE, ["#search", "card 700"])
    page.evaluate(_TYPE, ["#search", ""])
    times = zip(*(change(page, number) for number in range(TRIALS)), strict=True)
    for what, each in zip(("shows", "is drawn on its card", "is saved and checked"), times, strict=True):
        print(f"A change {what}: median {median(each) * 1000:.0f} ms, slowest {max(each) * 1000:.0f} ms")


def print_all(page: Page, version: str) -> None:
    began = time.perf_counter()
    parts = page.request.post(f"{version}/preview", data={"plain": True}).json()["parts"]
    print(f"A preview: {time.perf_counter() - began:.1f} s")
    began = time.perf_counter()
    replies = [page.request.post(f"{version}/print?part={at + 1}", data={"plain": True}) for at in range(parts)]
    refusals = [reply.text() for reply in replies if not reply.ok]
    print(f"All of them, in {parts} files: {time.perf_counter() - began:.0f} s", *refusals)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "data")) as server, sync_playwright() as driver:
        write_set(path := Path(folder, "set.zip"))
        page = launch(driver).new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(600_000)
        page.goto(f"{server.url}/games/sleeper-archive/studio")
        page.wait_for_selector("#sets li")
        measure(page, path)
        version = f"{page.url.partition('#')[0].replace('/card-sets', '/api/card-sets')}/versions/1"
        ones = {"cards": {"changed": [{"place": at, "cells": {"copies": "1"}} for at in range(CARDS)]}}
        latest = page.request.post(f"{version}/changes", data=ones).json()["version"]
        print_all(page, f"{version[:-1]}{latest}")


if __name__ == "__main__":
    main()
