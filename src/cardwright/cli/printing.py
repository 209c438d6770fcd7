"""The print command."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

from cardwright.cards.art import in_folder
from cardwright.cards.files import file_bytes
from cardwright.cards.overrides import Overrides
from cardwright.cli.arguments import pairs, write_file
from cardwright.cli.drawing import show, warn
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import CardError, UserError
from cardwright.library import known_names, open_game, open_workbook, workbook_path
from cardwright.press.layout import Format
from cardwright.press.pdf import print_and_play
from cardwright.press.pictures import Files, single_pictures, tabletop_files
from cardwright.press.plain import chosen_columns, plain_deck
from cardwright.press.proofs import Deck, game_deck
from cardwright.workbook.files import holds_rules, read_cards_only


def deck_to_print(
    what: str, cards: Path | None, settings: list[str] | None, overrides: Overrides, by_hand: bool, whole_set: bool
) -> Deck:
    file = workbook_path(what)
    if what not in known_names() and not Path(what).exists():
        raise UserError(f"{what!r} is neither a file nor a game. The games are {listed(known_names())}.")
    if what in known_names() or holds_rules(file_bytes(Path(what)), what, None if cards else overrides):
        try:
            game = open_game(what, None, pairs("--option", settings), cards, overrides, by_hand)
        except CardError:
            if file is None or cards or settings or not open_workbook(file, overrides).rows:
                raise
            deck = chosen_plain_deck(file, overrides)
            deck.warnings.append(f"It cannot be played yet, so its cards are plain. See: cardwright check {what}")
        else:
            deck = game_deck(game, in_folder(cards.parent if cards else file and file.parent, anywhere=True), whole_set)
    elif cards or settings:
        raise UserError("--cards and --option go with a game. To print a game's cards: print GAME --cards FILE.")
    else:
        deck = chosen_plain_deck(Path(what), overrides)
    return deck


def chosen_plain_deck(file: Path, overrides: Overrides, show: Collection[str] = (), hide: Collection[str] = ()) -> Deck:
    if not file.exists() and str(file) in known_names():
        raise UserError("--show and --hide choose among a sheet's columns, so name its file.")
    reading = read_cards_only(file_bytes(file), file.name, None, overrides)
    sheet = reading.sound_sheet()
    deck = plain_deck(sheet, in_folder(file.parent, anywhere=True), chosen_columns(sheet, show, hide))
    deck.warnings[:0] = reading.warnings()
    if deck.unshown and not hide:
        deck.warnings.append(f"These columns are not printed: {listed(deck.unshown)}. To add one, use --show COLUMN.")
    return deck


def print_deck(
    deck: Deck, form: Format, out: Path | None, png: Path | None, tts: Path | None, base_url: str | None
) -> None:
    unused = f"The set has {deck.unused:,} more cards, for other options or decks. --whole-set prints them too."
    warnings = [unused] * bool(deck.unused)
    if out:
        if out.suffix.lower() != ".pdf":
            raise UserError(f"--out writes a PDF, so {out} should end in .pdf. For pictures, use --png or --tts.")
        document, told = print_and_play(deck, form)
        write_file(out, document)
        warnings += told
        turning = ", on both sides, turning on the long edge" if form.backs == "duplex" else ""
        show(f"{out} has {sum(proof.copies for proof in deck.proofs):,} cards. Print it at 100%{turning}.")
    if png:
        files, told = single_pictures(deck, form)
        warnings += told
        _write_all(png, files)
        show(f"{png} has {len(files)} pictures.")
    if tts:
        files, told = tabletop_files(deck, form, base_url or tts.resolve().as_uri())
        warnings += told
        _write_all(tts, files)
        where = (
            f"Put the pictures at {base_url}"
            if base_url
            else "Only this computer will see the pictures; see --base-url"
        )
        show(f"Copy {tts / list(files)[-1]} to Tabletop Simulator's Saves/Saved Objects. {where}.")
    for warning in dict.fromkeys(warnings):
        warn(warning)


def _write_all(folder: Path, files: Files) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"Cannot make the folder {folder}: {error.strerror}.") from None
    for name, data in files.items():
        write_file(folder / name, data)
