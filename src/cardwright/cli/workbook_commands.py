"""The commands for a game in a workbook, and their flags."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option

from cardwright.cli.flags import AsJson, ByHand, Columns, Encoding, Force, Header, KeepRows, Separator, SkipRows, Tabs


def new(
    file: Annotated[Path, Argument(metavar="FILE", help="Ending in .xlsx, .csv or .tsv.")],
    start: Annotated[
        str | None, Option("--from", metavar="NAME", help="A game of the library, or a workbook or sheet of your own.")
    ] = None,
    force: Force = False,
) -> None:
    """Write a workbook of rules and cards, to make into a game of your own."""
    from cardwright.cli.workbooks import new_workbook

    new_workbook(file, start, force)


def check(
    context: Context,
    file: Annotated[str, Argument(metavar="FILE", help="A workbook, or a game of the library.")],
    by_hand: ByHand = False,
    explain: Annotated[bool, Option("--explain", help="Say what each rule and card is understood as.")] = False,
    as_json: AsJson = False,
    encoding: Encoding = None,
    separator: Separator = None,
    header: Header = None,
    tabs: Tabs = None,
    columns: Columns = None,
    keep: KeepRows = None,
    skip: SkipRows = None,
) -> None:
    """Report all of a workbook's problems by row, and play a few trial games with it."""
    from cardwright.cli.arguments import overrides
    from cardwright.cli.workbooks import check_game

    check_game(file, overrides(context.params), as_json, by_hand, explain)
