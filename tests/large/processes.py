"""Child processes that know the toy game: `python -m tests.large.processes ROLE ...`."""

import asyncio
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import tests.toy
from mcsim import library
from mcsim.engine.game import Packed
from mcsim.storage import runs as storage

ROOT = Path(__file__).parents[2]
LOOPBACK = "127.0.0.1"
PRIVATE = {"host": LOOPBACK, "port": 0, "dashboard": False, "dashboard_address": f"{LOOPBACK}:0"}
PART_TRIALS = 100


@contextmanager
def started(*arguments, stderr=subprocess.DEVNULL):
    """A child, and the first line that it prints."""
    command = [sys.executable, "-m", "tests.large.processes", *map(str, arguments)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=stderr, text=True) as child:
        try:
            yield child, child.stdout.readline().strip()
        finally:
            child.kill()


def stall_from(first):
    """Make the toy say so and hang when it reaches a trial, so that a test can act at a known point."""
    play = Packed.play

    def stalling(table, seed, trials, **how):
        if trials.stop > first:
            print("stalled", flush=True)
            time.sleep(120)
        return play(table, seed, trials, **how)

    Packed.play = stalling


def command_line(stall, *arguments):
    import signal

    from mcsim.cli import main

    signal.signal(signal.SIGINT, signal.default_int_handler)
    storage.PART_TRIALS = PART_TRIALS
    tests.toy.GAME = replace(tests.toy.GAME, chunk=PART_TRIALS // 2)
    stall_from(int(stall))
    main(list(arguments))


def scheduler():
    from distributed import Scheduler

    return Scheduler(**PRIVATE)


def worker(address, folder):
    from distributed import Worker

    return Worker(address, nthreads=1, local_directory=folder, memory_limit=0, **PRIVATE)


async def serve(node, *arguments):
    import distributed.utils

    distributed.utils._get_ip = lambda *_, **__: LOOPBACK  # Dask would look for a route to the internet.
    async with node(*arguments) as server:
        print(server.address, flush=True)
        await server.finished()


if __name__ == "__main__":
    library.GAMES["toy"] = "tests.toy"
    role, *rest = sys.argv[1:]
    if role == "mcsim":
        library.DATA = tests.toy.DATA
        command_line(*rest)
    else:
        asyncio.run(serve({"scheduler": scheduler, "worker": worker}[role], *rest))
