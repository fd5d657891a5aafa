"""Prints `N passed, N failed` for Meson's log of the C tests and pytest's JUnit report."""

import json
import re
import sys
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree


def count_meson(log: Path) -> Counter[str]:
    """Counts each cmocka case. A program with none, such as a fuzz target, is one case."""
    counts: Counter[str] = Counter()
    for line in log.read_text().splitlines():
        program = json.loads(line)
        output = program.get("stdout", "")
        started = len(re.findall(r"^\[ RUN +\] ", output, re.MULTILINE))
        passed = len(re.findall(r"^\[ +OK \] ", output, re.MULTILINE))
        skipped = len(re.findall(r"^\[ +SKIPPED \] ", output, re.MULTILINE))
        if program["result"] == "OK":
            counts.update(passed=passed if started else 1, skipped=skipped)
        elif program["result"] == "SKIP":
            counts.update(skipped=1)
        else:  # a leak or a crash fails the program even where no case has failed
            counts.update(passed=passed, failed=max(started - passed - skipped, 1))
    return counts


def count_pytest(report: Path) -> Counter[str]:
    counts: Counter[str] = Counter()
    for case in ElementTree.parse(report).iter("testcase"):
        tags = {child.tag for child in case}
        if tags & {"failure", "error"}:
            counts["failed"] += 1
        else:
            counts["skipped" if "skipped" in tags else "passed"] += 1
    return counts


def main(meson_log: str, pytest_report: str) -> int:
    counts: Counter[str] = Counter()
    for count, path in (count_meson, Path(meson_log)), (count_pytest, Path(pytest_report)):
        found = count(path) if path.exists() else None
        if not found:
            print(f"no results in {path}")
        counts += found or Counter(failed=1)
    if counts["skipped"]:
        print(f"{counts['skipped']} skipped")
    print(f"{counts['passed']} passed, {counts['failed']} failed")
    return 1 if counts["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
