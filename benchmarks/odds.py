"""Single engagements against batch NumPy and a Python loop, by threads and by trials, as a Markdown table.

Run it on an idle machine: python benchmarks/odds.py
It fails if a baseline's distribution differs from ours, or if a loop over lanes is not vectorised.
"""

import os
import platform
import re
import resource
import tempfile
import time
from random import Random
from statistics import median

# numba shows no assembly for a kernel that it loaded from its cache.
CACHE = tempfile.TemporaryDirectory()
os.environ["NUMBA_CACHE_DIR"] = CACHE.name

import numba  # noqa: E402
import numpy as np  # noqa: E402
import pandas as pd  # noqa: E402
from llvmlite.binding import get_host_cpu_name  # noqa: E402
from odds_baselines import batch_numpy, describe, python_loop  # noqa: E402

from mcsim import odds  # noqa: E402
from mcsim.engine.odds.engagement import Batch  # noqa: E402
from mcsim.games.carrier_clashes.odds import play_raids  # noqa: E402
from mcsim.odds.frames import BATCH_ROWS, engagement_in  # noqa: E402

SCENARIO = "midway/american-plan"
RAIDS = {
    "3 SBD, 1 F4F, 2 A6M": {"bombers": {"SBD-3": 3}, "escort": {"F4F-4": 1}, "cap": {"A6M2": 2}},
    "2 TBD, 4 SBD, 2 F4F, 4 A6M": {
        "bombers": {"TBD-1": 2, "SBD-3": 4},
        "escort": {"F4F-4": 2},
        "cap": {"A6M2": 4},
    },
}
BATCHES, LOOP_TRIALS, ROUNDS = 8, 10_000, 11
TRIALS = BATCHES * BATCH_ROWS
LANE_LOOPS = ("throw_handful", "_exchange", "fire_flak", "_read_attack_die", "fight_fires")


def race(*calls, clock=time.process_time):
    """Each call's median time, from rounds in which they take turns in a shuffled order."""
    times, order = [[] for _ in calls], Random(0)
    for _ in range(ROUNDS):
        for call, taken in order.sample(list(zip(calls, times, strict=True)), len(calls)):
            start = clock()
            call()
            taken.append(clock() - start)
    return [median(taken) for taken in times]


def check_agreement(ours, theirs):
    """Every point of every column's cumulative distribution, to five standard errors."""
    for column in theirs:
        for value in np.union1d(ours[column], theirs[column]):
            shares = [(frame[column] <= value).mean() for frame in (ours, theirs)]
            pooled = np.average(shares, weights=[len(ours), len(theirs)])
            error = np.sqrt(pooled * (1 - pooled) * (1 / len(ours) + 1 / len(theirs)))
            if abs(shares[0] - shares[1]) > 5 * error:
                raise SystemExit(f"The distributions differ at {column} <= {value}: {shares}")


def cells(ours, theirs, ours_framed, theirs_framed, trials=TRIALS):
    ratios = (theirs / trials / (ours / TRIALS), theirs_framed / trials / (ours_framed / TRIALS))
    return f"{TRIALS / ours / 1e6:,.0f} | {trials / theirs / 1e6:.3g} | {ratios[0]:.1f}x | {ratios[1]:.1f}x"


