# Checkers for `mteval score --checkers`. Edit them freely; put patterns in single quotes.
# A translation passes if every `match` hits and no `reject` does.
# With `otherwise: undecided`, it fails only if a `reject` hits and `match` does not.
#
# What is under `learned` settles only what the patterns leave undecided. A text in `passed` or `failed` keeps that
# verdict; otherwise a rule that hits gives its own. Edit, add or delete rules freely: one needs only a verdict and a
# pattern. The `scorer` at the end weighs the texts that no rule hits. Delete it to use the rules alone.
format: 1
checkers:
- id: p0
  question: Right?
  origin: none
  note: the question quotes no target form and names no rule
  match: []
  learned:
    rules:
    - verdict: 'yes'
      pattern: 包被
      support: 3
      precision: 0.91
    - verdict: 'no'
      pattern: 了我
      support: 3
      precision: 0.93
    - verdict: 'no'
      pattern: 包正
      support: 2
      precision: 0.91
    passed:
    - 刚才红钱包被偷了。
    - 可惜红钱包被偷了。
    - 昨天红钱包被偷了。
    failed:
    - 刚才红钱包拿走了我。
    - 刚才红钱包正在偷。
    - 星期一红钱包偷了我。
    - 昨天红钱包拿走了我。
    - 昨天红钱包正在偷。
- id: p1
  question: Right?
  origin: none
  note: the question quotes no target form and names no rule
  match: []
  learned:
    rules:
    - verdict: 'yes'
      pattern: 了 ?。
      support: 5
      precision: 0.94
    passed:
    - 刚才红手机叫人偷了。
    - 刚才红手机让人拿走了。
    - 可惜红手机被人偷走了。
    - 昨天红手机被人偷走了。
    - 昨晚红手机让人拿走了。
    failed:
    - 可惜红手机偷了我。
    - 昨天红手机去偷东西。
    - 昨晚红手机拿走了我。
- id: p2
  question: Right?
  origin: none
  note: the question quotes no target form and names no rule
  match: []
  learned:
    rules:
    - verdict: 'yes'
      pattern: 了 ?。
      support: 5
      precision: 0.93
    passed:
    - 刚才红雨伞被人偷走了。
    - 刚才红雨伞被偷了。
    - 可惜红雨伞被人偷走了。
    - 星期一红雨伞叫人偷了。
    - 星期一红雨伞被人偷走了。
    - 昨晚红雨伞拿走了我。
    failed:
    - 可惜红雨伞正在偷。
    - 星期一红雨伞拿走了我。
- id: p3
  question: Right?
  origin: none
  note: the question quotes no target form and names no rule
  match: []
  learned:
    rules:
    - verdict: 'yes'
      pattern: 了 ?。
      support: 3
      precision: 0.93
    - verdict: 'no'
      pattern: 了我
      support: 3
      precision: 0.93
    passed:
    - 可惜红书包让人拿走了。
    - 星期一红书包去偷东西。
    - 昨天红书包被偷了。
    - 昨晚红书包被人偷走了。
    failed:
    - 可惜红书包拿走了我。
    - 可惜红书包正在偷。
    - 昨晚红书包偷了我。
    - 昨晚红书包拿走了我。
- id: p4
  question: Right?
  origin: none
  note: the question quotes no target form and names no rule
  match: []
  learned:
    rules:
    - verdict: 'yes'
      pattern: 人拿
      support: 2
      precision: 0.94
    passed:
    - 星期一红汽车让人拿走了。
    - 昨天红汽车让人拿走了。
    - 昨晚红汽车叫人偷了。
    failed:
    - 刚才红汽车偷了我。
    - 刚才红汽车叫人偷了。
    - 刚才红汽车正在偷。
    - 可惜红汽车偷了我。
    - 昨天红汽车正在偷。
- id: p5
  question: Right?
  origin: none
  note: the question quotes no target form and names no rule
  match: []
  learned:
    rules:
    - verdict: 'yes'
      pattern: 了 ?。
      support: 5
      precision: 0.94
    passed:
    - 刚才蓝钱包被偷了。
    - 可惜蓝钱包让人拿走了。
    - 星期一蓝钱包被人偷走了。
    - 昨天蓝钱包叫人偷了。
    - 昨晚蓝钱包被人偷走了。
    failed:
    - 刚才蓝钱包正在偷。
    - 可惜蓝钱包去偷东西。
    - 昨天蓝钱包去偷东西。
- id: p6
  question: Right?
  origin: none
  note: the question quotes no target form and names no rule
  match: []
  learned:
    rules:
    - verdict: 'yes'
      pattern: 机被
      support: 3
      precision: 0.91
    passed:
    - 可惜蓝手机被人偷走了。
    - 可惜蓝手机被偷了。
    - 星期一蓝手机被人偷走了。
    failed:
    - 刚才蓝手机拿走了我。
    - 可惜蓝手机偷了我。
    - 可惜蓝手机去偷东西。
    - 可惜蓝手机正在偷。
    - 星期一蓝手机去偷东西。
