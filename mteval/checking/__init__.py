"""From questions to checkers, and from checkers to verdicts."""
