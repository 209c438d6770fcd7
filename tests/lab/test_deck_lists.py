import json

import pytest

import cardwright
from cardwright.lab.deck_lists import named_decks, read_deck

GAME = cardwright.load("sleeper-archive")
NAMES = {design.id: design.name for design in GAME.cards.designs}
PEOPLE = GAME.rules.deck_building.listed(GAME, 0, "people")
MINE = PEOPLE | {
    "cards": {card.replace("we-were-there", "word-goes-round"): count for card, count in PEOPLE["cards"].items()}
}
FEW = ("--games", 6, "--jobs", 1, "--bots", "random")


def listing(form="{copies} {name}", head="", deck=MINE):
    counts = {deck["leader"]: 1} | deck["cards"]
    return head + "\n".join(form.format(copies=copies, name=NAMES[card], id=card) for card, copies in counts.items())


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("deck.txt", listing(head="# Cardwright deck, format 1\nMain deck:\n\n"), "utf-8"),
        ("deck.txt", listing("{copies}x {name}\r").upper().replace("X ", "x ").replace("'", "’"), "cp1252"),
        ("deck", listing("{name} x{copies}", "Leader: "), "utf-16"),
        ("deck.txt", listing("{copies}\t{id}"), "utf-8-sig"),
        (
            "deck.txt",
            listing("{copies}x {name}  # maybe", "Rush\nFigures (10)\n").replace("The ", "").replace("'", ""),
            "utf-8",
        ),
        ("deck.csv", listing("{name};{copies};mine", "Card name;Qty;Notes\n"), "utf-8"),
    ],
    ids=range(6),
)
def test_a_list_is_read_however_it_is_written(tmp_path, name, text, encoding):
    (path := tmp_path / name).write_text(text, encoding=encoding)
    assert read_deck(GAME, path) == MINE


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "2 Word Goes Round",
            "2 Word Gets Round",
            "deck.txt, line 16: There is no card “Word Gets Round”. The nearest is “Word Goes Round”.",
        ),
        ("2 Word Goes Round", "1 Word Goes Round", "deck.txt is not a legal deck: it has 29 cards, not 30."),
        ("1 Mara of the Underways", "", "deck.txt must list one leader. It has none."),
        ("1 Mara", "# Cardwright deck, format 2\n1 Mara", "deck.txt is in deck format 2"),
    ],
)
def test_a_faulty_list_names_its_fault(tmp_path, old, new, message):
    (path := tmp_path / "deck.txt").write_text(listing().replace(old, new), encoding="utf-8")
    with pytest.raises(cardwright.CardError, match=message):
        read_deck(GAME, path)


def test_one_list_meets_the_starter_decks_and_two_meet_each_other(run, tmp_path):
    for name in ("mine.txt", "order.txt"):
        (tmp_path / name).write_text(listing(), encoding="utf-8")
    mine, namesake = str(tmp_path / "mine.txt"), str(tmp_path / "order.txt")
    assert list(named_decks(GAME, [mine, "Order"])) == ["mine", "order"]
    assert list(named_decks(GAME, [namesake])) == ["order", "people", namesake]
    raw = tmp_path / "raw.csv"
    results = json.loads(run("simulate", "sleeper-archive", "--deck", mine, "--json", "--csv", raw, *FEW))
    assert set(results["setup_wins"]) == {"mine", "order", "people"}
    assert {",mine," in row for row in raw.read_text().splitlines() if "word-goes-round" in row} == {True}
    compared = run("compare", "sleeper-archive", "deck=people", f"deck={mine}", *FEW)
    assert "The deck: We Were There 2 → 0; Word Goes Round 0 → 2." in compared


def test_factions_are_chosen_by_name_and_other_games_refuse(run):
    results = json.loads(run("simulate", "winter", "--deck", "Texas", "--deck", "new york", "--json", *FEW))
    assert set(results["setup_wins"]) == {"texas", "new-york"}
    assert "Choose new-york" in run("simulate", "winter", "--deck", "mine.txt", status=2)
    assert "bring no deck" in run("simulate", "commons", "--deck", "mine.txt", status=2)
