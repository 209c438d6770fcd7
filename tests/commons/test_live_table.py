import cardwright
from cardwright.games.commons.stories import can_give, occasion_for
from tests.seeding import store_table, token
from tests.server.conftest import Seat, serve


def test_a_bot_rewards_a_story_and_not_mere_talk(tmp_path):
    arena, greedy = cardwright.load("commons").start(1), cardwright.bot("greedy", 1)
    while not (arena.to_act == [0] and len(arena.moves(0)) > 1 and occasion_for(arena, 0) and can_give(arena, 1)):
        arena.play(arena.to_act[0], greedy.choose(arena, arena.to_act[0]))
    store_table(tmp_path, "here", arena, ["human", "greedy"])
    with serve(tmp_path) as client:
        me = Seat(client, "here", token(0))
        talked = me.post("say", text="May I use your Means?", aside=True).json()
        told = me.post("say", text="We dug the well together.").json()
        assert [any("Accept" in move["label"] for move in seen["moves"]) for seen in (talked, told)] == [False, True]
        assert "gift-accepted" in [line["kind"] for line in me.play("Accept")["log"]["lines"]]
