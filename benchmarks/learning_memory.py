"""Time and peak memory of `mteval learn` on copies of DFKI's set: `python benchmarks/learning_memory.py DATA 10`.

On a shared AMD EPYC core, one copy takes about 12 s of CPU time and 250 MB, and ten take 100 s and 460 MB. More varied
texts need more memory.
"""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path


def main(data, copies):
    items = json.loads((data / "dfki-de-en" / "items.json").read_bytes())["items"]
    with tempfile.TemporaryDirectory() as folder:
        copied = [item | {"id": f"{copy}-{item['id']}"} for copy in range(copies) for item in items]
        Path(folder, "items.json").write_text(json.dumps({"items": copied}))
        command = [sys.executable, "-m", "mteval", "learn", "items.json", "-o", "checkers.yaml"]
        subprocess.run(command, cwd=folder, check=True)
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"{copies} copies: {used.ru_utime + used.ru_stime:.0f} s of CPU, {used.ru_maxrss / 1024:.0f} MB at the peak")


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
