import pytest

import mteval
from mteval import spool

TEXTS = [f"line {n} 猫\u2028" for n in range(1234)]


@pytest.mark.parametrize("index", [0, 499, 500, -1, slice(None), slice(490, 1010), slice(None, None, -77), slice(9, 2)])
def test_spooled_texts_are_a_sequence(index):
    texts = spool.SpooledTexts(TEXTS)
    assert (len(texts), list(texts), texts[index]) == (len(TEXTS), TEXTS, TEXTS[index])


def test_a_spooled_run_gives_the_same_results_and_files(inputs, tmp_path, monkeypatch):
    def outputs(folder):
        result = mteval.score(inputs / "story-ref.txt", [inputs / "slipped.txt", inputs / "story-ref.txt"], by="length")
        result.save(folder)
        result.report(folder / "r.md")
        files = [(folder / name).read_bytes() for name in ("r.md", "translations.jsonl")]
        return type(result._run.translations["slipped"]), result.to_dict()["systems"], result.warnings, files

    in_memory = outputs(tmp_path / "a")
    monkeypatch.setattr(spool, "LARGE", 10)
    assert outputs(tmp_path / "b") == (spool.SpooledTexts, *in_memory[1:])
