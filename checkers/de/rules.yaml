# Rules for translations into German. docs/rules.md explains the keys.
format: 1
ignore_case: yes
variants: ["'’"]
parts:
  clause: '[^.,;:!?]*'
  sentence: '(?:[^.;:!?]|\.(?=\d))*'
  end: '(?=\s*(?:[.,;:!?)"“»«–-]|$|(?:und|oder|als|wie)\b))'
  opening: '(?:^|[.!?:]\s+|["„»])(?:(?:und|aber|also|nun),? )?'
  prefix: 'ab|an|auf|aus|bei|dar|durch|ein|fest|fort|frei|her\w{0,6}|hin\w{0,6}|hoch|los|mit|nach|statt|teil|um|vor\w{0,3}|weg|weiter|wieder|zu|zurück|zusammen|kennen|fern|heim|sicher|bereit|fertig'
  # Words that look like participles. Nouns are kept out by their capital.
  no-participle: '(?:gegen|gestern|geben|gehen|gelten|geht|gesamt\w*|gerecht|gelegentlich|genießen|gewinnen|bereit|bereits|best(?:en)?|beiden|erst(?:en)?|ernst|erneut|unten|übrigen)\b'
  participle: '\b(?!{{no-participle}})(?-i:(?:{{prefix}})?ge[a-zäöüß]{2,}(?:t|en)|(?:{{prefix}})?(?:be|er|ver|zer|ent|emp|miss|über|unter|hinter|wider)[a-zäöüß]{2,}(?:t|en)|[a-zäöüß]{3,}iert|(?:{{prefix}})?getan)\b'
  # Those that cannot be an infinitive.
  sure-participle: '\b(?!{{no-participle}})(?-i:(?:{{prefix}})?ge(?!hören|fallen|lingen|schehen|brauchen|statten|stalten|währen)[a-zäöüß]{2,}(?:t|en)|(?:{{prefix}})?(?:be|er|ver|zer|ent|über|unter)[a-zäöüß]{2,}t|[a-zäöüß]{3,}iert|(?:be|er|ver|zer|ent|emp|über|unter)(?:schrieben|troffen|boten|loren|funden|gonnen|sprochen|brochen|nommen|standen|schlossen|schieden|fohlen|zogen|schossen|bunden|wiesen|trieben|worfen|sungen|stohlen))\b'
  infinitive: '\b(?!{{sure-participle}}|worden\b)(?-i:[a-zäöüß]{2,}(?:en|ern|eln)|sein|tun)\b'
  haben: '\b(?:habe|hast|hat|haben|habt|hab)\b'
  sein: '\b(?:bin|bist|ist|sind|seid)\b'
  werden: '\b(?:werde|wirst|wird|werden|werdet)\b'
  # The participles whose perfect is formed with sein.
  moved: '\b(?-i:(?:{{prefix}})?(?:ge(?:gangen|kommen|fahren|flogen|laufen|fallen|stiegen|sunken|storben|blieben|wesen|worden|reist|wachsen|sprungen|rannt|flohen|zogen|landet|lungen|schehen|kehrt|treten|folgt)|passiert|verschwunden|entstanden|erschienen|eingeschlafen|aufgestanden|aufgewacht|begegnet)|worden)\b'
  strong-past: 'war|hatte|wurde|kam|bekam|ging|gab|lag|stand|hielt|fand|sah|ließ|blieb|fiel|nahm|hieß|schrieb|sprach|fuhr|zog|trug|rief|lief|saß|aß|trank|las|schlief|begann|gewann|verlor|starb|half|traf|flog|stieg|schien|bat|tat|wusste|dachte|brachte|kannte|konnte|musste|wollte|durfte|verließ|verstand|erhielt|schloss|warf|sang'
  weak-past: '(?-i:(?!(?:heute|bitte|\w*(?:arbei|lei|war|ach|ich|rei|bie|hal|ra|tre|re?t|kos|tes|star|wor|deu|bra)te|möchte|könnte|sollte|müsste|dürfte|hätte)(?:n|st|t)?\b)[a-zäöüß]{3,}te)'
  graded: 'größ|klein|höh|niedrig|läng|kürz|ält|jüng|schnell|langsam|billig|teur|stärk|schwäch|schwer|leicht|einfach|früh|spät|wärm|kält|reich|ärm|schön|wichtig|bess|näh|tief|breit|laut|schlecht|schlimm|häufig|öft|lieb|wenig'
  wh-word: '\b(?:wer|wen|wem|wessen|was|wann|wo(?:r?(?:an|auf|aus|in|über|um)|her|hin|mit|von|für|zu|durch|bei)?|wie|warum|weshalb|wieso|welche[mnrs]?)\b'
