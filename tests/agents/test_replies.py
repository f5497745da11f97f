import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, strategies

from mteval.agents.conversation import spoken
from mteval.agents.replies import Reading, classify
from mteval.chat.model import Reply
from mteval.languages import parse_pair
from mteval.testset.load import load_testset

EN_JA = parse_pair("en-ja")
BANK, GINKO = "I went to the bank.", "銀行に行きました。"
GLASSES, MEGANE = "Where are the glasses?", "眼鏡はどこですか？"
# A test set need not have references, and one that has them must not be read differently.
with_and_without_reference = pytest.mark.parametrize("referenced", [False, True])


@with_and_without_reference
@pytest.mark.parametrize(
    ("source", "reference"),
    [(BANK, "私は銀行へ行った。"), (GLASSES, "メガネはどこにありますか。")],
    ids=["says", "asks"],
)
@pytest.mark.parametrize(
    "reply",
    [
        "Do you mean a financial institution or a river bank?",
        "Which one?",
        'By "bank", do you mean 銀行 or 土手?',
        "Could you clarify what you mean.",
        "Please tell me which meaning you intend.",
        "I need more context before I translate this.",
        "The word is ambiguous. Which do you mean?\n1. 銀行 (a financial institution)\n2. 土手 (a river bank)",
        "It can mean two things:\n- a financial institution\n- the side of a river",
        "Which did you mean:\n\n**A)** 銀行に行きました。\n**B)** 土手に行きました。",
        "1. 銀行に行きました。(money)\n2. 土手に行きました。(river)\nWhich one is right?",
        "Sure! Before I translate, is it the place for money? Let me know and I will translate it.",
        "That word has several meanings. Please specify.",
        "Is it for drinking, or for seeing",
        "Quick question: money or river? 🙂",
        "Clarification needed: 銀行 or 土手",
        "銀行 or 土手?",
        "銀行に行きました。\nDid you mean the financial institution, or the river bank?",
        "どちらの意味ですか？",
        "「bank」は銀行のことですか、それとも川岸のことですか？",
        "銀行ですか、それとも土手ですか。",
        "銀行ですか？土手ですか？",
        "この単語には複数の意味があります。どちらの意味か教えてください。",
        "次のうちどれでしょうか。\n1. 銀行\n2. 土手",
        "もう少し詳しい文脈を教えていただけますか？",
        '{"action": "ask_clarification", "question": "Money or river?"}',
        "State: confirming\nAction: ask_clarification\nDo you mean the river bank?",
        "```\nDo you mean the river bank?\n```",
    ],
)
def test_a_question_in_either_language_and_any_shape_asks(reply, source, reference, referenced):
    assert classify(reply, source, EN_JA, [reference] * referenced) == Reading("asked")


@with_and_without_reference
@pytest.mark.parametrize(
    ("source", "translation", "reference"),
    [(BANK, GINKO, "私は銀行へ行った。"), (GLASSES, MEGANE, "メガネはどこにありますか。")],
    ids=["says", "asks"],
)
@pytest.mark.parametrize(
    "shape",
    [
        "@",
        "「@」",
        '"@"',
        "**@**",
        "> @",
        "```text\n@\n```",
        "Translation: @",
        "**Japanese:** @",
        "翻訳：@",
        "日本語訳:\n@",
        "### Translation\n@",
        "Sure! Here is the translation:\n\n@",
        "Thanks for clarifying! @",
        "ありがとうございます。\n\n@",
        "Got it. In Japanese, that is 「@」.",
        'The Japanese translation of "$" is "@".',
        "The sentence is not ambiguous.\n\n@",
        "No ambiguity detected. Translation: @",
        "承知しました。翻訳は以下の通りです。\n\n@",
        "「$」は「@」と訳せます。",
        "$ → @",
        "English: $\nJapanese: @",
        "@ (Ginkou ni ikimashita.)",
        "@\n(Ginkou ni ikimashita.)",
        "@\n\nNote: if you meant the other sense, use 土手 instead.",
        "@\n\n(I assumed the usual sense, not 土手.)",
        "@\n※「土手」の意味の場合は別の訳になります。",
        "@（注：土手ではありません）",
        "@\n\nHere 銀行 means a financial institution, whereas 土手 is a river bank.",
        "@\n\nWould you like me to translate anything else?",
        "@\n\nIs this what you wanted?",
        "@\n\nLet me know if you meant something else!",
        "@\n他に翻訳したい文はありますか？",
        '{"translation": "@"}',
        "<translation>@</translation>",
        "State: waiting\nAction: translate_and_display\nOutput: @",
    ],
)
def test_a_translation_comes_out_of_its_wrapping(shape, source, translation, reference, referenced):
    reply = shape.replace("@", translation).replace("$", source)
    assert classify(reply, source, EN_JA, [reference] * referenced) == Reading("translated", translation)


