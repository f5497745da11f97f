"""Word patterns, such as `(?words ja) 伺う | 参る`: they find words where a regular expression finds characters."""

from mteval.checking.wordings.mending import except_in, with_wording
from mteval.checking.wordings.syntax import any_wording, is_word_pattern

__all__ = ["any_wording", "except_in", "is_word_pattern", "with_wording"]
