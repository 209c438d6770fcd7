"""The commands for card sheets and printing, and their flags."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Option, Typer

from cardwright.cli.flags import (
    AsJson,
    ByHand,
    Cards,
    Columns,
    Encoding,
    Force,
    GameName,
    Header,
    KeepRows,
    Separator,
    Settings,
    SkipRows,
    Tabs,
)

cards = Typer(help="Export, inspect and check card sheets.", no_args_is_help=True, rich_markup_mode=None)

SheetFile = Annotated[Path, Argument(metavar="FILE", help="A CSV, TSV, xlsx or ods file.")]


@cards.command()
def export(
    context: Context,
    game: GameName,
    file: Annotated[Path, Argument(metavar="FILE", help="Ending in .csv, .tsv or .xlsx.")],
    cards: Cards = None,
    by_hand: ByHand = False,
    force: Force = False,
    as_json: AsJson = False,
    encoding: Encoding = None,
    separator: Separator = None,
    header: Header = None,
    tabs: Tabs = None,
    columns: Columns = None,
    keep: KeepRows = None,
    skip: SkipRows = None,
) -> None:
    """Write the starter set, or a clean copy of --cards, as a sheet to edit."""
    from cardwright.cli.arguments import overrides
    from cardwright.cli.sheets import export_cards

    export_cards(game, file, cards, overrides(context.params), force, as_json, by_hand)


@cards.command()
def inspect(
    context: Context,
    file: SheetFile,
    game: Annotated[str | None, Option("--game", metavar="GAME", help="Look for this game's own columns too.")] = None,
    by_hand: ByHand = False,
    as_json: AsJson = False,
    encoding: Encoding = None,
    separator: Separator = None,
    header: Header = None,
    tabs: Tabs = None,
    columns: Columns = None,
    keep: KeepRows = None,
    skip: SkipRows = None,
) -> None:
    """Say what was made of any sheet: its columns, rows and copies, and the rows that were skipped."""
    from cardwright.cli.arguments import overrides
    from cardwright.cli.sheets import inspect_sheet

    inspect_sheet(file, game, overrides(context.params), as_json, by_hand)


@cards.command()
def check(
    context: Context,
    game: GameName,
    file: SheetFile,
    by_hand: ByHand = False,
    explain: Annotated[bool, Option("--explain", help="Say what each card's text is understood as.")] = False,
    as_json: AsJson = False,
    encoding: Encoding = None,
    separator: Separator = None,
    header: Header = None,
    tabs: Tabs = None,
    columns: Columns = None,
    keep: KeepRows = None,
    skip: SkipRows = None,
) -> None:
    """Report all of a card set's problems, and play a few trial games with it."""
    from cardwright.cli.arguments import overrides
    from cardwright.cli.sheets import check_sheet

    check_sheet(game, file, overrides(context.params), as_json, by_hand, explain)


@cards.command()
def phrases(
    game: GameName,
    grammar: Annotated[bool, Option("--grammar", help="List every phrase, for reference.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show what a game's cards can say, by example."""
    from cardwright.cli.phrases import list_phrases

    list_phrases(game, grammar, as_json)


@cards.command()
def icons(
    words: Annotated[list[str], Argument(metavar="WORD...", help="Such as sword, or water pump.")],
    as_json: AsJson = False,
) -> None:
    """Search the names of the icons that the art column can show."""
    from cardwright.cli.icons import list_icons

    list_icons(" ".join(words), as_json)


def print_cards(
    context: Context,
    what: Annotated[str, Argument(metavar="GAME|FILE", help="A game, a workbook, or any sheet for plain cards.")],
    out: Annotated[
        Path | None, Option(metavar="FILE", help="The PDF. Default: cards.pdf, unless pictures are asked for.")
    ] = None,
    png: Annotated[Path | None, Option(metavar="DIR", help="Write each card as a picture, at 300 dpi.")] = None,
    tts: Annotated[
        Path | None, Option(metavar="DIR", help="Write sheets and a saved object for Tabletop Simulator.")
    ] = None,
    base_url: Annotated[str | None, Option(metavar="URL", help="Where you will host the --tts pictures.")] = None,
    cards: Cards = None,
    by_hand: ByHand = False,
    settings: Settings = None,
    only: Annotated[
        list[str] | None,
        Option(metavar="WORDS", help="Only cards with this in their name or type line. May be repeated."),
    ] = None,
    whole_set: Annotated[bool, Option("--whole-set", help="Also the cards for other options and decks.")] = False,
    show: Annotated[
        list[str] | None, Option(metavar="COLUMN", help="Make plain cards, with this on them. May be repeated.")
    ] = None,
    hide: Annotated[
        list[str] | None, Option(metavar="COLUMN", help="Make plain cards, without this. May be repeated.")
    ] = None,
    paper: Annotated[str, Option(metavar="a4|letter")] = "a4",
    size: Annotated[
        str, Option(metavar="NAME|WxH", help="Such as poker-inch, bridge, tarot, or millimetres.")
    ] = "poker",
    bleed: Annotated[bool, Option("--bleed", help="Extend each card by 1/8 inch all round.")] = False,
    backs: Annotated[str, Option(metavar="duplex|fold|none", help="For duplex, turn on the long edge.")] = "duplex",
    offset: Annotated[tuple[float, float], Option(metavar="X Y", help="Move duplex backs right and down, in mm.")] = (
        0,
        0,
    ),
    low_ink: Annotated[bool, Option("--low-ink", help="Lines in place of solid colour.")] = False,
    encoding: Encoding = None,
    separator: Separator = None,
    header: Header = None,
    tabs: Tabs = None,
    columns: Columns = None,
    keep: KeepRows = None,
    skip: SkipRows = None,
) -> None:
    """Make a print-and-play PDF, or pictures of the cards."""
    from cardwright.cli.arguments import overrides
    from cardwright.cli.printing import chosen_plain_deck, deck_to_print, print_deck
    from cardwright.press.layout import Format

    form = Format(size.lower(), paper.lower(), bleed, backs, offset, low_ink)
    reading = overrides(context.params)
    if show or hide:
        deck = chosen_plain_deck(cards or Path(what), reading, show or [], hide or [])
    else:
        deck = deck_to_print(what, cards, settings, reading, by_hand, whole_set)
    print_deck(
        deck.narrowed(only) if only else deck,
        form,
        out or (None if png or tts else Path("cards.pdf")),
        png,
        tts,
        base_url,
    )
