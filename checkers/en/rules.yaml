# Rules for translations into English. docs/rules.md explains the keys.
format: 1
ignore_case: yes
variants: ["'’"]
parts:
  adverbs: '(?: (?:not|never|also|already|just|still|always|often|now|then|ever|all|once|since|long|even|yet|again|so far|thus far|later|first|\w+ly)){0,3}'
  # The subject of a question, between the auxiliary and the verb.
  subject: '(?: (?:I|you|he|she|it|we|they|this|that|(?:the|this|that|your) \w+))?'
  regular: '(?!(?:need|indeed|speed|seed|feed|breed|bleed|greed|deed|weed|creed|exceed|proceed|succeed|hundred|sacred|naked|wicked|shed|bed|red|unprecedented)\b)\w{2,}ed'
  same-in-past: 'built|bought|brought|caught|dealt|dug|fed|felt|fought|found|got|had|heard|held|hung|kept|laid|led|left|lent|lost|made|meant|met|paid|said|sent|shot|slept|sold|sought|spent|stood|struck|stuck|swept|taught|thought|told|understood|won|sat|fled'
  participle:
    - '{{regular}}|{{same-in-past}}'
    - 'beaten|become|begun|bitten|blown|born|broken|chosen|come|cut|done|drawn|driven|drunk|eaten|fallen|flown|forbidden|forgiven|forgotten|frozen|given|gone|gotten|grown|hidden|hit|hurt|known|let|put|read|ridden|risen|run|seen|set|shaken|shown|shut|spoken|spread|stolen|sung|sunk|swum|taken|thrown|torn|withdrawn|woken|worn|written'
  # Participles that are adjectives after “be”.
  adjectival: '(?:tired|interested|excited|bored|worried|married|pleased|scared|ashamed|supposed|used to|gone|come|become|fallen|risen|got|had|talented|crowded|drunk|left-\w+)\b'
  ing: '(?!(?:\w*thing|morning|evening|during|king|ring|spring|string|wing|ceiling|interesting|amazing|boring|exciting|willing|surprising|outstanding|according|beijing|charming|missing)\b)\w{2,}ing'
  graded: 'bigg|small|larg|high|low|long|short|tall|old|young|fast|slow|cheap|strong|weak|hard|easi|earli|great|hott|cold|warm|cool|heavi|light|rich|poor|happi|busi|clos|deep|wid|saf|nic|new|few|quick|loud|quiet|dark|bright|smart|simpl|tough|broad|thinn|thick|sweet|pretti|near|fin'
  irregular: 'ate|became|began|blew|broke|came|chose|drank|drew|drove|fell|flew|forgot|froze|gave|grew|hid|knew|ran|rang|rode|rose|sang|sank|saw|shook|spoke|stole|swam|threw|took|tore|went|withdrew|woke|wore|wrote'
  opening: '(?:^|[.!?:…]\s+|["“])(?:(?:and|but|so|well|now|then|okay|oh),? )?'
  auxiliary: '(?:am|is|are|was|were|do|does|did|have|has|had|can|could|will|would|shall|should|may)'
  # What is done to someone or something. Other passives have an everyday active or intransitive twin.
  done-to: '(?:arrest|detain|kill|murder|attack|assault|robb|kidnapp|accus|charg|convict|sentenc|fin|jail|punish|scold|criticiz|criticis|prais|blam|bulli|abus|insult|betray|deceiv|trick|fir|dismiss|suspend|expell|bann|block|reject|refus|deni|ignor|abandon|destroy|demolish|delet|remov|replac|cancell?|postpon|rescu|evacuat|releas|discover|identifi|expos|elect|appoint|nominat|select|invit|award|approv|adopt|introduc|publish|announc|establish|found|creat|develop|design|produc|install|us|treat|transport|transferr|admitt|question|ask|order|forc|record|report|display|exhibit|plac|add|seiz|captur|trapp|surround|cover|protect|recogniz|recognis|call|nam|paint|translat|sign|issu|launch)ed|built|caught|found|held|sent|shot|sold|struck|told|taken|stolen|beaten|bitten|chosen|eaten|hit|thrown|written|given|made|brought|seen|shown|driven'
