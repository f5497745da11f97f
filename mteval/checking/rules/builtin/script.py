"""The letters are those of the target language: no garbled encoding, other script or other Chinese standard."""

import re
from collections import Counter
from collections.abc import Iterator

import regex

from mteval.checking.rules.locales.letters import (
    chinese_standard,
    is_japanese,
    letters,
    only_in,
    other_letters,
    scripts_of,
)
from mteval.checking.rules.locales.words import words_of
from mteval.checking.rules.rule import FORM, Finding, Rule, Segment, Wording
from mteval.checking.rules.syntax.prose import is_cited, prose
from mteval.languages.han import HAN
from mteval.messages import Message

# A lost character, a control code, and UTF-8 that was read as Shift JIS or GBK.
_GARBLED = re.compile(r"[\ufffd\x00-\x06\x0e-\x1a\x80-\x9f]+|锟斤拷|[縺繧繝](?:.[縺繧繝]|[ｦ-ﾟ])\S*")
# What is left of a no-break space or an à, and Cyrillic or Greek that was read as Western European.
_WESTERN = re.compile(r"[ÂÃ](?<![^a-z ].)(?= )|[À-ÿ]{5,}")
_STRAY_LATIN = re.compile(r"[coy](?<=[а-я] .)(?= [а-я]{3})")  # for the words с, о and у
_LOST_LETTERS = re.compile(r"(?<![\w/.])[A-Za-z]+\?+[a-zß]+(?![\w=])|^[? ]{4,}$")
_MAY_BE_MISREAD = re.compile("[Â-ßà-ï][\x80-\xbfŒ-ƒˆ˜–-™]|[РС][\xa0-\xbfЂ-Џђ-џ–-™]")
_MIXED_WORD = regex.compile(r"\p{Latin}[\p{Cyrillic}\p{Greek}]|[\p{Cyrillic}\p{Greek}]\p{Latin}")
_WORD = regex.compile(r"[\p{Latin}\p{Cyrillic}\p{Greek}]+")
_LOOK_ALIKE = frozenset("aceiopxyABCEHIKMOPTX" "асеіорхуѕјАВСЕНІКМОРТХ" "οΑΒΕΖΗΙΚΜΝΟΡΤΥΧ")  # fmt: skip
_LONGEST_CITED = 40


class Script(Rule):
    name = grammar_item = "script"
    questions = Wording(
        en="Is it written in the target language's own letters?",
        ja="文字化けや、他の言語・字体の文字はありませんか",
        zh="是否没有乱码、其他文字或简繁混用？",
    )
    category = FORM
    names = ("mojibake", "garbled", "文字化け", "乱码", "亂碼", "简繁", "簡繁")

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        if translation.isascii() and "?" not in translation:
            return
        if garbled := _garbled(segment.source, translation):
            yield garbled
            return
        text = prose(translation)
        mixed = list(_look_alikes(segment.source, text))
        yield from mixed or _foreign(segment, text)
        if strays := words_of(segment.languages.target).foreign_letters:
            yield from _of_a_neighbour(segment.source, text, strays)
        if segment.languages.target in ("zh", "ja"):
            yield from _other_standard(segment, text)


def _garbled(source: str, translation: str) -> Finding | None:
    hit = _GARBLED.search(translation) or ("?" in translation and _LOST_LETTERS.search(prose(translation)))
    if not (hit or _MAY_BE_MISREAD.search(translation)):
        hit = _WESTERN.search(translation)
    if hit and hit[0] not in source:
        return Finding(Message("rules.garbled", text=hit[0]), hit.span(), "garbled")
    if _MAY_BE_MISREAD.search(translation):
        from ftfy import fix_encoding

        for word in re.finditer(r"[^ \n]+", translation):
            if (
                _MAY_BE_MISREAD.search(word[0])
                and word[0] not in source
                and (meant := fix_encoding(word[0])) != word[0]
            ):
                return Finding(Message("rules.misread", text=word[0], meant=meant), word.span(), "garbled")
            if len(_MAY_BE_MISREAD.findall(word[0])) > 2 and word[0] not in source:  # past mending
                return Finding(Message("rules.garbled", text=word[0]), word.span(), "garbled")
    return None