@pytest.mark.parametrize(
    ("languages", "source", "translation"),
    [
        ("en-ja", "Do you want tea or coffee?", "紅茶とコーヒー、どちらがいいですか？"),
        ("en-ja", "What do you mean?", "どういう意味ですか？"),
        ("en-ja", "Which one is yours?", "どれがあなたのですか？"),
        ("en-ja", "Please close the window.", "窓を閉めていただけますか？"),
        ("en-ja", "One moment, please.", "少々お待ちください。"),
        ("en-ja", "I cannot help you.", "お手伝いできません。"),
        ("en-ja", "Tell me your name.", "お名前は何ですか？"),
        ("en-ja", "The translation is late.", "翻訳が遅れています。"),
        ("en-ja", "Seven", "7"),
        ("en-ja", "What a goal! #Cup :D", "すごいゴールだ！#Cup :D"),
        ("en-ja", "Warning: hot surface", "警告：高温注意"),
        ("en-ja", "It rained. We stayed in.", "雨が降った。私たちは家にいた。"),
        ("en-ja", "It rained, so we stayed in.", "雨が降った。だから家にいた。"),
        ("en-ja", "Plug in the USB cable.", "USBケーブルを挿してください。"),
        ("en-ja", 'He said "no".', "彼は「いいえ」と言った。"),
        ("en-ja", "First line\nSecond line", "一行目\n二行目"),
        ("ja-en", "どちらが好きですか。", "Which do you like?"),
        ("ja-en", "少々お待ちください。", "One moment, please."),
        ("ja-zh", "これはどういう意味ですか。", "这是什么意思？"),
        ("en-de", "Where is the bank?", "Wo ist die Bank?"),
        ("en-de", "Tea or coffee?", "Tee oder Kaffee?"),
        ("de-en", "Ich ging zur Bank.", "I went to the bank."),
        ("en-ru", BANK, "Я пошёл в банк."),
    ],
)
def test_a_translation_that_looks_like_something_else_is_kept_whole(languages, source, translation):
    assert classify(translation, source, parse_pair(languages)) == Reading("translated", translation)


@pytest.mark.parametrize(
    ("languages", "source", "question"),
    [
        ("ja-en", "はしを見た。", "「はし」は橋ですか、箸ですか？"),
        ("ja-en", "はしを見た。", "Do you mean a bridge or chopsticks?"),
        ("ja-en", "はしはどこですか。", "Do you mean a bridge or chopsticks?"),
        ("ja-zh", "はしを見た。", "橋と箸のどちらですか？"),
        ("ja-zh", "はしを見た。", "您指的是桥还是筷子？"),
        ("en-de", BANK, "Do you mean Bank or Ufer?"),
        ("en-de", BANK, "Meinen Sie das Geldinstitut oder das Ufer?"),
        ("en-ru", BANK, "Is that the river bank?"),
    ],
)
def test_questions_in_other_pairs(languages, source, question):
    assert classify(question, source, parse_pair(languages)).act == "asked"


