"""Strikes of the Coral Sea and Midway, rolled under Scratch One Flat Top, beside what they did in 1942.

The assumed ratings were chosen with these strikes in view, so agreement proves nothing more.
Run: python benchmarks/flat_top_strikes.py
"""

import mcsim

# Factors that reached the target, at four aircraft each, from second-hand accounts; then hits and the result.
STRIKES = {
    "Coral Sea, on Shoho": (
        {"bombers": {"Dauntless": 13, "Devastator": 5}, "escort": {"Wildcat": 4}, "cap": {"Zero": 1}},
        "Zuiho",
        "20, sunk",
    ),
    "Coral Sea, Yorktown's on Shokaku": (
        {"bombers": {"Dauntless": 6, "Devastator": 2}, "escort": {"Wildcat": 2}, "cap": {"Zero": 4}},
        "Shokaku",
        "2, deck out",
    ),
    "Coral Sea, on Lexington": (
        {"bombers": {"Val": 5, "Kate": 4}, "escort": {"Zero": 3}, "cap": {"Wildcat": 4}},
        "Saratoga",
        "4, lost to fire",
    ),
    "Midway, Enterprise's on Kaga": ({"bombers": {"Dauntless": 7}, "armed_deck": True}, "Kaga", "4-5, lost"),
    "Midway, Yorktown's on Soryu": ({"bombers": {"Dauntless": 3}, "armed_deck": True}, "Soryu", "3, lost"),
    "Midway, Hornet's torpedo planes": ({"bombers": {"Devastator": 4}, "cap": {"Zero": 6}}, "Soryu", "0"),
    "Midway, Hiryu's first": (
        {"bombers": {"Val": 5}, "escort": {"Zero": 1}, "cap": {"Wildcat": 3}},
        "Yorktown",
        "3, stopped for a time",
    ),
}


def main() -> None:
    scenario = mcsim.load("flat-top/midway+shokaku+saratoga")
    print("| Strike | Hits | Boxes | Sunk outright | Bomber factors lost | Hits in 1942 |")
    print("|---|---|---|---|---|---|")
    for name, (inputs, target, real) in STRIKES.items():
        mean = mcsim.odds.strike(scenario, target=target, **inputs).mean()
        figures = f"{mean.hits:.1f} | {mean.boxes:.1f} | {mean.sunk:.0%} | {mean.bombers_lost:.1f}"
        print(f"| {name} | {figures} | {real} |")


if __name__ == "__main__":
    main()
