import mteval
from tests.support.agents import BANK, BAT, ITEMS, QUESTION, RAIN, RIGHT, sentence, write_items
from tests.support.server import serve


def test_lucky_guesses_are_no_strength(tmp_path):
    rows = [item | {"phenomenon": "senses" if "ambiguous" in item else "plain"} for item in ITEMS]

    def model(request):
        if sentence(request) in (BANK, BAT):
            return QUESTION if request.model == "asks" and request.last in RIGHT else RIGHT[sentence(request)]
        return "雪が降っている。" if sentence(request) == RAIN else "店はどこですか？"

    with serve(model) as server:
        items = write_items(tmp_path / "items.jsonl", rows)
        result = mteval.run_agents("ask-first", items, server=server.url, models=["asks", "guesses"], languages="en-ja")
    assert [[own["name"] for own in system["strengths"]] for system in result.to_dict()["systems"]] == [["senses"], []]
