"""What the doubt from assumptions costs, how well few trials measure it, and whether calibration covers.

Run: python benchmarks/assumptions.py [speed] [noise] [coverage]
"""

import subprocess
import sys
import tempfile
import time

import numpy as np

import mcsim
from mcsim.assumptions.agreement import Outcomes

PLAN = "midway/american-plan"
COMMANDS = ["midway", "midway -n 100", "midway -n 100000", "flat-top/coral-sea flat-top/coral-sea+as-fought"]
COMMANDS += ["kido-butai/midway kido-butai/midway+as-fought"]
PAIRS = [(PLAN, "midway/japanese-plan"), ("flat-top/midway", "flat-top/midway+zuikaku")]
SETS, MANY, FEW = 250, 600, (24, 40)
# Values that the results depend on. Any other would keep its whole range, and so be covered for nothing.
PLANTED = ["vp.sunk.CV", "vp.air", "aircraft.SBD-3.dice", "doctrine.allies.cap_share"]
RECORDED = [f"{side}_{fact}" for side in ("allies", "japan") for fact in ("vp", "carriers_lost", "air_lost")]
REPEATS, GAMES = 100, 30


def seconds(line: str) -> float:
    """The best of three, each in a new process."""
    times = []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as folder:
            start = time.perf_counter()
            subprocess.run(
                [sys.executable, "-m", "mcsim", *line.split()], cwd=folder, capture_output=True, check=True
            )
            times.append(time.perf_counter() - start)
    return min(times)


def speed() -> None:
    print("| mcsim compare | Without assumptions | With | Ratio |\n|---|---:|---:|---:|")
    for line in COMMANDS:
        without, usual = seconds(f"compare {line} --no-assumptions"), seconds(f"compare {line}")
        print(f"| {line} | {without:.1f} s | {usual:.1f} s | {usual / without:.2f} |", flush=True)
    for a, b in PAIRS:
        print(f"mcsim robustness {a} {b}: {seconds(f'robustness {a} {b}'):.1f} s", flush=True)


def noise() -> None:
    """The same rule sets' many battles, read whole and in short stretches."""
    sets = mcsim.robustness(PLAN, points=SETS, trials=2).values

    def wins(name: str) -> np.ndarray:
        frame = mcsim.run_many(name, sets, trials=MANY, shared_dice=False)
        return frame["winner"].eq("allies").to_numpy(float).reshape(SETS, MANY)

    print(
        f"| Allied wins | {' | '.join(f'{trials} trials' for trials in (MANY, *FEW))} |\n|---|---:|---:|---:|"
    )
    base = wins(PLAN)
    for change in ("", "+saratoga", "+zuikaku", "+tone-on-time"):
        battles, cells = wins(PLAN + change) - base if change else base, []
        for trials in (MANY, *FEW):
            stretches = map(Outcomes.of, np.split(battles, MANY // trials, axis=1))
            found = [
                (*one.middle, one.share_agreeing(0 if change else 0.5, battles.mean())) for one in stretches
            ]
            low, high, share = 100 * np.mean(found, axis=0)
            cells.append(f"{low:z.0f} to {high:z.0f}; {share:.0f}%")
        print(f"| {change or PLAN} | {' | '.join(cells)} |", flush=True)


def coverage() -> None:
    """Values are drawn from their ranges, a few games are played by them, and the fit must find them."""
    scenario, covered, widths = mcsim.load(PLAN), [], []
    planted = mcsim.robustness(PLAN, parameters=PLANTED, points=REPEATS, trials=2, seed=REPEATS).values
    for seed, values in enumerate(planted.to_dict("records")):
        games = mcsim.run(scenario.with_values(values), trials=GAMES, seed=1_000 + seed).frame[RECORDED]
        fit = mcsim.calibrate(scenario, records=games, parameters=PLANTED, points=600, seed=seed)
        table, truth = fit.table.loc[list(values)], list(values.values())
        covered.append((table["after_low"] <= truth) & (table["after_high"] >= truth))
        widths.append(
            (table["after_high"] - table["after_low"]) / (table["before_high"] - table["before_low"])
        )
    print("| Planted | Inside its 90% range | Range after, as a share of before |\n|---|---:|---:|")
    for name, share, width in zip(planted, np.mean(covered, axis=0), np.mean(widths, axis=0), strict=True):
        print(f"| {name} | {share:.0%} | {width:.0%} |")


if __name__ == "__main__":
    for part in sys.argv[1:] or ["speed", "noise", "coverage"]:
        {"speed": speed, "noise": noise, "coverage": coverage}[part]()
