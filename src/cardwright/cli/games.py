"""The games and rules commands."""

from __future__ import annotations

from rich.markdown import Markdown
from rich.text import Text

from cardwright.cli.drawing import console
from cardwright.library import game_names, package_file, rules_of


def list_games() -> None:
    for rules in map(rules_of, game_names()):
        players = "-".join(dict.fromkeys(map(str, (rules.players[0], rules.players[-1]))))
        kind = "co-operative" if rules.cooperative else "competitive"
        console.print(Text.assemble((rules.name, "bold"), f"  {rules.title}, {players} players, {kind}"))
        console.print(f"  {rules.summary}")
        for option in rules.options:
            console.print(f"    {option.name}={'|'.join(map(str, option.values))}", style="dim")
        for preset in rules.presets:
            console.print(f"    preset={preset.name}", style="dim")
        console.print()
    console.print("Set an option with --option NAME=VALUE. The first value is the default.")


def show_manual(name: str) -> None:
    manual = package_file(rules_of(name), "rules.md")
    if console.is_terminal:
        console.print(Markdown(manual))
    else:
        console.out(manual, end="")