def against_baselines(name, question):
    inputs = RAIDS[name] | {"target": "Akagi"}
    raid = describe(SCENARIO, **inputs)
    inputs = {"bombers": inputs["bombers"], "target": "Akagi"} if question == "anti_air" else inputs
    engagement = engagement_in(SCENARIO, question, inputs)
    out = tuple(np.ones((1, BATCH_ROWS), kind) for kind in engagement.columns.values())

    def our_kernel():
        for first in range(0, TRIALS, BATCH_ROWS):
            engagement.play(Batch(0, slice(0, 1), first, out))

    def numpy_kernel():
        for _ in range(BATCHES):
            batch_numpy.play(question, raid, [column[0] for column in out])

    def our_frame():
        return getattr(odds, question)(SCENARIO, **inputs, trials=TRIALS, workers=1)

    def numpy_frame():
        columns = {column: np.empty(TRIALS, kind) for column, kind in engagement.columns.items()}
        batch_numpy.play(question, raid, list(columns.values()))
        return pd.DataFrame({"trial": np.arange(TRIALS), **columns}, copy=False)

    def loop_frame():
        return pd.DataFrame(python_loop.strike(raid, LOOP_TRIALS), columns=list(engagement.columns))

    check_agreement(our_frame(), numpy_frame().drop(columns="trial"))
    times = race(our_kernel, numpy_kernel, our_frame, numpy_frame)
    print(f"| `{question}` | {name} | NumPy | {cells(*times)} | 4x |", flush=True)
    if question == "strike":
        check_agreement(our_frame(), loop_frame())
        times = race(
            our_kernel,
            lambda: python_loop.strike(raid, LOOP_TRIALS),
            our_frame,
            loop_frame,
        )
        print(f"| `{question}` | {name} | Python loop | {cells(*times, LOOP_TRIALS)} | 100x |", flush=True)


def scaling():
    def strike(trials, workers):
        inputs = RAIDS["2 TBD, 4 SBD, 2 F4F, 4 A6M"]
        return odds.strike(SCENARIO, **inputs, target="Akagi", trials=trials, workers=workers)

    # Small frames are kept: otherwise their pages are recycled, and only large ones pay for new memory.
    kept = []
    sizes = lambda: kept.append(strike(10**6, 1)), lambda: strike(10**7, 1)
    few, many = race(*sizes)
    kept.clear()
    few_user, many_user = race(*sizes, clock=lambda: resource.getrusage(resource.RUSAGE_SELF).ru_utime)
    kept.clear()
    alone, shared = race(lambda: strike(2 * 10**7, 1), lambda: strike(2 * 10**7, 2), clock=time.perf_counter)
    print("\n| The larger strike, with its frame | Ratio | Target |\n|---|---:|---:|")
    print(
        f"| Speed by the clock on two threads against one, 20 million trials | {alone / shared:.2f}x | 1.8x |"
    )
    print(f"| CPU time for 10 million trials against 1 million | {many / few:.1f}x | 11x at most |")
    print(f"| The same without the system's time in supplying pages | {many_user / few_user:.1f}x | |")


def vector_registers():
    """The widest registers that each lane loop's function uses, on x86 or ARM."""
    assembly, found = play_raids.inspect_asm(play_raids.signatures[0]), {}
    for function in LANE_LOOPS:
        body = re.search(
            rf"^_+ZN5mcsim\w*?\d{function}B\w+:(.*?)(func_end|cfi_endproc|\.globl)", assembly, re.M | re.S
        )
        widths = {"zmm": 512, "ymm": 256, r"\.(16b|8h|4s)": 128, r"p(add|sub|cmp)\w+\s.*xmm": 128}
        found[function] = next((bits for mark, bits in widths.items() if re.search(mark, body[1])), 0)
        if not found[function]:
            raise SystemExit(f"{function} is not vectorised.")
    return ", ".join(f"`{function}` {bits}" for function, bits in found.items())


def main():
    print("| Work | Raid on Akagi | Baseline | Ours, M/s | Baseline, M/s | Kernel | With frame | Target |")
    print("|---|---|---|---:|---:|---:|---:|---:|")
    for question in ("strike", "interception", "anti_air"):
        for name in RAIDS:
            against_baselines(name, question)
    scaling()
    print(f"\nMedians of {ROUNDS} interleaved rounds; the first table is CPU time on one thread.")
    print(f"All distributions agree. Vector widths in bits: {vector_registers()}.")
    versions = f"Python {platform.python_version()}, numba {numba.__version__}, NumPy {np.__version__}"
    print(f"{get_host_cpu_name()}, {os.cpu_count()} cores; {versions}.")


if __name__ == "__main__":
    main()
