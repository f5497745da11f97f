"""What a run shows: scores, intervals, tests, agreement and correlation."""
