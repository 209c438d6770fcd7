"""Recorded games with a digest of each position, made only of what outlasts a rewrite of a game's insides.

    python -m tests.released.digests RECORD          the record, which `cardwright.restore` opens
    python -m tests.released.digests RECORD ENTRY    the position after that entry, in full

A digest cannot tell what the position should have been. For that, run the second command with the `src` of a sound
commit on PYTHONPATH, and compare.
"""

import json
import sys
from base64 import b64encode
from functools import cache
from hashlib import blake2b
from itertools import islice

import cardwright
from cardwright.engine.history import Deed
from cardwright.engine.records import entry_for, result_of
from cardwright.library import replay
from tests.released import DATA, stored

PARTS = ("cards", "to act", "moves", "knowledge", "scores")
ENTRIES_SHOWN = 8


@cache
def recordings():
    """Each has a `record` and its `digests`, by name."""
    files = sorted(path.name.removesuffix(".json.xz") for path in DATA.glob("records-*.json.xz"))
    return {name: recording for file in files for name, recording in stored(file).items()}


def position(state):
    """One dict for each of PARTS. Empty zones are left out, so that a new zone changes nothing."""
    rules, seats = state.game.rules, range(state.players)
    cards, knowledge, moves = {}, {}, {}
    design, knows, is_public, host_of = state.design, state.knows, state.is_public, state.host_of
    for zone in rules.zones.all:
        if held := state.cards_in(zone):
            cards[zone.key] = [design(card).id for card in held]
            if hosts := [(at, *_place(state, host)) for at, card in enumerate(held) if (host := host_of(card)) >= 0]:
                cards[f"{zone.key} attached"] = hosts
            hidden = [(at, card) for at, card in enumerate(held) if not is_public(card)]
            if hidden:
                knowledge[f"{zone.key} not public"] = [at for at, _ in hidden]
                for seat in seats:
                    if known := [at for at, card in hidden if knows(seat, card)]:
                        knowledge[f"{zone.key} known to {seat}"] = known
    for seat in seats:
        moves[f"seat {seat}"] = sorted([_named(rules, move) for move in state.moves(seat)])
    gauge = rules.gauge
    scores = {"clock": gauge.clock(state), "readings": [round(float(each), 6) + 0.0 for each in gauge.read(state)]}
    return cards, {"seats": list(state.to_act)}, moves, knowledge, scores


@cache
def _named(rules, move):
    entry = entry_for(rules, Deed(0, move))
    return f"{entry['move']} {entry.get('target', '')}".strip()


def _place(state, card):
    zone = state.zone_of(card)
    return zone.key, state.cards_in(zone).index(card)


def digests(record):
    """At the deal and after each entry: the state, and two letters for each part that changed, between commas."""
    before = [None] * len(PARTS)
    for state in replay(json.dumps(record)):
        now = position(state)
        yield state, ",".join("" if part == old else _short(part) for part, old in zip(now, before, strict=True))
        before = now


def _short(part):
    return b64encode(blake2b(json.dumps(part, sort_keys=True).encode(), digest_size=3).digest())[:2].decode()


def recording_of(text):
    """Comments would double its size, and a failure words the moves afresh."""
    record = json.loads(text)
    for entry in record["history"]:
        entry.pop("comment", None)
    return {"record": record, "digests": " ".join(digest for _, digest in digests(record))}


def difference(recording):
    """Where a game first departs from its recording, in words, or nothing."""
    record, expected = recording["record"], recording["digests"].split()
    replaying = digests(record)
    for number, wanted in enumerate(expected):
        try:
            state, digest = next(replaying)
        except Exception as error:
            if number:
                error.add_note("\n".join([f"Entry {number} cannot be replayed.", *_story(record, number)]))
            raise
        if digest != wanted:
            return _report(record, number, wanted, digest)
    return "" if result_of(state) == record["result"] else f"The result is {result_of(state)}, not {record['result']}."


def _state_after(record, number):
    return next(islice(replay(json.dumps(record)), number, None))


def _report(record, number, wanted, digest):
    state = _state_after(record, number)
    now = position(state)
    before = position(_state_after(record, number - 1)) if number else [{}] * len(PARTS)
    where = f"after entry {number} of {len(record['history'])}" if number else "at the deal"
    lines = [f"The game first differs {where} ({state.game.summary()})."]
    for name, then, got, old, new in zip(PARTS, wanted.split(","), digest.split(","), before, now, strict=True):
        if then != got:
            how = "changed in another way" if then and got else "should not change" if got else "should have changed"
            lines.append(f"Part “{name}” differs: it {how}.")
            for key in sorted({*old, *new}):
                if old.get(key) != new.get(key):
                    lines += [f"  {key} before: {old.get(key, [])}", f"  {key} now:    {new.get(key, [])}"]
                elif not got and name not in ("cards", "knowledge"):
                    lines.append(f"  {key} still: {new[key]}")
    return "\n".join(lines + _story(record, number))


def _story(record, number):
    """The entries that lead up to this one, and the rows of the cards that they name or that lie on the table."""
    history, lines = record["history"], []
    for at, state in enumerate(islice(replay(json.dumps(record)), max(number, 1))):
        if number - ENTRIES_SHOWN <= at < number:
            entry = history[at]
            seat, rules = entry["seat"], state.game.rules
            made = [move for move in state.moves(seat) if entry_for(rules, Deed(seat, move)).items() <= entry.items()]
            lines.append(f"  {at + 1}. {json.dumps(entry)} {state.describe(seat, made[0]) if made else ''}")
    told, cards = "\n".join(lines), state.game.cards
    rows = {
        design.id: "; ".join(
            f"{column}: {cell}"
            for column, cell in zip(cards.sheet.columns, row, strict=False)
            if cell and column not in ("copies", "flavour", "basis", "box")
        )
        for design, row in zip(cards.designs, cards.sheet.rows, strict=True)
    }
    lines = ["Last entries:", *lines, "Cards that they name:"]
    lines += [f"  {rows[design.id]}" for design in cards.designs if design.name in told]
    lines.append("Face-up cards with text, before the last entry (of discards, the top three):")
    for zone in state.game.rules.zones.all:
        held = state.cards_in(zone)[-3:] if "discard" in zone.key else state.cards_in(zone)
        designs = dict.fromkeys(state.design(card) for card in held if state.is_public(card))
        lines += [f"  {zone.key}: {rows[design.id]}" for design in designs if design.text]
    return lines


def main(name, entry=None):
    record = recordings()[name]["record"]
    if entry is None:
        print(cardwright.restore(json.dumps(record)).record())
        return
    for title, part in zip(PARTS, position(_state_after(record, int(entry))), strict=True):
        for key in sorted(part):
            print(f"{title}, {key}: {part[key]}")


if __name__ == "__main__":
    main(*sys.argv[1:])
