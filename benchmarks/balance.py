"""The table in docs/balance.md: each scenario's balance, a handicap that evens it, and whether that lasts.

Run: python benchmarks/balance.py [SCENARIO ...]
"""

import argparse
import time

import numpy as np

import mcsim

SCENARIOS = [
    "midway/american-plan",
    "midway/american-plan-no-coral-sea",
    "midway/japanese-plan",
    "midway/japanese-plan-no-coral-sea",
    "flat-top/G1",
    "flat-top/E1",
    "flat-top/S1",
    "war-at-sea/sunda-strait",
]
COLUMNS = [
    "Scenario",
    "Allies' share",
    "Sudden victories",
    "Proposed handicap",
    "Fitted share",
    "On a fresh seed",
    "Under good play",
    "Best doctrines (Allies; Japan)",
    "Handicap for good play",
]
MILLION = 1_000_000


def doctrines(game) -> str:
    sides = [mix[mix >= 0.005].sort_values(ascending=False) for mix in game.mix.values()]
    named = [[name if len(mix) == 1 else f"{name} {part:.0%}" for name, part in mix.items()] for mix in sides]
    return "; ".join(", ".join(names) for names in named)


def handicap(fit) -> str:
    points = fit.values["vp.handicap.japan"]
    return f"{'Japan' if points > 0 else 'Allies'} +{abs(points)}" if points else "none"


def row(results: mcsim.Results, pair_trials: int) -> list[str]:
    fit = mcsim.balance(results)
    fit = fit if fit.reached else mcsim.balance(results, step=0.5)
    share = fit.shares.iloc[0]
    game = mcsim.best_play(results.scenario.with_values(fit.values), trials=pair_trials, seed=2)
    # The table shows only this fit's own share, so its check is kept to the least.
    well_played = mcsim.balance(game.rescore({"vp.handicap.japan": 0}), trials=1)
    return [
        f"`{results.scenario.name}`",
        f"{share['before']:.1%}",
        f"{share['sudden']:.1%}" if share["sudden"] else "none",
        handicap(fit),
        f"{share['after']:.1%}" + ("" if fit.reached else " (the nearest)"),
        f"{share['checked']:.1%}" + ("" if fit.holds else " (does not hold)"),
        f"{game.value:.1%}",
        doctrines(game),
        f"{handicap(well_played)} ({well_played.shares['after'].item():.0%})",
    ]


def rescoring_seconds(results: mcsim.Results) -> float:
    """The best of three. Any battle takes as long to score, so the run is repeated to make a million."""
    recipe, ledger = results._recipe, results._ledger
    million, times = mcsim.Results(recipe, ledger.take(np.arange(MILLION) % len(ledger))), []
    for handicap in range(3):
        start = time.process_time()
        assert len(million.rescore({"vp.handicap.japan": handicap}).frame) == MILLION
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", default=SCENARIOS)
    parser.add_argument("--trials", type=int, default=20_000, help="for the fit, and again for its check")
    parser.add_argument("--pair-trials", type=int, default=2_000, help="for each pair of doctrines")
    given = parser.parse_args()
    scenarios, seconds = [mcsim.load(name) for name in given.scenarios], []
    print(f"| {' | '.join(COLUMNS)} |\n|---|{'---:|' * (len(COLUMNS) - 3)}---|---:|")
    for scenario in scenarios:
        results = mcsim.run(scenario, trials=given.trials, seed=0)
        print(f"| {' | '.join(row(results, given.pair_trials))} |", flush=True)
        seconds.append(rescoring_seconds(results))
    fit, pair = (98 / trials**0.5 for trials in (given.trials, given.pair_trials))
    print(
        f"\nFitted to {given.trials:,} trials of seed 0 and checked on as many of seed 1 (±{fit:.1f} "
        f"percentage points). Good play has\n{given.pair_trials:,} trials a pair, of seed 2 (±{pair:.1f}). "
        f"Re-scoring a million battles in memory took at most {max(seconds):.2f} s of CPU."
    )


if __name__ == "__main__":
    main()
