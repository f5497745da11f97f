"""BLEU, chrF, NIST, WER, PER and TER as summable statistics of each segment."""
