"""A construction that is mined by name stands only where the source has the meaning, and passes its everyday forms."""

import pytest

from mteval.api.mine import mine
from mteval.checking.patterns import Searcher
from mteval.checking.rules.library import load_library
from mteval.checking.rules.pattern_rule import accepts
from mteval.checking.rules.rule import Segment
from mteval.languages import parse_pair


@pytest.fixture
def mined(write):
    def is_mined(pair, rule, source, reference):
        testset = mine(write("ref.txt", reference), source=write("source.txt", source), languages=pair, only=rule)
        return rule in set(testset.to_frame()["rule"])

    return is_mined


@pytest.mark.parametrize(
    ("pair", "rule", "source", "reference"),
    [
        ("en-ja", "negation", "No wonder he is tired.", "彼が疲れるのも不思議はない。"),
        ("en-ja", "causative", "Let me check.", "確認させてください。"),
        ("en-ja", "restriction", "I just came by.", "寄ってみるだけです。"),
        ("en-ja", "condition", "Call me when you land.", "着いたら電話して。"),
        ("en-ja", "intention", "The plant closed due to rain.", "工場は雨で休む予定だった。"),
        ("en-ja", "experiential", "I have not checked it.", "調べたことはありません。"),
        ("en-ja", "politeness", "Do you want tea?", "お茶を飲みますか。"),
        ("en-zh", "negation", "I can't wait for summer.", "我等不及夏天了。"),
        ("en-zh", "passive", "It is considered safe.", "它被认为是安全的。"),
        ("en-zh", "perfective", "He knew the answer.", "他知道了一个答案。"),
        ("en-zh", "disposal", "The flowers look nice there.", "把花放在那里很好看。"),
        ("en-zh", "second-person", "It was cold, you know.", "你知道，当时很冷。"),
        ("ja-zh", "negation", "いい店ではないか。", "这家店不赖。"),
        ("ja-zh", "contrast", "駅へ行きたいんですけど、道を教えて。", "我想去车站，但请告诉我路。"),
        ("ja-zh", "conjecture", "それは本だ。", "那似乎是书。"),
        ("ja-zh", "first-person", "自分で決める。", "我来决定。"),
        ("ja-en", "masculine-pronoun", "田中さんは断った。", "He refused."),
        ("ja-en", "progressive", "窓が開いている。", "The window is standing open."),
        ("zh-en", "past", "天气很好。", "The weather was fine."),
        ("de-en", "obligation", "Das Fest soll im Mai stattfinden.", "They should hold the fair in May."),
    ],
)
def test_the_translators_own_choice_is_not_mined(mined, pair, rule, source, reference):
    assert not mined(pair, rule, source, reference)


@pytest.mark.parametrize(
    ("pair", "rule", "source", "reference", "paraphrase", "loss"),
    [
        ("en-ja", "causative", "She made him wait.", "彼を待たせた。", "彼に待ってもらった。", "彼を待った。"),
        ("en-ja", "cause", "It shut because of snow.", "雪のため、閉まった。", "雪の影響で閉店。", "雪と閉店。"),
        ("en-zh", "negation", "They have no money.", "他们没有钱。", "他们缺少钱。", "他们有钱。"),
        ("en-zh", "passive", "He was arrested.", "他被捕了。", "他落网了。", "他逮捕了人。"),
        ("en-zh", "condition", "If it rains, we stay.", "如果下雨就不走。", "下雨就留下。", "下雨了，我们留下。"),
        ("en-zh", "future", "We will all go.", "我们都将会去。", "我们都会去。", "我们都去了。"),
        ("en-zh", "comparison", "This one is cheaper.", "这个更便宜。", "这个便宜一些。", "这个很便宜。"),
        ("en-zh", "perfective", "She bought two books.", "她买了两本书。", "她已购书两本。", "她要买两本书。"),
        ("en-zh", "ability", "We can pay online.", "我们可以在线付款。", "我们可网上付款。", "我们在线付款。"),
        ("en-zh", "question", "Is it far?", "远吗？", "远不远", "很远。"),
        ("ja-zh", "quotation", "「もう帰る。」と言った。", "他说：“我回去了。”", "他说｢我回去了｣", "他说：“我回去了"),
        ("ja-en", "negation", "返事はまだ来ない。", "No reply has come.", "A reply has yet to come.", "It came."),
        ("ja-en", "ability", "泳ぐことができる。", "I can swim.", "I know how to swim.", "I swim."),
        ("zh-en", "present-perfect", "他还没来。", "He has not come.", "He has not yet come.", "He does not come."),
        ("zh-en", "past", "他昨天走了。", "He left yesterday.", "He was gone yesterday.", "He leaves."),
        ("zh-en", "passive", "车被偷了。", "The car was stolen.", "The car got stolen.", "The car stole."),
    ],
)
def test_a_mined_rule_passes_a_paraphrase_and_refuses_a_loss(mined, pair, rule, source, reference, paraphrase, loss):
    assert mined(pair, rule, source, reference)
    patterns = load_library(parse_pair(pair)).rule(rule).patterns(Segment("", parse_pair(pair)))
    assert [accepts(patterns, text, Searcher()) for text in (paraphrase, loss)] == [True, False]


def test_source_and_reference_must_show_it_at_the_same_place(mined):
    source = "Come if you can. The hall is large. The food is good. Late guests pay double."
    assert mined("en-zh", "condition", source, "如果有空就来。大厅很大。饭菜很好。迟到的人付双倍。")
    assert not mined("en-zh", "condition", source, "有空来吧。大厅很大。饭菜很好。如果迟到要付双倍。")
