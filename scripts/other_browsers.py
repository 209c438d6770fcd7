"""Play a whole game against bots, by clicking, in Firefox and WebKitGTK. Report script errors and take screenshots.

python -m scripts.other_browsers join-the-world --out /tmp/shots
"""

import argparse
import random
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import httpx

import cardwright
from scripts.webdriver import BROWSERS, Browser, opened, wait_for
from tests.serving import Server

MOST_CLICKS = 5_000

# All that is known about the page is in these two scripts.
PREPARE = "localStorage.setItem('cardwright.1.speed', 'instant')"
LOOK = """
const [luck, answered] = arguments;
if (document.body.matches(".over")) return { over: true };
if (!document.body.matches(".asked")) return null;
const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
const inDialog = all("#inspector[open] .move");
if (!inDialog.length && document.body.dataset.decision === answered) return null;
const choices = inDialog.length ? inDialog : [...all("button.lit"), ...[1, 2, 3].flatMap(() => all(".move"))];
const first = Math.floor(luck * choices.length);
for (const choice of [...choices.slice(first), ...choices.slice(0, first)]) {
  choice.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  const { left, top, width, height } = choice.getBoundingClientRect();
  for (const across of [0.5, 0.1, 0.9]) for (const down of [0.5, 0.1, 0.9]) {
    const [x, y] = [Math.round(left + width * across), Math.round(top + height * down)];
    if (choice.contains(document.elementFromPoint(x, y))) return { x, y, decision: document.body.dataset.decision };
  }
}
document.querySelector("#inspector[open]")?.close(); // a click that met a redraw can open a card with no move
return null;
"""


def sit_down(browser: Browser, server: Server, game: str, players: int | None) -> None:
    seats = ["human"] + ["greedy"] * (cardwright.load(game, players).players - 1)
    reply = httpx.post(f"{server.url}/api/tables", json={"game": game, "seats": seats}, trust_env=False)
    table = reply.raise_for_status().json()
    browser.visit(f"{server.url}/games/{game}/rules")
    browser.run(PREPARE)
    browser.watch(f"{server.url}/tables/{table['id']}#{table['tokens'][0]}")


def next_click(browser: Browser, rng: random.Random, answered: str | None) -> dict[str, Any]:
    """Gives the last click a moment to bring a new question, so that this one is not aimed at the old table."""
    until = time.monotonic() + 1
    return wait_for(
        "something to click", lambda: browser.run(LOOK, rng.random(), answered if time.monotonic() < until else None)
    )


def play(browser: Browser, rng: random.Random, middle: Path) -> int:
    """Gives the number of questions answered."""
    decisions, latest, seen = set(), None, {}
    for _ in range(MOST_CLICKS):
        seen = next_click(browser, rng, seen.get("decision"))
        if seen.get("over"):
            return len(decisions)
        if seen["decision"] not in decisions:
            decisions.add(seen["decision"])
            # The game's length is unknown, but the last power of two but one is a quarter to a half of it.
            if len(decisions).bit_count() == 1:
                earlier, latest = latest, browser.screenshot()
                middle.write_bytes(earlier or latest)
        browser.click(seen["x"], seen["y"])
    raise RuntimeError(f"The game was not over after {MOST_CLICKS} clicks.")


def try_browser(name: str, arguments: argparse.Namespace) -> bool:
    stem = arguments.out / f"{arguments.game}-{name}"
    log, faults = Path(f"{stem}.log"), []
    with tempfile.TemporaryDirectory() as data, Server(data) as server, opened(name, log) as browser:
        browser.ask("POST", "/window/rect", width=arguments.window[0], height=arguments.window[1])
        try:
            sit_down(browser, server, arguments.game, arguments.players)
            answered = play(browser, random.Random(arguments.seed), Path(f"{stem}-middle.png"))
            print(f"{name} {browser.version}: the game ended after {answered} questions")
        except RuntimeError as error:
            faults.append(str(error))
        time.sleep(2)  # for what the result still fetches
        Path(f"{stem}-end.png").write_bytes(browser.screenshot())
        faults += browser.script_errors()
    print(*(f"{name}: {fault}" for fault in faults or ["no script errors"]), sep="\n")
    return not faults


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--browser", choices=BROWSERS, help="only this one")
    parser.add_argument("--players", type=int)
    parser.add_argument("--seed", type=int, default=1, help="for the clicks")
    parser.add_argument("--window", type=int, nargs=2, default=(1280, 900), metavar=("WIDTH", "HEIGHT"))
    parser.add_argument("--out", type=Path, required=True, help="a folder")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    passed = [try_browser(name, arguments) for name in BROWSERS if arguments.browser in (None, name)]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
