"""Learning from human verdicts: rules and a scorer for the undecided, and mends for patterns that are wrong."""
