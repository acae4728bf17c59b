"""Peak memory of `mcsim run midway/american-plan --out`, summary included, at one and ten million trials.

Run: python benchmarks/memory.py [OPTIONS OF MCSIM RUN]

It takes half an hour of CPU, and 500 MB in the temporary folder. `--set turns=1` writes and reads the same
columns for much less. Needs Linux or macOS. Exits 1 if the peak passes 1 GB or grows more than 1.3 times.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

SIZES = (1_000_000, 10_000_000)
MOST_BYTES, MOST_GROWTH = 10**9, 1.3
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


def measure(trials: int, options: list[str]) -> tuple[int, float, int]:
    """One run's peak resident bytes, CPU seconds and bytes on disk."""
    with TemporaryDirectory(prefix="mcsim-memory-") as folder:
        arguments = ["run", "midway/american-plan", "-n", str(trials), "--out", folder, *options]
        child = subprocess.Popen([sys.executable, "-m", "mcsim", *arguments], stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            sys.exit(f"mcsim {' '.join(arguments)} ended with code {child.returncode}.")
        on_disk = sum(path.stat().st_size for path in Path(folder).iterdir())
    return usage.ru_maxrss * RSS_UNIT, usage.ru_utime + usage.ru_stime, on_disk


def main(options: list[str]) -> int:
    measure(1, options)  # So that the compiler's memory is in neither figure.
    peaks = []
    for trials in SIZES:
        peak, seconds, on_disk = measure(trials, options)
        peaks.append(peak)
        figures = f"peak {peak / 1e6:,.0f} MB, {seconds:,.0f} s of CPU, {on_disk / 1e6:,.0f} MB on disk"
        print(f"{trials:>10,} trials: {figures}", flush=True)
    growth = peaks[-1] / peaks[0]
    within = peaks[-1] < MOST_BYTES and growth <= MOST_GROWTH
    print(f"The peak grows {growth:.2f} times: {'within' if within else 'over'} the limits.")
    return 0 if within else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
