"""Many rooms at once: is any word lost, and how long does a verdict take?

    python benchmarks/rooms.py [--rooms 30] [--players 10] [--seconds 30]

It starts `boggle serve` on loopback. Each player sends a word a second, and two in three are on
the board. A word is lost if it gets no verdict, or a wrong one, or is missing from the results.
The second run is the same, while Solve is kept busy with a hard board.
"""

import argparse
import asyncio
import gc
import json
import random
import statistics
import subprocess
import sys
import time
from contextlib import AsyncExitStack
from itertools import count

import httpx
from websockets.asyncio.client import connect

from boggle import GridBoard, find_words, load_wordlist

HARD_BOARD = {"board": "/".join(["*" * 30] * 30), "list": "full", "scoring": "ruzzle"}
PATIENCE = 30  # seconds, after which a verdict counts as lost
ROOM_GAP = 0.25  # seconds between new rooms, since all come from one address


class Player:
    def __init__(self, socket, name):
        self.name = name
        self.latest = {}
        self._socket = socket
        self._ids = count(1)
        self._replies = {}
        self._listening = asyncio.create_task(self._listen())

    @property
    def round(self):
        return self.latest["round"]["round"]

    async def ask(self, type, **fields):
        number = next(self._ids)
        self._replies[number] = asyncio.get_running_loop().create_future()
        await self._socket.send(json.dumps({"type": type, "id": number, **fields}))
        return await asyncio.wait_for(self._replies[number], PATIENCE)

    async def do(self, type, **fields):
        reply = await self.ask(type, **fields)
        if reply["type"] == "refused":
            sys.exit(f"{type}: {reply['reason']}")

    async def _listen(self):
        async for text in self._socket:
            message = json.loads(text)
            self.latest[message["type"]] = message
            reply = self._replies.pop(message.get("id"), None)
            if reply and not reply.cancelled():
                reply.set_result(message)


async def open_room(url, size, stack):
    players = []
    for number in range(size):
        socket = await stack.enter_async_context(connect(f"ws{url[4:]}api/socket", proxy=None))
        player = Player(socket, f"Player {number}")
        if players:
            await player.do(
                "join", name=player.name, code=players[0].latest["seat"]["seat"]["code"]
            )
        else:
            await player.do("open", name=player.name)
        players.append(player)
    await players[0].do("start", time=0)
    return players


def answers_of(room, wordlist):
    board = room[0].round["board"]
    tiles = [square["tile"] for square in board["squares"]]
    width = board["columns"]
    rows = [tiles[start : start + width] for start in range(0, len(tiles), width)]
    return set(find_words(GridBoard(rows), wordlist))


def words_for(answers, seconds, rng):
    """Answers, which may repeat; and answers backwards, which are seldom words."""
    chosen = rng.choices(sorted(answers) or ["word"], k=seconds)
    return [word if rng.random() < 2 / 3 else word[::-1] for word in chosen]


async def play(player, words, answers, start):
    """Each word's delay, counted from when it was due, or None if its verdict failed."""

    async def enter(second, word):
        await asyncio.sleep(start + second - time.perf_counter())
        try:
            reply = await player.ask("enter", word=word, key=str(second), round=player.round["id"])
        except TimeoutError:
            return None
        is_new_answer = word in answers and word not in words[:second]
        is_right = reply.get("isAccepted") == is_new_answer
        return time.perf_counter() - (start + second) if is_right else None

    return await asyncio.gather(*(enter(second, word) for second, word in enumerate(words)))


async def play_room(room, answers, seconds, start, rng):
    """The delays of the verdicts, and how many words were lost."""
    sent = {player.name: words_for(answers, seconds, rng) for player in room}
    plays = [play(player, sent[player.name], answers, start + rng.random()) for player in room]
    delays = [delay for each in await asyncio.gather(*plays) for delay in each]
    await room[0].do("finish", round=room[0].round["id"])
    await asyncio.gather(*(player.do("ping") for player in room))  # so that each has its results
    kept = {p.name: {each["word"] for each in p.latest["words"]["found"]} for p in room}
    missing = sum(len(answers.intersection(words) - kept[name]) for name, words in sent.items())
    return [delay for delay in delays if delay is not None], delays.count(None) + missing


async def keep_solving(url, until):
    async with httpx.AsyncClient(trust_env=False, timeout=PATIENCE) as client:
        while time.perf_counter() < until:
            async with client.stream("POST", f"{url}api/solve", json=HARD_BOARD) as response:
                async for _ in response.aiter_raw():
                    pass
            await asyncio.sleep(ROOM_GAP)


async def measure(url, options, title, is_solving):
    wordlist = load_wordlist()
    async with AsyncExitStack() as stack:
        rooms = []
        for _ in range(options.rooms):
            rooms.append(await open_room(url, options.players, stack))
            await asyncio.sleep(ROOM_GAP)
        answers = [answers_of(room, wordlist) for room in rooms]
        start = time.perf_counter() + 1
        until = start + options.seconds if is_solving else 0
        solving = asyncio.create_task(keep_solving(url, until))
        results = await asyncio.gather(
            *(
                play_room(room, answers[number], options.seconds, start, random.Random(number))
                for number, room in enumerate(rooms)
            )
        )
        await solving
    delays = [1000 * delay for each, _ in results for delay in each]
    percentiles = statistics.quantiles(delays, n=100)
    print(
        f"{title}: {options.rooms * options.players * options.seconds:,} words, "
        f"{sum(lost for _, lost in results)} lost; verdicts: median {percentiles[49]:.1f} ms, "
        f"99th percentile {percentiles[98]:.1f} ms, slowest {max(delays):.1f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rooms", type=int, default=30)
    parser.add_argument("--players", type=int, default=10)
    parser.add_argument("--seconds", type=int, default=30)
    options = parser.parse_args()
    gc.disable()  # a pause in this process would count against the server
    command = [sys.executable, "-m", "boggle", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().strip()
            title = f"{options.rooms} rooms of {options.players}"
            asyncio.run(measure(url, options, title, is_solving=False))
            asyncio.run(measure(url, options, "The same, beside a hard board", is_solving=True))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
