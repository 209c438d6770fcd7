"""Many tables at once on a real server, over loopback. See docs/performance.md.

python benchmarks/load.py [--tables 200] [--seconds 60]

Each table has three sockets, and makes one random move a second over HTTP. The five games take turns, and a table
whose game ends is replaced. Linux only, since memory is read from /proc.
"""

import argparse
import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from websockets.asyncio.client import connect

import cardwright
from cardwright.cli.simulating import COMPILED

SOCKETS = 3
WARM_UP = 10


class Line:
    """One kept-alive HTTP connection. A full client would take more of the machine than the server does."""

    def __init__(self, port: int) -> None:
        self.port = port
        self.streams: Any = None

    async def post(self, path: str, body: object, token: str = "") -> tuple[int, bytes]:
        if self.streams is None or self.streams[0].at_eof():
            self.streams = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self.streams
        data = json.dumps(body)
        bearer = f"Authorization: Bearer {token}\r\n" if token else ""
        head = f"Host: here\r\n{bearer}Content-Type: application/json\r\nContent-Length: {len(data)}"
        writer.write(f"POST /api{path} HTTP/1.1\r\n{head}\r\n\r\n{data}".encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        return int(head.split()[1]), await reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))


async def listen(url: str, token: str | None, latest: dict[str | None, str]) -> None:
    async with connect(url, proxy=None, open_timeout=60) as socket:
        await socket.send(json.dumps({"token": token}))
        async for message in socket:
            latest[token] = message


async def play(port: int, name: str, began: float, until: float, waits: list[float]) -> None:
    rules, line = cardwright.load(name).rules, Line(port)
    seats = ["human"] * min(SOCKETS, rules.players[-1])
    while time.monotonic() < until:
        table = json.loads((await line.post("/tables", {"game": name, "seats": seats}))[1])
        latest: dict[str | None, str] = {}
        url = f"ws://127.0.0.1:{port}/api/tables/{table['id']}/socket"
        tokens = (table["tokens"] + [None])[:SOCKETS]
        listeners = [asyncio.create_task(listen(url, token, latest)) for token in tokens]
        while time.monotonic() < until and not any('"over":true' in seen for seen in latest.values()):
            await asyncio.sleep(1 - (time.monotonic() - began) % 1)
            for token in [token for token, seen in latest.items() if '"asked":true' in seen][:1]:
                seen, sent = json.loads(latest[token]), time.monotonic()
                answer = {"decision": seen["decision"], "move": random.choice(seen["moves"])["move"]}
                status, reply = await line.post(f"/tables/{table['id']}/moves?since=1000000", answer, token)
                assert status in (200, 409), reply
                if status == 200:
                    waits.append(time.monotonic() - sent)
        for listener in listeners:
            assert not listener.done(), listener.exception()
            listener.cancel()


def processor_seconds(process: int) -> float:
    return sum(map(int, Path(f"/proc/{process}/stat").read_text().split()[13:15])) / 100


async def run(port: int, process: int, tables: int, seconds: float) -> None:
    names, waits, start = cardwright.game_names(), [], time.monotonic()

    async def seat_one(number: int) -> None:
        await asyncio.sleep(WARM_UP / 2 * number / tables)
        await play(port, names[number % len(names)], start + random.random(), start + WARM_UP + seconds, waits)

    playing = asyncio.gather(*map(seat_one, range(tables)))
    await asyncio.sleep(WARM_UP)
    waits.clear()
    busy = processor_seconds(process)
    await playing
    busy = (processor_seconds(process) - busy) / seconds
    peak = int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{process}/status").read_text())[0]) / 1000
    cuts = statistics.quantiles(waits, n=100)
    print(f"{tables} tables, {tables * SOCKETS} sockets, {'compiled' if COMPILED else 'interpreted'}")
    print(f"{len(waits) / seconds:.0f} moves a second, using {busy:.0%} of a core and at most {peak:.0f} MB")
    print(f"Acknowledged in {cuts[49] * 1000:.0f} ms at the median, and 99% within {cuts[98] * 1000:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=60)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "cardwright", "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                port = int(server.stdout.readline().rpartition(":")[2])
                asyncio.run(run(port, server.pid, arguments.tables, arguments.seconds))
            finally:
                server.kill()


if __name__ == "__main__":
    main()
