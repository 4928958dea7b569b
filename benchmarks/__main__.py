"""Runs every benchmark, or those named, and prints one table: python -m benchmarks [NAME ...]"""

import re
import sys
from importlib import import_module

NAMES = (
    "load",
    "scale-sqlite",
    "scale-postgres",
    "gate-growth",
    "gate-reports",
    "gate-releases",
    "jobs-workers",
    "jobs-before",
    "jobs-beside",
    "jobs-mend",
    "stepper",
    "routes-cost",
    "routes-agreement",
    "routes-luck",
    "routes-before",
    "games",
    "fitting-cost",
    "fitting-accuracy",
    "imports",
    "levels",
    "startup",
)


def is_met(figure: float, target: str) -> bool:
    """A target is empty, or else a bound in words, such as "at least 0.7" or "under 250"."""
    if not target:
        return True
    bound = float(re.findall(r"\d[\d,]*\.?\d*", target)[0].replace(",", ""))
    return figure >= bound if re.match("at least|over|>|≥", target) else figure <= bound


def main(names: list[str]) -> int:
    if not set(names) <= set(NAMES):
        print(f"Name any of: {', '.join(NAMES)}.", file=sys.stderr)
        return 2
    print("| Benchmark | What | Figure | Target |\n|---|---|--:|---|", flush=True)
    misses = 0
    for name in names or NAMES:
        module, *arguments = name.split("-")
        for what, figure, target in import_module(f"benchmarks.{module}").measure(*arguments):
            missed = not is_met(figure, target)
            misses += missed
            shown = f"{figure:,.0f}" if figure >= 100 else f"{figure:.2f}"
            print(f"| {name} | {what} | {shown} | {target}{': **missed**' * missed} |", flush=True)
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
