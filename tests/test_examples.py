import ast
import re
import subprocess
import sys
from pathlib import Path

from tests.serving import Server

EXAMPLES = Path(__file__).parents[1] / "examples"


def output_of(*command):
    return subprocess.run([sys.executable, *command], capture_output=True, text=True, check=True, cwd=EXAMPLES).stdout


def test_a_little_training_learns_to_build_and_not_to_pass():
    program = "import train as t; print(dict(zip(t.verbs.tolist(), t.train(3)['verb'].tolist(), strict=True)))"
    liking = ast.literal_eval(output_of("-c", program))
    assert liking["incorporate"] > 0 > liking["pass"]


def test_a_script_plays_a_seat_over_http(tmp_path):
    with Server(tmp_path) as server:
        program = f"import random, http_player as me; random.seed(1); me.play(*me.sit_down({server.url!r}))"
        assert re.search(r"\n(The team|The game is drawn)", output_of("-c", program))


def test_the_sixth_game_is_under_200_lines():
    sources = [path.read_text(encoding="utf-8") for path in (EXAMPLES / "kites" / "kites").glob("*.py")]
    assert 100 < sum(source.count("\n") for source in sources) < 200
