"""Run the benchmarks: `make bench`, or `make bench ARGS="readers jobs"` for some of them."""

import argparse
import compileall
import os
import platform
import sys
from pathlib import Path

from bench.building import full_size, hubs, readers, real_pages, tenth
from bench.changes import changes, exports
from bench.jobs import jobs
from bench.lexicons import lexicons
from bench.lookups import lookups

ROOT = Path(__file__).resolve().parents[1]


def main():
    sections = {
        "readers": readers,
        "tenth": lambda shared, work: tenth(shared, work, arguments.before),
        "full-size": lambda shared, work: full_size(shared, work, arguments.before),
        "changes": changes,
        "exports": exports,
        "lookups": lambda _, work: lookups(work / "full"),
        "real-pages": real_pages,
        "lexicons": lexicons,
        "hubs": hubs,
        "jobs": jobs,
    }
    needs = "`changes`, `exports` and `lookups` need `full-size` first."
    parser = argparse.ArgumentParser(description=f"Time Lexweave against baselines. {needs}")
    parser.add_argument(
        "--before", metavar="COMMAND", help="the `lexweave` of an earlier release, as a further baseline"
    )
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(sections)}; all by default")
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="the folder of shared data")
    parser.add_argument("--work", type=Path, default=ROOT / "build/bench", help="a scratch folder with 25 GB free")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(sections):
        parser.error(f"there is no section {min(unknown)}")
    if not (arguments.shared / "data").is_dir():
        sys.exit(f"The benchmarks need the shared data, which is not in {arguments.shared}.")
    arguments.work.mkdir(parents=True, exist_ok=True)
    compileall.compile_dir(ROOT / "src", quiet=1)  # as an installed package is
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for name in arguments.sections or sections:
        print(f"\n{name}")
        sections[name](arguments.shared, arguments.work)


if __name__ == "__main__":
    main()
