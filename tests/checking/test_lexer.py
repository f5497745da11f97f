import pytest
from hypothesis import given
from hypothesis import strategies as st

from mteval.checking.lexer import tokens


@given(st.text("ab\\()[]{}|^$?*+.,<=!:#1pe\n", max_size=20))
def test_the_tokens_spell_the_pattern(pattern):
    assert "".join(token.text for token in tokens(pattern)) == pattern


@pytest.mark.parametrize(
    ("pattern", "kinds"),
    [
        (r"(?i)(?:a|\|)+?", "setting open literal bar escaped close repeat"),
        (r"(?<![]|)])\p{Han}{2,}$", "look set close any count anchor"),
        (r"(?#a|b)x{e<=1}(*SKIP)", "comment literal fuzzy setting"),
        ("{s}", "literal literal literal"),
    ],
)
def test_a_mark_counts_only_where_it_is_syntax(pattern, kinds):
    assert [token.kind for token in tokens(pattern)] == kinds.split()