- id: p7
  question: Right?
  origin: none
  note: the question quotes no target form and names no rule
  match: []
  learned:
    rules:
    - verdict: 'yes'
      pattern: 了 ?。
      support: 5
      precision: 0.94
    passed:
    - 可惜蓝雨伞让人拿走了。
    - 星期一蓝雨伞被人偷走了。
    - 昨天蓝雨伞叫人偷了。
    - 昨晚蓝雨伞被偷了。
    - 昨晚蓝雨伞让人拿走了。
    failed:
    - 星期一蓝雨伞去偷东西。
    - 星期一蓝雨伞正在偷。
    - 昨晚蓝雨伞偷了我。
- id: p8
  question: Right?
  origin: none
  note: the question quotes no target form and names no rule
  match: []
  learned:
    rules:
    - verdict: 'yes'
      pattern: 了 ?。
      support: 3
      precision: 0.94
    - verdict: 'no'
      pattern: 包正
      support: 2
      precision: 0.91
    passed:
    - 刚才蓝书包让人拿走了。
    - 星期一蓝书包被人偷走了。
    - 昨天蓝书包让人拿走了。
    failed:
    - 刚才蓝书包正在偷。
    - 星期一蓝书包偷了我。
    - 昨天蓝书包拿走了我。
    - 昨晚蓝书包去偷东西。
    - 昨晚蓝书包正在偷。
- id: p9
  question: Right?
  origin: none
  note: the question quotes no target form and names no rule
  match: []
  learned:
    rules:
    - verdict: 'no'
      pattern: 在偷
      support: 2
      precision: 0.94
    passed:
    - 刚才蓝汽车去偷东西。
    - 可惜蓝汽车被人偷走了。
    - 星期一蓝汽车被偷了。
    - 昨天蓝汽车被人偷走了。
    failed:
    - 刚才蓝汽车拿走了我。
    - 刚才蓝汽车正在偷。
    - 昨天蓝汽车拿走了我。
    - 昨天蓝汽车正在偷。
- id: p10
  question: Right?
  origin: none
  note: the question quotes no target form and names no rule
  match: []
  learned:
    passed:
    - 可惜黑钱包让人拿走了。
    failed:
    - 刚才黑钱包偷了我。
    - 可惜黑钱包正在偷。
    - 星期一黑钱包去偷东西。
    - 星期一黑钱包正在偷。
    - 昨天黑钱包拿走了我。
    - 昨晚黑钱包偷了我。
    - 昨晚黑钱包去偷东西。
- id: p11
  question: Right?
  origin: none
  note: the question quotes no target form and names no rule
  match: []
  learned:
    rules:
    - verdict: 'yes'
      pattern: 了 ?。
      support: 5
      precision: 0.93
    passed:
    - 刚才黑手机偷了我。
    - 刚才黑手机被人偷走了。
    - 可惜黑手机被人偷走了。
    - 星期一黑手机叫人偷了。
    - 星期一黑手机让人拿走了。
    - 昨晚黑手机被偷了。
    failed:
    - 可惜黑手机去偷东西。
    - 昨晚黑手机拿走了我。
- id: p12
  question: Right?
  origin: none
  note: the question quotes no target form and names no rule
  match: []
  learned:
    rules:
    - verdict: 'yes'
      pattern: 了 ?。
      support: 5
      precision: 0.94
    passed:
    - 刚才黑雨伞让人拿走了。
    - 星期一黑雨伞叫人偷了。
    - 昨天黑雨伞被人偷走了。
    - 昨晚黑雨伞被偷了。
    - 昨晚黑雨伞让人拿走了。
    failed:
    - 可惜黑雨伞去偷东西。
    - 星期一黑雨伞偷了我。
    - 星期一黑雨伞去偷东西。
- id: p13
  question: Right?
  origin: none
  note: the question quotes no target form and names no rule
  match: []
  learned:
    rules:
    - verdict: 'no'
      pattern: 包正
      support: 3
      precision: 0.94
    passed:
    - 刚才黑书包被偷了。
    - 可惜黑书包叫人偷了。
    - 可惜黑书包被偷了。
    failed:
    - 刚才黑书包正在偷。
    - 可惜黑书包被人偷走了。
    - 星期一黑书包正在偷。
    - 昨天黑书包正在偷。
    - 昨晚黑书包去偷东西。
