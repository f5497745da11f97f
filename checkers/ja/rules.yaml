# Rules for translations into Japanese. docs/rules.md explains the keys.
format: 1
parts:
  in-sentence: '[^。！？!?]'
  end: '[。！？!?」』）)…\s]|$'
  a-row: '[かがさたなばまらわ]'
  i-row: '[いきぎしちにびみり]'
  e-row: '[えけげせてねべめれ]'
  # What a plain verb or adjective ends in.
  plain: '[うくぐすつぬぶむるたいだ]'
  # Adjectives that end in ない and deny nothing.
  not-a-denial: '少|危|あぶ|すく|[^大適親]切|せつ|汚|きた|幼|おさ|儚|はか|もったい|勿体|だらし|情け|何気|さりげ|とんでも|ぎこち|あどけ|申し訳|間違い|違い|かもしれ|かも知れ'
  must: 'なければ(?:なら|なり|いけ)|な(?:くては|くちゃ|きゃ|いと)(?:なら|なり|いけ|だめ|ダメ)|ねばなら|ざるを[得え]'
rules:
  - name: negation
    question: Is the negation expressed (ない, ません, ず)?
    pattern:
      - '(?<!{{not-a-denial}})な(?:い|かっ|く(?!な[っるりら]|[すし])|けれ|きゃ)'
      - '(?<=[\p{Han}\p{Hiragana}])(?<!{{not-a-denial}}|[がはもを])なくな'
      - '(?<!すみ|すい|かもしれ|かも知れ|申し訳あり|申し訳ござい)ません'
      - '(?:[かがさたなばらわえけげせてねべめれきじ得見]|(?<=\p{Han})ま)(?<!わ(?=ずか)|思わ|相変わら|あしから|い[た]|かなら|必)ず(?![かっつらるれ])'
      - '(?<=[からわせえ])ぬ|(?<![話こ])なし|無[いくしか理]|不(?![思動])|未(?![来満])|非(?![常難])|禁止|ねえ(?<=[ゃらかわ]ねえ)'
    reference: '(?<!{{not-a-denial}}|じゃ|なら|いけ|しか)な(?:い|かっ)|(?<!すみ|すい|かもしれ|申し訳あり|申し訳ござい|なり|いけ)ません'
    good: [私は行かない。, 彼は来ませんでした。, 何も言わずに帰った。, 大切ではない。]
    bad: [人が少ない。, この道は危ない。, すみません、まず水をください。, 必ず行きます。, 雨かもしれない。]
  - name: prohibition
    question: Is it a prohibition (てはいけない, ないで, な)?
    pattern:
      - '(?<!なく)(?:[てで]は|ちゃ|じゃ)(?:いけ|なら|なり|だめ|ダメ|駄目)'
      - '(?<!{{not-a-denial}})ないで(?![すし])|ないよう|禁止|厳禁|ご遠慮|お控え|べきでは|べからず|ないこと'
      - '[うくぐすつぬぶむる]な(?=よ|{{end}})'
    reference: '(?<!なく)[てで]は(?:いけ|なら|なり)|ないで(?=くだ|下さ|[ねよ]|{{end}})'
    good: [ここで泳いではいけません。, 触らないでください。, 動くな！]
    bad: [行かなくてはいけない。, 高くないです。, きれいだな。]
  - name: past
    question: Is it in the past tense (た)?
    pattern:
      - '(?:[っいしきちりみびじえけげせてねべめれぎ]|[見来出得寝似着居経])(?<!みたい|がっ(?=たい))た(?![いくちめびずらりま]|かっ(?!た))(?<!わたした|あした|いた(?=[だし]))'
      - '(?<=\p{Han})[んい]だ(?![ろけ])'
    reference: '[っしいれめえきけ見来出]た(?={{end}})'
    good: [昨日映画を見た。, 本を読んだ。, 寒かったです。]
    bad: [映画を見たい。, あした行きます。, 私たちは行くんだ。]
  - name: progressive
    question: Is the action or state shown as lasting (ている)?
    pattern: '[てで](?:い(?:る|た(?!だ)|ま[すしせ]|な[いかく]|て|れば|らっしゃ)|お(?:り|る|ら))|(?<=[っいしんきえけめれ見来])[てで](?:る|た|ます|ました|ない)|(?<=\p{Han}{2}|\p{Katakana})中(?=[でだのに]|{{end}})|つつあ|続け'
    reference: '[てで]い(?:る|た(?!だ)|ま[すし])'
    good: [彼は本を読んでいる。, 雨が降ってる。, ただいま準備中です。]
    bad: [彼は本を読む。, 教えていただく。]
  - name: experiential
    question: Is past experience expressed (たことがある)?
    pattern: '[ただ](?:こと|事)(?:[がはものさえすら]|なんて|って){0,2}(?:一度も)?(?:あ[るりっ]|な[いかく]|無|ござ)|経験'
    reference: '[ただ](?:こと|事)[がはも]?(?:あ[るりっ]|な[いか])'
    good: [京都へ行ったことがある。, 食べたことない。]
    bad: [京都へ行った。, 時々行くことがある。]
  - name: completion
    question: Is completion or regret expressed (てしまう)?
    names: [てしまう, regret]
    category: tense and aspect
    pattern: '[てで]しま[ういっわえ]|(?<=[っいしきえけめれべりぎ見来寝出])ちゃ(?:う|っ|い(?!け))|んじゃ(?:う|った|いま)|ちま[うっ]|終[えわ]'
    mine: no
    good: [財布をなくしてしまった。, 全部食べちゃった。]
    bad: [財布をなくした。, 赤ちゃんが寝た。]
  - name: recent-past
    question: Is it said to have just happened (たばかり, たところ)?
    pattern: '[ただ](?:ばかり|ばっか|ところ(?![でが、])|ところです)|たった今|さっき|先ほど|ちょうど|直後|たて[のだで]'
    reference: '[ただ](?:ばかり|ばっか)'
    good: [今着いたばかりです。, ちょうど終わったところだ。]
    bad: [肉ばかり食べる。, 去年着いた。]
  - name: change-of-state
    question: Is the change of state expressed (になる, くなる)?
    pattern: '[にくと]な(?:る|っ[たてち]|り(?!すま)|ろう|れ)|化[しすさ]|[てで]き[たてま]|変わ'
    reference: '(?:ように|く)な(?:る|っ[たて]|り)'
    good: [寒くなった。, 泳げるようになりました。]
    bad: [寒かった。, 行かなくてはならない。]
  - name: intention
    question: Is a plan or intention expressed (つもり, 予定, ようと思う)?
    pattern: 'つもり|予定|[おこごそとのぼもろよ]うと(?:思|考|し|す)|ことに(?:し|す|な)|計画|方針|見込み'
    reference: 'つもり|予定|[おこごそとのぼもろよ]うと思'
    source: {en: '\b(?:going to|gonna|plan\w*|intend\w*|will|scheduled|due to|set to)\b|''ll\b', zh: '{{future}}'}
    names: [intention, 意志, 意図]
    category: modality
    good: [来年留学するつもりだ。, 明日出発する予定です。]
    bad: [去年留学した。, そうだと思う。]
  - name: passive
    question: Is it a passive (れる, られる)?
    pattern:
      - '(?<=[\p{Han}\p{Hiragana}\p{Katakana}ー]){{a-row}}(?<!生ま|産ま|[。、はがもにを]な|分か|わか|疲|つか(?=れ)(?<=[にが、。]つか)|あこが|[をにが]いら|現わ|あらわ|こわ|くださ|枯|恵ま)れ(?=[るたてまなずよ、そつ])'
      - '受け[たてるま]'
    reference: '(?<=\p{Han})[かがさたばまらわ](?<!生ま|産ま|分か|現わ|恵ま|見ら|得ら|来ら)れ(?=[るたてま、])'
    good: [先生に叱られた。, この橋は去年建設されました。, 名前を呼ばれて立った。]
    bad: [東京で生まれた。, 疲れたので、これを食べる。, 道が分かれている。, 晴れた日に走れば楽しい。]
  - name: causative
    question: Is it a causative (せる, させる)?
    pattern: '{{a-row}}(?<!合わ|あわ|知ら|しあわ|まか|(?<!\p{Han})ま)せ(?=[るたてまなずよら、ろ])|[てで]もら|よう(?:に)?(?:言|命|指示|求め|促)|強制|余儀な'
    reference: '(?<=[\p{Han}\p{Katakana}ー])[かがさたばまらわ](?<!合わ|知ら)せ(?=[るたてまな、])(?!ていただ)'
    good: [母は弟に皿を洗わせた。, 子供に野菜を食べさせる。, 本を読ませてください。]
    bad: [写真を見せた。, 時計を合わせる。, 行きません。, 結果を知らせた。]
  - name: benefactive
    question: Is the favour expressed (てくれる, てもらう, てあげる)?
    names: [benefactive, giving and receiving, 授受, やりもらい, 恩恵]
    category: voice
    pattern: '[てで](?:くれ|もら[ういっえわお]|貰|あげ|いただ|頂|くださ[っる]|くださいま|下さ[っる]|差し上げ|さしあげ|や[るっり])'
    source: {en: '\b(?:me|us|for (?:you|him|her|them))\b', zh: '给|帮|替|为[我你他她]'}
    reference: '[てで](?:くれ[たるてま]|もら[ういっ]|あげ)'
    good: [友達が手伝ってくれた。, 先生に教えていただきました。]
    bad: [友達が手伝った。, 本をもらった。]
  - name: ability
    question: Is ability or possibility expressed (できる, a potential form)?
    pattern:
      - 'でき[るたてまなずれそ、]|出来(?![事上])|(?<!不)可能(?!性)|不可能|られ[るなまずたて]|[得う]る|得な|[見聞]こ?え|[分わ]か[るらりっ]'
      - '(?:[行書聞歩働泳動描弾引置着抜防稼]|いただ|頂)[けげ][るなまずたてそ]|[話出探直渡返貸押消残隠目指過ご]せ[るなずたてそ]|[話出探直返]せま|[待持立勝打保]て[るなまずた]|[読飲住休進望込]め[るなまずたて]|楽しめ|[遊呼選飛運学]べ[るなまずたて]|[買会使言払歌笑思戦扱救行洗習]え[るなまずたて]|もらえ|[取作帰走乗送守座眠登戻売撮入切見来や知語頼]れ[るなまずた]'
    reference: '(?<![んい])でき(?:る|な[いかく]|ま[すせ]|ず)|出来(?:る|な[いかく]|ま[すせ])'
    good: [彼は泳げる。, 予約できます。, 辛い物は食べられない。, 漢字が読めません。]
    bad: [彼は泳ぐ。, 大きな出来事だった。, 雨の可能性がある。]
  - name: obligation
    question: Is obligation or need expressed (なければならない, べき, 必要)?
    pattern: '{{must}}|なきゃ|なくちゃ|な(?:いと|くては|ければ)(?={{end}}|ね|な)|べき|必要|必須|義務|[ほ方]う?が(?:いい|良|よ)|しかな|求められ|要す'
    reference: '{{must}}|べき|必要があ'
    good: [もう帰らなければならない。, 早く寝なきゃ。, 謝るべきだ。]
    bad: [もう帰らない。, 雨が降らなければ行く。]
  - name: permission
    question: Is permission expressed (てもいい)?
    pattern: '[てで]も?(?:いい|良い|よい|よろし|宜し|[構かま]{1,2}[わい]|大丈夫|結構|OK)|許[可さしす]|認め|でき[るま]|可能|どうぞ'
    reference: '[てで]も(?:いい|良い|よい|よろし|構[わい]|かま[わい])'
    good: [写真を撮ってもいいですか。, ここに座っても構いません。]
    bad: [写真を撮った。, 雨が降っても行く。]
  - name: desire
    question: Is the wish expressed (たい, ほしい)?
    pattern: '(?:{{i-row}}|{{e-row}}|[見来出寝得居じ])(?<![るたのいなだ\p{Katakana}]み|重|冷|めで|ありが|平)た(?:い(?![へてせしが])|いし|いが|く(?!さん)|かっ|が[っるら])|(?<=[読飲住休込しで]み)たい|[ほ欲]し[いくかが]|望|願'
    reference: '(?:[いきぎしちにびり]|{{e-row}}|[見来出寝]|[読飲住休てで]み)た(?:い(?![へてせし])|くな|かっ)|[てで](?:ほ|欲)し[いくか]'
    good: [日本へ行きたい。, 水が飲みたい。, 早く来てほしい。]
    bad: [水が冷たい。, 雨が降るみたいだ。, 日本へ行った。]
  - name: conjecture
    question: Is it marked as a guess (だろう, かもしれない, ようだ)?
    pattern: 'だろ|でしょ|であろう|かも|はず|(?:違|ちが)い(?:な|あり)|よう(?:だ|です|で[、あ]|に(?:見|思|感))|らし[いく](?<![晴ば愛]らし[いく])|みたい|そう(?:だ|です|に|な)|[恐おそ]{1,2}らく|たぶん|多分|きっと|可能性|[恐おそ]{1,2}れ|思[ういわっえ]|気がす|かな'
    reference: 'だろう(?!か)|でしょう(?!か)|かも(?:しれ|知れ|{{end}})|に違いな|おそらく|恐らく|たぶん|多分'
    good: [明日は雨だろう。, 彼は来ないかもしれない。]
    bad: [明日は雨だ。, 素晴らしい景色だ。]
  - name: hearsay
    question: Is it marked as hearsay (そうだ, によると, という)?
    pattern: '{{plain}}そう(?:だ|です|で)|によ(?:ると|れば|りますと)|とのこと|という(?=[。が]|こと|話)|と(?:言|い)われ|とされ|と(?:聞|伝え|報じ|述べ|語|話し|発表)|(?<![晴ば愛])らしい|だって|報道'
    reference: '{{plain}}そう(?:だ|です)|によ(?:ると|れば)|とのこと'
    good: [彼は結婚したそうだ。, 予報によると雨だ。]
    bad: [このケーキはおいしそうだ。, 彼は結婚した。]
  - name: simile
    question: Is the likeness expressed (のような, みたいな)?
    pattern: '(?<![こそあど])のよう|[るたい]よう[なにだで]|みたい|まるで|あたかも|ごと[くき]|如[くき]|っぽ|似|同様|同じ|といった|など'
    reference: 'まるで|(?<![こそあど])のよう[なに]|(?<![てで])みたい(?:に|な(?![んの]))'
    good: [雪のように白い。, まるで夢だ。]
    bad: [どのように行きますか。, 雪が白い。]
  - name: request
    question: Is it a request or a command (てください, なさい)?
    pattern: 'ください|下さい|お願い|おねがい|ちょうだい|(?<!ごめん|おやすみ|かえり)なさい|[てで](?:くれ(?![たてる])|もらえ|いただ[けき]|頂[けき]|ほしい|欲しい)|[てで][ねよ]?(?=[。！!」]|$)|ましょう|[しせ][ろよ](?={{end}})'
    reference: '(?:ください|下さい)(?!まし)'
    good: [窓を開けてください。, 少し待ってもらえますか。]
    bad: [窓を開けた。, ごめんなさい。]
  - name: suggestion
    question: Is it a suggestion (ましょう, よう, ませんか)?
    pattern: 'ましょ|ませんか|(?:(?<=\p{Han})[おこごそとのぼもろ]|[しみべめえけせれ見寝出]よ|[やな]ろ|いこ)う(?=[かよねぜ]|{{end}})|(?:たら|ては|のは)(?:どう|いかが)|ない[？?]'
    reference: 'ましょう|(?:(?<=\p{Han})[こごぼもろ]|[しみ]よ)う(?=[よぜ]|{{end}})'
    good: [一緒に行きましょう。, 映画を見よう。, 少し休もうか。]
    bad: [一緒に行きます。, 雨だろう。, ありがとう。]
  - name: politeness
    question: Is it in the polite style (です, ます)?
    pattern: '(?<!ます)(?:{{i-row}}|{{e-row}}|[見来出寝得居似着じで])(?<!励|覚|冷|済)ま(?:す(?!ます)|した|せん|しょう|して)|で(?:す(?![ぎべぐ])|した(?![いら])|しょう)|ください|下さい'
    # The style of running prose is the translator's choice; speech to a listener calls for it.
    reference: '(?:ます|です|ません|ました|でしょう)か|ください|ございま|いたしま'
    source: {en: '\b(?:you|your|please|sir|madam)\b', zh: '您|请|贵', de: '(?-i:\B Sie\b|\bIhnen\b)|\bbitte\b', fr: '\b(?:vous|votre|vos)\b', ko: '니다|세요|니까'}
    good: [明日行きますか。, これは本です。, 知りませんでした。]
    bad: [明日行く。, ますます寒くなる。, 友達を励ました。]
  - name: plain-style
    question: Is it in the plain style, without です or ます?
    names: [plain style, plain form, casual style, 常体, 普通体, である調, タメ口, 简体]
    category: politeness
    reject: '{{politeness}}'
    mine: no
    good: [明日行く。, ますます寒くなった。]
    bad: [明日行きます。, これは本です。]
  - name: respectful
    grammar_item: respectful forms
    names: [respectful, honorific, sonkeigo, 尊敬語, 尊敬表現, 尊敬语, 敬語, 敬语]
    category: politeness
    question: Is respectful language used (いらっしゃる, お…になる)?
    pattern: 'いらっしゃ|おっしゃ|仰[るいっ]|召し上が|ご覧|なさ(?:る|っ|いま)|くださ[るっ]|くださいま|ご存[じ知]|お越し|おいで|(?:お(?!世話|金)\p{Han}\p{Hiragana}{1,2}|ご\p{Han}{2})(?:にな[るりっら]|ください|下さい)'
    source: {en: '\b(?:sir|madam|majesty|highness)\b', zh: '您|贵'}
    good: [先生がいらっしゃいました。, 社長はもうお帰りになりました。, こちらをご覧ください。]
    bad: [先生が来た。, お世話になりました。]
  - name: humble
    grammar_item: humble forms
    names: [humble, kenjougo, 謙譲語, 謙譲表現, 自谦语, 谦让语, 謙讓語]
    category: politeness
    question: Is humble language used (伺う, いたす, 申す)?
    pattern: '伺|うかが[いうっ]|(?:いた|致)しま|申し(?:上げ|ま)|申す|参りま|まいりま|拝[見読借聴受]|存じ(?:ま|上)|いただ[きくいけ]|頂[きくいけ]|差し上げ|おりま|お目にかか|承[りるっ知]|(?:お\p{Han}\p{Hiragana}|ご\p{Han}{2})(?:し[またて]|する)'
    mine: no
    good: [明日伺います。, 私がお持ちします。, 資料を拝見しました。]
    bad: [明日行きます。, 申し込みをした。]
  - name: question
    question: Is it a question?
    pattern: '[？?]|(?<![静確豊愚僅]|ほ|なん|何|いつ|と|どこ|誰|わず|はる|ば|明ら|穏や|爽や|賑や)か[ねなしらい]{0,2}(?={{end}})'
    reference: '[？?]|(?:です|ます|ません|でしょう|だろう|の)か(?={{end}})'
    good: [これは何ですか。, もう食べた？]
    bad: [ここは静か。, これは本です。]
  - name: wh-question
    grammar_item: question words
    question: Is there a question word (何, 誰, どこ, なぜ)?
    pattern: '(?:何|なに|誰|だれ|どこ|どれ|どちら|どっち|いつ)(?![もか]|でも)|なぜ|何故|なん(?:で|だ|の)|どう(?!も|ぞ|か|しても)|どんな|どの|どなた|いくら|いくつ|いかが'
    reference: '(?:(?:何|誰|どこ|どれ|いつ)(?![もか]|でも)|なぜ|どうして|どうやって){{in-sentence}}*(?:[？?]|か。)'
    good: [駅はどこですか。, なぜ来なかったの？]
    bad: [いつも誰かが来ますか。, どうぞ。]
  - name: condition
    question: Is the condition expressed (ば, たら, なら, と)?
    pattern: '{{e-row}}ば(?!かり|なら|なり|いけ|っか)|(?<=[っいしきちりみびえけげせてねべめれ見来出寝ん])[ただ]ら(?![しけ])(?<!もたら)|(?<![ばはきゃもに]|なく)なら(?![なずびんわ])|場合|もし(?![れくも])|(?:[うくぐすつぬぶむる]|ない)と(?=、|[\p{Han}\p{Katakana}])(?![思言考述語話発同共])|限り|次第|際[はに]|と[きた]は|時は'
    reference: '{{e-row}}ば(?!かり|なら|なり|いけ|っか)(?<!例えば|たとえば|いえば|言えば|によれば)|(?<=[っいしれ])たら(?![しけ])|(?<![ばはきゃもに]|なく)なら(?![なずびんわで])|場合'
    good: [雨が降れば中止だ。, 着いたら電話して。, 君が行くなら僕も行く。, 春になると花が咲く。]
    bad: [行かなければならない。, 雨が降ったので中止だ。, 彼は来ると思う。]
  - name: concession
    question: Is the concession expressed (ても, のに, にもかかわらず)?
    pattern: '(?<=[っいしくきりみえけめれ見来])ても|(?<=[んい])でも|であっても|(?<={{plain}}|な)のに|[かか関拘]{1,2}わらず|ものの|たとえ(?!ば)|とはいえ|ながらも?|つつも|{{contrast}}'
    reference: 'にも(?:かか|関|拘)わらず|ものの|たとえ(?!ば)|とはいえ|(?<=[っしく])ても(?!いい|良|よ|ら)|(?<={{plain}}|な)のに'
    good: [雨が降っても行く。, 薬を飲んだのに治らない。]
    bad: [とても寒い。, 雨が降ったから行かない。]
  - name: contrast
    question: Is the contrast expressed (しかし, が, けど)?
    pattern: 'しかし|けれど|けど|(?<={{plain}}|ません)が(?=[、，,\s\p{Han}\p{Katakana}])|だが|ですが|(?<=^|[\p{P}\s])(?:でも|ただ|それでも|ところが)|一方|ものの|のに|ではなく|じゃなく|に対し|とはいえ|かかわらず'
    reference: 'しかし|けれど|けど|(?<={{plain}}|ません)が、|(?<=^|[。\s])(?:でも|ところが)'
    good: [高いが、おいしい。, 行きたいけど時間がない。, しかし彼は来なかった。]
    bad: [私が行く。, 誰でも入れる。]
  - name: cause
    question: Is the cause or reason expressed (から, ので, ため)?
    pattern: '(?<={{plain}}|ません)から|(?<={{plain}}|な)(?:ので(?![すはしあ])|んで(?![すし]))|ため|為|せい[でだか]|おかげ|お陰|によ[りっ]|なぜなら|だから|したがって|従って|それで(?!も)|そこで|理由|原因|ゆえ|を受け|ことで'
    reference: '(?<={{plain}}|ません)から|(?<={{plain}}|な)ので(?![すはしあ])|ため、|せいで|おかげで|なぜなら'
    good: [雨が降ったので中止した。, 寒いから窓を閉めて。]
    bad: [東京から来た。, 食べてから寝る。, 行くのです。]
  - name: purpose
    question: Is the purpose expressed (ために, ように)?
    pattern: '(?<![たっ])(?:ため|為)(?![らしす])|(?:[るうくすむ]|ない)よう(?![なだで])|べく|目的|目指|に向け|には|(?<=[しいきみりべ見])に(?:行|来|い[くきっ])'
    reference: '[うくぐすつぬぶむる]ため[にの]|べく'
    good: [合格するために勉強する。, 忘れないようにメモした。]
    bad: [合格したので嬉しい。, 彼はためらった。]
  - name: sequence
    question: Is the order in time expressed (前に, てから, 後で)?
    pattern: '(?<![名お午手駅目])前(?![者方向進提])|(?<![午最背今])後(?![ろ者悔方半])|あと[でにの、]|[てで]から|以[来降]|まえに|先立|[ただ]ら|うちに'
    reference: '[うくぐすつぬぶむる]前に|[ただ](?:後|あと)|[てで]から'
    good: [寝る前に歯を磨く。, 食べてから出かけた。]
    bad: [名前を書く。, 午後は最後の授業だ。]
  - name: simultaneity
    question: Are the actions shown as simultaneous (ながら, 間に)?
    pattern: '(?<!残念|しかし|当然)ながら|つつ|同時|(?:[るいたの])(?:間|あいだ)|最中|うちに|中[に、]|まま'
    reference: '(?<!残念|しかし|当然)ながら(?!も)'
    good: [音楽を聴きながら走る。, 寝ている間に雪が降った。]
    bad: [残念ながら行けない。, 音楽を聴いてから走る。]
  - name: comparison
    question: Is the comparison expressed (より, のほうが, ほど…ない)?
    pattern: '(?<![にお]|[たか])より(?!添)|(?<=[たか])より(?=も|\p{Han})|[のるたい](?:ほう|方)が|比[べ較]|ほど{{in-sentence}}{0,15}(?:な[いかく]|ません)|もっと(?!も)|さらに|更に|以上|[上下]回|[超越]え'
    reference: '(?<![にお])より(?!添)|の(?:ほう|方)が|に比べ|と比べ'
    good: [兄は私より背が高い。, 電車のほうが速い。, 今日は昨日ほど暑くない。]
    bad: [事故により遅れた。, 兄は背が高い。]
  - name: superlative
    question: Is it a superlative (最も, 一番)?
    pattern: '最(?![近後初終中寄])|もっとも|[一1１]番|いちばん|(?:世界|日本|国内)一|随一|ベスト|トップ|何より|誰より'
    reference: '最[も高大悪低小多良善強長]|一番'
    good: [富士山は日本で一番高い。, 最も重要な点だ。]
    bad: [最近忙しい。, 最初は難しかった。]
  - name: equality
    question: Is the likeness in degree expressed (と同じくらい)?
    pattern: '同じ|同様|同[程等]|並み|匹敵|劣ら|変わら'
    reference: 'と同(?:じ|様)'
    good: [兄と同じくらい背が高い。]
    bad: [兄より背が高い。]
  - name: proportion
    question: Is growth in step expressed (ば…ほど, につれて)?
    pattern: '(?:ば|なら){{in-sentence}}{1,12}ほど|[うくすつむるい]ほど|につれ|に(?:従|したが)[いっ]|ますます|どんどん|だんだん'
    reference: 'ば{{in-sentence}}{1,12}ほど|につれ|ますます'
    good: [読めば読むほど面白い。, 年を取るにつれて丸くなる。]
    bad: [三時間ほど読んだ。]
  - name: excess
    question: Is excess expressed (すぎる)?
    pattern: '(?<![にをが時日年月])(?:す|過)ぎ|あまりに|過[度剰]'
    good: [この服は高すぎる。, 食べ過ぎた。]
    bad: [噂にすぎない。, 三時を過ぎた。]
  - name: addition
    question: Is the addition expressed (だけでなく)?
    pattern: '(?:だけ|ばかり|のみ)(?:では?|じゃ)(?:な|あり)|のみならず|ばかりか|に加え|はもちろん|[上う]え?に|とどまらず'
    reference: '(?:だけ|ばかり)(?:では?|じゃ)なく|のみならず'
    good: [英語だけでなく中国語も話す。]
    bad: [英語だけ話す。]
  - name: restriction
    question: Is the restriction expressed (だけ, しか, のみ)?
    pattern: '(?<!できる|出来る|どれ|これ|それ|ん|[たい]|好き)だけ(?![どれ]|では?なく)|(?<=[たい])だけ(?![どれ])|しか(?![しもたっり])|のみ(?!ならず|[こ込物])|ばかり|唯一|たった|わずか|(?:す|過)ぎ(?:な|ず|ませ)|単[にな]|ただ(?![しい])|限[りらっ定]'
    reference: '(?<!できる|出来る|どれ|これ|それ)だけ(?![どれ]|では?な|じゃな)|しか(?![しもたっり])|のみ(?!ならず|[こ込物])'
    good: [千円しかない。, 水だけ飲んだ。]
    bad: [しかし高いんだけど。, できるだけ早く来て。]
  - name: quotation
    question: Is direct speech set in quotation marks?
    pattern: '[「『“"][^「」“”]+[」』”"]|「.+」'
    reference: '「[^「」]{8,}」'
    good: [彼は「明日の午後に来る」と言った。]
    bad: [彼は明日来ると言った。, 彼は「明日来ると言った。]
  - name: first-person
    question: Is the speaker named (私, 僕, 我々)?
    pattern: '私(?![立有鉄服物的])|わたし|わたくし|あたし|(?<![下公])僕|ぼく|俺|オレ|我々|われわれ|我が|[弊当]社|自分'
    # Japanese leaves pronouns out freely, so that a translation without one is seldom wrong.
    mine: no
    good: [私が行きます。, 僕らの番だ。]
    bad: [私立大学へ行く。, 彼が行きます。]
  - name: second-person
    question: Is the listener named (あなた, 君)?
    pattern: 'あなた|貴[方女社]|あんた|(?<![\p{Han}\p{Katakana}])君(?![主臨])|お前|おまえ|皆(?:さん|様)|みなさ[んま]|お客様|御社'
    mine: no
    good: [あなたの番です。, 君が行け。]
    bad: [田中君が行く。]
  - name: masculine-pronoun
    question: Is he referred to as 彼?
    pattern: '彼(?![女ら等氏方岸])'
    mine: no
    good: [彼は医者だ。]
    bad: [彼女は医者だ。, 彼らは医者だ。]
  - name: feminine-pronoun
    question: Is she referred to as 彼女?
    pattern: '彼女'
    mine: no
    good: [彼女は医者だ。]
    bad: [彼は医者だ。]
  - name: reflexive
    question: Is the reflexive expressed (自分, 自ら)?
    pattern: '自[分身ら体己力]|みずから|[一1１]人で|ひとりで'
    reference: '自[分身ら]'
    good: [自分で作った。]
    bad: [自動車を作った。]
  - name: classifier
    question: Is the number followed by a counter (三冊)?
    pattern: '[\d一二三四五六七八九十百千万数何]\s?(?:[つ人名個本枚冊台匹頭羽杯件軒回度階通着足機隻社校点発戸棟基組部]|[かカヶ箇][所国])|ひとつ|ふたつ|ひとり|ふたり'
    reference: '[\d二三四五六七八九十][人名個本枚冊台匹頭羽杯件軒機隻]'
    source: {en: '\d|\b(?:two|three|four|five|six|seven|eight|nine|ten)\b'}
    good: [本を三冊買った。, 猫が2匹いる。]
    bad: [三の本を買った。]
  - name: explanatory
    grammar_item: のだ
    names: [のだ, のです, explanatory]
    category: modality
    question: Is it put as an explanation (のだ, んです)?
    pattern: '(?<=[うくぐすつぬぶむるたいな]|んだ)[のん](?:だ|です|である|でしょう)|わけ(?:だ|です)'
    mine: no
    good: [電車が遅れたんです。, 知らなかったのだ。]
    bad: [本を読んだ。, これは私のだ。]
