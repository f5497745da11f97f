# Forms that can always stand for one another. Synonyms that depend on the sentence belong in the test set.
format: 1
synonyms:
  - 跟…一样, 和…一样, 与…一样, 同…一样
  - 一边…一边, 一面…一面
  - 如果, 假如, 要是, 倘若
  - 不但, 不仅, 不光
  - 即使, 即便, 就算, 哪怕
  - 无论, 不论, 不管
  - 但是, 可是
  - 也许, 或许
  - 应该, 应当
  - 必须, 务必
  - 好像, 似乎, 仿佛
  - 马上, 立刻, 立即
  - 怎么样, 怎样
  - 为什么, 为何
  - 以前, 之前
  - 以后, 之后
  - 星期天, 星期日, 周日, 礼拜天
variants:
  - 哪里, 哪儿
  - 这里, 这儿
  - 那里, 那儿
  - 一点儿, 一点
