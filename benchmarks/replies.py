"""How often the classifier of agents' replies takes a real system's translation for a translation, whole.

python benchmarks/replies.py DATA    (DATA holds wmt24-en-ja and the like: source.txt, ref.txt and systems/*.txt)

The rules were adjusted on one system of each pair. The deviations include real loops and untranslated outputs.

    data         outputs  kept whole  trimmed  deviation  asking
    WMT21 de-en    4,000      99.98%    0.03%         0%      0%
    WMT24 en-ja   11,960      98.05%    0.89%      0.75%   0.30%
    WMT24 ja-zh    8,652      95.69%    1.91%      1.85%   0.55%
"""

import sys
from collections import Counter
from pathlib import Path

from mteval.agents.replies import classify
from mteval.files.text import read_lines
from mteval.languages import parse_pair


def main(data: Path) -> None:
    for folder in sorted(data.glob("wmt*")):
        pair = parse_pair(folder.name.partition("-")[2])
        sources, references = read_lines(folder / "source.txt"), read_lines(folder / "ref.txt")
        systems, counts = sorted((folder / "systems").glob("*.txt")), Counter()
        for system in systems:
            for source, reference, output in zip(sources, references, read_lines(system), strict=True):
                if output.strip():
                    reading = classify(output, source, pair, [reference])
                    counts["whole" if reading.translation == output.strip() else reading.act] += 1
        shares = ", ".join(f"{act} {count / counts.total():.2%}" for act, count in counts.most_common())
        print(f"{folder.name}: {len(systems)} systems, {counts.total():,} outputs: {shares}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
