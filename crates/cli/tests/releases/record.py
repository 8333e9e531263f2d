"""Records what a release does, for the tests that hold later builds to it.

usage: python3 record.py BINARY FOLDER

Runs each line of FOLDER/runs.jsonl, and fills in its `status`, `output` and `help`. A line that
`stores` runs in FOLDER itself, so that the files it writes are kept. The others run in a copy.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def record(binary: Path, run: dict, folder: Path) -> None:
    words = run["command"].split()
    done = subprocess.run(
        [binary, *words],
        cwd=folder,
        env=os.environ | {"LC_ALL": "C.UTF-8", "BANRYE_CONFIG": "config.toml"},
        input=run.get("input", ""),
        capture_output=True,
        encoding="utf-8",
    )
    for part in run.get("says", []):
        assert part in done.stdout + done.stderr, (run, done)
    run["status"] = done.returncode
    if "--help" in words:
        run["help"] = done.stdout
    elif words[0] == "solve" or "--json" in words:
        run["output"] = done.stdout


def main() -> None:
    binary, folder = (Path(name).resolve() for name in sys.argv[1:])
    table = folder / "runs.jsonl"
    runs = [json.loads(line) for line in table.read_text("utf-8").splitlines()]
    for run in runs:
        if run.get("stores"):
            record(binary, run, folder)
            continue
        with tempfile.TemporaryDirectory() as scratch:
            record(binary, run, shutil.copytree(folder, Path(scratch) / "copy"))
    table.write_text("".join(json.dumps(run, ensure_ascii=False) + "\n" for run in runs), "utf-8")


if __name__ == "__main__":
    main()
