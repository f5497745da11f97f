# What the rules of one name share, whatever their target language. docs/rules.md explains the keys.
#   names:  what a question may call the construction.
#   source: what calls for it in a source sentence. It errs on the generous side, since the reference must
#           show the construction too. {{name}} is that rule or part of the source language. Case does not count.
format: 1
constructions:
  negation:
    category: negation
    names: [negation, negative, negated, 否定, 打ち消し, 打消]
    source: {ja: '{{negation}}', zh: '{{negation}}', en: '{{negation}}', de: '\b(?:nicht|nichts|kein\w*|nie|niemals|niemand\w*|weder|ohne)\b', fr: '\b(?:ne|pas|jamais|aucun\w*|rien|sans|non)\b|\bn[''’]', es: '\b(?:no|nunca|nadie|nada|ning\w+|ni|sin)\b', ru: '\b(?:не|нет|ни\w*|без)\b', ko: '않|없|못|안 |아니'}
  prohibition:
    category: negation
    names: [prohibition, prohibitive, negative imperative, negative command, 禁止]
    source: {ja: '{{prohibition}}', zh: '{{prohibition}}', en: '{{prohibition}}', de: '\b(?:nicht|kein\w*|verboten)\b'}
  double-negation:
    category: negation
    names: [double negation, double negative, 二重否定, 双重否定, 雙重否定]
    source: {ja: 'ざるを|ずには|な[いく](?:わけ|こと|は|も)', en: '{{negation}}'}
  past:
    category: tense and aspect
    names: [past tense, simple past, past, 過去形, 過去, タ形, 过去时, 过去式, 过去]
    source: {ja: '{{past}}', en: '{{past}}', de: '\b(?:waren?|war|wurden?|(?-i:[a-zäöü]\w+ten?)|(?:be)?kam|ging|gab|lag|stand|hielt|fand|sah|ließ|blieb|fiel|nahm|hieß|schrieb|sprach|fuhr|zog)(?:en)?\b'}
  perfective:
    category: tense and aspect
    names: [perfective, completion, completed, 完了, 完成体, 完成體, 完成态, 完成时]
  change-of-state:
    category: tense and aspect
    names: [change of state, 変化, 变化, 變化]
    source: {ja: '{{change-of-state}}', zh: '{{change-of-state}}', en: '{{change-of-state}}', de: '\b(?:w[eiu]rd\w*|geworden)\b'}
  experiential:
    category: tense and aspect
    names: [experiential, experience, 経験, 经历, 經歷, 经验, 經驗]
    source: {ja: '{{experiential}}|かつて|以前', zh: '{{experiential}}', en: '{{experiential}}', de: '\b(?:nie|niemals|jemals|je|schon)\b'}
  progressive:
    category: tense and aspect
    names: [progressive, continuous, ongoing, in progress, 進行形, 進行, 継続, テイル形, 进行时, 进行体, 进行态, 正在进行]
    source: {ja: '{{progressive}}', zh: '{{progressive}}', en: '{{progressive}}', de: '\b(?:gerade|derzeit|zurzeit|momentan|aktuell)\b', fr: 'en train d|actuellement', es: '\w+[ae]ndo\b', ko: '고 있'}
  durative:
    category: tense and aspect
    names: [durative, resulting state, 持続, 結果状態, 結果の状態, 持续, 持續]
  future:
    category: tense and aspect
    names: [future, 未来, 将来, 將來, 未來]
    source: {ja: 'つもり|予定|見込み|見通し|方針|だろう|でしょう|明日|来[週月年]|今後|これから|将来|まもなく', zh: '{{future}}|明[天年]|下[周个]', en: '{{future}}', de: '\b(?:wird|werden?|wirst|werdet|soll\w*|künftig\w*|morgen|nächste\w*|kommende\w*)\b'}
  recent-past:
    category: tense and aspect
    names: [recent past, immediate past, 直後, 近接過去, たばかり]
    source: {ja: '{{recent-past}}', zh: '{{recent-past}}', en: '{{recent-past}}', de: '\b(?:gerade|soeben|eben|erst)\b'}
  passive:
    category: voice
    names: [passive, passive voice, 受身, 受け身, 受動, 被动, 被動, 被字句]
    source: {ja: '{{passive}}', zh: '{{passive}}', en: '{{passive}}', de: '\b(?:w[eiuü]rd\w*|worden)\b', fr: '\b(?:été|est|sont|fut|sera|seront|être)\b', es: '\b(?:fue|fueron|sido|ser\w*|se)\b'}
  causative:
    category: voice
    names: [causative, 使役, 使动, 使動, 使令, 兼語, 兼语]
    source: {ja: '{{causative}}', zh: '{{causative}}', en: '{{causative}}', de: '\b(?:lass\w+|lässt|ließ\w*|mach\w+|bring\w+|brachte\w*)\b'}
  ability:
    category: modality
    names: [ability, potential, potential form, 可能形, 可能表現, 可能, 能力]
    source: {ja: '{{ability}}', zh: '{{ability}}', en: '{{ability}}', de: '\b(?:k[aöo]nn\w*|\w*möglich|in der Lage)\b', fr: '\b(?:peu[txv]\w*|pou[vr]\w+|pu|capable\w*)\b', es: '\b(?:pued\w+|pod\w+|pud\w+|capa[zc]\w*)\b', ru: '\b(?:с?мо[гж]\w*|уме\w+)\b', ko: '수 (?:있|없)|못'}
  obligation:
    category: modality
    names: [obligation, necessity, 義務, 当為, 必要性, 义务]
    source: {ja: '{{obligation}}', zh: '{{obligation}}', en: '{{obligation}}', de: '\b(?:m[uü](?:ss|ß)\w*|soll\w*|brauch\w+|nötig|notwendig)\b', fr: '\b(?:doi[tsv]\w*|dev\w+|dû|fau[td]\w*)\b', es: '\b(?:deb\w+|t\w+ que|hay que|necesit\w+)\b', ru: '\b(?:долж\w+|надо|нужно|следует|необходимо)\b', ko: '야 (?:하|한|합|했|해|된|돼)'}
  permission:
    category: modality
    names: [permission, 許可, 许可, 允许, 允許]
    source: {ja: '[てで]も?(?:いい|良い|よい|よろし|構|かま|大丈夫)|許', zh: '可以|允许|准许', en: '\b(?:may|can|could|allow\w*|permit\w*|ok|okay|mind if)\b', de: '\b(?:d[aüu]rf\w*|erlaub\w+|gestattet)\b'}
  desire:
    category: modality
    names: [desire, desiderative, wish, 願望, 希望, 愿望, 意愿, 意願]
    source: {ja: '{{desire}}', zh: '{{desire}}', en: '{{desire}}', de: '\b(?:will|willst|woll\w+|möchte\w*|wünsch\w+)\b', fr: '\b(?:veu[txl]\w*|vou[ld]\w+|souhait\w+)\b', es: '\b(?:quier\w+|quer\w+|quis\w+|dese\w+)\b', ru: '\bхо[тч]\w+', ko: '싶|원하'}
  conjecture:
    category: modality
    names: [conjecture, supposition, epistemic, 推量, 推測, 推定, 可能性, 推测, 猜测, 猜測]
    source: {ja: '{{conjecture}}', zh: '{{conjecture}}', en: '{{conjecture}}', de: '\b(?:vielleicht|wohl|vermutlich|wahrscheinlich|möglicherweise|eventuell|womöglich|offenbar|könnte\w*|dürfte\w*|sch(?:ei|ie)n\w*)\b'}
  hearsay:
    category: modality
    names: [hearsay, reported speech, evidential, 伝聞, 传闻, 傳聞]
    source: {ja: '{{hearsay}}', zh: '{{hearsay}}', en: '{{hearsay}}', de: '\b(?:laut|zufolge|angaben|angeblich|soll\w*|demnach|nach|wie)\b'}
  request:
    category: sentence types
    names: [request, imperative, 依頼, 命令, 请求, 請求, 祈使]
    source: {ja: '{{request}}', zh: '{{request}}', de: '\bbitte\w*\b|\b(?:könn|würd)\w+ (?:Sie|du|ihr)\b'}
  suggestion:
    category: sentence types
    names: [suggestion, invitation, hortative, volitional, 勧誘, 提案, 意向形, 建议, 建議, 提议, 劝诱]
    source: {ja: '{{suggestion}}', zh: '{{suggestion}}', en: '{{suggestion}}'}
  question:
    category: sentence types
    names: [a question, question form, interrogative, 疑問, 疑问, 问句, 問句]
    source: {ja: '{{question}}', zh: '{{question}}', en: '\?', de: '\?', fr: '\?', es: '\?', ru: '\?', ko: '\?|까'}
  yes-no-question:
    category: sentence types
    names: [yes-no question, yes/no question, polar question, 諾否疑問, 是非问, 是非問, 一般疑问, 反復疑問, 正反问]
  wh-question:
    category: sentence types
    names: [wh-question, question word, interrogative word, 疑問詞, 疑问词, 疑问代词, 特指问, 特殊疑问]
    source: {ja: '{{wh-question}}', zh: '{{wh-question}}', en: '{{wh-question}}', de: '\bw\w+[^.!?]*\?'}
  quotation:
    category: sentence types
    names: [quotation, quotation mark, direct speech, 引用, 直接話法, かぎ括弧, 引号, 引號, 直接引语]
    source: {ja: '[「『“"]', zh: '[「『“"]', en: '["“‘]', de: '["„“»«]', fr: '["«“]', es: '["«“]', ru: '["«“]'}
  existence:
    category: sentence types
    names: [existential, existence, 存在文, 存在表現, 存在句, 有字句, 存现句]
  cleft:
    category: sentence types
    names: [cleft, 強調構文, 强调句, 強調句]
  politeness:
    category: politeness
    names: [polite, politely, politeness, 丁寧, 敬体, ですます, です・ます, 礼貌, 禮貌, 敬称, 敬稱]
    source: {ja: '{{respectful}}|{{humble}}|お客様', en: '\b(?:please|sir|madam|dear)\b'}
  condition:
    category: clause linking
    names: [condition, conditional, hypothetical, 条件, 仮定, 條件, 假设, 假設]
    source: {ja: '{{condition}}', zh: '{{condition}}', en: '{{condition}}', de: '\b(?:wenn|falls|sofern|sollte\w*|solange|hätte\w*|wäre\w*)\b', fr: '\bsi\b|\bs[''’]il', es: '\bsi\b', ru: '\bесли\b', ko: '면'}
  concession:
    category: clause linking
    names: [concession, concessive, 譲歩, 让步, 讓步]
    source: {ja: '{{concession}}', zh: '{{concession}}', en: '{{concession}}', de: '\b(?:obwohl|obgleich|trotz\w*|zwar|(?:auch|selbst) wenn|wenngleich)\b'}
  contrast:
    category: clause linking
    names: [contrast, adversative, 逆接, 対比, 转折, 轉折]
    source: {ja: '{{contrast}}', zh: '{{contrast}}', en: '{{contrast}}', de: '\b(?:aber|doch|jedoch|sondern|allerdings|dennoch|hingegen|dagegen)\b', fr: '\b(?:mais|cependant|pourtant|toutefois)\b', es: '\b(?:pero|sino|sin embargo)\b', ru: '\b(?:но|однако|а)\b', ko: '지만|그러나|는데'}
  cause:
    category: clause linking
    names: [cause, causal, reason, 原因, 理由, 因果]
    source: {ja: '{{cause}}', zh: '{{cause}}', en: '{{cause}}', de: '\b(?:weil|da|denn|wegen|aufgrund|deshalb|daher|deswegen|darum|infolge|\w+bedingt\w*)\b', fr: '\b(?:parce|car|puisque|cause|raison|donc)\b', es: '\b(?:porque|debido|ya que|causa|por)\b'}
  purpose:
    category: clause linking
    names: [purpose, purposive, 目的]
    source: {ja: '{{purpose}}', zh: '{{purpose}}', en: '{{purpose}}|\bfor\b', de: '\b(?:um|damit)\b'}
  sequence:
    category: clause linking
    names: [order in time, temporal order, sequence of events, 前後関係, 継起, 先后, 先後]
    source: {ja: '{{sequence}}', zh: '{{sequence}}', en: '{{sequence}}', de: '\b(?:bevor|ehe|nachdem|nach|vor|zuvor|danach|vorher)\b'}
  simultaneity:
    category: clause linking
    names: [simultaneous, simultaneity, 同時, 付帯状況, 同时]
    source: {ja: '{{simultaneity}}', zh: '{{simultaneity}}', en: '{{simultaneity}}', de: '\bwährend\w*'}
  addition:
    category: clause linking
    names: [addition, additive, 累加, 添加, 递进, 遞進]
    source: {ja: '{{addition}}', zh: '{{addition}}', en: '{{addition}}', de: '\bnicht (?:nur|allein|bloß)\b'}
  comparison:
    category: comparison and degree
    names: [comparison, comparative, 比較, 比较, 比字句]
    source: {ja: '{{comparison}}', zh: '{{comparison}}', en: '{{comparison}}', de: '\bals\b', fr: '\b(?:plus|moins|mieux|meilleur\w*)\b', es: '\b(?:más|menos|mejor\w*|peor\w*|mayor\w*)\b', ko: '보다|더 '}
  superlative:
    category: comparison and degree
    names: [superlative, 最上級, 最高级, 最高級]
    source: {ja: '{{superlative}}', zh: '{{superlative}}', en: '{{superlative}}', de: '\w+(?:st|ßt)e[mnrs]?\b', ko: '가장|제일|최'}
  equality:
    category: comparison and degree
    names: [equality, equative, comparison of equality, 同等比較, 同等, 同程度, 原級, 同级比较, 等比]
    source: {ja: '{{equality}}|[くぐ]らい|よう', zh: '{{equality}}', en: '{{equality}}|\blike\b', de: '\bwie\b'}
  proportion:
    category: comparison and degree
    names: [proportion, comparative correlative, correlative, 比例, 倚变]
    source: {ja: '{{proportion}}', zh: '{{proportion}}', en: '{{proportion}}', de: '\b(?:desto|umso|immer \w+er|immer mehr|zunehmend\w*)\b'}
  excess:
    category: comparison and degree
    names: [excess, excessive, 過度, 過剰, 过度, 过分]
    source: {ja: '{{excess}}', zh: '{{excess}}', en: '{{excess}}', de: '\b(?:zu|allzu)\b'}
  restriction:
    category: comparison and degree
    names: [restriction, limitation, 限定]
    source: {ja: '{{restriction}}', zh: '{{restriction}}', en: '{{restriction}}', de: '\b(?:nur|erst|lediglich|bloß|einzig\w*|ausschließlich)\b'}
  simile:
    category: comparison and degree
    names: [simile, 比喩, 比況, 直喩, 比喻]
    source: {ja: '{{simile}}', zh: '{{simile}}', en: '{{simile}}', de: '\b(?:wie|als)\b'}
  # A pronoun that a Japanese or Chinese source leaves out is what a translation into English must supply.
  first-person:
    category: pronouns
    names: [first person, 一人称, 1人称, 第一人称, 第一人稱]
    source: {en: '{{first-person}}', de: '\b(?:ich|mich|mir|mein\w*|wir|uns\w*)\b'}
  second-person:
    category: pronouns
    names: [second person, 二人称, 2人称, 第二人称, 第二人稱]
    source: {en: '{{second-person}}', de: '\b(?:du|dich|dir|dein\w*|ihr\w*|euch|euer|eure\w*|(?-i:Sie|Ihnen))\b'}
  masculine-pronoun:
    category: pronouns
    names: [masculine pronoun, male pronoun, masculine, 男性代名詞, 男性代词, 阳性代词]
    source: {en: '{{masculine-pronoun}}', de: '\b(?:er|ihn|ihm|sein\w*)\b'}
  feminine-pronoun:
    category: pronouns
    names: [feminine pronoun, female pronoun, feminine, 女性代名詞, 女性代词, 阴性代词]
    source: {en: '{{feminine-pronoun}}', de: '\b(?:sie|ihr\w*)\b'}
  reflexive:
    category: pronouns
    names: [reflexive, 再帰, 反身]
    source: {ja: '{{reflexive}}', zh: '{{reflexive}}', en: '{{reflexive}}', de: '\b(?:selbst|selber|eigen\w*)\b'}
  classifier:
    category: quantities
    names: [classifier, measure word, counter, 助数詞, 量詞, 量词]