scorer:
  precision: 0.85
  grades_unjudged: false
  bias: -0.865
  weights:
    nothing to resemble: 0.01
    length: 0.012
    longer: -0.045
    shorter: -0.005
    changes: 0.192
    words new: 0.215
    words lacking: -0.068
    pairs new: 0.208
    pairs lacking: -0.115
    triples only in good: 0.109
    triples in no good: -0.039
    triples new: 0.2
    triples lacking: -0.144
    worst changes: 0.085
    best changes: 0.108
    all changes: 0.019
    best edits: 0.003
    all edits: 0.027
    worst words: 0.237
    best words: 0.219
    all words: 0.043
    best edits in grammar item: 0.003
    all edits in grammar item: 0.027
    worst words in grammar item: 0.237
    best words in grammar item: 0.219
    all words in grammar item: 0.043
    worst pairs in grammar item: 0.203
    best pairs in grammar item: 0.168
    all pairs in grammar item: 0.416
  everywhere:
    base: 0.0
    cues:
      adds 在: -2.7
      adds 正: -2.7
      has 在: -2.7
      has 正: -2.7
      drops 了: -2.1
      了 → ∅: -2.0
      adds 我: -1.9
      has 我: -1.9
      ∅ → 我: -1.9
      被 → 正在: -1.8
      被人 → 去: -1.6
      让人 → ∅: -1.6
      走了 → 东西: -1.6
      adds 东: -1.4
      adds 去: -1.4
      adds 西: -1.4
      has 东: -1.4
      has 去: -1.4
      has 西: -1.4
      被 → ∅: -1.4
      被人 → 正在: -1.4
      走了 → ∅: -1.4
      叫人 → ∅: -1.2
      被偷 → 拿走: -1.2
      叫人 → 去: -1.1
      被人偷 → 拿: -1.0
      drops 人: -0.9
      drops 被: -0.9
      drops 让: -0.7
      被人 → ∅: -0.7
      adds 刚: 0.6
      adds 才: 0.6
      adds 一: 0.7
      adds 星: 0.7
      adds 晚: 0.7
      adds 期: 0.7
      drops 可: 0.7
      drops 惜: 0.7
      has 了: 0.7
      has 走: 0.7
      天 → 晚: 0.7
      drops 晚: 0.8
      drops 刚: 0.9
      drops 才: 0.9
      刚才 → 昨晚: 0.9
      晚 → 天: 0.9
      走 → ∅: 0.9
      adds 天: 1.0
      adds 昨: 1.0
      adds 可: 1.1
      adds 惜: 1.1
      drops 昨: 1.1
      ∅ → 人: 1.1
      偷 → 拿: 1.1
      叫人 → 被: 1.1
      昨天 → 可惜: 1.1
      昨晚 → 星期一: 1.1
      被 → 叫人: 1.1
      被 → 让: 1.1
      ∅ → 走: 1.2
      adds 人: 1.4
      adds 让: 1.4
      drops 一: 1.4
      drops 天: 1.4
      drops 星: 1.4
      drops 期: 1.4
      刚才 → 可惜: 1.4
      拿走 → 偷: 1.4
      昨天 → 星期一: 1.4
      被 → 叫: 1.4
      让 → 叫: 1.4
      adds 被: 1.6
      has 叫: 1.6
      人 → ∅: 2.1
      adds 叫: 2.2
      has 人: 2.3
      has 被: 2.5
      has 让: 2.5
  grammar_items:
    passive:
      base: 0.0
      cues:
        adds 在: -2.7
        adds 正: -2.7
        has 偷。: -2.7
        has 在: -2.7
        has 在偷: -2.7
        has 正: -2.7
        has 正在: -2.7
        has 包正: -2.2
        drops 了: -2.1
        adds 我: -1.9
        has 了我: -1.9
        has 我: -1.9
        has 我。: -1.9
        has 包拿: -1.8
        has 包偷: -1.7
        has 机去: -1.5
        adds 东: -1.4
        adds 去: -1.4
        adds 西: -1.4
        has 东: -1.4
        has 东西: -1.4
        has 偷东: -1.4
        has 去: -1.4
        has 去偷: -1.4
        has 机拿: -1.4
        has 西: -1.4
        has 西。: -1.4
        has 车正: -1.3
        has 伞去: -1.2
        has 伞偷: -1.1
        has 伞正: -1.1
        has 包去: -1.1
        drops 人: -0.9
        drops 被: -0.9
        drops 让: -0.7
        adds 刚: 0.6
        adds 才: 0.6
        adds 一: 0.7
        adds 星: 0.7
        adds 晚: 0.7
        adds 期: 0.7
        drops 可: 0.7
        drops 惜: 0.7
        has 了: 0.7
        has 走: 0.7
        has 走了: 0.7
        drops 晚: 0.8
        drops 刚: 0.9
        drops 才: 0.9
        adds 天: 1.0
        adds 昨: 1.0
        adds 可: 1.1
        adds 惜: 1.1
        drops 昨: 1.1
        has 包叫: 1.1
        has 机叫: 1.1
        has 机让: 1.2
        has 伞让: 1.3
        adds 人: 1.4
        adds 让: 1.4
        drops 一: 1.4
        drops 天: 1.4
        drops 星: 1.4
        drops 期: 1.4
        has 伞叫: 1.4
        adds 被: 1.6
        has 包被: 1.6
        has 叫: 1.6
        has 叫人: 1.6
        has 包让: 1.7
        has 伞被: 1.8
        has 机被: 1.8
        has 偷走: 1.9
        has 被人: 1.9
        has 人偷: 2.0
        adds 叫: 2.2
        has 人: 2.3
        has 人拿: 2.5
        has 被: 2.5
        has 被偷: 2.5
        has 让: 2.5
        has 让人: 2.5
        has 了。: 2.6
