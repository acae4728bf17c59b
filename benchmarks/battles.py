"""Battles a second for each game, and its first compile, against an earlier commit in the same run.

Run it in a clone, on an idle machine: python benchmarks/battles.py [--against COMMIT] [SCENARIO ...]
"""

import argparse
import io
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path
from statistics import median

ROOT = Path(__file__).parents[1]
SCENARIOS = ["midway/american-plan", "flat-top/S1", "kido-butai/midway", "war-at-sea/sunda-strait"]
ROUNDS = 9
SECONDS_A_ROUND = 1
# Each commit plays in a process of its own, which is told the trials and workers and answers with its rate.
PLAYER = """
import sys, time, mcsim
for line in sys.stdin:
    trials, workers = map(int, line.split())
    start = time.perf_counter()
    mcsim.run(sys.argv[1], trials=trials, workers=workers)
    print(trials / (time.perf_counter() - start), flush=True)
"""


class Commit:
    """A source tree, with a compile cache that starts empty."""

    def __init__(self, tree: Path, cache: Path, name: str) -> None:
        self.name = name
        self.where = {
            "cwd": tree,
            "env": os.environ | {"PYTHONPATH": str(tree), "NUMBA_CACHE_DIR": str(cache)},
        }
        cold, self.warm = self.command_seconds(), min(self.command_seconds() for _ in range(2))
        self.compile = cold - self.warm
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.player = subprocess.Popen([sys.executable, "-c", PLAYER, name], **pipes, **self.where)
        self.rate(10, 1)

    def command_seconds(self) -> float:
        command = [sys.executable, "-m", "mcsim", "run", self.name, "-n", "1000"]
        start = time.perf_counter()
        subprocess.run(command, capture_output=True, check=True, **self.where)
        return time.perf_counter() - start

    def rate(self, trials: int, workers: int) -> float:
        print(trials, workers, file=self.player.stdin, flush=True)
        return float(self.player.stdout.readline())


def row(name: str, folder: Path) -> str:
    old, new = Commit(folder / "old", folder / "old-cache", name), Commit(ROOT, folder / "new-cache", name)
    trials = int(SECONDS_A_ROUND * new.rate(5000, 1))
    rounds = [(old.rate(trials, 1), new.rate(trials, 1), new.rate(2 * trials, 2)) for _ in range(ROUNDS)]
    for commit in (old, new):
        commit.player.communicate()
    cells = [
        f"`{name}`",
        f"{round(median(one for _, one, _ in rounds), -2):,.0f}",
        f"{median(one / before for before, one, _ in rounds):.2f}x",
        f"{median(two / one for _, one, two in rounds):.2f}x",
        f"{new.compile:.0f} s",
        f"{new.compile / old.compile:.2f}x",
        f"{new.warm:.1f} s",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=SCENARIOS)
    parser.add_argument("--against", default="4ef6df3", metavar="COMMIT")
    given = parser.parse_args()
    archive = subprocess.run(["git", "archive", given.against], cwd=ROOT, capture_output=True, check=True)
    against = f"Against {given.against}"
    print(f"| Scenario | Battles a second | {against} | Two cores | First compile | {against} | Warm run |")
    print("|---|---:|---:|---:|---:|---:|---:|")
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(Path(folder, "old"), filter="data")
        for name in given.scenarios:
            print(row(name, Path(folder)), flush=True)


if __name__ == "__main__":
    main()
