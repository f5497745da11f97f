# What the rules of one name share, whatever their target language. docs/rules.md explains the keys.
#   names:  what a question may call the construction.
#   source: what calls for it in a source sentence. It takes only forms that surely have the meaning: “if” but not
#           “when”, “only” but not “just”. {{name}} is that rule or part of the source language, and
#           {{name.reference}} the rule's unmistakable forms. Case does not count.
format: 1
constructions:
  negation:
    category: negation
    names: [negation, negative, negated, 否定, 打ち消し, 打消]
    source:
      ja: '{{negation.reference}}'
      zh: '{{negation.reference}}'
      en: '{{negation.reference}}'
      de: '\b(?:nicht(?! (?:nur|zuletzt|allein)\b)|nichts|kein\w*|nie|niemals|niemand\w*|weder)\b'
      fr: '\b(?:ne|pas|jamais|aucun\w*|rien|sans|non)\b|\bn[''’]'
      es: '\b(?:no|nunca|nadie|nada|ning\w+|ni|sin)\b'
      ru: '\b(?:не|нет|ни\w*|без)\b'
      ko: '않|없|못|안 |아니'
  prohibition:
    category: negation
    names: [prohibition, prohibitive, negative imperative, negative command, 禁止]
    source:
      ja: '{{prohibition.reference}}'
      zh: '{{prohibition.reference}}'
      en: '{{prohibition.reference}}'
      de: '\bnicht\b[^.?]*!|\b(?:verboten|untersagt)\b|\b(?:Sie|bitte) (?:\w+ ){0,3}(?:nicht|kein\w*)\b'
  double-negation:
    category: negation
    names: [double negation, double negative, 二重否定, 双重否定, 雙重否定]
    source: {ja: 'ざるを|ずには|な[いく](?:わけ|こと|は|も)', en: '{{negation}}'}
  past:
    category: tense and aspect
    names: [past tense, simple past, past, 過去形, 過去, タ形, 过去时, 过去式, 过去]
    source:
      ja: '{{past.reference}}'
      en: '{{past.reference}}|(?<!\b(?:has|have|is|are|that) )\bsaid\b|(?-i:[A-Z]\w+) (?:{{irregular}})\b'
      de: '\b(?:waren?|war|wurden?|(?-i:[a-zäöü]\w+ten?)|(?:be)?kam|ging|gab|lag|stand|hielt|fand|sah|ließ|blieb|fiel|nahm|hieß|schrieb|sprach|fuhr|zog)(?:en)?\b'
      zh: '了|昨|去年|上[周个]|曾|[当那]时|那天|[年天月周]前|\d[年月日]'
  perfective:
    category: tense and aspect
    names: [perfective, completion, completed, 完了, 完成体, 完成體, 完成态, 完成时]
  change-of-state:
    category: tense and aspect
    names: [change of state, 変化, 变化, 變化]
    source:
      ja: '(?<!な)(?:ように|く)な(?:る|っ[たて]|り)|(?<!こと|世話|気|[おご]\p{Han}{1,2}\p{Hiragana}?)にな(?:った|りました)'
      zh: '{{change-of-state.reference}}'
      en: '\bbec[oa]m(?:e|es|ing)\b|\b(?:g[eo]t|gets|getting|gr[eo]w|growing) (?:(?:{{graded}})(?:er)?|more|worse|better)\b'
      de: '\bgeworden\b|\bwurden? (?:zu[mr]?|immer)\b'
  experiential:
    category: tense and aspect
    names: [experiential, experience, 経験, 经历, 經歷, 经验, 經驗]
    source:
      ja: '{{experiential.reference}}'
      zh: '{{experiential.reference}}'
      en: '{{experiential.reference}}'
      de: '\b(?:noch nie|niemals|jemals|schon (?:ein)?mal)\b'
  progressive:
    category: tense and aspect
    names: [progressive, continuous, ongoing, in progress, 進行形, 進行, 継続, テイル形, 进行时, 进行体, 进行态, 正在进行]
    source:
      ja: '[てで]い(?:る|ます)(?:ところ|最中)|つつあ|(?:今|いま|現在)(?![年月週回後日]){{in-sentence}}*{{progressive.reference}}|(?:待っ|探し|走っ|歩い|泣い|降っ|食べ|飲ん|読ん|書い|話し|遊ん|作っ|寝|調べ|進め|(?:調査|捜査|検討|準備|勉強)し)[てで](?:いる|います)|(?:調査|捜査|検討|準備|工事|開催)中'
      zh: '正在'
      en: '{{progressive.reference}}'
      de: '\b(?:gerade|derzeit|zurzeit|momentan)\b(?! (?:noch )?(?:nicht|kein|geplant))'
      fr: 'en train d|actuellement'
      es: '\w+[ae]ndo\b'
      ko: '고 있'
  durative:
    category: tense and aspect
    names: [durative, resulting state, 持続, 結果状態, 結果の状態, 持续, 持續]
  future:
    category: tense and aspect
    names: [future, 未来, 将来, 將來, 未來]
    source:
      ja: 'つもり|予定|見込み|見通し|明日|来[週月年]|今後|将来|まもなく'
      zh: '{{future.reference}}|将(?=[继成举进对为有])|明[天年]|下[周个]'
      en: '{{future.reference}}|\b(?:going|about|set|due|scheduled|expected|plans?|planning) to (?!the\b|a\b)'
      de: '\b(?:wird|werden?|wirst|werdet)\b[^.,!?]* (?!ge|worden|werden)(?-i:[a-zäöü]\w+[^t\W]n)[.,!?]|\b(?:künftig\w*|(?-i:morgen)|nächste\w*|kommende\w*)\b'
  recent-past:
    category: tense and aspect
    names: [recent past, immediate past, 直後, 近接過去, たばかり]
    source:
      ja: '{{recent-past.reference}}|たった今'
      zh: '{{recent-past.reference}}'
      en: '{{recent-past.reference}}'
      de: '\b(?:gerade|soeben|eben erst)\b'
  passive:
    category: voice
    names: [passive, passive voice, 受身, 受け身, 受動, 被动, 被動, 被字句]
    source:
      ja: '{{passive.reference}}'
      zh: '(?<![棉植毛]|[床条盖叠])被(?!子|告|褥|窝|单|套|动|害[人者])|遭到'
      en: '{{passive.reference}}'
      de: '\b(?:w[eiuü]rd\w*|worden)\b'
      fr: '\b(?:été|est|sont|fut|sera|seront|être)\b'
      es: '\b(?:fue|fueron|sido|ser\w*|se)\b'
  causative:
    category: voice
    names: [causative, 使役, 使动, 使動, 使令, 兼語, 兼语]
    source:
      ja: '{{causative.reference}}'
      zh: '{{causative.reference}}'
      en:
        - '{{causative.reference}}|\b(?:makes?|made) (?:me|you|him|her|us|them) (?:feel|think|want|happy|sad|angry)\b'
        - '\b(?:lets?|allow(?:s|ed)?|caus(?:e|es|ed)|forc(?:e|es|ed)) (?:him|her|them|people)\b|\b(?:makes?|made|making) (?:\w+ ){1,2}(?:feel|think|laugh|cry|wait|work|pay)\b'
      de: '\b(?:lass\w+|lässt|ließ\w*|mach\w+|bring\w+|brachte\w*)\b'
  ability:
    category: modality
    names: [ability, potential, potential form, 可能形, 可能表現, 可能, 能力]
    source:
      ja: '{{ability.reference}}|不可能|(?:[書読話泳飲買使歩眠]|食べら)[けめせげえれ](?:る|な[いか]|ま[すせ])'
      zh: '{{ability.reference}}'
      en: '{{ability.reference}}'
      de: '\b(?:kann\w*|können|könnt|in der Lage)\b|\bkonnten?\b[^.,]*\b(?:nicht|kein\w*)\b'
      fr: '\b(?:peu[txv]\w*|pou[vr]\w+|pu|capable\w*)\b'
      es: '\b(?:pued\w+|pod\w+|pud\w+|capa[zc]\w*)\b'
      ru: '\b(?:с?мо[гж]\w*|уме\w+)\b'
      ko: '수 (?:있|없)|못'
  obligation:
    category: modality
    names: [obligation, necessity, 義務, 当為, 必要性, 义务]
    source:
      ja: '{{obligation.reference}}'
      zh: '必须|应当|应该(?![是会可不没有能])|不得不|务必|需要'
      en: '{{obligation.reference}}'
      de: '\bm[uü](?:ss|ß)\w*'
      fr: '\b(?:doi[tsv]\w*|dev\w+|dû|fau[td]\w*)\b'
      es: '\b(?:deb\w+|t\w+ que|hay que|necesit\w+)\b'
      ru: '\b(?:долж\w+|надо|нужно|следует|необходимо)\b'
      ko: '야 (?:하|한|합|했|해|된|돼)'
  permission:
    category: modality
    names: [permission, 許可, 许可, 允许, 允許]
    source:
      ja: '{{permission.reference}}|許可'
      zh: '允许|准许|可以{{in-clause}}*吗'
      en: '\b(?:(?:may|can) (?:I|we)|you may(?! (?:be|have|know|want|not|think|need))|(?:allowed|permitted) to|mind if)\b'
      de: '\b(?:d[aüu]rf\w*|erlaub\w+|gestattet)\b'
  desire:
    category: modality
    names: [desire, desiderative, wish, 願望, 希望, 愿望, 意愿, 意願]
    source:
      ja: '{{desire.reference}}'
      zh: '{{desire.reference}}'
      en: '{{desire.reference}}'
      de: '\b(?:ich|wir|du) (?:will\w*|woll\w+)\b|\b(?:will\w*|woll\w+) (?:ich|wir|du)\b|\b(?:möchte\w*|wünsch\w+|wollten?)\b'
      fr: '\b(?:veu[txl]\w*|vou[ld]\w+|souhait\w+)\b'
      es: '\b(?:quier\w+|quer\w+|quis\w+|dese\w+)\b'
      ru: '\bхо[тч]\w+'
      ko: '싶|원하'
  conjecture:
    category: modality
    names: [conjecture, supposition, epistemic, 推量, 推測, 推定, 可能性, 推测, 猜测, 猜測]
    source:
      ja: '{{conjecture.reference}}|可能性があ|ようだ|ようです'
      zh: '{{conjecture.reference}}'
      en: '{{conjecture.reference}}'
      de: '\b(?:vielleicht|vermutlich|wahrscheinlich|möglicherweise|eventuell|womöglich|könnte\w*|dürfte\w*|sch(?:ei|ie)n\w*)\b'
  hearsay:
    category: modality
    names: [hearsay, reported speech, evidential, 伝聞, 传闻, 傳聞]
    source:
      ja: '{{hearsay.reference}}|と(?:言|い)われて'
      zh: '{{hearsay.reference}}|(?<![数证占收依根])据{{in-clause}}{1,15}(?:报道|介绍|透露|统计)'
      en: '{{hearsay.reference}}'
      de: '\b(?:laut|zufolge|angaben|angeblich)\b'
  request:
    category: sentence types
    names: [request, imperative, 依頼, 命令, 请求, 請求, 祈使]
    source:
      ja: '{{request.reference}}'
      zh: '{{request.reference}}'
      de: '\bbitte\w*\b|\b(?:könn|würd)\w+ (?:Sie|du|ihr)\b'
      en: '{{request.reference}}|\b(?:could|would) you\b(?! (?:like|rather|believe|say|think))'
  suggestion:
    category: sentence types
    names: [suggestion, invitation, hortative, volitional, 勧誘, 提案, 意向形, 建议, 建議, 提议, 劝诱]
    source:
      ja: 'ましょう(?!か)|[こごぼもろよ]う[よぜ]'
      zh: '{{suggestion.reference}}'
      en: '{{suggestion.reference}}'
  question:
    category: sentence types
    names: [a question, question form, interrogative, 疑問, 疑问, 问句, 問句]
    source:
      ja: '{{question.reference}}'
      zh: '(?<!难道{{in-sentence}}*|吧|不是{{in-sentence}}*吗)[？?]'
      en: '{{opening}}(?:{{auxiliary}} \w|(?:what|who|which|when|where|why|how)\b)[^.!?]*\?|(?:^|["“])[^.!?,"“]{2,40}\?'
      de: '\?'
      fr: '\?'
      es: '\?'
      ru: '\?'
      ko: '\?|까'
  yes-no-question:
    category: sentence types
    names: [yes-no question, yes/no question, polar question, 諾否疑問, 是非问, 是非問, 一般疑问, 反復疑問, 正反问]
  wh-question:
    category: sentence types
    names: [wh-question, question word, interrogative word, 疑問詞, 疑问词, 疑问代词, 特指问, 特殊疑问]
    source:
      ja: '{{wh-question.reference}}'
      zh: '{{wh-question.reference}}'
      en: '{{wh-question.reference}}'
      de: '\b(?:wer|wen|wem|was|wann|wo\w*|wie|warum|weshalb|wieso|welche\w*)\b[^.!?]*\?'
  quotation:
    category: sentence types
    names: [quotation, quotation mark, direct speech, 引用, 直接話法, かぎ括弧, 引号, 引號, 直接引语]
    source:
      ja: '「[^「」]+」|『[^『』]+』|[“"][^“”"]+[”"]'
      zh: '[“「][^“”「」]+[”」]|"[^"]+"'
      en: '["“][^"“”]+["”]|(?<!\w)‘.+''(?!\w)'
      de: '["„“»«]'
      fr: '["«“]'
      es: '["«“]'
      ru: '["«“]'
  existence:
    category: sentence types
    names: [existential, existence, 存在文, 存在表現, 存在句, 有字句, 存现句]
  cleft:
    category: sentence types
    names: [cleft, 強調構文, 强调句, 強調句]
  politeness:
    category: politeness
    names: [polite, politely, politeness, 丁寧, 敬体, ですます, です・ます, 礼貌, 禮貌, 敬称, 敬稱]
    source:
      ja: '{{respectful}}|お客様|御社|貴社'
      en: '\b(?:sir|madam|your (?:majesty|highness|honou?r))\b|{{opening}}please\b'
  condition:
    category: clause linking
    names: [condition, conditional, hypothetical, 条件, 仮定, 條件, 假设, 假設]
    source:
      ja: 'もし(?![れくもか])|場合(?!によ|では)|なければ(?!な[らり]|いけ)|(?:あれ|すれ|れれ|けれ)ば(?!な[らり]|いけ|いい|よ[いか]|良)|(?:だっ|あっ|とし|かっ)たら|(?<=[るいたのん\p{Han}])(?<!何故)なら(?![なずびんわでぬ])|ない限り'
      zh: '{{condition.reference}}'
      en: '{{condition.reference}}'
      de: '\b(?:(?<!auch |selbst )wenn|falls|sofern|solange)\b|(?:^|[.:"„] ?)(?:sollte|hätte|wäre)'
      fr: '\bsi\b|\bs[''’]il'
      es: '\bsi\b'
      ru: '\bесли\b'
      ko: '면'
  concession:
    category: clause linking
    names: [concession, concessive, 譲歩, 让步, 讓步]
    source:
      ja: '{{concession.reference}}'
      zh: '{{concession.reference}}'
      en: '{{concession.reference}}'
      de: '\b(?:obwohl|obgleich|trotz\w*|zwar|(?:auch|selbst) wenn|wenngleich)\b'
  contrast:
    category: clause linking
    names: [contrast, adversative, 逆接, 対比, 转折, 轉折]
    source:
      ja: '{{contrast.reference}}'
      zh: '{{contrast.reference}}|却'
      en: '{{contrast.reference}}'
      de: '(?:^|[,.:"„–-] ?)(?:aber|doch)\b|\b(?:jedoch|sondern|allerdings|hingegen)\b'
      fr: '\b(?:mais|cependant|pourtant|toutefois)\b'
      es: '\b(?:pero|sino|sin embargo)\b'
      ru: '\b(?:но|однако|а)\b'
      ko: '지만|그러나|는데'
  cause:
    category: clause linking
    names: [cause, causal, reason, 原因, 理由, 因果]
    source:
      ja: '(?<=[たいるな])ので、|(?<=[たいな]|[ある]る)ため(?:、|だ|です)|たために|せいで|おかげで|なぜなら|(?<=[たいるだ])から(?:だ|です|である)|(?<=[たいる])から、|が原因|の影響で|そのため|したがって'
      zh: '(?<!原)因[为此而]|由于'
      en: '{{cause.reference}}'
      de: '\b(?:weil|aufgrund|deshalb|daher|deswegen|infolge)\b|, (?:da|denn)\b'
      fr: '\b(?:parce|car|puisque|cause|raison|donc)\b'
      es: '\b(?:porque|debido|ya que|causa|por)\b'
  purpose:
    category: clause linking
    names: [purpose, purposive, 目的]
    source:
      ja: '{{purpose.reference}}|のために|を目的'
      zh: '{{purpose.reference}}'
      en: '{{purpose.reference}}|{{opening}}to (?!be\b)\w+[^.!?]*,|(?<!\b(?:want|need|have|has|had|going|able|try|trying|how|way)\w* )\bto (?:help|ensure|avoid|prevent|protect|keep|improve|reduce|make sure|support|achieve|save|meet|raise|increase)\b'
      de: '\bum\b[^.,]*zu ?\w+n\b|, damit\b'
  sequence:
    category: clause linking
    names: [order in time, temporal order, sequence of events, 前後関係, 継起, 先后, 先後]
    source:
      ja: '{{sequence.reference}}'
      zh: '{{sequence.reference}}|\p{Han}[前后][，,]'
      en: '{{sequence.reference}}'
      de: '\b(?:bevor|ehe|nachdem|nach|vor (?:de[mr]|seine[mr]|ihre[mr]))\b'
  simultaneity:
    category: clause linking
    names: [simultaneous, simultaneity, 同時, 付帯状況, 同时]
    source:
      ja: '{{simultaneity.reference}}|ている(?:間|あいだ)'
      zh: '{{simultaneity.reference}}'
      en: '{{simultaneity.reference}}'
      de: '\bwährend\w*'
  addition:
    category: clause linking
    names: [addition, additive, 累加, 添加, 递进, 遞進]
    source:
      ja: '{{addition.reference}}'
      zh: '{{addition.reference}}'
      en: '\bnot (?:only|just)\b[^.!?]*\b(?:but|also)\b'
      de: '\bnicht (?:nur|allein|bloß)\b'
  comparison:
    category: comparison and degree
    names: [comparison, comparative, 比較, 比较, 比字句]
    source:
      ja: '{{comparison.reference}}|の(?:ほう|方)が'
      zh: '(?<![无好攀卢对分同环伦])比(?!赛|如|例|率|分|喻|重|利时|特|方|基尼|萨|尔|较)|相比|(?<![还倒])不如|[高低大小多少]于'
      en: '{{comparison.reference}}'
      de: '(?:er|\bmehr)\b[^.,]* als\b|\b(?:Vergleich|verglichen)\b'
      fr: '\b(?:plus|moins|mieux|meilleur\w*)\b'
      es: '\b(?:más|menos|mejor\w*|peor\w*|mayor\w*)\b'
      ko: '보다|더 '
  superlative:
    category: comparison and degree
    names: [superlative, 最上級, 最高级, 最高級]
    source:
      ja: '{{superlative.reference}}'
      zh: '{{superlative.reference}}'
      en: '{{superlative.reference}}'
      de: '\w+(?:st|ßt)e[mnrs]?\b'
      ko: '가장|제일|최'
  equality:
    category: comparison and degree
    names: [equality, equative, comparison of equality, 同等比較, 同等, 同程度, 原級, 同级比较, 等比]
    source:
      ja: '{{equality.reference}}'
      zh: '[跟和与同]{{in-clause}}{1,15}(?:一样|相同)'
      en: '{{equality.reference}}'
      de: '\bwie\b'
  proportion:
    category: comparison and degree
    names: [proportion, comparative correlative, correlative, 比例, 倚变]
    source:
      ja: 'ば{{in-sentence}}{1,12}ほど'
      zh: '{{proportion.reference}}'
      en: '{{proportion.reference}}'
      de: '\b(?:desto|umso)\b'
  excess:
    category: comparison and degree
    names: [excess, excessive, 過度, 過剰, 过度, 过分]
    source:
      ja: '{{excess.reference}}'
      zh: '过于|(?<![不老犹太])太(?!太|阳|平|空|子|郎|原|极|田|后|监)(?!{{in-clause}}{1,6}了)'
      en: '{{excess.reference}}'
      de: '\b(?:zu|allzu)\b'
  restriction:
    category: comparison and degree
    names: [restriction, limitation, 限定]
    source:
      ja: '{{restriction.reference}}'
      zh: '{{restriction.reference}}'
      en: '{{restriction.reference}}'
      de: '(?<!nicht )\b(?:nur|lediglich|bloß|einzig\w*|ausschließlich)\b'
  simile:
    category: comparison and degree
    names: [simile, 比喩, 比況, 直喩, 比喻]
    source:
      ja: 'まるで|あたかも|(?<=[\p{Han}\p{Katakana}])(?<!以下|次|以上|上記|前述)のよう[なに]|かのよう'
      zh: '{{simile.reference}}'
      en: '{{simile.reference}}'
      de: '\b(?:wie|als)\b'
  # English must supply the speaker that Japanese leaves out. For “he” and “she”, a name would do as well.
  first-person:
    category: pronouns
    names: [first person, 一人称, 1人称, 第一人称, 第一人稱]
    source:
      en: '{{first-person.reference}}'
      de: '\b(?:ich|mich|mir|mein\w*|wir|uns\w*)\b'
      zh: '{{first-person}}'
  second-person:
    category: pronouns
    names: [second person, 二人称, 2人称, 第二人称, 第二人稱]
    source:
      en: '{{second-person.reference}}'
      de: '\b(?:du|dich|dir|dein\w*|ihr\w*|euch|euer|eure\w*|(?-i:Sie|Ihnen))\b'
      ja: '{{second-person}}|{{question.reference}}'
      zh: '{{second-person.reference}}'
  masculine-pronoun:
    category: pronouns
    names: [masculine pronoun, male pronoun, masculine, 男性代名詞, 男性代词, 阳性代词]
    source:
      en: '{{masculine-pronoun.reference}}'
      de: '\b(?:er|ihn|ihm)\b'
      ja: '{{masculine-pronoun}}'
      zh: '{{masculine-pronoun}}'
  feminine-pronoun:
    category: pronouns
    names: [feminine pronoun, female pronoun, feminine, 女性代名詞, 女性代词, 阴性代词]
    source:
      en: '{{feminine-pronoun.reference}}'
      de: '\b(?:sie|ihr\w*)\b'
      ja: '{{feminine-pronoun}}'
      zh: '{{feminine-pronoun}}'
  reflexive:
    category: pronouns
    names: [reflexive, 再帰, 反身]
    source:
      ja: '自分(?:自身|で|を)|自ら(?:の|を)?'
      zh: '自己(?!的)'
      en: '{{reflexive.reference}}'
      de: '\b(?:selbst|selber)\b'
  classifier:
    category: quantities
    names: [classifier, measure word, counter, 助数詞, 量詞, 量词]
