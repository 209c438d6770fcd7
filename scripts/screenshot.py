"""Take screenshots of a seeded game part-way through, on phones and on a laptop.

python -m scripts.screenshot sleeper-archive --moves 60 --out /tmp/shots
"""

import argparse
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

import cardwright
from cardwright.cli.arguments import load_game
from tests.browser.chromium import launch
from tests.browser.seated import SCREENS, device
from tests.seeding import store_table, token
from tests.serving import Server


def position(arguments: argparse.Namespace) -> Any:
    """Greedy bots play on until seat 0 has a real choice of the kind wanted, or to the end."""
    state = load_game(arguments.game, arguments.players, arguments.option, None).start(arguments.seed)
    greedy = cardwright.bot("greedy", arguments.seed)
    while not state.over:
        choosing = len(state.deeds()) >= arguments.moves and 0 in state.to_act and len(state.moves(0)) > 1
        if choosing and arguments.prompt in state.view(0)["prompt"]:
            break
        state.play(state.to_act[0], greedy.choose(state, state.to_act[0]))
    return state


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--players", type=int)
    parser.add_argument("--option", action="append", metavar="K=V")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--moves", type=int, default=40, help="how many moves in, at the least")
    parser.add_argument("--prompt", default="", help="go on until seat 0's prompt has these words")
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--out", type=Path, required=True, help="a folder")
    arguments = parser.parse_args()
    state = position(arguments)
    with tempfile.TemporaryDirectory() as data:
        store_table(Path(data), "shot", state, ["human"] * state.players)
        with Server(data) as server, sync_playwright() as playwright:
            browser = launch(playwright)
            for width, height in SCREENS:
                page = browser.new_page(
                    **device(width, height),
                    color_scheme="dark" if arguments.dark else "light",
                    device_scale_factor=2 if width < 1000 else 1,
                )
                page.on("pageerror", print)
                page.add_init_script(f"localStorage.setItem('cardwright.1.guided.{arguments.game}', 'yes')")
                page.goto(f"{server.url}/tables/shot#{token(0)}", wait_until="networkidle")
                page.locator("#board .part:visible").first.wait_for()
                page.screenshot(path=(path := arguments.out / f"{arguments.game}-{width}.png"))
                print(
                    f"{path}: {page.evaluate('felt.scrollHeight - felt.clientHeight')} px of the board is scrolled away"
                )


if __name__ == "__main__":
    main()
