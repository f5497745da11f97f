# Forms that can always stand for one another. Synonyms that depend on the sentence belong in the test set.
format: 1
synonyms:
  - なければならない, なければいけない, なくてはならない, なくてはいけない
variants:
  - くらい, ぐらい
  - けれども, けれど, けど
  - 私たち, 私達, わたしたち
