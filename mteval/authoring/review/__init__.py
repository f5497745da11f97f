"""Asking people for verdicts: what to ask, keeping the answers, and mending checkers on the way."""
