"""Chinese words, from jieba, with OpenCC to bring traditional characters to simplified ones."""

from collections.abc import Iterator
from functools import lru_cache

import regex
import rjieba

from mteval.languages.han import simplified
from mteval.languages.words.word import PartOfSpeech, Word, folded

_STRETCH = regex.compile(r"(?P<han>\p{Han}{1,2000})|\d+(?:[.,]\d+)*|[[\p{L}\p{M}]--\p{Han}]+", regex.VERSION1)
_NUMERAL = "[〇零一二两三四五六七八九十百千万亿几半]"
_CLASSIFIERS = "个位名只条本张件辆台把杯瓶碗双块棵匹头座间家支枝根封首部场次遍趟顿篇架艘朵颗粒片份套幅顶门节所层栋种些"
_UNITS = "[年月日号天岁点元米人]|分钟|小时|公里|公斤|美元|日元"
_RESULTS = "[懂见到完起动了下着清好住会出]|清楚|明白"
_NOT_COUNTED = (
    "只[是有要能好]|本[来身质地]|条[件约款]|部[分门长]|把握|位[置于]|名[字称]|场[所合]|种类|家[庭族人]|"
    "节[目日]|首[先都相]|根[本据]|支[持付]|台[风湾阶]|座位|头[发脑]|双方|次[数要]|杯子|瓶子"
)
# jieba's dictionary holds many phrases, such as 两本书, 去过 and 不吃. Grammar is about their parts.
_PHRASES = [
    (regex.compile(phrase), tags)
    for phrase, tags in (
        (rf"(?!一些|一次性|一部分|一头雾水|千万|万一)({_NUMERAL}+)([{_CLASSIFIERS}])(.)?", ("m", "q", "n")),
        (rf"(?!十分|万分|千米|千克|一点|一元)({_NUMERAL}+)({_UNITS})", ("m", "q")),
        (rf"([这那哪每])([{_CLASSIFIERS.removesuffix('些')}])(.)?", ("r", "q", "n")),
        (r"([去来吃喝看见听说读写学做住用到买坐想试玩问爱谈])(过)", ("v", "ug")),
        (r"([看听说坐站躺走拿穿戴等笑哭唱跑想放挂写开关带抱望])(着)", ("v", "uz")),
        (r"(?![为除罢算不得明终末未])(.)(了)", ("v", "ul")),
        (r"(?![为除罢不得])(.)(了)([^不解结])", ("v", "ul", "n")),
        (r"([放住坐站躺挂写贴停留走睡落掉藏生])(在)", ("v", "p")),
        (r"([送交寄借还递卖发传留带献])(给)", ("v", "p")),
        (r"([不没别])([吃喝去来看听说买卖做想要会能是在有到懂爱用让敢肯愿该好大高多远贵难])(?<!没有)", ("d", "v")),
        (rf"([看听吃喝买找做写说读睡走拿搬记学想跑])([不得])({_RESULTS})", ("v", "d", "v")),
        (r"(把)([门窗话脸钱])(..)?", ("p", "n", "v")),
        (r"(越来越)(.)", ("d", "a")),
        (r"(祝)([你您])(..)", ("v", "r", "v")),
        (r"([^不]{2})(不|没)", ("d", "d")),
        (r"([很太更最])([^初近终后阳平空太加新改正换])", ("d", "a")),
    )
]  # fmt: skip
_MISREAD = regex.compile("(?<=没)(?=收[到拾])|(?<=别)(?=着急)|(?<=点半)")  # jieba would take 没收, 别着 and 半开
_COUNTS = regex.compile(f"{_NUMERAL}+|[这那哪每]")
# After a number, 本书 is not "this book". 条件 and 只是 are words wherever they stand.
_AFTER_NUMBER = [(regex.compile(f"(?!{_NOT_COUNTED})([{_CLASSIFIERS}])(.)"), ("q", "n")), *_PHRASES]
_CLASSES: dict[str, PartOfSpeech] = {"n": "noun", "v": "verb", "a": "adjective", "m": "number"}
_NAMES = ("nr", "ns", "nt", "nz")
_FUNCTION_TAGS = "cdefhkpqruy"


def chinese_words(text: str) -> tuple[Word, ...]:
    words: list[Word] = []
    for stretch in _STRETCH.finditer(simplified(text)):
        start = stretch.start()
        after_number = bool(words) and words[-1].pos == "number" and words[-1].end + 1 >= start
        other = "m" if stretch[0][0].isdecimal() else "eng"
        for part, tag in _tagged(stretch[0], after_number) if stretch["han"] else [(stretch[0], other)]:
            end = start + len(part)
            key = folded(part)
            words.append(Word(start, end, text[start:end], part, key, _pos(part, tag), tag=tag, spelling=key))
            start = end
    return tuple(words)


def _tagged(han: str, after_number: bool) -> Iterator[tuple[str, str]]:
    # Without its guesses at unknown words, which join a function word to its neighbour.
    for token, tag in (pair for piece in _MISREAD.split(han) for pair in rjieba.tag(piece, False)):
        yield from _parts(token, tag, after_number)
        after_number = bool(_COUNTS.fullmatch(token)) or token == "了"  # 写了封信 leaves out its 一


@lru_cache(maxsize=50_000)
def _parts(token: str, tag: str, after_number: bool) -> list[tuple[str, str]]:
    for phrase, tags in _AFTER_NUMBER if after_number else _PHRASES:
        if parts := phrase.fullmatch(token):
            return [(part, tag) for part, tag in zip(parts.groups(), tags, strict=True) if part]
    return [(token, tag)]


@lru_cache(maxsize=50_000)
def _pos(word: str, tag: str) -> PartOfSpeech:
    if tag == "eng":
        return "content" if word.islower() else "name"
    if tag.startswith(_NAMES):
        return "name"
    if tag[0] in _FUNCTION_TAGS or word in ("是", "有", "没有", "会", "能", "要", "可以"):
        return "function"
    if tag[0] == "m" and not regex.match(rf"第?(?:\d|{_NUMERAL})", word):
        return "content"
    return _CLASSES.get(tag[0], "content")
