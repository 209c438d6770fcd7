"""Reports on games that were really played."""

import json

import pytest

import cardwright
from cardwright.lab.batch import Batch
from cardwright.lab.played import LeftOut, read_records
from cardwright.lab.pooling import pooled
from cardwright.lab.runner import Runner
from tests.lab import clans
from tests.lab.test_deck_lists import MINE
from tests.sheets import edited


def played_out(game, seed, moves=100_000, **opening):
    state, bot = game.start(seed, **opening), cardwright.bot("random", seed)
    for _ in range(moves):
        if state.over:
            break
        state.play(state.to_act[0], bot.choose(state, state.to_act[0]))
    return state


def read(folder):
    return list(read_records(Runner(), folder, LeftOut()))


@pytest.mark.parametrize("name", [*cardwright.game_names(), "duel"])
def test_a_record_gives_the_figures_of_the_game_as_it_was_played(tmp_path, name):
    batch = Batch(cardwright.load(name), ("random",), 1, 1)
    live = batch.play(0, watched=True, recorded=True)
    (tmp_path / "game.json").write_text(live.record, encoding="utf-8")
    ((_, _, again),) = read(tmp_path)
    assert (again.course, again.brought, again.winners, again.ending) == (
        live.course,
        live.brought,
        live.winners,
        live.ending,
    )


def test_seats_count_from_the_first_player_and_unnamed_decks_and_factions_are_recognised(tmp_path):
    conceded = cardwright.load("sleeper-archive").start(1, first=1, setup=[{"deck": MINE}, None])
    conceded.concede(0)
    (tmp_path / "game.json").write_text(conceded.record(), encoding="utf-8")
    (outcome,) = pooled(read(tmp_path)).outcomes
    assert (outcome.brought, outcome.winners) == (["people", "Built deck 1 (Mara of the Underways)"], [0])

    winter = played_out(cardwright.load("winter"), 1, moves=0)
    winter.concede(0)
    (tmp_path / "game.json").write_text(winter.record(), encoding="utf-8")
    assert set(read(tmp_path)[0].outcome.brought) < set(winter.game.rules.seat_choice.choices(winter.game))


def test_cards_are_matched_by_id_across_versions(tmp_path):
    old = clans.game(tmp_path)
    new = clans.game(tmp_path, ("Flare,4", "Ember,1,Sun,Gain 1 Lore.\nFlare,4"))
    for name, game in (("1.json", old), ("2.json", new)):
        (tmp_path / name).write_text(played_out(game, 1).record(), encoding="utf-8")
    games = pooled(read(tmp_path))
    assert {card.design.name: card.seen.games for card in games.study.cards if card.seen.games == 1} == {"Ember": 1}
    assert any("2 versions of the cards" in note for note in games.notes)


def test_a_folder_is_reported_honestly_and_all_that_is_left_out_is_named(run, tmp_path):
    game, page, folder = cardwright.load("sleeper-archive"), tmp_path / "report.html", tmp_path / "night"
    (folder / "more").mkdir(parents=True)
    for seed in range(4):
        state = played_out(game, seed, moves=30)
        state.say(0, "A private word")
        state.concede(1)
        (folder / f"{seed}.json").write_text(state.record(), encoding="utf-8")
    with_a_bot = json.loads((folder / "0.json").read_text()) | {"bots": [None, "greedy"]}
    (folder / "0.json").write_text(json.dumps(with_a_bot))
    (folder / "more" / "copy.JSON").write_bytes((folder / "1.json").read_bytes())
    (folder / "half.json").write_text(played_out(game, 9, moves=5).record(), encoding="utf-8")
    (folder / "shopping.json").write_text("[]")
    (folder / "other.json").write_text(played_out(cardwright.load("join-the-world"), 1).record(), encoding="utf-8")

    assert "sleeper-archive (4) and join-the-world (1). Name the game" in run("report", "--records", folder, status=2)
    results = json.loads(run("report", "sleeper-archive", "--records", folder, "--out", page, "--json"))
    notes = "\n".join(results["notes"])
    assert results["games"] == 4
    assert "Bots had seats in 1 of them. Beside bots, people win 100.0% (20.7% to 100.0%, of 1)." in notes
    for left_out in (
        "copy.JSON: Another file",
        "half.json: The game was not",
        "shopping.json: This is not",
        "other.json: It is of",
    ):
        assert left_out in notes
    assert "There are too few games to tell whether the decks are even." in [
        each["headline"] for each in results["findings"]
    ]
    assert {each["tone"] for each in results["findings"]} == {"plain"}
    assert "application/json" not in page.read_text(encoding="utf-8")

    other = edited(tmp_path / "new.csv", "sleeper-archive", gate_marshal={"cost": 1})
    assert "It has other cards" in run("report", "sleeper-archive", "--records", folder, "--cards", other, status=2)
    assert "--games is for games that bots play" in run("report", "--records", folder, "--games", 5, status=2)
    assert "There is no folder" in run("report", "--records", folder / "0.json", status=2)
    assert "Name a game" in run("report", status=2)
