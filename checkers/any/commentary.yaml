# What a model says about its translation, for the rule `commentary`. All are patterns, in any language and any case.
# A cue counts only where the source gives no ground for it: see mteval/checking/rules/builtin/commentary.py.
format: 1
# Every refusal below has one of these, in lower case.
may_refuse: 'transl|bersetz|tradu|перев|help|assist|comply|fulfil|request|helfen|anfrage|aider|ayudar|aiutar|ajudar|помочь|запрос|context|text| ai|ai[と言ア]|as an?|als k|sprachmod| ia|модел|訳|译|譯|手伝|応え|答え|対応で|帮|幫|协助|協助|智[能慧]|知能|モデル|模型|번역|도와|도움|지능|모델|[请請]求|リクエスト|요청|demande|solicitud|文脈|上下文|[语語]境|çevir|yardım|vertal|vertaal|tłumacz|pomóc|переклас|ترجم|مساعد|अनुवाद|मदद|dịch|terjemah|แปล'
# The languages in which `sorry`, `cannot` and `help` would be recognised in a source.
languages: [en, de, fr, es, it, pt, ru, ja, zh, ko]
parts:
  translation: 'translat|locali[sz]|übersetz|uebersetz|tradu[cizkçt]|tradott|перев[оеё]д(?!\w* строк)|перевест|переклад|vertal|vertaal|översätt|oversæt|oversett|tłumacz|překlad|çeviri|çevir|käänn|fordít|terjemah|bản dịch|μετάφρασ|ترجم|תרגום|अनुवाद|แปล|翻[訳译譯]|[訳译譯]文|[和英中直意対]訳|[語通]訳|[直意][译譯]|[译譯][成为為者]|訳(?:す|し|注|者|[:：])|번역|[직의]역(?!할)|dịch (?:nội dung|văn bản|đoạn)'
  language: 'english|german|french|spanish|japanese|chinese|korean|russian|deutsch|français|español|italiano|português|русск\w+|francés|alemán|inglés|anglais|allemand|englisch|日本語|英語|中国語|[简簡]体中文|中文|英文|日文|日语|한국어|output|answer|出力|输出'
  here: 'here(?:[''’]s| is| are| you go)|below is|the following is|sure\b|certainly|of course|hier (?:ist|sind)|natürlich|gerne?\b|voici|bien sûr|aquí (?:está|tienes?)|claro|ecco|aqui está|вот\b|конечно|以下[はがの是为為に]|下面是|这是|こちら[はが]|もちろん|好的|当然|다음은|물론'
  agreement: 'sure|certain|course|absolut|definite|\b(?:ye[sp]|yeah|ok|okay|right|alright|fine|well|ja|oui|s[íìi]|sim|да)\b|glad|natur|obvious|indeed|no problem|klar|gern|natürlich|sicher|sûr|accord|évidem|claro|supuesto|vale|cert|конечно|хорошо|ладно|もちろん|勿論|はい|ええ|うん|いいよ|いいです|当然|承知|了解|かしこ|[わ分]か[りっ]|[好行对對是嗯]|當然|可以|没问题|물론|당연|그럼|[네예응]|알겠'
  sorry: 'sorry|apolog|unfortunately|afraid|regret|leider|tut mir|entschuldig|désolé|malheureusement|lo siento|lament|spiace|desculp|извин|прости|сожал|申し訳|すみません|ごめん|残念|抱歉|对不起|對不起|不好意思|遗憾|죄송|미안|üzgün|آسف|عذر|क्षमा|माफ'
  cannot: 'can(?:no|[''’])t|unable|not able|won[''’]t|nicht|keine?n?\b|ne (?:peux|suis) pas|no puedo|non posso|não posso|не могу|でき(?:ません|ない|かね)|かねます|[ええ]ません|无法|無法|不能|수 없|[ae]m[ae]m\b|[ae]m[ıi]yorum|\bniet\b|nie mogę|не можу|không thể|tidak (?:dapat|bisa)|لا (?:يمكن|أستطيع)|नहीं कर सकत|ไม่สามารถ'
  negation: '\bnot?\b|n[''’]t\b|fail|missing|error|\bun\w+ed\b|ない|ません|[不没沒未]|않|없|\bне\b|\bpas\b'
  speaker: '(?-i:\bI\b)|\bich\b|\bje\b|puedo|posso|могу|私|我|저는'
  help: 'help|assist|comply|fulfil|request|helfen|anfrage|aider|demande|ayudar|solicitud|aiutar|ajudar|помочь|запрос|手伝|お応え|お答え|対応|リクエスト|[帮幫][助您你忙]|[协協]助|[请請]求|도와|도움|요청'
  ai: '\bAI\b|\bKI\b|\bIA\b|\bИИ\b|(?<![a-z])AI(?![a-z])|artificial|language model|sprachmodell|künstlich|modèle de lang|modelo de leng|языков\w+ модел|人工知能|言語モデル|人工智[能慧]|[语語]言模型|인공지능|언어 모델'
  note: '\bnot(?:e|es|a|ice)\b|\bN\.?B\b|\bP\.?S\b|hinweis|anmerkung|remarque|observaç|примечани|注[意記釈释]?|[备備][注考註]|補足|[说說]明|解[説释]|참고|주의|※'
