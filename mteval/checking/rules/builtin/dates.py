"""A month, a day, a weekday or a time of day has not turned into another."""

from collections.abc import Iterator

from mteval.checking.rules.locales.calendar import Named, Time, named_dates, names_the_night, numeric_months, times
from mteval.checking.rules.locales.quantities import MOST_NUMBERS, is_a_table, quantities, readable
from mteval.checking.rules.rule import KEPT, Finding, Rule, Segment, Wording
from mteval.messages import Message


class Dates(Rule):
    name = "dates"
    questions = Wording(
        en="Are the dates, weekdays and times of day kept?",
        ja="日付・曜日・時刻は保たれていますか",
        zh="日期、星期和时刻是否保持不变？",
    )
    grammar_item = "dates and times"
    category = KEPT
    names = ("the date", "dates", "weekday", "time of day", "日付", "曜日", "時刻", "日期", "时刻")

    def applies(self, segment: Segment) -> bool:
        return any(date.sure for date in _dates(segment)) or any(len(time.hours) == 1 for time in _times(segment))

    def inspect(self, segment: Segment, translation: str) -> Iterator[Finding]:
        source, locale = segment.original, segment.languages.target_locale
        pairs: list[tuple[Named, Named] | tuple[Time, Time]] = []
        if wanted := _dates(segment):
            pairs += _changed_dates(wanted, readable(source), readable(translation), locale)
        if hours := _times(segment):
            pairs += _changed_times(hours, list(times(readable(translation), locale)))
        for old, new in pairs:
            message = Message("rules.changed", old=source[slice(*old.span)], new=translation[slice(*new.span)])
            yield Finding(message, new.span, old)


def _dates(segment: Segment) -> tuple[Named, ...]:
    dates = named_dates(readable(segment.original), segment.original_locale)
    return dates if len(dates) <= MOST_NUMBERS else ()


def _times(segment: Segment) -> list[Time]:
    source, locale = segment.original, segment.original_locale
    return (
        list(times(readable(source), locale)) if quantities(source, locale) and not is_a_table(source, locale) else []
    )


def _changed_dates(
    wanted: tuple[Named, ...], source: str, translation: str, locale: str | None
) -> Iterator[tuple[Named, Named]]:
    """Only where another has taken its place: “on Monday” may well become “yesterday”."""
    given = named_dates(translation, locale)
    strange = [new for new in given if new.sure and not _has(new, wanted, source)]
    for old in (date for date in wanted if date.sure):
        if not _has(old, given, translation):
            if new := next((new for new in strange if new.field == old.field), None):
                strange.remove(new)
                # “In der Nacht zum Sonntag” is Saturday night.
                is_next_day = old.field == "weekday" and (old.number - new.number) % 7 in (1, 6)
                if not (is_next_day and names_the_night(source) and names_the_night(translation)):
                    yield old, new
        elif old.day and str(old.day) not in translation:
            days = {date.day for date in wanted}
            twins = [new for new in given if (new.field, new.number) == (old.field, old.number)]
            if twins and all(new.day and new.day not in days for new in twins):
                yield old, twins[0]


def _has(date: Named, dates: tuple[Named, ...], text: str) -> bool:
    named = any((date.field, date.number) == (other.field, other.number) for other in dates)
    return named or (date.field == "month" and date.number in numeric_months(text))


def _changed_times(wanted: list[Time], given: list[Time]) -> Iterator[tuple[Time, Time]]:
    """The same hour in the other half of the day."""
    for old in wanted:
        if len(old.hours) == 1 and all(old.hours.isdisjoint(new.hours) for new in given):
            opposite = {(hour + 12) % 24 for hour in old.hours}
            if all(opposite.isdisjoint(other.hours) for other in wanted):
                yield from [(old, new) for new in given if new.hours == opposite][:1]
