"""The rules that hold a translation against its reference: each fails an error and passes a paraphrase."""

import pytest

from mteval.checking.rules.builtin import builtin_rules
from mteval.checking.rules.rule import Segment
from mteval.languages import parse_pair

SHOP = (
    "de-en",
    "Der Laden öffnet um neun. Kunden parken ihre Fahrräder hinter dem alten Rathaus. Sonntags bleibt er geschlossen.",
    "The shop opens at nine. Customers park their bicycles behind the old town hall. It stays closed on Sundays.",
)
SHORT = ("de-en", "Der Laden öffnet um neun Uhr morgens.", "The shop opens at nine in the morning.")
RAIN = ("ja-zh", "雨が降ったので、試合は来週の土曜日に延期されました。", "因为下雨，比赛推迟到了下周六。")
MAYOR = ("en-ja", "Mayor Kelleher visited the school.", "ケレハー市長は学校を訪れた。")
STATION = ("ja-zh", "澤田さんは名古屋に住んでいる。", "泽田住在名古屋。")
SIGNED = ("en-de", "The treaty was signed by Kowalczyk.", "Der Vertrag wurde von Kowalczyk unterzeichnet.")
SCORED = ("de-en", "Das Tor schoss Jarmolenko.", "The goal was scored by Jarmolenko.")
FACTOR = ("en-zh", "Vascular growth factor (VEGF) rose, and so did CRP.", "生长因子（VEGF）和 CRP 都上升了。")
DENIED = (
    "de-en",
    "Er kam früh. Die Bank genehmigte den Kredit nicht.",
    "He came early. The bank did not approve the loan.",
)
UNPAID = ("en-ja", "The company did not pay the fee.", "会社は料金を支払わなかった。")
PRICES = ("ja-en", "石油の価格が上がった。", "Oil prices rose.")
SHOUTED = ("ja-zh", "と叫んだ。", "他喊道。")
FORMAL = ("en-de", "Here you can see the map.", "Hier sehen Sie die Karte.")
POTION = ("en-ja", "She drank the potion in Paris.", "彼女はパリで薬を飲んだ。")
TAGGED = ("en-ja", "Lovely day #spring #walk", "いい天気 #spring #walk")