rules:
  - name: negation
    question:
      en: Is the negation expressed (not, no, never)?
      ja: 否定（not、no、never）が表されていますか
      zh: 是否表达了否定（not、no、never）？
    pattern: '\b(?:not(?! only\b)|no(?!\.\s?\d)|never|none|nobody|nothing|nowhere|neither|nor|cannot|without|unable|hardly|fail(?:s|ed)? to|lack(?:s|ed|ing)?|impossible|un(?:known|clear|likely|available|harmed|injured|changed|aware|sure|certain|willing|necessary|related|happy|usual|fair|\w{3,}able)|in(?:sufficient|adequate|correct|valid)|barely|scarcely|refus(?:e|es|ed|ing)|yet to)\b|n''t\b'
    # Not the set phrases and leading questions in which nothing is denied.
    reference:
      - '(?:(?<!\b(?:why|or|if) )\bnot|n''t|\bcannot)\b(?! (?:only|just|so much|until|un\w+|help|wait|bad|to mention|least|long)\b)(?![^.!?]*\?)'
      - '\b(?:never(?! mind)|nobody|nothing(?! but)|none|neither)\b|\bno (?!(?:wonder|doubt|time|matter|more|less|fewer|problem|way)\b)\w'
    good: [I do not know., She doesn’t eat meat., Nobody came., The team is unbeatable., They have yet to reply.]
    bad: [Take note of the notice., He is not only kind but clever., It is No. 5., He is under the table.]
  - name: prohibition
    question:
      en: Is it a prohibition (do not, must not)?
      ja: 禁止の表現（do not、must not）になっていますか
      zh: 是否译成了禁止的说法（do not、must not）？
    pattern: '(?:^|[.!?:,"“]\s*|please )(?:do not|don''t|never)\b|\b(?:must|may|shall|should) not\b|\b(?:must|should|can)n?''t\b|\bcannot\b|\bnot (?:be )?(?:allowed|permitted)|\b(?:forbidden|prohibited|banned|refrain)\b|\bno \w+ing\b'
    reference: '{{opening}}(?:please )?(?:do not|don''t) (?!you|we|they|I\b|know|think|worry|forget|mind|get me|hesitate|miss)|\bmust(?: not|n''t)|\bnot (?:allowed|permitted)'
    good: [Don't touch it., You must not smoke here., No parking.]
    bad: [I don't smoke., You must stop here.]
  - name: past
    question:
      en: Is it in the past tense?
      ja: 過去形になっていますか
      zh: 是否使用了过去时？
    pattern:
      - '\b(?:was|were|did|had)(?:n''t)?\b'
      - '(?<!\b(?:is|are|am|be|been|being|has|have|a|an|the) |''ve )\b(?:{{regular}}|{{same-in-past}})\b'
      - '\b(?:{{irregular}}|could)\b'
      - '\b(?:he|she|it) (?:put|cut|hit|set|let|read|shut|hurt|cost|quit|beat)\b'
    reference: '(?<!\b(?:if|wish) \w+ )\b(?:was|were|did)(?:n''t)?\b|(?<!\b(?:if|wish|have|has) )\b(?:I|he|she|we|they){{adverbs}} (?!got\b)(?:{{regular}}|{{same-in-past}}|{{irregular}})\b'
    good: [She walked home., They went out., It wasn't easy.]
    bad: [She walks home., We need a hundred., The door is closed.]
  - name: present-perfect
    question:
      en: Is it in the present perfect (has done)?
      ja: 現在完了形（has done）になっていますか
      zh: 是否使用了现在完成时（has done）？
    names: [present perfect, perfect, 現在完了, 完了形, 现在完成, 現在完成, 完成时]
    category: tense and aspect
    pattern: '(?:\b(?:has|have)(?:n''t)?|''ve){{subject}}{{adverbs}} (?:been|{{participle}})\b|''s{{adverbs}} (?:been|gone|got|had|come|become)\b'
    # Elsewhere the simple past often serves as well.
    source:
      de: '\b(?:seit\w*|bisher|bislang|noch nie)\b'
      ja: '[ただ]こと[がはも]?(?:あ|な)|以来|これまで|今まで|まだ{{in-sentence}}*[てで]い?(?:ない|ません)|(?:ずっと|年間|前から){{in-sentence}}*[てで](?:いる|います|き[たま])'
      zh: '以来|至今|迄今|到目前|一直|还没|尚未|从[未没]|从来没|{{experiential.reference}}'
      fr: '\b(?:depuis|déjà|jamais)\b'
      es: '\b(?:desde|ya|nunca|han?|hemos|he)\b'
    reference: '(?:\b(?:has|have)(?:n''t)?|''ve){{subject}}{{adverbs}} (?!got\b)(?:been|{{participle}})\b(?<!\b(?:would|could|should|might|must|may) have \w+)'
    good: [I have lived here for years., 'Has she finished?', They’ve never seen it., They have not yet replied., Nobody has so far been named.]
    bad: [I lived here., I have a red car., She has to go.]
  - name: past-perfect
    question:
      en: Is it in the past perfect (had done)?
      ja: 過去完了形（had done）になっていますか
      zh: 是否使用了过去完成时（had done）？
    names: [past perfect, pluperfect, 過去完了, 大過去, 过去完成, 過去完成]
    category: tense and aspect
    pattern: '(?:\bhad(?:n''t)?|''d){{subject}}{{adverbs}} (?:been|{{participle}})\b'
    good: [The train had already left., She’d been there before.]
    bad: [The train left., She had a cold.]
  - name: progressive
    question:
      en: Is it in the progressive (is doing)?
      ja: 進行形（is doing）になっていますか
      zh: 是否使用了进行时（is doing）？
    pattern:
      - '(?:\b(?:am|is|are|was|were|be|been)(?:n''t)?|''(?:m|re|s)){{subject}}{{adverbs}} {{ing}}\b'
      - '\b(?:under ?way|in progress|ongoing|in the (?:middle|process) of)\b'
    reference: '(?:\b(?:am|is|are)(?:n''t)?|''(?:m|re)){{subject}}{{adverbs}} (?!(?:going|being|getting|having|feeling|hoping|thinking|wondering|looking|saying|talking about|planning|starting|beginning|coming|leaving|\w+ing to)\b){{ing}}\b(?<!\bnot \w+ing)'
    good: [She is reading., 'Are you waiting?', They’re still working., Repairs are under way.]
    bad: [She reads., It is nothing., The book is interesting.]
  - name: future
    question:
      en: Is the future expressed (will, be going to)?
      ja: 未来（will、be going to）が表されていますか
      zh: 是否表达了将来（will、be going to）？
    pattern:
      - '(?<!\b(?:the|a|his|her|my|their|free|good|of) )\bwill\b|\b(?:won''t|shall|gonna)\b|''ll\b|\b(?:said|announced)\b[^.!?]* would\b|\bgoing to (?!the\b|a\b|school|bed)|\b(?:about|set|due|scheduled|expected|plans?|planning|intends?|is|are) to (?!the\b|a\b)'
      - '\b(?:is|are)(?: \w+ly)? (?:planned|scheduled|slated|expected)\b|\b(?:slated|poised|likely|aims?|expects?) to\b|''s (?:\w+ )?gonna\b'
    reference: '(?<!\b(?:the|a|his|her|my|their|free|good|of) )\bwill\b|\bwon''t\b|''ll\b'
    good: [It will rain., I’ll call you., We are going to move., The vote is scheduled for Monday.]
    bad: [It was against his will., I am going to the station.]
  - name: experiential
    question:
      en: Is past experience expressed (have ever, have been to)?
      ja: 経験（have ever、have been to）が表されていますか
      zh: 是否表达了过去的经历（have ever、have been to）？
    pattern: '{{present-perfect}}|{{past-perfect}}|\b(?:once|ever|never|before)\b'
    reference: '(?:\b(?:have|has)|''ve){{subject}} (?:(?:ever|never) (?:been|{{participle}})|been to)\b(?<!\b(?:I|we|you)(?:''ve| have) ever \w+)'
    good: [I have been to Kyoto., 'Have you ever eaten natto?']
    bad: [I am going to Kyoto., I went to Kyoto.]
  - name: recent-past
    question:
      en: Is it said to have just happened (has just)?
      ja: 直前の出来事であること（has just）が表されていますか
      zh: 是否表达了事情刚刚发生（has just）？
    pattern: '\bjust (?:now|been|{{participle}}|came|went|ate|began|woke|saw|took)\b|\b(?:recently|newly|freshly|a moment ago|only just)\b'
    reference: '(?:\b(?:have|has|had)|''ve|''d) (?:only )?just (?:been|{{participle}})\b|\bjust (?:arrived|finished|started|got (?:back|home|here)|woke|bought|came (?:back|out)|left)\b'
    good: [She has just arrived., I just got home.]
    bad: [It is just a game., She arrived.]
  - name: change-of-state
    question:
      en: Is the change of state expressed (become, get)?
      ja: 状態の変化（become、get）が表されていますか
      zh: 是否表达了状态的变化（become、get）？
    pattern:
      - '\b(?:bec[oa]m(?:e|es|ing)|g[eo]t(?:s|ting|ten)?|gr[oe]w(?:s|n|ing)?|turn(?:s|ed|ing)?|c[oa]me to|no longer|any ?more|now)\b'
      - '\b(?:beg[aiu]n|start)\w* (?:to|\w+ing)\b|\b(?:c(?:ome|omes|oming) to|made|makes|went|gone|fell|ended up|chang(?:e|es|ed|ing)|increasingly)\b'
    reference: '\b(?:became|(?:has|have|had) become|(?:is|are) becoming)\b'
    good: [It became cold., It is getting dark., She began to like it., The milk went sour.]
    bad: [It is cold., She is a doctor.]
  - name: passive
    question:
      en: Is it a passive (be done)?
      ja: 受身（be done）になっていますか
      zh: 是否使用了被动（be done）？
    pattern: '(?:\b(?:am|is|are|was|were|be|been|being|get|gets|got|getting)(?:n''t)?|''(?:m|re)){{subject}}{{adverbs}} (?!{{adjectival}}){{participle}}\b|(?<!\b(?:has|have|had|he|she|I|we|they) )\b(?!{{adjectival}}){{participle}} by\b'
    reference: '\b(?:was|were|be|been|being|got)(?:n''t)?{{subject}}{{adverbs}} (?!used to)(?:(?:{{done-to}})\b|(?:{{participle}}) by\b)'
    good: [The window was broken., He has been arrested., 'Was it written by her?']
    bad: [He broke the window., I am tired., The car is red., She has arrived.]
  - name: causative
    question:
      en: Is it a causative (make, let or have someone do)?
      ja: 使役（make、let or have someone do）になっていますか
      zh: 是否使用了使役（make、let or have someone do）？
    pattern:
      - '\b(?:makes?|made|making|lets?|letting) (?:me|you|him|her|it|us|them|people|everyone|(?:the|my|his|her|their|our|your) \w+|(?-i:[A-Z]\w+)) (?!(?:of|in|on|at|for|to|and|with|from|by|a|the|yesterday)\b)\w+'
      - '\b(?:ha(?:ve|s|d)) (?:me|him|us|them) (?!(?:of|in|on|at|for|to|and|with)\b)\w+'
      - '\b(?:(?:forc|caus|allow|enabl|order|ask|prompt)(?:e|es|s|ed|ing)?|gets?|got|told|tells?)(?: \w+){1,3} to \w+|\b(?:made|forced) to\b'
      - '\b(?:makes?|made|making) \w+ (?:feel|think|look|laugh|cry|want|wonder|work|wait)\b'
    reference: '\b(?:makes?|made|making) (?:me|him|her|us|them|people) (?:do|go|wait|work|eat|drink|read|write|pay|stand|sit|stay|leave|run|wash|clean|carry|laugh|cry|sign|say|take|wear)\b|\bforc(?:es?|ed|ing) (?:me|him|her|us|them|people) to\b'
    good: [She made him wash the dishes., Let the children play., They forced us to leave., The film makes children laugh.]
    bad: [She made a cake., He washed the dishes., I made it for you.]
  - name: ability
    question:
      en: Is ability or possibility expressed (can, be able to)?
      ja: 能力や可能性（can、be able to）が表されていますか
      zh: 是否表达了能力或可能（can、be able to）？
    pattern:
      - '(?<!\b(?:a|the|tin|trash) )\bcan(?:not|''t)?\b|\b(?:could(?:n''t)?|(?:un)?able to|(?:in)?capable|(?:im)?possible|manag(?:e|es|ed) to|ability|may|knows? how)\b'
      - '\b(?:fail(?:s|ed)? to|no way|(?:good|bad) at|allow(?:s|ed|ing)?|enabl(?:e|es|ed|ing)|succeed(?:s|ed)? in|available|un\w{3,}able)\b'
    reference: '(?<!\b(?:a|the|tin|trash|as you|as we) )\b(?:can(?:not|''t)?|couldn''t)(?!'')\b(?! (?:help|wait|imagine|assume|shake|stand|believe|be\b|you\b|I\b|see|hear|tell|say|feel))|\b(?:un)?able to\b'
    good: [She can swim., We were unable to come., The app enables us to pay., She is good at swimming.]
    bad: [She swims., Open the can., She sat at the table.]
  - name: obligation
    question:
      en: Is obligation or need expressed (must, have to, should)?
      ja: 義務や必要（must、have to、should）が表されていますか
      zh: 是否表达了义务或必要（must、have to、should）？
    pattern:
      - '\b(?:must(?:n''t)?|should(?:n''t)?|ought|(?:ha(?:ve|s|d|ving)|got|supposed|forced|is|are) to|need(?:s|ed)?|required?|requires|obliged|obligat\w+|necessary|mandatory|had better|shall)\b'
      - '\b(?:gotta|needing|no choice|essential|duty|compelled)\b|''d better\b'
    reference: '\bmust(?! (?:be|have|say|admit|\w+ been)\b)\b|\b(?:ought|ha(?:ve|s|d)|needs?) to(?! (?:be|say|admit|do with|offer)\b)\b|\b(?:I|you|we|they|he|she) should(?! (?:be|have)\b)\b'
    good: [You must leave., She has to work., We had no choice but to wait.]
    bad: [She has a job., Pass the mustard.]
  - name: permission
    question:
      en: Is permission expressed (may, can, be allowed to)?
      ja: 許可（may、can、be allowed to）が表されていますか
      zh: 是否表达了许可（may、can、be allowed to）？
    pattern: '\b(?:(?-i:may)|may (?:I|we)|can(?:not|''t)?|could|allow(?:s|ed)?|permit(?:s|ted)?|permission|free to|all right|ok(?:ay)?|mind if)\b'
    reference: '\b(?:may (?:I|we)|(?<!not |n''t )(?:allowed|permitted) to)\b'
    good: ['May I sit here?', You are allowed to park.]
    bad: [We met in May., I sit here.]
  - name: desire
    question:
      en: Is the wish expressed (want, would like)?
      ja: 願望（want、would like）が表されていますか
      zh: 是否表达了愿望（want、would like）？
    pattern:
      - '\b(?:want(?:s|ed|ing)?|wanna|wish(?:es|ed)?|hop(?:e|es|ed|ing|efully)|would (?:like|love|rather)|feel like|desires?|eager|keen|(?:intend|aim|plan|seek)(?:s|ed|ned|ning|ing)?)\b|''d (?:like|love|rather)\b'
      - '\b(?:dream(?:s|t|ed|ing)?|long(?:s|ed|ing) (?:to|for)|intention|willing|dying to|look(?:s|ing)? forward|prefer\w*)\b'
    reference: '(?<!\b(?:you (?:don''t|might|may|just|really)|if you|you|might|may) )\b(?:want(?:s|ed)? to|wanna|would like to)\b(?! (?:thank|say|show|introduce|talk))|''d like\b'
    good: [I want to go., I’d like some tea., She dreams of flying.]
    bad: [I like tea., I went.]
  - name: conjecture
    question:
      en: Is it marked as a guess (may, probably, seem)?
      ja: 推量（may、probably、seem）が示されていますか
      zh: 是否标明了推测（may、probably、seem）？
    pattern:
      - '\b(?:(?-i:may)|might|could|must (?:be|have)|maybe|perhaps|probabl[ey]|possibl[ey]|presumably|apparently|(?:un)?likely|seem(?:s|ed|ingly)?|appear(?:s|ed)?|looks? (?:like|as)|suppose|guess|think|expected|believed|suspected)\b'
      - '\b(?:thought|believe|wonder|bet|imagine|assume|chances?|possibility|potential(?:ly)?|sounds? like|feels? like|I''m (?:sure|afraid)|surely|should be|would be)\b'
    reference: '\b(?:might(?! (?:as well|want))|maybe|perhaps|probably|presumably|(?-i:may) (?:be|have|not|well))\b|\bseem(?:s|ed)? (?:to|that)\b'
    good: [It might rain., He is probably at home., There is a chance of rain.]
    bad: [It rains in May., He is at home.]
  - name: hearsay
    question:
      en: Is it marked as hearsay (reportedly, according to)?
      ja: 伝聞（reportedly、according to）が示されていますか
      zh: 是否标明了传闻（reportedly、according to）？
    pattern: '\b(?:according to|reportedly|allegedly|supposedly|apparently|said|says?|hear|heard|report(?:s|ed)|stated|announced|citing|told|rumou?r(?:s|ed)?)\b'
    reference: '\b(?:according to(?! (?:plan|the (?:rules?|law|needs?|size)))|reportedly|allegedly|(?:is|are) said to|I hear(?:d)? that)\b'
    good: [He is said to be rich., 'According to the police, nobody was hurt.']
    bad: [He is rich.]
  - name: simile
    question:
      en: Is the likeness expressed (like, as if)?
      ja: 比況（like、as if）が表されていますか
      zh: 是否表达了比喻（like、as if）？
    pattern: '(?<!\b(?:I|you|we|they|would|to|not|really) |''[dt] )\blike\b|\bas (?:if|though)\b|\bas \w+ as\b|\b(?:resembl|similar)\w*'
    reference: '\bas (?:if|though)\b|(?<!\b(?:I|you|we|they|would|to|not|really|is|was|feels?|felt|sounds?|seems?|seemed|looks?|looked) |''[dts] |, )\blike an?\b'
    good: [She sings like a bird., He talks as if he knew.]
    bad: [I like birds., She would like a bird.]
  - name: request
    question:
      en: Is it a request (please, could you)?
      ja: 依頼（please、could you）になっていますか
      zh: 是否译成了请求（please、could you）？
    pattern:
      - '(?<!\bto )\bplease\b|\bkindly\b|\b(?:could|would|can|will) you\b|\b(?:ask|like) you to\b|\b(?:asked|requested) to\b'
      - '{{opening}}(?:be sure|make sure|feel free|do not|don''t)\b'
    reference: '(?<!\bto )\bplease\b'
    good: [Please sit down., 'Could you open the window?']
    bad: [He is hard to please., I was pleased.]
  - name: suggestion
    question:
      en: Is it a suggestion (let's, shall we)?
      ja: 勧誘や提案（let's、shall we）になっていますか
      zh: 是否译成了建议（let's、shall we）？
    pattern: '\b(?:let''s|let us|shall (?:we|I)|why (?:don''t|not)|(?:how|what) about|we should|would you like|suggest)\b'
    reference: '\b(?:let''s(?! (?:see|say|face|be|hope|just))|shall we|why don''t we)\b'
    good: [Let’s go., 'Shall we dance?']
    bad: [He lets us go., We went.]
  - name: politeness
    question:
      en: Is it put politely (please, would you, may I)?
      ja: 丁寧な言い方（please、would you、may I）になっていますか
      zh: 是否使用了礼貌的说法（please、would you、may I）？
    pattern: '{{request}}|\b(?:may I|would like|I''m afraid|excuse me|thank you|sir|madam|appreciate|grateful|apologi[sz]e|sorry)\b'
    good: ['Would you wait a moment?', 'May I have your name?']
    bad: [Wait., Give me your name.]
  - name: question
    question:
      en: Is it a question?
      ja: 疑問文になっていますか
      zh: 是否译成了疑问句？
    pattern: '\?(?!\w)'
    good: ['Is he here?', '“Why?” she asked.']
    bad: [He is here., 'See example.org/?id=1.']
  - name: yes-no-question
    question:
      en: Is it a yes-no question, with the auxiliary first?
      ja: 助動詞で始まる諾否疑問文になっていますか
      zh: 是否译成了以助动词开头的是非问句？
    pattern: '(?:^|[.!?,:"“]\s*)(?:am|is|are|was|were|do|does|did|have|has|had|can|could|will|would|shall|should|may|must|won)(?:n?''t)? [^.!?]*\?'
    good: ['Is he here?', 'Didn''t you see it?']
    bad: ['Where is he?', He is here.]
  - name: wh-question
    grammar_item: question words
    question:
      en: Is there a question with a question word (what, who, why)?
      ja: 疑問詞（what、who、why）を使った疑問文がありますか
      zh: 是否有带疑问词（what、who、why）的疑问句？
    pattern: '\b(?:what|who|whom|whose|which|when|where|why|how)\b[^.!?]*\?'
    reference: '{{opening}}(?:what|who|which|when|where|why|how)(?! (?:about|if|not|don''t|a|the)\b)(?:''s|(?: \w+){0,2} {{auxiliary}})\b[^.!?,]*\?'
    good: ['Where is the station?', 'What did you say?']
    bad: ['Is it the station?', I know who he is.]
  - name: tag-question
    question:
      en: Is there a question tag (isn't it?)?
      ja: 付加疑問（isn't it?）がありますか
      zh: 是否有附加疑问（isn't it?）？
    names: [tag question, question tag, 付加疑問, 反意疑问, 附加疑问, 附加問句]
    category: sentence types
    pattern: ', (?:(?:is|are|was|were|do|does|did|have|has|had|can|could|will|would|shall|should|won)(?:n?''t)? (?:I|you|he|she|it|we|they|there)(?: not)?|right)\?'
    # “…, right?” and a plain statement do the same work.
    good: ['It is cold, isn’t it?', 'You came, right?']
    bad: ['Is it cold?', It is cold.]
  - name: condition
    question:
      en: Is the condition expressed (if, unless)?
      ja: 条件（if、unless）が表されていますか
      zh: 是否表达了条件（if、unless）？
    pattern:
      - '(?<!\b(?:as|even|asked|wonder) )\bif\b|\b(?:unless|provided|providing that|as long as|in case|in the event|when|whenever|once|otherwise)\b|(?:^|[.,;] )(?:should|had|were) (?:I|you|he|she|it|we|they|the|there)\b[^?]*$'
      - '\b(?:assuming|suppos(?:e|ing)|depending|so long as|on condition|in (?:that|which|the) case)\b'
    reference: '(?<!\b(?:as|even|what|only|ask|asks|asked|asking|wonder|wondered|wondering|know|see|check|sure) )\bif\b(?! (?:not|any|anything|so|only|you will|you like|necessary|possible)\b)|\b(?:unless|as long as)\b'
    good: ['If it rains, we stay.', 'I won''t go unless you do.', 'Assuming it is dry, we will go.']
    bad: [It rained and we stayed., He acts as if he knew.]
  - name: counterfactual
    question:
      en: Is it marked as unreal (would have, if I were)?
      ja: 事実に反すること（would have、if I were）が示されていますか
      zh: 是否使用了虚拟语气（would have、if I were）？
    names: [counterfactual, subjunctive, unreal, 仮定法, 反実仮想, 反事実, 虚拟语气, 虛擬語氣]
    category: clause linking
    pattern: '\b(?:would|could|might|should)(?:n''t|''ve)?\b(?! like)|''d (?:be|have)\b|\b(?:if|wish) \w+ (?:were|had)\b'
    reference: '\b(?:would|could)(?:n''t| not)? have (?:been|{{participle}})\b[^.!?]*\bif\b|\bif\b[^.!?]*\b(?:would|could)(?:n''t| not)? have\b|\bif (?:I|he|she|it) were\b'
    source:
      de: '\b(?:hätte|wäre|würde)\w*'
      ja: '{{condition.reference}}|のに'
      zh: '{{condition.reference}}|本来|本可'
      fr: '\w+r(?:ais|ait|aient|ions|iez)\b'
      es: '\w+(?:ría|iera|iese)\w*'
    good: [I would have come., 'If I were you, I’d go.']
    bad: [I came., I would like tea.]
  - name: concession
    question:
      en: Is the concession expressed (although, despite)?
      ja: 譲歩（although、despite）が表されていますか
      zh: 是否表达了让步（although、despite）？
    pattern: '\b(?:although|(?<!as )though|even (?:if|when|so)|despite|in spite of|regardless|no matter|nevertheless|nonetheless|albeit|while|still)\b|{{contrast}}'
    reference: '\b(?:although|even (?:if|though)|despite|in spite of)\b'
    good: ['Although it rained, we went.', We went despite the rain.]
    bad: ['Because it rained, we stayed.', He acts as though he knew.]
  - name: contrast
    question:
      en: Is the contrast expressed (but, however)?
      ja: 逆接（but、however）が表されていますか
      zh: 是否表达了转折（but、however）？
    pattern:
      - '\b(?:but(?! also\b)|however|yet|whereas|although|(?<!as )though|nevertheless|nonetheless|on the other hand|(?:in|by) contrast|instead|rather|while)\b'
      - '\b(?:despite|in spite of|even so|still|that said|except|unlike|on the contrary|meanwhile)\b'
    reference: '(?<!\b(?:not only|not just|n''t just)\b[^.!?]*|\b(?:nothing|anything|all|help|choice|sorry|excuse me),? )\bbut(?! also\b)\b|\b(?:however|whereas)\b'
    good: [It is small but strong., 'However, he left.', 'Despite the rain, he left.']
    bad: [It is small and strong., Pass the butter.]
  - name: cause
    question:
      en: Is the cause or reason expressed (because, so, due to)?
      ja: 原因や理由（because、so、due to）が表されていますか
      zh: 是否表达了原因或理由（because、so、due to）？
    pattern:
      - '\b(?:because|since|due to|owing to|thanks to|therefore|thus|hence|consequently|as a result|why|reasons?|on account of|caused|after all)\b|(?:^|[,;.] |and )(?:so|as|for)\b|\bas (?:I|he|she|it|we|they|there)\b'
      - '\b(?:caus(?:e|es|ing)|result(?:s|ed|ing)? (?:in|from)|le(?:d|ads?|ading) to|given|in (?:light|view) of|attribut\w+|out of (?:fear|concern|respect)|that''s how|as (?:the|you|we|they|this|that) \w+ (?:is|are|was|were|has|have|had))\b|''cause\b'
    reference: '\b(?:because(?! of)|therefore)\b|(?<!\b(?:is|are|was|were) )\b(?:because of|due to|owing to)\b'
    good: [We stayed because it rained., 'It rained, so we stayed.', The storm led to delays.]
    bad: [It rained and we stayed., It is so cold.]
  - name: purpose
    question:
      en: Is the purpose expressed (in order to, so that)?
      ja: 目的（in order to、so that）が表されていますか
      zh: 是否表达了目的（in order to、so that）？
    pattern:
      - '\b(?:so (?:that|as|I|you|he|she|we|they)|for the (?:purpose|sake)|in order)\b|(?<!\b(?:want|wants|wanted|have|has|had|going|used|need|able) )\bto (?!(?:the|a|an|my|his|her|their|our|your|me|him|them|us|you|it|this|that|school)\b)(?-i:[a-z])'
      - '\b(?:aim(?:ed|ing)? (?:at|of)|with a view to|for \w+ing|in (?:an effort|a bid|case))\b'
    reference: '\b(?:in order to|so as to|so that)\b'
    good: [He ran to catch the bus., Speak up so that we can hear., This knife is for cutting bread.]
    bad: [He ran to the bus., I want to go.]
  - name: sequence
    question:
      en: Is the order in time expressed (before, after)?
      ja: 時間の前後関係（before、after）が表されていますか
      zh: 是否表达了时间的先后（before、after）？
    pattern:
      - '\b(?:before(?:hand)?|after(?! all\b)(?:wards?)?|prior to|ahead of|following|once|until|later|earlier|previously|then|since)\b'
      - '\b(?:ago|when|upon|having \w+|subsequently|in advance|first|in the wake of)\b'
    reference: '(?<!\b(?:look|looks|looked|looking|named|day|year|one|long|never|ever) )\b(?:before|after) (?:I|you|he|she|it|we|they|{{ing}})\b'
    good: [Wash before you eat., He left after lunch., 'Having eaten, he left.']
    bad: [He left in the afternoon.]
  - name: simultaneity
    question:
      en: Are the actions shown as simultaneous (while)?
      ja: 動作が同時であること（while）が表されていますか
      zh: 是否表达了动作同时进行（while）？
    pattern:
      - '(?<!\b(?:a|worth) )\bwhil(?:e|st)\b|\b(?:during|meanwhile|at the same time|simultaneously|whereas|as (?:I|you|he|she|we|they))\b'
      - '\b(?:as (?:it|the \w+ \w+(?:s|ed))|when)\b|, {{ing}}\b'
    reference: '(?<!\b(?:a|worth) )\bwhile (?:{{ing}}|(?:I|he|she|we|they) (?:was|were) \w+ing)\b'
    good: [She sang while she cooked., She sang while cooking., 'He walked off, whistling.']
    bad: [She sang for a while.]
  - name: comparison
    question:
      en: Is the comparison expressed (more, -er, than)?
      ja: 比較（more、-er、than）が表されていますか
      zh: 是否表达了比较（more、-er、than）？
    pattern:
      - '\b(?:than|more|less|better|worse|further|(?:{{graded}})er|compared|comparison|over \d+)\b|(?:\bnot|n''t) (?:\w+ )?(?:as|so) \w+ as\b'
      - '\b(?:above|below|exceed(?:s|ed|ing)?|surpass\w*|outnumber\w*|prefer\w*|superior|inferior|(?:up|down) (?:\S+ ){0,3}(?:from|on)|(?:twice|times|half) as)\b'
    reference: '(?<!\b(?:rather|other|no sooner|no more|no less|no later) )\bthan\b(?! (?:[\d$€£]|an? (?:\w+ )?(?:year|month|week|day|hour|decade|hundred|thousand|million|dozen)|(?:one|two|three|four|five|six|ten|half|once|just|happy)\b))|\bcompared (?:to|with)\b'
    good: [He is taller than me., This is more useful., It is not as hot as yesterday., 'Sales exceeded last year''s.']
    bad: [He is a tall teacher., Then the water boiled.]
  - name: superlative
    question:
      en: Is it a superlative (most, -est)?
      ja: 最上級（most、-est）になっていますか
      zh: 是否使用了最高级（most、-est）？
    pattern:
      - '\b(?:most|(?<!at )least|best|worst|(?:{{graded}})est|\w{3,}iest|top)\b'
      - '\b(?:(?!(?:interest|forest|harvest|protest|request|contest|suggest|honest|modest|earnest|arrest|invest|digest|manifest|conquest|\w*west)\b)\w{4,}est|latest|favou?rite|number one|leading|record|maximum|minimum|than (?:any|ever))\b'
    reference: '\bthe (?:most (?!of|part|recent)\w|(?:best|worst|(?:{{graded}})est)\b)'
    good: [It is the highest mountain., She is the most careful., It is the steepest hill.]
    bad: [The guest took a test in the forest., It takes at least a day., They took an interest in the protest.]
  - name: equality
    question:
      en: Is the likeness in degree expressed (as … as)?
      ja: 程度が同じであること（as … as）が表されていますか
      zh: 是否表达了程度相同（as … as）？
    pattern:
      - '\bas (?!(?:well|soon|long|far) as)(?:\w+ ){1,3}as\b|\b(?:the same|equal(?:ly)?|just as)\b'
      - '\b(?:identical|similar(?:ly)?|equivalent|comparable|on a par|no different|just like|unchanged)\b'
    reference: '\bas (?!(?:well|soon|long|far|much|many|early|late|little|few) as)\w+ as\b(?! (?:possible|\w+ (?:can|could)))|\bthe same \w* ?as\b'
    good: [He is as tall as me., The two are identical.]
    bad: [He is taller than me., Call as soon as you can.]
  - name: proportion
    question:
      en: Is growth in step expressed (the more …, the more)?
      ja: 比例して変わること（the more …、the more）が表されていますか
      zh: 是否表达了相应的递增（the more …、the more）？
    pattern: '\bthe (?:more|less|better|worse|(?:{{graded}})er)\b[^.!?]*\bthe (?:more|less|better|worse|(?:{{graded}})er)\b|\b(?P<grade>more|less|\w+er) and (?P=grade)\b|\bincreasingly\b|\b(?:ever|growing|increasing) \w+'
    reference: '\bthe more\b[^.!?]*, the \w+'
    good: ['The more I read, the less I know.', It is getting colder and colder.]
    bad: [I read more.]
  - name: excess
    question:
      en: Is excess expressed (too)?
      ja: 過度（too）が表されていますか
      zh: 是否表达了过度（too）？
    pattern: '\btoo (?!(?:is|are|was|were|has|have|will|can)\b)\w+|\b(?:excessive(?:ly)?|overly|over(?:ate|eat\w*|slept|work\w*|did))\b'
    reference: '(?<!\b(?:not|never|all|only) |n''t (?:\w+ )?)\btoo (?!(?:is|are|was|were|has|have|will|can|and|but|I|bad|long|often)\b)\w+'
    good: [It is too expensive.]
    bad: [I like it too., It is very expensive.]
  - name: addition
    question:
      en: Is the addition expressed (not only … but also)?
      ja: 累加（not only … but also）が表されていますか
      zh: 是否表达了递进（not only … but also）？
    pattern: '\bnot (?:only|just|merely)\b|n''t (?:only|just)\b|\b(?:as well as|in addition|besides)\b|\bboth\b.+\band\b'
    reference: '\bnot only\b'
    good: [She not only sings but also dances.]
    bad: [She only sings.]
  - name: restriction
    question:
      en: Is the restriction expressed (only, just)?
      ja: 限定（only、just）が表されていますか
      zh: 是否表达了限定（only、just）？
    pattern:
      - '(?<!not )\b(?:only|just|merely|solely)\b|\b(?:mere|sole|alone|exclusively|nothing but|no more than|not until)\b'
      - '\b(?:limited to|restricted to|simply|single|all (?:I|you|we|he|she|they|it)|no one but|nobody but|except|as (?:few|little) as)\b'
    reference: '(?<!\b(?:not|if) |n''t )\bonly\b(?! (?:to|just|when|after|then|a few)\b)'
    good: [I have only ten dollars., Entry is limited to members.]
    bad: [I have ten dollars., He is not only rich.]
  - name: relative-clause
    question:
      en: Is there a relative clause (who, which, that)?
      ja: 関係節（who、which、that）がありますか
      zh: 是否有关系从句（who、which、that）？
    names: [relative clause, relative pronoun, 関係節, 関係代名詞, 関係詞, 連体修飾, 定语从句, 关系从句, 關係子句]
    category: clause linking
    pattern: '(?<=[\w,)”"] )(?:who|whom|whose|which|where)\b|(?<=[\w,] )(?<!\b(?:said|says|say|think|thought|know|knew|so|is|was) )that (?:is|are|was|were|has|have|had|can|could|will|would|I|you|he|she|we|they|the|\w+(?:s|ed)|{{same-in-past}})\b'
    # A participle or a bare clause often does the same work.
    good: [The man who called is here., This is the book that I bought.]
    bad: ['Who called?', He said that he was ill.]
  - name: existence
    question:
      en: Is existence expressed with “there is”?
      ja: 存在を「there is」で表していますか
      zh: 是否用“there is”表示存在？
    pattern: '\bthere(?:''s| (?:is|are|was|were|(?:has|have|had) been|(?:will|would|may|might|must|should|could|can) be|seems?|remains?)(?:n''t)?)\b|\b(?:is|are|was|were) there\b|\bexist'
    source: {de: '\b(?:gibt|gab|gebe|geben)\b', ja: 'が(?:あ[るりっ]|い[るたま])', zh: '有', fr: '\by a', es: '\b(?:hay|había|hubo)\b'}
    # “We have”, “lies” or “no … came” serve as well.
    good: [There is a book on the desk., 'Are there any left?']
    bad: [The book lies over there.]
  - name: quotation
    question:
      en: Is direct speech set in quotation marks?
      ja: 直接話法が引用符で囲まれていますか
      zh: 直接引语是否加了引号？
    pattern: '["“„«][\s\S]+["”“»]|(?<!\w)[‘''].+''(?!\w)'
    reference: '["“][^"“”]{25,}["”]|["“][^"“”]{3,}[.,!?]["”]'
    good: ['He said, “I will come tomorrow.”', '"No," she said.']
    bad: [He said he would come., It's the boys' ball.]
  - name: first-person
    question:
      en: Is the speaker named (I, we)?
      ja: 一人称（I、we）が示されていますか
      zh: 是否译出了第一人称（I、we）？
    pattern: '\b(?:(?-i:I|us)|me|my|mine|myself|we|our|ours|ourselves)\b|let''s'
    reference: '\b(?:(?-i:I)(?! (?:mean|think|guess|see)\b)|we)\b'
    good: [I agree., They saw us.]
    bad: [They went to the US.]
  - name: second-person
    question:
      en: Is the listener named (you)?
      ja: 二人称（you）が示されていますか
      zh: 是否译出了第二人称（you）？
    pattern: '\byou(?:rs?|rself|rselves)?\b'
    reference: '(?<!\b(?:thank|see|if|when|as) )\byou\b(?! (?:know|see|can|could|have to|need to|get|guys)\b)'
    good: ['Is this yours?', I told you.]
    bad: [They are young.]
  - name: masculine-pronoun
    question:
      en: Is he referred to as “he”?
      ja: 男性を「he」で指していますか
      zh: 是否用“he”指代男性？
    pattern: '\b(?:he|him|his|himself)\b'
    reference: '\b(?:he|him)\b'
    good: [He is a doctor., I saw him.]
    bad: [She is the doctor.]
  - name: feminine-pronoun
    question:
      en: Is she referred to as “she”?
      ja: 女性を「she」で指していますか
      zh: 是否用“she”指代女性？
    pattern: '\b(?:she|hers?|herself)\b'
    reference: '\bshe\b'
    good: [She is a doctor., I saw her.]
    bad: [He is here.]
  - name: reflexive
    question:
      en: Is the reflexive expressed (oneself, own)?
      ja: 再帰の表現（oneself、own）がありますか
      zh: 是否有反身的说法（oneself、own）？
    pattern:
      - '\b(?:(?:my|your|him|her|it|one)self|(?:our|your|them)selves|(?:my|your|his|her|its|our|their) own)\b'
      - '\b(?:alone|personally|in person|self-\w+)\b'
    reference: '\b(?:by|for|to|about|of|blam\w+|protect\w*|ask\w*|tell\w*|told|kill\w*|lov\w+|hat\w+|consider\w*|call\w*|describ\w+|trust\w*|made it|did it|do it) (?:(?:my|your|him|her|one)self|(?:our|your|them)selves)\b|\bon (?:my|your|his|her|our|their) own\b'
    good: [She made it herself., He lives alone.]
    bad: [She made it., They own a shelf.]
