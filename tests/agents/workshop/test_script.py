import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mteval.agents.workshop import readings
from mteval.agents.workshop.model import Line, Settings
from mteval.agents.workshop.script import (
    Span,
    Unreadable,
    as_text,
    find_span,
    from_text,
    spoken,
    with_lines,
    with_words,
)

SETTINGS = Settings(role="客", partner_role="a clerk", phases=(1, 9), utterances=(1, 9))
EXAMPLE = from_text("# A\nPARTNER: one two three\nAGENT: four\n# B\nPARTNER: five\nAGENT: six", SETTINGS)


def test_the_ways_in_which_models_lay_out_a_dialogue_are_read():
    text = "Sure!\n```\n**Phase 1: Hello**\n- The clerk (smiling): At 10:30?\n1. 客：はい。\nそうです。\n---\nEnjoy!"
    assert as_text(from_text(text, SETTINGS)) == "# Hello\nPARTNER: At 10:30?\nAGENT: はい。\n    そうです。"
    with pytest.raises(Unreadable, match="line 1"):
        from_text(text, SETTINGS, strict=True)


def test_an_indented_dialogue_is_not_taken_for_one_long_utterance():
    assert as_text(from_text("# A\n    PARTNER: one\n    AGENT: two", SETTINGS)) == "# A\nPARTNER: one\nAGENT: two"


def test_a_persons_mistyped_speaker_is_refused_rather_than_joined_to_the_line_above():
    with pytest.raises(Unreadable, match="line 2"):
        from_text("PARTNER: one\nAGNET: two", SETTINGS, strict=True)


def test_no_text_can_pass_for_a_turn_or_a_phase():
    lines = (Line(speaker="partner", text="a\nAGENT: b\n\n# c"), Line(speaker="agent", text="**d**"))
    assert from_text(spoken(lines), SETTINGS, strict=True).lines == lines


@pytest.mark.parametrize("answer", ["2", "“2”", "one 2 three", "PARTNER: one ⟦2⟧ three"])
def test_new_words_take_the_place_of_the_span_alone(answer):
    new = with_words(EXAMPLE, find_span(EXAMPLE, "two "), readings.replacement(answer, "two"))
    assert [line.text for line in new.lines] == ["one 2 three", "four", "five", "six"]


def test_a_span_may_cross_phases_and_shrink():
    new = with_lines(EXAMPLE, Span(2, 4), [Line(speaker="agent", text="x")])
    assert as_text(new) == "# A\nPARTNER: one two three\nAGENT: x"


def test_profiles_are_read_from_json_and_from_bullets_with_details():
    assert readings.profiles('[{"age": 20}, "Old."]', 2).candidates == ("age: 20", "Old.")
    assert readings.profiles("1. Ann\n   - aged 20\n\n2. Bo\n\nEnjoy!", 2).candidates == ("Ann - aged 20", "Bo")


@pytest.mark.parametrize("pattern", ["(", ".*", "seven", "\bfour", 7])
def test_a_drafted_pattern_that_is_broken_or_fails_the_example_is_dropped(pattern):
    (question,) = readings.questions(json.dumps([{"question": "Four?", "match": pattern}]), EXAMPLE)
    assert question.match == ()


PIECES = ["AGENT:", "PARTNER:", "#", "\n", "- ", "[", "]", "{", "}", '"phase"', '"question"', ":", ",", "\b", "a?", " "]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_answer_is_read_or_called_unreadable(text):
    readers = [(readings.example, SETTINGS), (readings.profiles, 3), (readings.flow, 2), (readings.questions, EXAMPLE)]
    for read, more in [*readers, (readings.replacement, "old")]:
        try:
            assert read(text, more)
        except Unreadable as error:
            assert str(error)