def _look_alikes(source: str, text: str) -> Iterator[Finding]:
    """A Cyrillic а in a Latin word looks right, but no search will find it."""
    if (stray := _STRAY_LATIN.search(text)) and stray[0] not in _WORD.findall(source.lower()):
        yield Finding(Message("rules.look_alike", text=stray[0], letter=stray[0]), stray.span())
    for word in _WORD.finditer(text) if _MIXED_WORD.search(text) else ():
        latin = "".join(letters(("Latn",)).findall(word[0]))
        other = "".join(letter for letter in word[0] if letter not in latin)
        strays = [part for part in sorted((latin, other), key=len) if part and _LOOK_ALIKE.issuperset(part)]
        # An abbreviation may take a native ending: SMSки.
        if latin and other and strays and word[0] not in source and not (len(latin) > 1 and latin in source):
            yield Finding(Message("rules.look_alike", text=word[0], letter=strays[0][0]), word.span())


def _foreign(segment: Segment, text: str) -> Iterator[Finding]:
    if not (scripts := scripts_of(segment.languages.target_locale)):
        return
    source_letters = letters(scripts_of(segment.languages.source_locale))
    for run in other_letters(scripts).finditer(text):
        is_named = len(run[0]) == 1 and re.search(f'[「“"]{run[0]}[」”"]', segment.source)  # the character 愛
        quoted_by_source = is_named or (run[0] in segment.source and not source_letters.match(run[0]))
        # One letter is a symbol, as π is, or part of a face. One Han character is a word, as is the の after one.
        is_a_word = HAN.match(run[0]) or ("ぁ" <= run[0] <= "ん" and HAN.match(text, max(0, run.start() - 1)))
        is_symbol = len(run[0]) == 1 and not (is_a_word and segment.languages.target != "ko")
        in_a_reference = any(run[0] in reference for reference in segment.references)
        if not (quoted_by_source or is_symbol or in_a_reference or is_cited(text, run.span(), _LONGEST_CITED)):
            yield Finding(Message("rules.foreign_script", text=run[0]), run.span())
            return


def _of_a_neighbour(source: str, text: str, strays: str) -> Iterator[Finding]:
    """As when Russian is given for Ukrainian."""
    for word in _WORD.finditer(text) if any(letter in text.lower() for letter in strays) else ():
        is_kept = word[0] in source and (word[0].istitle() or is_cited(text, word.span(), _LONGEST_CITED))
        if len(word[0]) > 1 and not (is_kept or set(strays).isdisjoint(word[0].lower())):
            yield Finding(Message("rules.foreign_letter", text=word[0]), word.span())
            return


def _other_standard(segment: Segment, text: str) -> Iterator[Finding]:
    confined = {character: standard for character in set(HAN.findall(text)) if (standard := only_in(character))}
    if segment.languages.target == "ja":
        strays = {
            character for character, standard in confined.items() if standard == "Hans" and not is_japanese(character)
        }
    else:
        wanted = chinese_standard(segment.languages.target_locale) or _usual_standard(*segment.references, text)
        strays = {character for character, standard in confined.items() if standard != wanted}
    # What a source in another language quotes, or a reference has, may stay.
    kept = "".join(segment.references) + ("" if segment.languages.source in ("ja", "zh") else segment.source)
    places = sorted(text.index(character) for character in strays if character not in kept)
    if places := [at for at in places if text[at] not in segment.source or not is_cited(text, (at, at + 1), 20)]:
        kind = {"Hans": "simplified", "Hant": "traditional", "Jpan": "japanese_form"}[confined[text[places[0]]]]
        characters = tuple(text[at] for at in places if confined[text[at]] == confined[text[places[0]]])
        yield Finding(Message(f"rules.{kind}", characters=characters), (places[0], places[0] + 1))


def _usual_standard(*texts: str) -> str:
    """That of the first text which shows one."""
    for text in texts:
        counts = Counter(map(only_in, HAN.findall(text)))
        if counts["Hans"] or counts["Hant"]:
            return "Hant" if counts["Hant"] > counts["Hans"] else "Hans"
    return "Hans"
