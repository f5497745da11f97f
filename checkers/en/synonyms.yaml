# Forms that can always stand for one another. Synonyms that depend on the sentence belong in the test set.
format: 1
synonyms:
  - someone, somebody
  - anyone, anybody
  - everyone, everybody
  - no one, nobody
variants:
  - let us, let's
  - until, till
  - toward, towards
  - among, amongst
  - while, whilst
  - percent, per cent
