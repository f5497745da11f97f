"""Making and improving test sets and checkers."""
