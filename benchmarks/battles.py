"""Battles a second for each game, on one core and on two; the first compile; and a warm command.

Run it on an idle machine: python benchmarks/battles.py [SCENARIO ...]
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

import mcsim

SCENARIOS = [
    "midway/american-plan",
    "flat-top/S1",
    "kido-butai/midway",
    "war-at-sea/sunda-strait",
]
ROUNDS = 5
SECONDS_A_ROUND = 2


def rate(name: str, trials: int, workers: int) -> float:
    start = time.perf_counter()
    mcsim.run(name, trials=trials, workers=workers)
    return trials / (time.perf_counter() - start)


def command_seconds(name: str, cache: str) -> float:
    command = [sys.executable, "-m", "mcsim", "run", name, "-n", "1000"]
    start = time.perf_counter()
    subprocess.run(command, env=os.environ | {"NUMBA_CACHE_DIR": cache}, capture_output=True, check=True)
    return time.perf_counter() - start


def row(name: str) -> str:
    rate(name, 10, 1)
    trials = int(SECONDS_A_ROUND * rate(name, 5000, 1))
    rounds = [(rate(name, trials, 1), rate(name, 2 * trials, 2)) for _ in range(ROUNDS)]
    one, gain = median(one for one, _ in rounds), median(two / one for one, two in rounds)
    with tempfile.TemporaryDirectory() as cache:
        cold = command_seconds(name, cache)
        warm = median(command_seconds(name, cache) for _ in range(3))
    return f"| `{name}` | {round(one, -2):,.0f} | {gain:.2f}x | {cold - warm:.0f} s | {warm:.1f} s |"


def main() -> None:
    print("| Scenario | Battles a second, one core | Two cores | First compile | Warm `mcsim run -n 1000` |")
    print("|---|---|---|---|---|")
    for name in sys.argv[1:] or SCENARIOS:
        print(row(name), flush=True)


if __name__ == "__main__":
    main()
