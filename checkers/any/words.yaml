# Words that the rules `untranslated`, `repetition` and `script` need to know. A language that is not listed is given more benefit of the doubt.
#   function: words that show a stretch to be a piece of a sentence, and not a name or a command
#   labels:   words of a user interface that no language keeps as they are
#   doubled:  words that may rightly stand twice in a row. A language without this key may double any word
#   single:   for such a language, those that it never doubles
#   foreign_letters: those of its script that it does not use, though a neighbour or a wrong encoding does
format: 1
languages:
  en:
    function: 'the an and or but of to in on at for with from by is are was were be been has have had do does did not no
      your you this that these those it its we our they their he she his her my will can could cannot must should would
      when then until before after if what how why who please something nothing'
    labels: 'cancel delete remove close open save settings search next previous back continue edit add yes help choose
      retry try send submit print copy paste undo loading warning password'
    doubled: 'had that is do very really so no yes yeah oh ha blah bye many much far long well now there please her in on
      you it what go knock night chop hush tut boo more hey wow'
  de:
    function: 'der die das den dem des ein eine einen und oder aber von zu mit für auf ist sind wird werden nicht sie ihr
      ihre wir ich es bitte wenn dass kann können'
    doubled: 'die der das den dem sie ihr es sehr ganz viele sein haben werden ein an auf zu mit aus vor nach um ist war ja nein
      bla immer weit essen wissen fragen'
  fr:
    function: 'le la les un une des du et ou mais de à au aux pour avec dans sur est sont ne pas vous votre nous il elle ce
      cette que qui'
    doubled: 'nous vous très faire en a si non oui bien tout'
  es:
    function: 'el la los las un una y o pero de del al para con en por es son está no su sus que se este esta'
    doubled: 'muy no sí que ja para'
  it:
    function: 'il lo la gli le un una e o ma di del della per con su è sono non che questo questa'
    doubled: 'piano pian molto quasi via così sì no appena subito zitto piccolo passo'
  pt: {function: 'o os as um uma e ou mas de do da para com em por é são não que seu sua este esta', doubled: 'muito se que para como não'}
  nl: {function: 'de het een en of maar van te met voor op is zijn niet u uw je dat', doubled: 'dat die je het zijn in op aan voor er is was heel ze'}
  pl: {doubled: 'bardzo tak nie to'}
  ru: {doubled: 'очень да нет еле чуть давно', foreign_letters: їєґ}
  uk: {single: 'і та в у на з до для що не', foreign_letters: ыэъё}
  cs: {single: 'v na do pro nebo že k z'}
  sv: {single: 'och eller en ett av från'}
  da: {single: 'og eller en et fra'}
  nb: {single: 'og eller en et fra'}
  fi: {single: 'ja tai on että'}
  hu: {single: 'és vagy hogy egy'}
  ro: {single: 'și sau în de pentru cu'}
  el: {single: 'και να για από σε'}
  tr: {single: 've veya ile için bu', foreign_letters: þýð}
  ar: {single: 'إلى في على عن أو مع'}
  he: {single: 'של או אל'}
  hi: {single: 'और में को से पर है'}
  id: {single: 'dan atau yang di ke dari untuk'}
  vi: {single: 'và hoặc của các'}
  bg: {foreign_letters: ыэёїє}
  # Verbs that soften by doubling, and words that mean “every” or “very” so. Any word may be doubled that starts with 一.
  zh:
    doubled: '讨论 研究 商量 考虑 休息 学习 了解 认识 介绍 检查 收拾 打扫 整理 准备 活动 锻炼 运动 练习 复习 思考 琢磨 打听 见识 参观 体验 感受
      享受 欣赏 放松 轻松 高兴 开心 快活 热闹 凉快 暖和 舒服 清静 清醒 冷静 安慰 教训 教育 批评 表扬 鼓励 解释 分析 比较 调查 观察 反省 总结 交流 沟通
      联系 熟悉 适应 尝试 体会 打扮 庆祝 表示 意思 照顾 关心 帮助 指点 请教 切磋 合计 溜达 走动 转悠 恭喜 欢迎 谢谢 感谢 抱歉 失敬 久仰 幸会 哪里 没有
      不是 不行 不要 不错 不用 可以 加油 救命 小心 快点 等等 好的 是的 对啊 真的 非常 特别 永远 许多 许久 雪白 通红 碧绿 漆黑 笔直 冰凉 火热 金黄 彼此 什么'
  ja:
    doubled: '毎日 毎回 毎年 毎晩 毎朝 毎週 毎月 毎度 時代 場面 地域 地方 土地 要所 部分 瞬間 季節 節目 場所 場合 時期 時点 局面 段階 各自 各人 自分
      交代 交互 次第 本当 絶対 全然 大変 了解 感謝 残念 結構 上等 失敬 万歳 大丈夫 無理 無駄 半分 中途 後手 先手'
