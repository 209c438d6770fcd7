"""What a column's header means."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

#: Each meaning's headers, the surest first.
SYNONYMS = {
    "name": ("card name", "title", "card title", "nom", "titre", "nombre", "nome", "titel", "label", "card"),
    "copies": (
        *("qty", "count", "quantity", "card count", "item count", "number of copies", "no of copies", "num copies"),
        *("duplication", "quantite", "qte", "exemplaires", "anzahl", "cantidad", "copias", "nb", "amount"),
        *("number of cards", "no of cards", "nombre", "number", "num", "#"),
    ),
    "text": (
        *("rules text", "card text", "effect", "effects", "ability", "abilities", "rules", "instructions"),
        *("texte", "effet", "effets", "texto", "efecto", "effekt", "description", "descripcion", "beschreibung"),
    ),
    "plays_as": ("playsas",),
    "type": ("card type", "kind", "tipo", "typ", "category", "categorie", "deck"),
    "cost": ("cout", "coste", "costo", "kosten", "price"),
    "id": ("card id", "id version"),
    "flavour": ("flavor", "flavour text", "flavor text", "lore"),
    "art": ("image", "image link", "picture", "artwork", "illustration", "icon", "icone"),
    "back": ("verso", "card back"),
    "colour": ("color", "couleur", "farbe"),
    "defence": ("defense",),
}
PLAIN_COLUMNS = ("name", "copies", "text", "type", "cost", "id", "flavour", "art", "back")
_VAGUE_COPIES = ("nombre", "number", "num", "nb", "#", "amount")
_KNOWN = {header for meaning, headers in SYNONYMS.items() for header in (meaning, *headers)}
_NUMBER = re.compile(r"[0-9]+([.,]0+)?")


@lru_cache(maxsize=4096)
def folded(header: str) -> str:
    bare = "".join(
        letter for letter in unicodedata.normalize("NFKD", header[:100]) if not unicodedata.combining(letter)
    )
    return " ".join(re.findall(r"[^\W_]+", bare.casefold())) or bare.strip()


def is_known(header: str) -> bool:
    return folded(header) in _KNOWN


def letters(column: int) -> str:
    """A column's name in a spreadsheet."""
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def candidates(header: Sequence[str], wanted: Collection[str]) -> dict[str, list[int]]:
    """For each meaning, the columns that could have it, the surest first. A meaning's own name is no synonym."""
    keys, own = [folded(cell) for cell in header], {folded(meaning) for meaning in wanted}
    found = {
        meaning: [
            column
            for name in (folded(meaning), *(name for name in SYNONYMS.get(meaning, ()) if name not in own))
            if name in keys
            for column, key in enumerate(keys)
            if key == name
        ]
        for meaning in wanted
    }
    return {meaning: columns for meaning, columns in found.items() if columns}


def meanings(
    header: Sequence[str], rows: Sequence[Sequence[str]], wanted: Collection[str], given: Mapping[str, int | None]
) -> tuple[dict[int, str], list[str], list[str]]:
    """Each recognised column's meaning, what had to be guessed, and what cannot be."""
    chosen = {column: meaning for meaning, column in given.items() if column is not None}
    notes, doubts = [], []
    for meaning, columns in candidates(header, wanted).items():
        if meaning in given:
            continue
        values = {column: [row[column] for row in rows] for column in columns if column not in chosen}
        fitting = [column for column, cells in values.items() if _suits(meaning, folded(header[column]), cells)]
        filled = [column for column in fitting if any(values[column])] or fitting[:1]
        if not filled:
            continue
        chosen[first := filled[0]] = meaning
        rivals = [other for other in filled[1:] if values[other] != values[first]]
        for other in (
            other
            for other in rivals
            if (folded(header[other]) in _VAGUE_COPIES) == (folded(header[first]) in _VAGUE_COPIES)
        ):
            titles = f"“{header[first]}” (column {letters(first)}) and “{header[other]}” (column {letters(other)})"
            exact = folded(header[first]) == folded(meaning)
            if folded(header[other]) == folded(header[first]) or (meaning == "copies" and not exact):
                doubts.append(
                    f"Both {titles} could be {meaning}. Rename one, or use --column {meaning}={letters(first)}."
                )
            elif not exact:
                notes.append(f"Of {titles}, the first was taken as {meaning}.")
    return chosen, notes, doubts


def _suits(meaning: str, header: str, cells: list[str]) -> bool:
    """`Nombre` is a name in Spanish and a count in French, and `#` often numbers the rows."""
    if header not in _VAGUE_COPIES:
        return True
    values = [cell for cell in cells if cell]
    numeric = sum(bool(_NUMBER.fullmatch(value)) for value in values) * 2 > len(values)
    return (
        not numeric
        if meaning == "name"
        else numeric and not (len(values) > 2 and len(set(values)) == len(values) and header != "amount")
    )
