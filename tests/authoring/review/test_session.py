from collections import Counter

import pytest

from mteval.authoring.review import order
from mteval.authoring.review.cards import Said
from mteval.authoring.review.marks import differences
from mteval.authoring.review.session import rater_name
from mteval.errors import MtevalError
from tests.support.review import BANK, ITEMS, PARTNER, SYSTEMS, scored

KEY = "1", 1, PARTNER


def work_through(session, rater, mode="undecided", verdict=lambda key: True, ratings=None, most=1000):
    asked = []
    while len(asked) < most and (card := session.view(rater, mode).card):
        asked.append(card.key)
        session.answer(rater, mode, card.key, verdict(card.key), ratings or {})
    return asked


def many(count, match="good", otherwise="undecided"):
    return [(str(n), f"Satz {n}", "good", "Is it good?", match, "bad", otherwise) for n in range(count)]


def test_each_text_is_asked_once_and_the_one_that_settles_most_first(start):
    session = start()
    assert session.view("Aiko", "undecided").undecided == 5
    first, *rest = work_through(session, "Aiko")
    assert first == KEY
    assert sorted(key[2] for key in rest) == sorted(BANK)
    assert session.view("Aiko", "undecided").undecided == 0
    assert start().view("Ben", "undecided").card is None


def test_of_two_that_settle_as_much_the_one_that_could_change_the_ranking_comes_first(start):
    systems = {
        "far behind": ["bad"] * 10 + ["open", "good"],
        "close": ["good"] * 10 + ["good", "open"],
        "close too": ["good"] * 12,
    }
    assert [key[0] for key in work_through(start(many(12), systems), "Aiko")] == ["11", "10"]


def test_the_order_does_not_give_the_systems_away(start):
    systems = {name: [f"{name} {n}" for n in range(40)] for name in "ABC"}
    asked = order.most_useful_first(start(many(40), systems).run, lambda key: "undecided")
    assert asked == order.most_useful_first(start(many(40), dict(reversed(systems.items()))).run, lambda _: "undecided")
    assert min(Counter(key[2][0] for key in asked[::3]).values()) > 6


def test_a_tie_goes_to_a_third_rater(start):
    session = start()
    session.answer("Aiko", "undecided", KEY, True, {})
    session.answer("Ben", "undecided", KEY, False, {})
    assert KEY not in work_through(session, "Aiko")
    assert work_through(session, "Chen") == [KEY]


def test_an_answer_that_the_run_was_scored_with_can_be_taken_back(start):
    session = start()
    session.answer("Aiko", "undecided", KEY, True, {})
    later = start(human=session.answers.path)
    assert later.view("Ben", "undecided").left == 2
    later.put("Aiko", "undecided", {KEY: Said()})
    assert KEY in work_through(later, "Ben")


def test_two_servers_share_the_work_through_the_file(start):
    systems = {"A": [f"open {n}" for n in range(30)]}
    sessions = {name: start(many(30), systems) for name in ("Aiko", "Ben")}
    asked = []
    while True:
        for session in sessions.values():
            session.refresh()
        cards = {name: card for name, session in sessions.items() if (card := session.view(name, "undecided").card)}
        if not cards:
            break
        for name, card in cards.items():
            asked.append(card.key)
            sessions[name].answer(name, "undecided", card.key, True, {})
    assert len(set(asked)) == 30
    assert len(asked) <= 36