rules:
  - name: negation
    question:
      en: Is the negation expressed (nicht, kein, nie)?
      ja: 否定（nicht、kein、nie）が表されていますか
      zh: 是否表达了否定（nicht、kein、nie）？
    pattern: '\b(?:nicht(?! nur\b)|nichts|kein\w*|nie|niemals|niemand\w*|nirgend\w+|weder|ohne|kaum|nein|fehl(?:t|te|ten|en)|un(?:möglich|bekannt|klar|wahrscheinlich|fähig|nötig|gültig|sicher|verändert|zufrieden|\w{3,}(?:bar|lich))\w{0,2})\b'
    reference: '\b(?:nicht(?! (?:nur|zuletzt|allein|wahr)\b)|nichts|kein\w*|nie|niemals|niemand\w*|weder)\b(?![^.!?]*\?)'
    good: [Ich weiß es nicht., Er hat keine Zeit., Das ist unmöglich.]
    bad: [Meine Nichte kommt., 'Er ist nicht nur klug, sondern auch nett.', Das Kind ist klein.]
  - name: prohibition
    question:
      en: Is it a prohibition (nicht dürfen, verboten, bitte nicht)?
      ja: 禁止の表現（nicht dürfen、verboten、bitte nicht）になっていますか
      zh: 是否译成了禁止的说法（nicht dürfen、verboten、bitte nicht）？
    pattern:
      - '\b(?:d[aü]rf|soll)\w*{{clause}}\b(?:nicht|kein\w*|nie\w*)\b|\bnicht (?:erlaubt|gestattet|zulässig)|\b(?:verboten|untersagt)\b'
      - '(?:\bbitte\b|{{opening}}\w+en (?-i:Sie)\b){{clause}}\b(?:nicht|kein\w*|nie\w*)\b(?![^.!?]*\?)|\b(?:nicht|kein\w*)\b[^.?]*!|{{opening}}nicht \w+en\b'
    reference: '\b(?:darfst|darf man|dürfen Sie|Sie dürfen)\b{{clause}}\bnicht\b|\b(?:verboten|untersagt)\b|\bbitte\b{{clause}}\bnicht\b'
    good: [Hier darf man nicht rauchen., Berühren Sie das Glas nicht., Fass das nicht an!, Parken verboten.]
    bad: [Ich rauche nicht., Sie müssen hier halten.]
  - name: past
    question:
      en: Is it in the past tense (ging, ist gegangen)?
      ja: 過去形（ging、ist gegangen）になっていますか
      zh: 是否使用了过去时（ging、ist gegangen）？
    names: [preterite, Präteritum, Imperfekt, Vergangenheit]
    pattern:
      - '\b(?-i:{{strong-past}}|Hatte|Wurde)(?:e?n|e?st|t)?\b|{{opening}}war(?:en|st)?\b|{{present-perfect}}'
      - '(?<!\b(?:d(?:er|ie|as|en|em|es)|[dkms]?eine?[mnrs]?|ihre?[mnrs]?|zu[mr]?|[ai]m) )\b{{weak-past}}(?:n|st|t)?\b(?! (?-i:[A-ZÄÖÜ]))'
      - '(?<=\b(?:ich|er|sie|es|wir|man|(?-i:[A-ZÄÖÜ])\w+) ){{weak-past}}n?\b|\b\w+(?:[td]ete)n?\b(?! (?-i:[A-ZÄÖÜ]))'
    reference: '\b(?-i:war|waren|hatte|hatten|kam|kamen|ging|gingen|gab|sagte|sagten)\b'
    good: [Sie ging nach Hause., Er kaufte Brot., Wir haben gegessen., Das Kind spielte im Garten.]
    bad: [Sie geht nach Hause., Ich arbeite heute., Das ist der letzte Zug., Die Waren sind teuer.]
  - name: present-perfect
    question:
      en: Is it in the present perfect (hat gemacht, ist gegangen)?
      ja: 現在完了形（hat gemacht、ist gegangen）になっていますか
      zh: 是否使用了现在完成时（hat gemacht、ist gegangen）？
    names: [present perfect, perfect, Perfekt, 現在完了, 完了形, 现在完成, 現在完成, 完成时]
    category: tense and aspect
    pattern:
      - '{{haben}}{{sentence}}{{participle}}(?<!\bzu \w+){{end}}|{{participle}} {{haben}}'
      - '{{sein}}{{sentence}}{{moved}}{{end}}|{{moved}} {{sein}}'
    good: [Ich habe das Buch gelesen., Sie ist nach Berlin gefahren., 'Er sagt, dass er es verstanden hat.']
    bad: [Ich las das Buch., Ich habe ein Gerät., Die Tür ist geschlossen., Wir haben viel zu besprechen.]
  - name: past-perfect
    question:
      en: Is it in the past perfect (hatte gemacht, war gegangen)?
      ja: 過去完了形（hatte gemacht、war gegangen）になっていますか
      zh: 是否使用了过去完成时（hatte gemacht、war gegangen）？
    names: [past perfect, pluperfect, Plusquamperfekt, 過去完了, 大過去, 过去完成, 過去完成]
    category: tense and aspect
    pattern:
      - '\bhatte(?:n|st|t)?\b{{sentence}}{{participle}}(?<!\bzu \w+){{end}}|{{participle}} hatte(?:n|st|t)?\b'
      - '\bwar(?:en|st|t)?\b{{sentence}}{{moved}}{{end}}|{{moved}} war(?:en|st|t)?\b'
    good: [Der Zug war schon abgefahren., 'Nachdem er gegessen hatte, ging er.']
    bad: [Der Zug ist abgefahren., Sie hatte Fieber.]
  - name: future
    question:
      en: Is the future expressed (werden, morgen, bald)?
      ja: 未来（werden、morgen、bald）が表されていますか
      zh: 是否表达了将来（werden、morgen、bald）？
    names: [Futur, Zukunft]
    pattern:
      - '{{werden}}{{clause}}{{infinitive}}{{end}}|{{infinitive}} {{werden}}{{end}}'
      - '\b(?:(?-i:morgen)|übermorgen|bald|demnächst|künftig\w*|nächste\w*|kommende\w*|in Zukunft|geplant)\b|{{opening}}morgen\b'
    reference: '{{werden}}{{clause}}{{infinitive}}(?<!werden)[.!?]'
    good: [Es wird regnen., Ich rufe dich morgen an., Wir werden das Haus verkaufen.]
    bad: [Das Haus wird verkauft., Er wird Arzt., Der Brief wird geschrieben.]
  - name: progressive
    question:
      en: Is the action shown to be going on (gerade, dabei sein)?
      ja: 動作の進行（gerade、dabei sein）が表されていますか
      zh: 是否表达了动作正在进行（gerade、dabei sein）？
    names: [Verlaufsform]
    pattern: '\b(?:gerade|derzeit|zurzeit|momentan|im Moment|soeben|im Gange|noch immer|immer noch)\b|\bdabei,? [^.!?]*zu ?\w+n\b|(?:{{sein}}|\bwar\w*){{clause}}\b(?:am|beim) (?-i:[A-Z]\w+en){{end}}'
    good: [Sie liest gerade., 'Ich bin dabei, es zu prüfen.', Er ist beim Kochen.]
    bad: [Sie liest., Geh geradeaus.]
  - name: experiential
    question:
      en: Is past experience expressed (schon einmal, noch nie)?
      ja: 経験（schon einmal、noch nie）が表されていますか
      zh: 是否表达了过去的经历（schon einmal、noch nie）？
    pattern: '\b(?:schon (?:\w+ )?(?:ein)?mal|noch nie\w*|nie\w*|jemals|je|bereits|schon|einmal)\b'
    reference: '\b(?:schon (?:ein)?mal|noch nie|jemals)\b'
    good: [Ich war schon einmal in Kyoto., 'Hast du jemals Natto gegessen?']
    bad: [Ich fahre nach Kyoto.]
  - name: recent-past
    question:
      en: Is it said to have just happened (gerade, soeben)?
      ja: 直前の出来事であること（gerade、soeben）が表されていますか
      zh: 是否表达了事情刚刚发生（gerade、soeben）？
    pattern: '\b(?:gerade|soeben|eben|kürzlich|vor kurzem|vorhin|frisch|neulich)\b'
    reference: '\b(?:soeben|(?:gerade|eben) erst)\b'
    good: [Sie ist gerade erst angekommen., Ich habe eben gegessen.]
    bad: [Sie ist angekommen.]
  - name: change-of-state
    question:
      en: Is the change of state expressed (werden)?
      ja: 状態の変化（werden）が表されていますか
      zh: 是否表达了状态的变化（werden）？
    pattern: '\bgeworden\b|\b(?:w[eu]rd\w*|wird|wirst)\b(?!{{clause}}{{sure-participle}})|\b(?:nicht mehr|inzwischen|mittlerweile|zunehmend|beg[ai]nn\w*|f[iä]ng\w* {{clause}}an|verwandel\w+|(?:ver)?änder\w+)\b'
    reference: '\bgeworden\b'
    good: [Es ist kalt geworden., Es wird dunkel.]
    bad: [Es ist kalt., Das Haus wird gebaut.]
  - name: passive
    question:
      en: Is it a passive (wird gemacht)?
      ja: 受身（wird gemacht）になっていますか
      zh: 是否使用了被动（wird gemacht）？
    names: [Passiv, Vorgangspassiv]
    pattern:
      - '{{werden}}{{sentence}}{{sure-participle}}(?! (?:haben|sein|hat|ist)\b)(?:{{end}}|(?= (?:von|durch|mit|werden)\b))'
      - '\bwurde(?:n|st|t)?\b{{sentence}}{{participle}}(?:{{end}}|(?= (?:von|durch|mit)\b))|{{participle}} (?:worden|wurde\w*|zu werden)\b'
      - '{{sure-participle}} {{werden}}|{{participle}} werden\b(?<=\b(?:k[aöo]nn|m[uü]ss|soll|d[aüu]rf)\w*\b{{clause}})'
    reference: '\bwurden?\b{{clause}}{{sure-participle}}{{end}}|\bworden\b'
    good: [Das Haus wird gebaut., Er wurde vom Lehrer gelobt., Der Brief ist geschrieben worden., Das muss vergessen werden.]
    bad: [Er wird kommen., Sie wurde Ärztin., Er hat das Haus gebaut., Wir werden es verkaufen., Es ist kalt geworden.]
  - name: causative
    question:
      en: Is it a causative (lassen, bringen zu)?
      ja: 使役（lassen、bringen zu）になっていますか
      zh: 是否使用了使役（lassen、bringen zu）？
    names: [Kausativ]
    pattern: '\b(?:lass(?:e|en|t)?|lässt|ließ\w*|gelassen|veranlass\w+|zw[ai]ng\w*|gezwungen)\b|\b(?:bring|brach|gebracht)\w*{{clause}}\b(?:dazu|zum)\b|\b(?:dazu|zum \w+) (?:gebracht|bringen)\b|\bsorg\w+ dafür\b'
    reference: '\b(?:lässt|ließ\w*)\b(?! sich){{clause}}{{infinitive}}{{end}}'
    good: [Sie ließ ihn warten., Er brachte mich zum Lachen.]
    bad: [Er wartete., Sie verlässt das Haus.]
  - name: ability
    question:
      en: Is ability or possibility expressed (können)?
      ja: 能力や可能性（können）が表されていますか
      zh: 是否表达了能力或可能（können）？
    pattern: '\b(?:kann(?:st)?|k[oö]nn(?:en|t|te\w*)|gekonnt|in der Lage|imstande|(?:un)?fähig|(?:un)?möglich|vermag|l(?:ässt|assen) sich|gel[aiu]ng\w*)\b|(?-i:\b[a-zäöü]{3,}(?<!offen|schein|wunder|furcht|dank|unmittel)bar\b)'
    reference: '\b(?:kann(?:st)?|können|in der Lage)\b(?![^.!?]*\?)'
    good: [Sie kann schwimmen., Das lässt sich ändern., Die Schrift ist lesbar.]
    bad: [Sie schwimmt., Die Kanne ist leer., Ich kannte ihn.]
  - name: obligation
    question:
      en: Is obligation or need expressed (müssen, sollen)?
      ja: 義務や必要（müssen、sollen）が表されていますか
      zh: 是否表达了义务或必要（müssen、sollen）？
    pattern: '\b(?:m[uü](?:ss|ß)(?:t|en|te\w*)?|soll(?:st|en|t|te\w*)?|brauch\w+|benötig\w+|nötig|notwendig|erforderlich|verpflichtet)\b|(?:{{haben}}|{{sein}}){{clause}}\bzu {{infinitive}}'
    reference: '\bm[uü]ss(?:t|en|te|ten)?\b'
    good: [Ich muss gehen., Du solltest schlafen., Das Formular ist zu unterschreiben.]
    bad: [Ich gehe., Die Muskeln tun weh.]
  - name: permission
    question:
      en: Is permission expressed (dürfen, können)?
      ja: 許可（dürfen、können）が表されていますか
      zh: 是否表达了许可（dürfen、können）？
    pattern: '\b(?:darf(?:st)?|d[uü]rf(?:en|t|te\w*)|kann(?:st)?|könn(?:en|t)|erlaub\w+|gestatte\w+|zulässig)\b'
    reference: '\b(?:darf(?:st)?|dürfen)\b(?!{{clause}}\b(?:nicht|kein))'
    good: [Du darfst gehen., 'Kann ich hier sitzen?']
    bad: [Du musst gehen., Der Bedarf steigt.]
  - name: desire
    question:
      en: Is the wish expressed (wollen, möchten)?
      ja: 願望（wollen、möchten）が表されていますか
      zh: 是否表达了愿望（wollen、möchten）？
    pattern: '\b(?:will(?:st)?|woll(?:en|t|te\w*)|möchte\w*|wünsch\w+|hoff\w+|gerne?|Lust|Wunsch)\b'
    reference: '\b(?:will(?:st)?|wollen|möchte\w*)\b(?![^.!?]*\?)'
    good: [Ich möchte Tee., Wir wollen gehen.]
    bad: [Ich trinke Tee., Willkommen in Bonn.]
  - name: conjecture
    question:
      en: Is it marked as a guess (vielleicht, wohl, dürfte)?
      ja: 推量（vielleicht、wohl、dürfte）が示されていますか
      zh: 是否标明了推测（vielleicht、wohl、dürfte）？
    pattern: '\b(?:vielleicht|vermutlich|wahrscheinlich|möglicherweise|eventuell|womöglich|wohl|anscheinend|offenbar|könnte\w*|dürfte\w*|mag|sch(?:ein(?:t|en)|ien\w*)|kann sein|glaube|vermute\w*)\b'
    reference: '\b(?:vielleicht|vermutlich|wahrscheinlich|möglicherweise|womöglich)\b'
    good: [Vielleicht regnet es., Er dürfte schon zu Hause sein.]
    bad: [Es regnet., 'Er kommt, obwohl es regnet.']
  - name: reported-speech
    question:
      en: Is reported speech in the subjunctive (sei, habe)?
      ja: 間接話法が接続法第1式（sei、habe）になっていますか
      zh: 间接引语是否使用了第一虚拟式（sei、habe）？
    names: [reported speech, indirect speech, subjunctive I, Konjunktiv I, Konjunktiv 1, indirekte Rede, 間接話法, 接続法第1式, 间接引语, 第一虚拟式]
    category: modality
    pattern: '\b(?-i:sei|seien|könne|müsse|solle|wolle|dürfe|wisse)\b|\b(?:er|sie|es|man) (?:habe|werde|gebe|komme|gehe)\b|\b(?:habe|werde|gebe) (?:er|es|man)\b|\b(?:er|sie|es|man)\b(?:(?!\bich\b)[^.,;:!?])* (?:habe|werde){{end}}'
    good: ['Er sagte, er sei krank.', 'Sie sagte, dass sie keine Zeit habe.']
    bad: ['Er sagte, er ist krank.', Ich habe keine Zeit.]
  - name: hearsay
    question:
      en: Is it marked as hearsay (laut, angeblich, sollen)?
      ja: 伝聞（laut、angeblich、sollen）が示されていますか
      zh: 是否标明了传闻（laut、angeblich、sollen）？
    pattern: '\b(?:laut (?:\w+ )?(?-i:[A-ZÄÖÜ]\w*)|zufolge|angeblich|Angaben|Berichten|soll(?:en)?|heißt es|es heißt|man sagt|gehört)\b|{{reported-speech}}'
    reference: '\b(?:zufolge|angeblich|nach Angaben)\b'
    good: [Er ist angeblich krank., Laut der Polizei gab es keine Verletzten., Sie soll reich sein.]
    bad: [Er ist krank., Die Musik ist laut.]
  - name: counterfactual
    question:
      en: Is it marked as unreal (wäre, hätte, würde)?
      ja: 事実に反すること（wäre、hätte、würde）が示されていますか
      zh: 是否使用了虚拟语气（wäre、hätte、würde）？
    names: [counterfactual, subjunctive, irrealis, Konjunktiv II, Konjunktiv 2, Konjunktiv, 仮定法, 反実仮想, 接続法第2式, 虚拟语气, 虛擬語氣, 第二虚拟式]
    category: clause linking
    pattern: '\b(?:wäre?|hätte|(?-i:würde)|könnte|müsste|dürfte|käme|ginge|gäbe|wüsste|bräuchte|ließe|täte)(?:n|st|t)?\b|{{opening}}würde'
    good: ['Wenn ich Zeit hätte, würde ich kommen.', Das wäre schön.]
    bad: ['Wenn ich Zeit habe, komme ich.', Er hatte Zeit., Sie trägt es mit Würde.]
  - name: simile
    question:
      en: Is the likeness expressed (wie, als ob)?
      ja: 比況（wie、als ob）が表されていますか
      zh: 是否表达了比喻（wie、als ob）？
    pattern: '(?<!^|[.!?] )\bwie\b|\bals (?:ob|wenn|wäre\w*|hätte\w*|würde\w*|sei)\b|\b(?:ähnlich\w*|ähnel\w+|gleicht|gleichsam)\b'
    reference: '\bals (?:ob|wäre|hätte)\b|\bwie eine?\b'
    good: [Er schläft wie ein Stein., 'Sie tut, als ob sie schliefe.']
    bad: ['Wie geht es dir?', Er schläft fest.]
  - name: imperative
    question:
      en: Is it an imperative (geh, gehen Sie)?
      ja: 命令形（geh、gehen Sie）になっていますか
      zh: 是否使用了命令式（geh、gehen Sie）？
    names: [imperative, Imperativ, 命令形, 命令文, 祈使句, 命令式]
    category: sentence types
    pattern:
      - '(?:{{opening}}(?:bitte )?|, )(?!(?:wenn|wann|denn|dann|wen|den|können|müssen|sollten|haben|werden|dürfen)\b)\w+n (?-i:Sie)\b(?![^.!]*\?)'
      - '{{opening}}(?:bitte )?(?!seit\b|hilfe\b)(?:geh|komm|mach|sag|schau|hör|lass|bleib|warte?|gib|nimm|lies|sieh|sprich|hilf|iss|vergiss|sei|seid|öffne|schließ|schreib|ruf|bring|fahr|setz|steh|pass|klick|wähl|drück|zeig|hol|halt|denk|versuch|fass)[et]?\b(?! (?:ich|er|sie|es|ihr|man)\b)(?![^.!]*\?)'
    good: [Öffnen Sie die Datei., Gib mir das Buch!, Bitte warte hier.]
    bad: [Sie öffnen die Datei., 'Öffnen Sie die Datei?', Er gibt mir das Buch.]
  - name: request
    question:
      en: Is it a request (bitte, könnten Sie)?
      ja: 依頼（bitte、könnten Sie）になっていますか
      zh: 是否译成了请求（bitte、könnten Sie）？
    pattern: '\bbitten?\b|\b(?:k[aö]nn|würd)\w* (?:(?-i:Sie)|du|ihr)\b[^.!]*\?|{{imperative}}'
    reference: '(?-i:\bbitte\b|^Bitte\b)'
    good: [Bitte warten Sie hier., 'Könnten Sie das Fenster öffnen?', Öffnen Sie die Tür.]
    bad: [Er öffnet das Fenster.]
  - name: suggestion
    question:
      en: Is it a suggestion (lass uns, wollen wir)?
      ja: 勧誘や提案（lass uns、wollen wir）になっていますか
      zh: 是否译成了建议（lass uns、wollen wir）？
    pattern: '\blass(?:t|en Sie)? uns\b|\b(?:wollen|sollen|sollten) wir\b|\bwir (?:sollten|könnten)\b|\bwie wär|{{opening}}\w+en wir\b|\bschlage\b{{clause}}\bvor\b'
    reference: '\blass(?:t|en Sie)? uns\b|\bwie wäre es\b'
    good: [Lass uns gehen., Gehen wir ins Kino!, 'Wie wäre es mit Tee?']
    bad: [Wir gehen ins Kino.]
  - name: politeness
    question:
      en: Is the reader addressed formally (Sie)?
      ja: 敬称（Sie）で呼びかけていますか
      zh: 是否使用了尊称（Sie）？
    names: [formal address, Höflichkeitsform, Sie-Form, siezen, 敬称, 尊称]
    pattern: '(?-i:\b(?:Sie|Ihnen|Ihr(?:e[mnrs]?)?)\b)'
    reject: '\b(?:du|dich|dir|dein(?:e[mnrs]?)?|euch)\b'
    reference: '(?-i:(?<=[a-zäöüß,] )(?:Sie|Ihnen)\b)'
    good: [Öffnen Sie Ihre Datei., 'Kann ich Ihnen helfen?']
    bad: [Öffne deine Datei., Dann gehen sie nach Hause., Öffnen Sie deine Datei.]
  - name: informal-address
    question:
      en: Is the reader addressed informally (du, ihr)?
      ja: 親称（du、ihr）で呼びかけていますか
      zh: 是否使用了非正式称呼（du、ihr）？
    names: [informal address, Du-Form, duzen, 親称]
    category: politeness
    pattern: '\b(?:du|dich|dir|dein(?:e[mnrs]?)?|euch|euer|eure[mnrs]?)\b|\b(?:seid|habt|könnt|müsst|wollt)\b|{{imperative}}'
    reject: '(?-i:(?<=[a-zäöüß,] )(?:Sie|Ihnen|Ihr(?:e[mnrs]?)?)\b)'
    good: [Öffne deine Datei., 'Habt ihr Zeit?']
    bad: [Öffnen Sie Ihre Datei.]
  - name: question
    question:
      en: Is it a question?
      ja: 疑問文になっていますか
      zh: 是否译成了疑问句？
    names: [Fragesatz]
    pattern: '\?'
    reference: '\?\W*$'
    good: ['Kommst du?']
    bad: [Du kommst.]
  - name: yes-no-question
    question:
      en: Is it a yes-no question, with the verb first?
      ja: 動詞で始まる諾否疑問文になっていますか
      zh: 是否译成了以动词开头的是非问句？
    names: [Entscheidungsfrage]
    pattern: '(?:{{opening}}|, )(?!{{wh-word}}|(?:ich|du|er|sie|es|wir|ihr|man|d(?:er|ie|as|en|em)|[dkms]?eine?[mnrs]?|oder|nicht|in|an|von|seit|mit)\b)(?:\w+(?:e|t|n)|kann|darf|muss|soll|will|war|gab|wird|sind|seid|mag|weiß|kam|ging) [^.!?,]*(?:,[^.!?]*)?\?'
    good: ['Kommst du morgen?', 'Ist das dein Buch?']
    bad: ['Wann kommst du?', Du kommst morgen., 'Du kommst morgen?']
  - name: wh-question
    question:
      en: Is there a question with a question word (wer, was, warum)?
      ja: 疑問詞（wer、was、warum）を使った疑問文がありますか
      zh: 是否有带疑问词（wer、was、warum）的疑问句？
    names: [W-Frage, Ergänzungsfrage]
    pattern: '{{wh-word}}[^.!?]*\?'
    reference: '{{opening}}{{wh-word}}[^.!?]*\?'
    good: ['Warum kommst du nicht?', 'Mit wem sprichst du?']
    bad: ['Kommst du?', 'Ich weiß, wo er ist.']
  - name: tag-question
    question:
      en: Is there a question tag (nicht wahr, oder)?
      ja: 付加疑問（nicht wahr、oder）がありますか
      zh: 是否有附加疑问（nicht wahr、oder）？
    names: [tag question, question tag, 付加疑問, 反意疑问, 反意疑問, 附加疑问]
    category: sentence types
    pattern: ', (?:nicht wahr|oder(?: nicht| etwa nicht)?|nicht|stimmt''?s|richtig|gell|ne|ja)\s?\?'
    good: ['Es ist kalt, nicht wahr?', 'Du kommst, oder?']
    bad: ['Ist es kalt?']
  - name: condition
    question:
      en: Is the condition expressed (wenn, falls)?
      ja: 条件（wenn、falls）が表されていますか
      zh: 是否表达了条件（wenn、falls）？
    names: [Konditionalsatz, Bedingungssatz]
    pattern: '\b(?:wenn|falls|sofern|solange|vorausgesetzt|angenommen|im Fall\w*|es sei denn|andernfalls|sonst)\b|{{opening}}(?:bei(?! de)|sollte\w*|hätte\w*|wäre\w*|ist|sind|hat|wird)\b[^.!?]*[.!]'
    reference: '\b(?:falls|sofern)\b|{{opening}}wenn\b'
    good: ['Wenn es regnet, bleibe ich hier.', 'Sollte es regnen, bleibe ich hier.', Bei Regen bleibe ich hier.]
    bad: ['Weil es regnet, bleibe ich hier.', Er kommt ebenfalls.]
  - name: concession
    question:
      en: Is the concession expressed (obwohl, trotz)?
      ja: 譲歩（obwohl、trotz）が表されていますか
      zh: 是否表达了让步（obwohl、trotz）？
    names: [Konzessivsatz]
    pattern: '\b(?:obwohl|obgleich|obschon|wenngleich|trotz\w*|dennoch|zwar|(?:auch|selbst) wenn|wenn auch|ungeachtet|egal|aber|doch|jedoch)\b'
    reference: '\b(?:obwohl|obgleich|trotz|(?:auch|selbst) wenn)\b'
    good: ['Obwohl es regnet, gehe ich.', Trotz des Regens gehe ich.]
    bad: ['Weil es regnet, bleibe ich.']
  - name: contrast
    question:
      en: Is the contrast expressed (aber, jedoch)?
      ja: 逆接（aber、jedoch）が表されていますか
      zh: 是否表达了转折（aber、jedoch）？
    pattern: '\b(?:aber|doch|jedoch|sondern|allerdings|hingegen|dagegen|dennoch|trotzdem|während|obwohl|stattdessen|andererseits)\b'
    reference: '(?:{{opening}}|, )(?:aber|sondern)\b|\bjedoch\b'
    good: ['Es ist klein, aber schön.', Er kam jedoch nicht.]
    bad: [Es ist klein und schön., Das ist Aberglaube.]
  - name: cause
    question:
      en: Is the cause or reason expressed (weil, deshalb, wegen)?
      ja: 原因や理由（weil、deshalb、wegen）が表されていますか
      zh: 是否表达了原因或理由（weil、deshalb、wegen）？
    names: [Kausalsatz]
    pattern: '\b(?:weil|wegen|aufgrund|auf Grund|deshalb|daher|deswegen|darum|also|infolge\w*|dank|nämlich|folglich|somit|so ?dass|Grund)\b|(?:{{opening}}|, )(?:da|denn)\b(?! (?:ist|sind|war)\b)'
    reference: '\b(?:weil|wegen|aufgrund|deshalb|deswegen)\b'
    good: ['Ich bleibe, weil es regnet.', 'Da es regnet, bleibe ich.', Wegen des Regens bleibe ich.]
    bad: [Es regnet und ich bleibe., Da ist das Haus., Warte eine Weile.]
  - name: purpose
    question:
      en: Is the purpose expressed (um … zu, damit)?
      ja: 目的（um … zu、damit）が表されていますか
      zh: 是否表达了目的（um … zu、damit）？
    names: [Finalsatz]
    pattern: '\bum\b[^.;!?]*\b(?:zu \w+n|(?:{{prefix}})zu\w+n)\b|\b(?:damit|zwecks|so ?dass|mit dem Ziel)\b|\bzu[mr] (?-i:[A-Z]\w+(?:en|ung))\b'
    reference: '(?:{{opening}}|, )um\b{{clause}}\bzu \w+n\b|, damit\b'
    good: ['Ich lerne, um zu bestehen.', 'Sprich laut, damit ich dich höre.', 'Er ging, um einzukaufen.']
    bad: [Ich komme um acht., 'Ich lerne, weil ich muss.']
  - name: sequence
    question:
      en: Is the order in time expressed (bevor, nachdem)?
      ja: 時間の前後関係（bevor、nachdem）が表されていますか
      zh: 是否表达了时间的先后（bevor、nachdem）？
    pattern: '\b(?:bevor|(?-i:ehe)|nachdem|sobald|danach|davor|vorher|zuvor|dann|anschließend|später|(?:nach|vor) (?:de[mr]|eine[mr]|[dms]eine[mr]|ihre[mr]))\b'
    reference: '\b(?:bevor|nachdem)\b'
    good: ['Nachdem er gegessen hatte, ging er.', Vor dem Essen wasche ich mir die Hände.]
    bad: [Er fährt nach Berlin.]
  - name: simultaneity
    question:
      en: Are the actions shown as simultaneous (während, beim)?
      ja: 動作が同時であること（während、beim）が表されていますか
      zh: 是否表达了动作同时进行（während、beim）？
    pattern: '\b(?:während\w*|gleichzeitig|zugleich|dabei|beim|nebenbei|indem|solange)\b'
    reference: '{{opening}}während\b'
    good: ['Während sie kocht, hört sie Musik.', Beim Kochen hört sie Musik.]
    bad: [Nach dem Kochen hört sie Musik.]
  - name: comparison
    question:
      en: Is the comparison expressed (größer als)?
      ja: 比較（größer als）が表されていますか
      zh: 是否表达了比较（größer als）？
    names: [Komparativ]
    pattern: '(?:\b(?-i:[a-zäöüß]{2,}er)(?:e[mnrs]?)?|\bmehr)\b(?<!\b(?:aber|oder|hier|immer|wieder|d?ieser|[dkms]?einer|ihrer|über|unter)){{clause}} als\b|\b(?-i:(?:{{graded}})er)\b(?! (?-i:[A-ZÄÖÜ]))|\b(?:{{graded}})ere[mnrs]?\b|\b(?:mehr|im Vergleich|verglichen|nicht so \w+ wie)\b'
    reference: '\b(?:(?:{{graded}})er|mehr) als\b'
    good: [Er ist größer als ich., Das ist interessanter als der Film., Wir brauchen ein besseres Auto.]
    bad: [Er arbeitet hier als Lehrer., Das ist ein kleiner Hund.]
  - name: superlative
    question:
      en: Is it a superlative (am größten, der beste)?
      ja: 最上級（am größten、der beste）になっていますか
      zh: 是否使用了最高级（am größten、der beste）？
    names: [Superlativ]
    pattern: '\bam (?!ersten|nächsten (?-i:[A-Z]))(?-i:[a-zäöü]\w+(?:st|ßt)en)\b|\b(?-i:(?!(?:erst|nächst|fest|ernst|meist|selbst|\w*(?:sst|rast|kost|leist|reist|test|löst))e)[a-zäöüß]{2,}ste[mnrs]?|größte[mnrs]?|Beste[mns]?)\b'
    reference: '\bam (?:besten|größten|höchsten|wichtigsten|schnellsten)\b|\b(?:größte|höchste|wichtigste|älteste|beste)n?\b'
    good: [Er läuft am schnellsten., Das ist der höchste Berg., Sie ist die Beste.]
    bad: [Das ist ein hoher Berg., Er musste gehen., Die Gäste kommen am ersten Tag.]
  - name: equality
    question:
      en: Is the likeness in degree expressed (so … wie)?
      ja: 程度が同じであること（so … wie）が表されていますか
      zh: 是否表达了程度相同（so … wie）？
    pattern: '\b(?:genau|eben)?so \w+{{clause}} wie\b|\b(?:genauso|ebenso|gleich\w*)\b|\b(?:der|die|das|den|dem)selbe'
    reference: '\b(?:genauso|ebenso) \w+ wie\b'
    good: [Er ist so groß wie ich., Sie ist genauso alt wie er.]
    bad: [Er ist größer als ich.]
  - name: proportion
    question:
      en: Is growth in step expressed (je … desto)?
      ja: 比例して変わること（je … desto）が表されていますか
      zh: 是否表达了相应的递增（je … desto）？
    pattern: '\bje\b[^.!?]*\b(?:desto|umso|um so|je)\b|\b(?:umso|desto|zunehmend\w*)\b|\bimmer (?:mehr|\w+er)\b(?<!wieder)'
    reference: '\bje\b[^.!?]*\b(?:desto|umso)\b'
    good: ['Je mehr ich lerne, desto besser.', Es wird immer kälter.]
    bad: [Ich lerne mehr., Er kommt immer wieder.]
  - name: excess
    question:
      en: Is excess expressed (zu, allzu)?
      ja: 過度（zu、allzu）が表されていますか
      zh: 是否表达了过度（zu、allzu）？
    pattern: '\b(?:allzu|übermäßig\w*|übertrieben\w*|zu ?viel\w*)\b|\bzu (?!(?:d\w{2}|dies\w+|[dkms]?ein\w*|ihr\w*|uns\w*|mir|dir|ihm|ihnen|euch|sich|tun|zweit|dritt|jede\w?|zwei|drei|vier|fünf|sechs|acht|neun|zehn)\b)(?-i:[a-zäöüß]+)\b(?<!en|ern|eln)'
    reference: '\b(?:viel zu|allzu) \w+|\bzu (?:groß|klein|teuer|spät|schnell|hoch|lang)\b'
    good: [Es ist zu teuer., Ich habe zu viel gegessen.]
    bad: [Es ist sehr teuer., Ich bin zu Hause., Er hat nichts zu essen.]
  - name: addition
    question:
      en: Is the addition expressed (nicht nur … sondern auch)?
      ja: 累加（nicht nur … sondern auch）が表されていますか
      zh: 是否表达了递进（nicht nur … sondern auch）？
    pattern: '\bnicht (?:\w+ )?(?:nur|allein|bloß)\b|\b(?:sowohl|außerdem|zudem|darüber hinaus|neben|sondern auch)\b'
    reference: '\bnicht nur\b[^.!?]*\bsondern\b'
    good: ['Sie ist nicht nur klug, sondern auch nett.']
    bad: [Sie ist klug.]
  - name: restriction
    question:
      en: Is the restriction expressed (nur, erst)?
      ja: 限定（nur、erst）が表されていますか
      zh: 是否表达了限定（nur、erst）？
    pattern: '(?<!nicht )\b(?:nur|lediglich|bloß|erst|einzig\w*|ausschließlich|allein|nichts als|gerade (?:ein)?mal)\b'
    reference: '(?<!nicht )\b(?:nur|lediglich|ausschließlich)\b'
    good: [Ich habe nur fünf Euro., Sie ist erst zehn.]
    bad: [Ich habe fünf Euro., Das ist nicht nur teuer.]
  - name: relative-clause
    question:
      en: Is there a relative clause (der, die, das)?
      ja: 関係節（der、die、das）がありますか
      zh: 是否有关系从句（der、die、das）？
    names: [relative clause, relative pronoun, Relativsatz, Relativpronomen, 関係節, 関係代名詞, 関係文, 定语从句, 关系从句, 關係子句]
    category: clause linking
    pattern: ', (?:(?:in|an|auf|mit|von|für|bei|zu|aus|über|unter|nach|durch|um) )?(?:(?:dessen|deren|denen|welche[mnrs]?)\b|(?:der|die|das|den|dem) (?!(?:ist|sind|war) \w){{clause}}\b(?-i:[a-zäöüß]+(?:t|en|te|e)|war|sind|kann|muss|will|wird|kam|gab|sah|ging|stand|las|mag){{end}}(?<!, \w+ (?-i:[A-ZÄÖÜ])\w+ (?:ist|sind|war|hat)\b{{clause}}))'
    good: ['Der Mann, der dort steht, ist mein Vater.', 'Das ist das Haus, in dem ich wohne.', 'die Frau, deren Sohn krank ist']
    bad: [Der Mann steht dort., 'Ich glaube, dass er kommt.', 'Ich glaube, das ist gut.']
  - name: zu-infinitive
    question:
      en: Is there an infinitive with zu (zu gehen, anzurufen)?
      ja: zu 不定詞（zu gehen、anzurufen）がありますか
      zh: 是否有带 zu 的不定式（zu gehen、anzurufen）？
    names: [infinitive with zu, zu-infinitive, zu-Infinitiv, Infinitiv mit zu, zu不定詞, zu 不定詞, 带zu的不定式]
    category: clause linking
    pattern: '\bzu (?!(?:den|diesen|[dkms]?einen|ihren|ihnen|allen|vielen|unseren)\b){{infinitive}}|\b(?-i:(?:{{prefix}})zu[a-zäöüß]{2,}(?:en|ern|eln))\b'
    good: ['Ich hoffe, dich zu sehen.', 'Vergiss nicht, mich anzurufen.']
    bad: [Ich gehe zu den Nachbarn., Ich will dich sehen.]
  - name: separable-verb
    question:
      en: Is a separable verb split (ruft … an)?
      ja: 分離動詞が分離していますか（ruft … an）
      zh: 可分动词是否分开（ruft … an）？
    names: [separable verb, separable prefix, trennbares Verb, trennbare Verb, 分離動詞, 可分动词, 可分動詞]
    category: complements
    pattern: '(?<=\w )\b(?-i:{{prefix}})(?<!hinter|hinten|vorher|vorne?|herrlich)(?=\s*(?:[.,;:!?]|$|(?:und|oder)\b))'
    good: [Ich rufe dich morgen an., 'Steh auf!', Er kommt heute zurück.]
    bad: [Ich will dich anrufen., Das Bild hängt an der Wand.]
  - name: existence
    question:
      en: Is existence expressed with “es gibt”?
      ja: 存在を「es gibt」で表していますか
      zh: 是否用“es gibt”表示存在？
    pattern: '\bes (?:gibt|gab|gäbe|gebe)\b|\b(?:gibt|gab|gäbe|gebe)(?: es\b|''?s\b)|\bes\b{{clause}}\b(?:gibt|gab|geben|gegeben){{end}}'
    good: [Es gibt ein Problem., 'Gibt es hier ein Café?', 'Ich weiß, dass es ein Problem gibt.']
    bad: [Er gibt mir das Buch.]
  - name: quotation
    question:
      en: Is direct speech set in quotation marks?
      ja: 直接話法が引用符で囲まれていますか
      zh: 直接引语是否加了引号？
    names: [direkte Rede, Anführungszeichen]
    pattern: '„[^„“]+[“”"]|»[^»«]+«|«[^«»]+»|"[^"]+"|“[^“”]+”'
    reference: '„[^„“]{12,}“|»[^»«]{12,}«|"[^"]{12,}"'
    good: ['Er sagte: „Ich komme morgen.“', '»Gut«, sagte sie.']
    bad: ['Er sagte, er komme morgen.']
  - name: first-person
    question:
      en: Is the speaker named (ich, wir)?
      ja: 一人称（ich、wir）が示されていますか
      zh: 是否译出了第一人称（ich、wir）？
    pattern: '\b(?:ich|mich|mir|mein(?:e[mnrs]?)?|wir|uns|unser(?:e[mnrs]?)?)\b'
    reference: '\b(?:ich|wir)\b'
    good: [Ich komme., Das ist unser Haus.]
    bad: [Er kommt., Das wirkt gut.]
  - name: second-person
    question:
      en: Is the listener named (du, Sie)?
      ja: 二人称（du、Sie）が示されていますか
      zh: 是否译出了第二人称（du、Sie）？
    pattern: '\b(?:du|dich|dir|dein(?:e[mnrs]?)?|ihr|euch|euer|eure[mnrs]?|(?-i:Sie|Ihnen|Ihre[mnrs]?))\b'
    reference: '\b(?:du|dich|dir|euch)\b|(?-i:(?<=[a-zäöüß,] )(?:Sie|Ihnen)\b)'
    good: ['Kommst du?', Ich danke Ihnen.]
    bad: [Er kommt., Dann kommen sie.]
  - name: masculine-pronoun
    question:
      en: Is he referred to as “er”?
      ja: 男性を「er」で指していますか
      zh: 是否用“er”指代男性？
    pattern: '\b(?:er|ihn|ihm|seine[mnrs]?)\b|\bsein (?-i:[A-ZÄÖÜ])'
    reference: '\b(?:er|ihn)\b'
    good: [Er kommt., Ich sehe ihn.]
    bad: [Sie kommt., Das kann sein.]
  - name: feminine-pronoun
    question:
      en: Is she referred to as “sie”?
      ja: 女性を「sie」で指していますか
      zh: 是否用“sie”指代女性？
    pattern: '\b(?:sie|ihr(?:e[mnrs]?)?)\b'
    reference: '\bsie (?:ist|hat|war|sagte|wird)\b'
    good: [Sie ist Ärztin., Ich helfe ihr.]
    bad: [Er ist Arzt.]
  - name: reflexive
    question:
      en: Is the reflexive expressed (sich, selbst)?
      ja: 再帰の表現（sich、selbst）がありますか
      zh: 是否有反身的说法（sich、selbst）？
    names: [Reflexivpronomen, reflexives Verb]
    pattern: '\b(?:sich|selbst|selber|eigene[mnrs]?)\b|\bich\b{{clause}}\bmi(?:ch|r)\b|\bdu\b{{clause}}\bdi(?:ch|r)\b|\bwir\b{{clause}}\buns\b|\bihr\b{{clause}}\beuch\b'
    reference: '\b(?:sich|mich|dich|uns) selbst\b'
    good: [Er sieht sich selbst., Ich wasche mich.]
    bad: [Er wäscht mich., Das ist sicher.]
