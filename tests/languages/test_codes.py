import pytest

from mteval.errors import MtevalError
from mteval.languages import Pair, is_spaced, parse_pair, script_of, tokeniser_name

PAIRS = {
    ("ja", "zh"): "ja-zh, JA>ZH, jazh, ja_zh, jpn-zho, Japanese - Chinese, ja → zh",
    ("ja_JP", "zh_CN"): "ja_JP-zh_CN, ja-JP-zh-CN, ja-jp-zh-cn, ja-JP/zh-CN, ja_jp-cn",
    ("de", "en"): "deu-eng, ger-eng, deen, DE-EN, german-english",
    ("en", "pt_BR"): "en-pt-br, en-pt_BR, en-pt-BR, en>pt-rBR",
    ("pt_BR", "en"): "pt-br-en",
    ("en", "zh_Hant"): "en-zh-hant, en-cht",
    ("en", "es_419"): "en-es-419",
    ("en_CA", "fr_CA"): "en-ca-fr-ca",
    ("en", "th"): "en-tha, en-thai",
    (None, "pt_BR"): "pt-br, pt-BR, PT-BR, pt_br",
    (None, "en_US"): "en-us",
    (None, "zh_CN"): "zh-cn",
    (None, "zh_Hant_TW"): "zh-Hant-TW",
    (None, "es_AR"): "es-AR",
    ("pt", "br"): "pt>br",
}


@pytest.mark.parametrize(("text", "locales"), [(t, both) for both, texts in PAIRS.items() for t in texts.split(", ")])
def test_a_pair_keeps_its_variants_and_reads_back(text, locales):
    for pair in parse_pair(text), parse_pair(parse_pair(text).written()):
        assert (pair.source_locale, pair.target_locale) == locales


@pytest.mark.parametrize("text", ["en-vi", "en-uk", "ca-es", "es-ar", "de-pl", "fr-it", "en-tl", "en-en", "xx-yy"])
def test_a_language_whose_code_is_also_a_country_stays_a_language(text):
    assert str(parse_pair(text)) == text


@pytest.mark.parametrize("text", ["", "ja", "thai", "ja-", "en-de-fr", "a>b>c", "日中", "nonsense"])
def test_what_is_no_pair(text):
    with pytest.raises(MtevalError, match="is not a language pair"):
        parse_pair(text)


def test_a_pair_is_completed_but_not_overruled():
    assert Pair(None, "zh").completed_by(parse_pair("en_US-zh_TW")).written() == "en_US-zh_TW"
    assert parse_pair("zh_CN").completed_by(Pair("en", "zh", "", "TW")).written() == "en-zh_CN"
    assert parse_pair("ja-de").completed_by(parse_pair("en_US-zh_TW")).written() == "ja-de"


@pytest.mark.parametrize(
    ("locale", "script", "spaced", "tokeniser"),
    [
        ("ja", "Japanese", False, "ja-mecab"),
        ("zh", "Han", False, "zh"),
        ("ko", "Hangul", True, "ko-mecab"),
        ("dz", "Tibetan", False, "char"),
        ("uk", "Cyrillic", True, "13a"),
        ("sr", None, True, "13a"),
        ("sr_Latn", "Latin", True, "13a"),
        (None, None, True, "13a"),
    ],
)
def test_what_follows_from_a_language(locale, script, spaced, tokeniser):
    assert (script_of(locale), is_spaced(locale), tokeniser_name(locale)) == (script, spaced, tokeniser)
