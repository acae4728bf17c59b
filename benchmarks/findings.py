"""Whether the README's findings survive the assumptions, calibration, searched play and a second game.

Run: python benchmarks/findings.py [assumptions] [search]
"""

import sys

import mcsim

CLASHES, FLAT_TOP = mcsim.load("midway/american-plan"), mcsim.load("flat-top/midway")
CASES = {
    "carrier-clashes": {
        "US warned": CLASHES,
        "Unwarned, with Saratoga": CLASHES.with_options("no-warning", "saratoga"),
        "Six Japanese carriers": CLASHES.with_options("zuikaku").with_values({"ship.Shokaku.present": True}),
        "No Coral Sea": mcsim.load("midway/american-plan-no-coral-sea"),
    },
    "flat-top": {
        "US warned": FLAT_TOP,
        "Unwarned, with Saratoga": FLAT_TOP.with_options("no-warning", "late-saratoga"),
        "Six Japanese carriers": FLAT_TOP.with_options("zuikaku", "shokaku"),
        "No Coral Sea": FLAT_TOP.with_options("zuikaku", "shokaku", "lexington"),
    },
}


def assumptions() -> None:
    """Each game is calibrated on its own real battles. All else is at the defaults."""
    print("| Game | Case | US wins | Rule sets | Mean | Nine in ten | US favoured | Wins fall |")
    print("|---|---|---:|---|---:|---:|---:|---:|")
    for game, cases in CASES.items():
        fit = mcsim.calibrate(game)
        for label, scenario in cases.items():
            wins = mcsim.run(scenario).frame["winner"].eq("allies").mean()
            for kind, drawn in {"All": None, "Calibrated": fit}.items():
                alone, fall = mcsim.robustness(scenario, assumptions=drawn), ""
                if scenario is not cases["US warned"]:
                    pair = mcsim.robustness(cases["US warned"], scenario, assumptions=drawn)
                    fall = f"{pair.agreement if pair.mean < 0 else 1 - pair.agreement:.0%}, {pair.verdict}"
                favoured = alone.agreement if alone.mean > 0.5 else 1 - alone.agreement
                middle = " to ".join(f"{end:.0%}" for end in alone.middle)
                cells = (
                    f"{wins:.0%}",
                    kind,
                    f"{alone.mean:.0%}",
                    middle,
                    f"{favoured:.0%}, {alone.verdict}",
                    fall,
                )
                print(f"| {game} | {label} | {' | '.join(cells)} |", flush=True)
        print(*fit.notes, sep="\n", file=sys.stderr)


def search() -> None:
    print("| Game | Case | US share, searched | Exploitability |\n|---|---|---:|---:|")
    for game, cases in CASES.items():
        for label, scenario in cases.items():
            play = mcsim.best_play(scenario, search=True)
            print(f"| {game} | {label} | {play.value:.0%} | {100 * play.exploitability:.1f} |", flush=True)


if __name__ == "__main__":
    for part in sys.argv[1:] or ["assumptions", "search"]:
        {"assumptions": assumptions, "search": search}[part]()
