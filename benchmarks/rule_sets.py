"""The rate of `mcsim.run_many`, a battle to each rule set, as a share of the rate of plain battles.

Run: python benchmarks/rule_sets.py [SCENARIO]

Every ranged value varies. Each figure is the best of a few whole calls, by the clock, so keep the machine
quiet. Exits 1 if a share is under a half.
"""

import sys
import time
from functools import partial

import numpy as np
import pandas as pd

import mcsim

SETS, REPEATS, LEAST_SHARE = 10_000, 5, 0.5


def rule_sets(scenario: mcsim.Scenario, count: int) -> pd.DataFrame:
    dice, columns = np.random.default_rng(0), {}
    for name, one in scenario.parameters.dropna(subset="low").query("low != high").iterrows():
        if isinstance(one.value, bool | str):
            columns[name] = dice.choice([one.low, one.value, one.high], count)
        elif isinstance(one.value, int):
            columns[name] = dice.integers(one.low, one.high + 1, count)
        else:
            columns[name] = dice.uniform(one.low, one.high, count)
    return pd.DataFrame(columns)


def seconds(call) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def main(name: str = "midway/american-plan") -> int:
    scenario = mcsim.load(name)
    values = rule_sets(scenario, SETS)
    mcsim.run_many(scenario, values.head(), trials=1)  # Compiles the rules.
    print(f"{name}: {SETS:,} rule sets of {values.shape[1]} values")
    shares = []
    for workers in (1, 2):
        calls = (
            partial(mcsim.run, scenario, trials=SETS, workers=workers),
            partial(mcsim.run_many, scenario, values, trials=1, workers=workers),
        )
        plain, varied = np.min([[seconds(call) for call in calls] for _ in range(REPEATS)], axis=0)
        shares.append(plain / varied)
        rates = f"{SETS / plain:,.0f} plain battles and {SETS / varied:,.0f} rule sets a second"
        print(f"{workers} worker{'s' * (workers > 1)}: {rates}, a ratio of {shares[-1]:.2f}", flush=True)
    return 0 if min(shares) >= LEAST_SHARE else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
