"""The print command."""

from __future__ import annotations

from pathlib import Path

from cardwright.cards.files import read_file
from cardwright.cards.tabs import Overrides
from cardwright.cli.arguments import pairs, write_file
from cardwright.cli.drawing import show, warn
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.library import game_names, read_cards, rules_of, starter_cards
from cardwright.press.layout import Format
from cardwright.press.pdf import print_and_play
from cardwright.press.pictures import Files, single_pictures, tabletop_files
from cardwright.press.proofs import Deck, game_deck, plain_deck


def deck_to_print(
    what: str, cards: Path | None, settings: list[str] | None, overrides: Overrides, only: list[str], by_hand: bool
) -> Deck:
    if what in game_names():
        rules = rules_of(what)
        card_set = read_cards(rules, cards, overrides, by_hand) if cards else starter_cards(rules)
        deck = game_deck(Game(rules, card_set, None, pairs("--option", settings)), cards and cards.parent)
    elif not Path(what).exists():
        raise UserError(f"{what!r} is neither a file nor a game. The games are {listed(game_names())}.")
    elif cards or settings:
        raise UserError("--cards and --option go with a game. To print a game's cards: print GAME --cards FILE.")
    else:
        reading = read_file(Path(what), None, overrides)
        deck = plain_deck(reading.sound_sheet(), Path(what).parent)
        deck.warnings[:0] = reading.warnings()
    return deck.narrowed(only) if only else deck


def print_deck(
    deck: Deck, form: Format, out: Path | None, png: Path | None, tts: Path | None, base_url: str | None
) -> None:
    warnings = []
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
