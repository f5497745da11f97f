"""What people run in place of mteval, for speed.py to time. Prints each system's scores as JSON.

python benchmarks/speed_peers.py usual|bleuscore LANGUAGE REFERENCE OUTPUT...
"""

import json
import sys
from pathlib import Path


def lines(path):
    return Path(path).read_bytes().decode().removesuffix("\n").split("\n")


def usual(language, references, systems):
    """sacrebleu's BLEU and chrF, nltk's NIST and jiwer's WER. No text is tokenised twice."""
    import jiwer
    from nltk.translate.nist_score import corpus_nist
    from sacrebleu.metrics import BLEU, CHRF

    bleu, chrf = BLEU(trg_lang=language, references=[references]), CHRF(references=[references])

    def tokens(texts):  # from the tokeniser's own cache
        return [bleu.tokenizer(text.rstrip()).split() for text in texts]

    reference_tokens = tokens(references)
    for_nist, for_wer = [[words] for words in reference_tokens], list(map(" ".join, reference_tokens))
    for name, outputs in systems.items():
        scores = {"bleu": bleu.corpus_score(outputs, None).score, "chrf": chrf.corpus_score(outputs, None).score}
        output_tokens = tokens(outputs)
        scores["nist"] = corpus_nist(for_nist, output_tokens)
        scores["wer"] = jiwer.wer(for_wer, list(map(" ".join, output_tokens)))
        yield name, scores


def bleuscore(language, references, systems):
    """BLEU alone, in Rust. It has only the 13a tokeniser."""
    from bleuscore import compute

    nested = [[reference] for reference in references]
    for name, outputs in systems.items():
        yield name, {"bleu": 100 * compute(nested, outputs, ref_len_method="closest")["bleu"]}


if __name__ == "__main__":
    peer, language, reference, *paths = sys.argv[1:]
    systems = {Path(path).stem: lines(path) for path in paths}
    print(json.dumps(dict({"usual": usual, "bleuscore": bleuscore}[peer](language, lines(reference), systems))))
