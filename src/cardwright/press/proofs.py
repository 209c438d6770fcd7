"""Cards ready to be set: their words, numbers and colours, as plain data."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from pathlib import Path
from xml.etree import ElementTree

from cardwright.cards import markup
from cardwright.cards.art import art_cells, art_of_each
from cardwright.cards.headers import PLAIN_COLUMNS
from cardwright.cards.plain import plain_cards
from cardwright.engine.designs import Sheet
from cardwright.engine.display.faces import Badge, Face
from cardwright.engine.display.kit import Kit
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.engine.messages import Json
from cardwright.library import optional_file
from cardwright.press.emblems import name_hash
from cardwright.press.icons import index_drawn
from cardwright.press.palette import Palette, colour
from cardwright.workbook.faces import index_columns, index_of, pack_of

_PLAIN_FRAMES = ("#3c5566", "#8a5228", "#4f6b35", "#7a2f52", "#1d655c", "#653b96", "#a3271c", "#7d5c00")
_PLAIN_STYLES = "".join(f".frame-{number} {{ --frame: {frame} }}" for number, frame in enumerate(_PLAIN_FRAMES))
_LONGEST_STAT = 14


@dataclass
class Proof:
    id: str
    name: str
    face: Face
    text: str
    flavour: str
    copies: int
    back: str
    art: str = ""  # its cell


@dataclass
class Deck:
    """All that is to be printed."""

    title: str
    proofs: list[Proof]
    palette: Palette
    icons: dict[str, str] = field(default_factory=dict)  # name -> the inside of its 24 by 24 symbol
    kit: Kit = field(default_factory=Kit)
    aid: str = ""  # Markdown
    credit: str = ""
    warnings: list[str] = field(default_factory=list)
    folder: Path | None = None  # where its pictures are

    def narrowed(self, searches: list[str]) -> Deck:
        """For a reprint: only the cards with one of these in their name or type line."""

        def found(words: str) -> list[Proof]:
            return [proof for proof in self.proofs if words.casefold() in f"{proof.name}\n{proof.face.kind}".casefold()]

        if unmatched := [words for words in searches if not found(words)]:
            raise UserError(f"No card has “{unmatched[0]}” in its name or its type line.")
        chosen = {proof.id for words in searches for proof in found(words)}
        return replace(self, proofs=[proof for proof in self.proofs if proof.id in chosen], kit=Kit(), aid="")

    def badge(self, badge: Badge, *within: str, first: bool = True) -> Json | None:
        style = self.palette.style(*within or [""], f"badge {badge.style}", first=first)
        if style.get("display") == "none" or not (badge.icon or badge.label or badge.value):
            return None
        return {
            "icon": self.icons.get(badge.icon, ""),
            "text": str(badge.value) if badge.icon in self.icons else f"{badge.label} {badge.value}".strip(),
            "label": badge.label,
            "fill": colour(style, ["background", "--badge"], "#35322b"),
            "ink": colour(style, ["color"], "#ffffff"),
        }

    def front(self, proof: Proof) -> Json:
        face = proof.face
        style, box = self.palette.style(face.style), self.palette.style(face.style, "words", "text")
        badges = {
            part: [
                drawn
                for at, badge in enumerate(badges)
                if (drawn := self.badge(badge, face.style, part, first=at == 0))
            ]
            for part, badges in (("cost", face.cost), ("stats", face.stats))
        }
        bands = [
            {
                "edge": band.edge,
                "text": band.text,
                "fill": colour(self.palette.style(face.style, f"band {band.style}"), ["--band"], "#444444"),
            }
            for band in face.bands
        ]
        return badges | {
            "name": proof.name,
            "kind": face.kind,
            "text": markup.runs(proof.text),
            "flavour": markup.runs(proof.flavour),
            "bands": bands,
            "index": face.index and index_drawn(face.index),
            **{name: colour(style, [f"--{name}"], "#888888") for name in ("frame", "paper", "print", "glow")},
            "ground": [colour(style, names, "") for names in (["--art", "--art-end"], ["--art-end", "--art"])],
            "box": colour(box, ["background"], ""),
            "box_ink": colour(box, ["color", "--print"], "#000000"),
        }

    def back(self, name: str) -> Json:
        style = self.palette.style(f"back back-{'-'.join(name.lower().split())}")
        return {"back": name, "title": self.title} | {
            name: colour(style, [f"--{name}"], "#888888") for name in ("frame", "glow")
        }


def game_deck(game: Game, folder: Path | None = None) -> Deck:
    """Pictures in the `art` column are looked for in `folder`."""
    rules, proofs = game.rules, []
    kit = rules.kit(game) if rules.kit else Kit()
    for design in game.cards.designs:
        face = rules.face(design)
        face = replace(face, kind=f"{face.kind} · {kit.marks[design.id]}") if design.id in kit.marks else face
        face = replace(face, kind=f"{face.kind} · By hand") if design.by_hand else face
        copies = design.copies if kit.copies is None else kit.copies.get(design.id, 0)
        text = design.text if face.text is None else face.text
        proofs.append(Proof(design.id, design.name, face, text, design.flavour, copies, design.back))
    symbols = ElementTree.fromstring(optional_file(rules, "icons.svg") or "<svg/>").iterfind("{*}symbol")
    icons = {
        symbol.get("id", ""): "".join(ElementTree.tostring(shape, "unicode") for shape in symbol) for symbol in symbols
    }
    aid = optional_file(rules, "aid.md") or optional_file(rules, "rules.md")
    deck = Deck(rules.title, proofs, Palette(optional_file(rules, "board.css")), icons, kit, aid, rules.credit)
    return _finished(deck, art_of_each(game.cards), folder)


def plain_deck(sheet: Sheet, folder: Path | None = None) -> Deck:
    """Any sheet's cards. The designer's own columns of short numbers become badges."""
    cards = plain_cards(sheet)
    stats = [
        column
        for column in sheet.columns
        if column not in PLAIN_COLUMNS
        and (values := [card.cells[column] for card in cards if card.cells[column]])
        and all(len(value) <= _LONGEST_STAT for value in values)
        and sum(any(map(str.isdigit, value)) for value in values) * 2 > len(values)
    ]
    indexed = index_columns(sheet.columns)
    kinds = list(dict.fromkeys(card.cells.get("type", "") for card in cards))
    proofs, pack = [], pack_of(sheet)
    for number, (cells, copies) in enumerate(cards, 1):
        kind = cells.get("type", "")
        face = Face(
            kind,
            f"frame-{(kinds.index(kind) if kind else name_hash(sheet.source)) % len(_PLAIN_FRAMES)}",
            cost=(Badge("", cells["cost"]),) if cells.get("cost") else (),
            stats=tuple(Badge(column, cells[column]) for column in stats if cells[column]),
        )
        if index := index_of(cells["name"], cells.get("text", ""), cells, pack):
            face = replace(face, index=index, stats=tuple(each for each in face.stats if each.label not in indexed))
        name, text, flavour, back = (cells.get(column, "") for column in ("name", "text", "flavour", "back"))
        proofs.append(Proof(f"{number:03}-{name}", markup.plain(name), face, text, flavour, copies, back))
    deck = Deck(Path(sheet.source).stem, proofs, Palette(_PLAIN_STYLES))
    shown = (*PLAIN_COLUMNS, *stats, *(indexed if any(proof.face.index for proof in proofs) else ()))
    if others := [column for column in sheet.columns if column not in shown]:
        deck.warnings.append(f"These columns are not printed: {listed(others)}.")
    if tokens := list(dict.fromkeys(token for proof in proofs for token in markup.unknown_tokens(proof.text))):
        deck.warnings.append(f"These are printed as they stand: {listed(tokens[:8])}.")
    return _finished(deck, art_cells(sheet), folder)


def _finished(deck: Deck, art: list[str], folder: Path | None) -> Deck:
    cells = zip(deck.proofs, art, strict=True)
    return replace(deck, proofs=[replace(proof, art=cell) for proof, cell in cells if proof.copies], folder=folder)
