"""The games and rules commands."""

from __future__ import annotations

from rich.markdown import Markdown
from rich.text import Text

from cardwright.cli.drawing import console
from cardwright.engine.rules import Rules
from cardwright.library import game_names, open_rules, package_file, rules_of
from cardwright.workbook.examples import example_names


def list_games() -> None:
    for rules in map(rules_of, game_names()):
        _introduce(rules.name, rules)
        for option in rules.options:
            console.print(f"    {option.name}={'|'.join(map(str, option.values))}", style="dim")
        for preset in rules.presets:
            console.print(f"    preset={preset.name}", style="dim")
        console.print()
    console.print("Set an option with --option NAME=VALUE. The first value is the default.")
    if names := example_names():
        console.print("\nThe library. To make one your own: cardwright new FILE --from NAME\n")
    for name in names:
        _introduce(name, rules_of(name))


def _introduce(name: str, rules: Rules) -> None:
    players = "-".join(dict.fromkeys(map(str, (rules.players[0], rules.players[-1]))))
    kind = "co-operative" if rules.cooperative else "competitive"
    console.print(Text.assemble((name, "bold"), f"  {rules.title}, {players} player{'s' * (players != '1')}, {kind}"))
    console.print(f"  {rules.summary}")


def show_manual(name: str) -> None:
    manual = package_file(open_rules(name), "rules.md")
    if console.is_terminal:
        console.print(Markdown(manual))
    else:
        console.out(manual, end="")
