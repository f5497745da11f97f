"""What ships with mteval."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mteval.agents.load import bundled_agents
from mteval.analysis.outcomes import grammar_item
from mteval.checking.rules.library import all_rules
from mteval.testset.load import bundled_testsets, load_testset


def catalogue(rules: Sequence[Path] = ()) -> dict[str, list[dict[str, Any]]]:
    return {
        "testsets": [
            {
                "name": testset.name,
                "items": len(testset.items),
                "grammar_items": len(set(map(grammar_item, testset.checkpoints))),
                "languages": str(testset.languages),
            }
            for testset in map(load_testset, bundled_testsets())
        ],
        "rules": [
            {"name": rule.name, "language": rule.language, "question": rule.question, "severity": rule.severity}
            for rule in all_rules(rules)
        ],
        "agents": [{"name": agent.name, "kind": agent.kind} for agent in bundled_agents()],
    }