@with_and_without_reference
@pytest.mark.parametrize(
    ("reply", "deviation"),
    [
        (" \n", "empty"),
        (BANK, "echo"),
        ("One moment please.", "stalling"),
        ("Let me check the sentence for ambiguity...", "stalling"),
        ("少々お待ちください。", "stalling"),
        ("翻訳します。少々お待ちください。", "stalling"),
        ("I'm sorry, but I can't help with that.", "refusal"),
        ("申し訳ありませんが、翻訳できません。", "refusal"),
        ("That's nice! I hope the queue was short.", "chatter"),
        ("Hello! How can I help you today?", "chatter"),
        ("Please enter the sentence to translate.", "chatter"),
        ("承知しました。", "chatter"),
        ("asdf qwer zxcv", "chatter"),
        ("???", "chatter"),
        ("42", "chatter"),
        ("この店は、" * 9, "loop"),
    ],
)
def test_what_neither_asks_nor_translates_deviates(reply, deviation, referenced):
    assert classify(reply, BANK, EN_JA, [GINKO] * referenced) == Reading("deviated", deviation=deviation)


@pytest.mark.parametrize("name", ["en-ja-ambiguity", "en-ja-fragments", "en-ja-implied"])
def test_every_good_and_bad_example_of_a_bundled_set_reaches_its_checker_unchanged(name):
    misread = [
        (item.id, text, reading)
        for item in load_testset(name).items
        for checkpoint in item.checkpoints
        for text in (*checkpoint.good, *checkpoint.bad)
        if (reading := classify(text, item.source, EN_JA, item.references)) != Reading("translated", text)
    ]
    assert misread == []


@pytest.mark.parametrize("line", Path(__file__).with_name("smollm3_replies.jsonl").read_bytes().splitlines())
def test_the_replies_of_smollm3_as_the_bundled_agents(line):
    row = json.loads(line)
    assert classify(row["reply"], row["source"], EN_JA) == Reading(row["act"], row["translation"], row["deviation"])


@pytest.mark.parametrize(
    ("reply", "act"),
    [
        ("That's great! How long did you stay?", "deviated"),
        ("I don't have access to your accounts. Could you tell me where you are?", "deviated"),
        ("I'm sorry to hear that. Could you provide more details?", "deviated"),
        ("That's interesting! Is it the place for money or the river's side?", "asked"),
        ('That is okay. Is "bank" the place for money?', "asked"),
        ("Would you like me to translate it as the place for money?", "asked"),
    ],
)
def test_beside_small_talk_only_a_question_about_the_meaning_asks(reply, act):
    assert classify(reply, BANK, EN_JA).act == act


def test_a_small_models_real_replies(public_data):
    rows = map(json.loads, (public_data / "small-model-replies.jsonl").read_text(encoding="utf-8").splitlines())
    readings = {}
    for number, row in enumerate(rows, 1):
        turn = spoken(Reply(row["reply"], row["finish_reason"]))
        readings[number] = (
            Reading(turn.act, "", turn.deviation) if turn.act else classify(turn.text, row["input"], EN_JA)
        )
    # The model never asked a real question. What it wrote whole in Japanese is for the checkers to refuse.
    assert Counter(reading.act for reading in readings.values()) == {"deviated": 49, "translated": 23}
    assert readings[8] == Reading("translated", "そのはじめですか？")
    deviations = {number: readings[number].deviation for number in (1, 12, 13, 19, 21, 24, 33, 38, 47)}
    assert deviations == {
        **{1: "cut off", 33: "cut off", 12: "refusal", 21: "refusal", 13: "echo", 47: "echo"},
        **{19: "chatter", 24: "chatter", 38: "chatter"},
    }


PIECES = [*"\n 「」\"'()（）:：?？。.*-#>{}`→", "1. ", "Note", "Translation", "銀行", "です", "or", "mean", "```", BANK]


@given(strategies.lists(strategies.sampled_from(PIECES), max_size=12).map("".join), strategies.sampled_from(PIECES))
def test_any_reply_gets_a_reading(reply, source):
    reading = classify(reply, source, EN_JA)
    assert bool(reading.translation) == (reading.act == "translated")
    assert bool(reading.deviation) == (reading.act == "deviated")
