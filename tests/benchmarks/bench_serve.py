"""Many tables in play on loopback: how soon a move is acknowledged, and the server's memory.

    python tests/benchmarks/bench_serve.py [--tables 50] [--seconds 60] [--bots casual] [--busy]

Each table has two people, who follow it by long polling and move about a second after their turn
comes, and two bots. Every move is saved to disk before it is acknowledged. The peer is the same
server's cheapest answer, asked for just after each move. Memory is read from /proc, so Linux only.
"""

import argparse
import http.client
import json
import random
import re
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.serving import Server, legal_moves, play_out

TARGET_SECONDS, TARGET_MB = 0.1, 500


class Person:
    """The standard client is light, so that the cores go to the server."""

    def __init__(self, server, table, link):
        self.server, self.table, self.link = server, table, link
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=120)
        self.moves, self.peers = [], []

    def call(self, path, body=None):
        began = time.perf_counter()
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        self.connection.request(method, path, content, {"content-type": "application/json"})
        response = self.connection.getresponse()
        return response.status, json.loads(response.read()), time.perf_counter() - began

    def play(self, until):
        rng, cursor = random.Random(self.link), ""
        while time.monotonic() < until:
            status, news, _ = self.call(f"{self.link}/news?after={cursor}&wait=1")
            if status == 404:
                return
            cursor, frame = news["cursor"], (news["frames"] or [{}])[-1]
            if "result" in frame:
                self.call(f"{self.server.host}/tables/{self.table}/again", {})
            elif frame.get("offers"):
                time.sleep(rng.uniform(0.5, 1.5))
                self.move(rng.choice(legal_moves(frame)), frame["at"], until)

    def move(self, move, at, until):
        status, answer, seconds = self.call(f"{self.link}/move", {"move": move, "at": at})
        assert status == 200 or time.monotonic() > until, answer
        if status == 200:
            self.moves.append(seconds)
            self.peers.append(self.call(f"{self.server.host}/comparison")[2])


def megabytes(server):
    """The server and its workers: each one's resident size, and with shared pages counted once."""
    resident = proportional = 0
    for process in (server.process.pid, *server.workers()):
        with suppress(OSError, TypeError):
            text = Path(f"/proc/{process}/smaps_rollup").read_text()
            resident += int(re.search(r"^Rss: +(\d+)", text, re.M)[1])
            proportional += int(re.search(r"^Pss: +(\d+)", text, re.M)[1])
    return resident * 1024 / 1e6, proportional * 1024 / 1e6


def keep_the_workshop_busy(server, stopping):
    target = 10
    while not stopping.wait(0.3):
        target += 1
        rules = f"extends: standard\ngame: {{target: {target}}}"
        server.ask("POST", "/check", {"rules": rules})
        if server.ask("GET", "/comparison")["state"] != "running":
            server.ask("POST", "/comparison", {"rules": rules, "hands": 1_000_000})


def measure(server, wanted):
    opened = [server.open_table(humans="SE", bots=wanted.bots) for _ in range(wanted.tables)]
    people = [
        Person(server, table, each.link) for table, seats in opened for each in seats.values()
    ]
    stopping, samples = threading.Event(), []
    until = time.monotonic() + wanted.seconds
    with ThreadPoolExecutor(len(people) + 1) as pool:
        running = [pool.submit(person.play, until) for person in people]
        running += [pool.submit(keep_the_workshop_busy, server, stopping)] if wanted.busy else []
        while time.monotonic() < until:
            samples.append(megabytes(server))
            time.sleep(0.5)
        stopping.set()
        notices = {table["notice"] for table in server.ask("GET", "/tables")["tables"]} - {""}
        for table, _ in opened:
            server.ask("DELETE", f"/tables/{table}")
        for each in running:
            each.result()
    assert not notices, notices
    return people, [max(column) for column in zip(*samples, strict=True)]


def milliseconds(times):
    """The median, the 95th and 99th percentiles, and the slowest."""
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    return [1000 * each for each in (cuts[49], cuts[94], cuts[98], max(times))]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--bots", default="casual")
    parser.add_argument("--busy", action="store_true", help="check and compare rules meanwhile")
    wanted = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder, "tables")) as server:
        table, seats = server.open_table(humans="S", bots=wanted.bots)
        play_out(seats, random.Random(0), moves=3)  # the bots learn the rules
        server.ask("DELETE", f"/tables/{table}")
        people, (resident, proportional) = measure(server, wanted)
    moves = [seconds for person in people for seconds in person.moves]
    ours, peer = milliseconds(moves), milliseconds([s for each in people for s in each.peers])
    in_time = sum(seconds <= TARGET_SECONDS for seconds in moves) / len(moves)
    by_table = [len(a.moves) + len(b.moves) for a, b in zip(people[::2], people[1::2], strict=True)]
    print(f"{wanted.tables} tables, {wanted.bots} bots, {wanted.seconds:g} s: ", end="")
    print(f"{len(moves):,} human moves, at least {min(by_table)} at each table")
    print(f"{'ms':<16}{'median':>8}{'95%':>8}{'99%':>8}{'slowest':>8}")
    for name, figures in (("a move", ours), ("an empty call", peer)):
        print(f"{name:<16}" + "".join(f"{figure:8.1f}" for figure in figures))
    print(f"ratio of medians: {ours[0] / peer[0]:.1f}")
    print(f"within {1000 * TARGET_SECONDS:g} ms: {in_time:.1%} (target 95%)")
    print(f"peak memory, workers included: {resident:.0f} MB resident, ", end="")
    print(f"{proportional:.0f} MB with shared pages once (target {TARGET_MB})")


if __name__ == "__main__":
    main()
