"""A real server on a free loopback port, in a process of its own."""

import re
import subprocess
import sys

# Deals and bots are seeded from secrets.randbits, which a test makes repeatable.
SEEDED = "import random, secrets; secrets.randbits = random.Random(1).getrandbits; import cardwright.__main__"


class Server:
    def __init__(self, data, port=0, flags=(), prelude=""):
        self.data = data
        command = [sys.executable, "-c", prelude + SEEDED, "serve", "--port", str(port), "--data", str(data), *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.url, self.port = re.search(r"(http://\S+:(\d+))", self.process.stdout.readline()).groups()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