@pytest.mark.parametrize(
    ("rule", "segment", "translation", "reason"),
    [
        ("omissions", SHOP, "The shop opens at nine. It stays closed on Sundays.", "Customers park their bicycles"),
        (
            "omissions",
            SHOP,
            "The store opens at 9. Shoppers leave bikes at the back of the old city hall. Shut Sundays.",
            "",
        ),
        (
            "omissions",
            SHOP,
            "The shop opens at nine. Customers park their",
            "breaks off after “nine. Customers park their”",
        ),
        ("omissions", RAIN, "因为下雨，", "breaks off"),
        ("omissions", RAIN, "比赛因雨延至下周六。", ""),
        (
            "additions",
            SHORT,
            "The shop opens at nine in the morning. Visit our website for great daily offers.",
            "adds “Visit",
        ),
        ("additions", SHORT, "The store opens its doors at nine o'clock every morning.", ""),
        (
            "unrelated",
            SHOP,
            "Enjoy unlimited access to weekly reviews, long interviews and print magazines today.",
            "something else",
        ),
        ("unrelated", SHORT, "Doors unlock at 9 a.m.", ""),
        ("names", MAYOR, "市長は学校を訪れた。", "“Kelleher” (ケレハー in the reference) is missing"),
        ("names", MAYOR, "スミス市長は学校を訪れた。", "“Kelleher”"),
        ("names", MAYOR, "ケラハー市長が学校を訪問した。", ""),
        ("names", MAYOR, "Kelleher市長が学校を訪問した。", ""),
        ("names", STATION, "泽田住在东京。", "“名古屋”"),
        ("names", STATION, "澤田先生住在名古屋。", ""),
        ("names", SIGNED, "Schmidt unterzeichnete den Vertrag.", "“Kowalczyk” is missing"),
        ("names", SIGNED, "Der Vertrag trägt Kowalczyks Unterschrift.", ""),
        ("names", SCORED, "It was Yarmolenko who scored.", ""),
        ("names", SCORED, "It was Shevchenko who scored.", "“Jarmolenko” is missing"),
        ("abbreviations", FACTOR, "生长因子（Vegf）和CRP都上升了。", "writes “VEGF” as “Vegf”"),
        ("abbreviations", FACTOR, "生长因子和CRP都上升了。", "“VEGF”, which the source gives in brackets"),
        ("abbreviations", FACTOR, "生长因子（ＶＥＧＦ）和C反应蛋白都上升了。", ""),
        ("polarity", DENIED, "He came early. The bank approved the loan.", "“approved” is not denied"),
        ("polarity", DENIED, "He came early. The bank refused to approve the loan.", ""),
        ("polarity", DENIED, "He came early. The bank rejected the loan.", ""),
        ("polarity", UNPAID, "会社は料金を支払った。", "loses a negation"),
        ("polarity", UNPAID, "会社は料金を支払いませんでした。", ""),
        ("opposites", PRICES, "Oil prices fell.", "“fell” where the reference has its opposite, “rose”"),
        ("opposites", PRICES, "The price of oil went up.", ""),
        ("pronouns", SHOUTED, "我喊道。", "“我” where the reference has “他”"),
        ("pronouns", SHOUTED, "大声喊道。", ""),
        ("pronouns", ("ja-zh", "私は叫んだ。", "他喊道。"), "我喊道。", ""),
        ("formality", FORMAL, "Hier siehst du die Karte.", "“du”, where the reference has “Sie”"),
        ("formality", FORMAL, "Hier sieht man die Karte.", ""),
        ("leftovers", POTION, "彼女はパリでpotionを飲んだ。", "leaves “potion” untranslated"),
        ("leftovers", POTION, "彼女はParisで秘薬（potion）を飲んだ。", ""),
        ("typography", RAIN, "因为下雨,比赛推迟到了下周六。", "half-width “,”"),
        ("typography", RAIN, "因为下雨，1,000人的比赛推迟到了下周六。", ""),
        ("typography", ("ja-zh", "雨だ、帰る。", "下雨了,回去。"), "下雨了,我回去。", ""),
        ("typography", RAIN, "比赛(因为下雨)推迟到了下周六。", "half-width “(”"),
        ("typography", POTION, "彼女はパリで薬(秘薬)を飲んだ!", ""),
        ("quotes", ("ja-zh", "「帰る。」と言った。", "他说：“我回去。”"), "他说我回去。", "has no quotation marks"),
        ("quotes", ("ja-zh", "「帰る。」と言った。", "他说：“我回去。”"), "他说「我回去」。", ""),
        ("hashtags", TAGGED, "いい天気", "has 0 of the 2 hashtags"),
        ("hashtags", TAGGED, "いい天気 #春 #散歩", ""),
    ],
)
def test_an_error_fails_with_its_reason_and_a_paraphrase_passes(rule, segment, translation, reason):
    pair, source, reference = segment
    given = Segment(source, parse_pair(pair), (reference,))
    assert builtin_rules()[rule].applies(given)
    said = "; ".join(finding.message for finding in builtin_rules()[rule].findings(given, translation))
    assert (reason in said) if reason else (said == "")


@pytest.mark.parametrize(
    ("pair", "source", "reference"),
    [
        ("ja-zh", "太郎は太いペンを買った。", "他买了一支粗笔。"),  # the reference does without it
        ("en-ja", "The King spoke to America.", "キングはアメリカに語った。"),  # these have translations
        ("de-en", "Er steht am Bahnhof in der Kurstadt.", "He is at the Bahnhof in the Kurstadt."),
    ],
)
def test_a_name_that_may_go_or_be_translated_is_not_asked_for(pair, source, reference):
    assert not builtin_rules()["names"].applies(Segment(source, parse_pair(pair), (reference,)))


def test_a_loan_within_one_script_is_no_leftover():
    segment = Segment("Enter your email.", parse_pair("en-es"), ("Introduzca su correo.",))
    assert not builtin_rules()["leftovers"].findings(segment, "Introduzca su email.")


def test_a_second_reference_clears_what_the_first_would_fail():
    pair, source, reference = SHOP
    short = "The shop opens at nine. It stays closed on Sundays."
    assert not builtin_rules()["omissions"].findings(Segment(source, parse_pair(pair), (reference, short)), short)


def test_without_a_reference_only_a_gross_difference_in_length_tells():
    segment = Segment(SHOP[2], parse_pair("en-zh"))
    rule = builtin_rules()["length"]
    assert rule.findings(segment, "商店") and not rule.findings(
        segment, "商店九点开门。顾客把自行车停在旧市政厅后。周日休息。"
    )
