# Checkers for `mteval score --checkers`. Edit them freely; put patterns in single quotes.
# A translation passes if every `match` hits and no `reject` does.
# With `otherwise: undecided`, it fails only if a `reject` hits and `match` does not.
format: 1
checkers:
- id: '1'
  question: Is Mann a husband?
  match:
  - husband
  reject:
  - \bman\b
  otherwise: undecided
- id: '2'
  question: Is Bank a seat?
  match:
  - bench
  reject:
  - bank
  otherwise: undecided
- id: '3'
  question: Is it rain?
  match:
  - rain