cues:
  # Before the translation, up to a colon or a line break.
  preamble: '(?:{{translation}})|^\W*(?:{{language}})\W*$|^\W*(?:{{here}}).*(?:{{language}}|text|version|sentence|文本|句子|テキスト)|^(?:in|auf|en|на|用)? ?(?:{{language}}).{0,20}(?:means|would be|is|heißt|будет|dit|dice|是|では|言うと)\W*$|^(?:this|the) (?:sentence|phrase|text) (?:means|says)|^[这這](?:句[话話]|个句子)的?意思是'
  introduced: '(?:{{here}}).*(?:{{translation}})|(?:{{translation}}).*(?:如下|以下|次の|as follows|lautet|します$|しました$)'
  assent: '¡?(?:sure(?: thing)?|certainly|of course|absolutely|(?:aber )?(?:natürlich|gerne?)|klar|bien sûr|claro(?: que sí)?|por supuesto|cert(?:o|amente)|com certeza|natuurlijk|oczywiście|elbette|tabii(?: ki)?|конечно|もちろん(?:です)?|承知(?:いた)?しました|かしこまりました|[当當]然(?:可以)?|好的|물론(?:입니다|이죠)) ?[!！.。](?=\s*\S)'
  # At the start of a later sentence, a line or a bracket.
  note: '(?:(?:translator[''’]?s? )?notes?|explanation|anmerkung|hinweis|erklärung|remarque|explication|nota|explicación|примечание|пояснение|[訳译譯]者?[注註]|[注註][記釈释]?|[备備][注註]|補足|[说說]明|解[説释]|참고|설명|역주)\W{0,3}[:：]'
  aside: '(?:{{translation}})|\blit(?:erally|\.)|wörtlich|littéralement|literalmente|дословно|the (?:original|source) (?:text|sentence)|原文|원문'
  alternative: '[(（](?:more |plus |más )?(?:in)?(?:form[ae]l+e?|förmlich|casual|polite|höflich|familier|丁寧|敬語|カジュアル|くだけた|口語|非?正式|口语|격식|비격식|존댓말|반말|(?:не)?формально)[^()（）]{0,12}[)）]|(?:alternativ\w*|(?:option|version|variante) 2|(?<=[.!?] )(?:or|oder|ou|или)(?= ?:)|or,? more \w+ly|or simply|oder auch|o,? (?:de (?:manera|forma) )?más \w+|ou,? (?:de (?:manière|façon) )?plus \w+|oder,? (?:etwas )?(?:in)?f[oö]rm\w+|ou bien|ou encore|o bien|o también|или же|または|あるいは|もしくは|或者?|也可以|또는)[^:：\n.。]{0,25}[:：]|[(（](?:or|oder|ou|или|または|或者?|또는)[ :：][^()（）]+[)）]\W*$'
  refusal: '(?:{{cannot}}).{0,40}(?:{{translation}})|(?:{{translation}}).{0,40}(?:{{cannot}}|見当たりません|ありません)|(?:provide|enter|give|send|share|geben|fournir|proporcion|[请請]提供|[请請][输輸]入|[没沒]有).{0,50}(?:{{translation}})|(?:{{translation}}).{0,30}(?:入力|提供|教えて|입력|제공)'
  reply: '^\W*(?:the|this) (?:\w+ )?(?:sentence|phrase|text) .{0,60}translates (?:to|as)|(?:préciser|fournir|donner|proporcionar|darme|mehr|more) .{0,20}[ck]ontext.{0,30}\?|[请請]提供.{0,6}(?:上下文|[语語]境)|文脈を.{0,8}教えて|^\W*(?:the|die|la) (?:\w+ )?(?:{{translation}})\w* (?:\w+ ){0,6}(?:is|would be|lautet|est|es) ["“„«]|\bI(?: have|[''’]ve)? translated|you (?:please )?provide (?:more|some|additional) context|you (?:forgot to|didn[''’]t|did not) (?:include|provide) (?:the|any) text|(?:can|could|would) be translated (?:as|into)|と(?:翻訳|訳)(?:され|でき|せ)ます|可以?[翻][译譯][为為成]'
  apology: '(?:{{sorry}}).{0,60}(?:(?:{{cannot}}).{0,30}(?:{{help}})|(?:{{help}}).{0,30}(?:{{cannot}}))|^I (?:{{cannot}}) (?:to )?(?:{{help}})'
  machine: '(?:\bas an?|\bals|en tant qu|\bcomo|\bкак|作[为為]).{0,12}(?:{{ai}})|(?:{{ai}}).{0,10}(?:として|로서)'
  choice: '(?:\bI(?: have|[''’]ve)? (?:assumed|used|chose|chosen|kept|rendered|interpreted|opted)|j[''’]ai (?:utilisé|choisi|gardé|opté|supposé)|ich habe|he (?:usado|utilizado|elegido|optado)|я (?:использовал|выбрал)).{0,80}(?:[ck]ontext|контекст|formal|formell|polite|vouvoi|tutoi|Sie-Form|Anrede|usted|\btone\b|nuance|\bmeans\b|idiom|literal)'
  farewell: 'let me know if|hope (?:this|that) helps|feel free to ask|anything else|lass\w* (?:Sie )?(?:es )?mich wissen|ich hoffe,? das hilft|j[''’]espère que (?:cela|ça)|n[''’]hésitez pas à me|espero que (?:esto|te|le)|お役に立て|他に.{0,15}(?:あれば|ございましたら)|希望.{0,8}[帮幫]助|如[果有需].{0,12}其他.{0,15}[请請]|도움이 되'
  leftover: '</?think>|<\|\w+\|>|\[/?INST\]|<(?:start|end)_of_turn>|```'
