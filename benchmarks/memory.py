"""Peak memory of the commands that stream to `--out`, printing included, at two sizes each.

Run: python benchmarks/memory.py [run | batch | sweep] [SCENARIO] [OPTIONS OF THE COMMAND]

`run` plays one and ten million trials, and `batch` and `sweep` 100 and 1,000 rows. With no arguments it does
all three for the American Plan, which takes an hour or two of CPU and 1 GB in the temporary folder.
Needs Linux or macOS. Exits 1 if a peak passes its limit or grows more than 1.3 times.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

SIZES = {"run": (1_000_000, 10_000_000), "batch": (100, 1_000), "sweep": (100, 1_000)}
MOST_BYTES = {"run": 10**9, "batch": 8 * 10**8, "sweep": 8 * 10**8}
MOST_GROWTH = 1.3
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def subject(command: str, scenario: str, size: int, folder: Path) -> list[str]:
    if command == "run":
        return [scenario, "-n", str(size)]
    if command == "sweep":
        return [scenario, "-f", f"vp.handicap.japan=1..{max(size // 10, 1)}", "-f", "vp.draw_band=1..10"]
    rows = [f"{scenario},{row}" for row in range(size)]
    (folder / "cases.csv").write_text("\n".join(["scenario,vp.handicap.japan", *rows]))
    return [str(folder / "cases.csv")]


def measure(command: str, scenario: str, size: int, options: list[str]) -> tuple[int, float, int]:
    """One command's peak resident bytes, CPU seconds and bytes on disk."""
    with TemporaryDirectory(prefix="mcsim-memory-") as folder:
        out = Path(folder, "out")
        arguments = [command, *subject(command, scenario, size, Path(folder)), "--out", str(out), *options]
        child = subprocess.Popen([sys.executable, "-m", "mcsim", *arguments], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            sys.exit(f"mcsim {' '.join(arguments)} ended with code {child.returncode}.")
        on_disk = sum(path.stat().st_size for path in out.rglob("*"))
    return usage.ru_maxrss * RSS_UNIT, usage.ru_utime + usage.ru_stime, on_disk


def is_within_limits(command: str, scenario: str, options: list[str]) -> bool:
    measure("run", scenario, 1, [])  # So that the compiler's memory is in neither figure.
    peaks = []
    for size in SIZES[command]:
        peak, seconds, on_disk = measure(command, scenario, size, options)
        peaks.append(peak)
        figures = f"peak {peak / 1e6:,.0f} MB, {seconds:,.0f} s of CPU, {on_disk / 1e6:,.0f} MB on disk"
        print(f"{command} of {size:,} {'trials' if command == 'run' else 'rows'}: {figures}", flush=True)
    growth = peaks[-1] / peaks[0]
    within = peaks[-1] < MOST_BYTES[command] and growth <= MOST_GROWTH
    print(f"The peak grows {growth:.2f} times: {'within' if within else 'over'} the limits.")
    return within


def main(arguments: list[str]) -> int:
    commands = [arguments.pop(0)] if arguments and arguments[0] in SIZES else list(SIZES)
    scenario = arguments.pop(0) if arguments and arguments[0][0] != "-" else "midway/american-plan"
    verdicts = [is_within_limits(command, scenario, arguments) for command in commands]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
