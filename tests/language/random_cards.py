"""Card sets whose texts are drawn at random from a game's grammar."""

import random

from cardwright.cards.rows import Row
from cardwright.engine.designs import Sheet
from cardwright.language.phrasebook import FreeText, Matching, Peek, Several
from cardwright.language.templates import Blank, Choice
from cardwright.language.tokens import tokenise
from cardwright.library import starter_cards

DEEPEST = 14
PLAIN = ("cards", "subject", "quantity", "qualifier")
OPTIONAL = 0.22
BY_HAND = 2  # cards, in every other set
# Whole sentences are put together by hand, since a walk from the top would seldom reach a deed.
SHAPES = [
    "{core}",
    "{core}",
    "{core} {tail}",
    "{lead} {core}",
    "{core} and {core}",
    "{core} . {core}",
    "{core} . {clause}",
    "{deed} . {deed} . {deed}",
    "{statement}",
    "{statement} {duration}",
    "{cue} : {core}",
    "{cue} : {clauses}",
    "{heading} {core}",
    "{heading} {clauses}",
    "{limit} {deed}",
    "if {condition} , {core} . otherwise {core}",
    "you may {deed} . if you do , {core}",
    "{deed} to {deed}",
    "choose one : {deed} or {deed}",
    "{who} {deed}",
    "{deed} {times}",
    "{ability} . {core}",
    "{sentence}",
]


class TooDeep(Exception):
    pass


class Writer:
    def __init__(self, language, seed):
        self.book = language.phrasebook
        self.rng = random.Random(seed)

    def text(self):
        words = []
        for part in self.rng.choice(SHAPES).split():
            words += self.checked(part[1:-1]) if part.startswith("{") else [part]
        return " ".join(words).replace(" ,", ",").replace(" .", ".").replace(" :", ":") + "."

    def checked(self, kind):
        while True:
            try:
                words = self.kind(kind, 0)
            except TooDeep:
                continue
            tokens = tokenise(" ".join(words))
            if len(tokens) < 22 and len(tokens) in Matching(self.book, tokens).kind(kind, 0):
                return words

    def kind(self, name, depth):
        rng = self.rng
        if name in ("number", "signed"):
            return [rng.choice(["1", "1", "1", "2", "2", "3"] if name == "number" else ["+1", "+2", "-1"])]
        kind, entries = self.book.kinds[name], self.book.entries_of(name)
        if isinstance(kind, Peek):
            return {"comma": [","], "plural": ["+s"]}.get(name, [])
        if isinstance(kind, FreeText):
            return [rng.choice(["Edgy", "Musical"])]
        if depth > DEEPEST or not entries:
            raise TooDeep
        if isinstance(kind, Several):
            more = self.piece(entries[0].pattern, depth) + self.kind(kind.kind, depth + 1) if rng.random() < 0.2 else []
            return self.kind(kind.kind, depth + 1) + more
        # A kind's first phrases are its plainest.
        return self.piece(rng.choice(entries[:3] if name in PLAIN and rng.random() < 0.7 else entries).pattern, depth)

    def piece(self, piece, depth):
        if isinstance(piece, Blank):
            return self.kind(piece.kind, depth + 1)
        if not isinstance(piece, Choice):
            return [piece.written]
        ways = [way for way in piece.ways if way]
        if not ways or (len(ways) < len(piece.ways) and self.rng.random() > OPTIONAL):
            return []
        words = []
        for word in (word for part in self.rng.choice(ways) for word in self.piece(part, depth)):
            if word == "+s" and words:
                words[-1] = words[-1].removesuffix("s") + "s"
            else:
                words.append(word)
        return words


def random_sheet(rules, seed, most=30):
    """The starter set, with up to `most` of its texts replaced by random ones that their cards accept."""
    sheet, writer = starter_cards(rules).sheet, Writer(rules.cards.language, seed)
    rows = [dict(zip(sheet.columns, cells, strict=True)) | {"plays_as": ""} for cells in sheet.rows]
    bearers = [row for row in rows if row["text"] and row.get("copies") != "0"]
    for row in writer.rng.sample(bearers, min(most, len(bearers))):
        for _ in range(60):
            trial = Row(row | {"text": (text := writer.text())}, 0)
            rules.cards.design(trial)
            # A keyword that runs into the next word is one that the set lacks.
            if not trial.problems and not rules.cards.examine(_sheet(rows, row, text)).problems:
                row["text"] = text
                break
    for row in writer.rng.sample(bearers, BY_HAND if seed % 2 else 0):
        row["plays_as"] = "by hand"
    return Sheet(tuple(rows[0]), tuple(tuple(row.values()) for row in rows), f"random cards {seed}")


def _sheet(rows, changed, text):
    cells = [row | {"text": text} if row is changed else row for row in rows]
    return Sheet(tuple(rows[0]), tuple(tuple(row.values()) for row in cells))
