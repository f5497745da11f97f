"""The rules that are code, one to a file. They serve every pair, and a checker stores them by name."""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache
from inspect import isabstract

from mteval.checking.rules.rule import Rule


@cache
def builtin_rules() -> Mapping[str, Rule]:
    """One of each class of rule that a file here defines, by name."""
    modules = [importlib.import_module(f"{__name__}.{file.name}") for file in pkgutil.iter_modules(__path__)]
    rules = [
        value()
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type)
        and issubclass(value, Rule)
        and value.__module__ == module.__name__
        and not isabstract(value)
    ]
    return {rule.name: rule for rule in rules}
