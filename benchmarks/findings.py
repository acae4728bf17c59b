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


def search() -> None:
    print("| Game | Case | US share, searched | Exploitability |\n|---|---|---:|---:|")
    for game, cases in CASES.items():
        for label, scenario in cases.items():
            play = mcsim.best_play(scenario, search=True)
            print(f"| {game} | {label} | {play.value:.0%} | {100 * play.exploitability:.1f} |", flush=True)


if __name__ == "__main__":
    for part in sys.argv[1:] or ["assumptions", "search"]:
        {"search": search}[part]()