def test_the_sample_is_blind_and_gives_the_kappa_that_the_report_gives(start):
    systems = {name: [f"{'good' if n % step else 'bad'} {n}" for n in range(40)] for name, step in (("A", 2), ("B", 3))}
    session = start(many(40), systems)
    assert session.first_blind_mode == "sample"
    assert session.view("Aiko", "sample").card.hints is None

    def verdict(key):
        return key[2].startswith("good") != (int(key[0]) % 5 == 0)

    asked = work_through(session, "Aiko", "sample", verdict, most=19)
    assert session.view("Aiko", "sample").kappa.answers == 10
    asked += work_through(session, "Aiko", "sample", verdict, most=11)
    running = session.view("Aiko", "sample").kappa
    reported = scored(many(40), systems, human=session.answers.path).agreement.set_index("b")
    assert 0.2 < running.kappa == pytest.approx(reported.kappa["Aiko (random sample)"])
    assert running.interval[0] < running.kappa < running.interval[1]
    assert work_through(session, "Ben", "sample", most=30) == asked  # so that raters can be compared


def test_the_sample_favours_no_text():
    keys = [(str(n), 1, "text") for n in range(10)]
    firsts = Counter(order.shuffled(keys, seed)[0] for seed in range(2000))
    assert all(150 < firsts[key] < 250 for key in keys)


def test_ratings_cover_items_without_a_checkpoint_and_keep_the_verdict(start):
    session = start()
    session.answer("Aiko", "undecided", KEY, False, {"adequacy": 2})
    asked = work_through(session, "Aiko", "ratings", ratings={"adequacy": 4, "fluency": 5})
    assert len(asked) == len({(n, text) for own in SYSTEMS.values() for n, text in enumerate(own)})
    result = scored(human=session.answers.path)
    assert set(result.verdicts.query("translation == @PARTNER").verdict) == {"no"}
    assert {(row.rating, row.mean, row.items) for row in result._summary.ratings} == {
        ("adequacy", 4, 4),
        ("fluency", 5, 4),
    }


def test_each_checkpoint_of_an_item_is_asked_by_itself(start):
    items = [ITEMS[0], (*ITEMS[0][:3], "Did he arrive?", "arrived", "", "undecided")]
    session = start(items, {"A": [PARTNER]})
    session.answer("Aiko", "undecided", KEY, True, {})
    card = session.view("Aiko", "undecided").card
    assert (card.label, card.questions[0].text, card.hints.precedents) == ("1 #2", "Did he arrive?", ())


def test_a_file_that_is_edited_meanwhile_is_read_again(start):
    session = start()
    work_through(session, "Aiko")
    path = session.answers.path
    path.write_bytes(path.read_bytes().partition(b"\n")[2])
    session.refresh()
    assert work_through(session, "Aiko") == [KEY]


def test_an_answer_after_a_torn_row_is_kept(start):
    session = start()
    session.answers.path.write_bytes(b'{"format": 1, "id": "1", "transl')
    session.answer("Aiko", "undecided", KEY, True, {})
    assert start().answers.majority == {KEY: True}


@pytest.mark.parametrize(
    ("key", "verdict", "ratings"),
    [
        (("1", 1, "Never given."), True, {}),
        (("4", 1, "Morning."), True, {}),
        (KEY, None, {}),
        (KEY, True, {"fluency": 6}),
    ],
)
def test_a_bad_answer_is_not_saved(start, key, verdict, ratings):
    session = start()
    with pytest.raises(MtevalError):
        session.answer("Aiko", "undecided", key, verdict, ratings)
    assert not session.answers.path.exists()


@pytest.mark.parametrize("name", [" ", "x" * 61, "a\x1b[0m", "auto", "Auto", "ＪＵＤＧＥ", "stored"])
def test_names_that_will_not_do(name):
    with pytest.raises(MtevalError, match="name"):
        rater_name(name)


def test_a_name_keeps_its_first_spelling(start):
    session = start()
    session.answer("José", "undecided", KEY, True, {})
    assert [session.spelt_as_before(name) for name in (" JOSE\u0301", "Jo")] == ["José", "Jo"]


def test_differences_are_words_where_words_are_spaced_and_else_characters():
    assert differences("She walked home.", "She walks home.") == (("She ", False), ("walked", True), (" home.", False))
    assert differences("𠮷野比我高", "𠮷野比他高") == (("𠮷野比", False), ("我", True), ("高", False))
