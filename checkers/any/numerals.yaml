# How languages write numbers, for the rule `numbers`. Words are patterns, and case does not count.
# A language that is not listed is taken to write its numbers in figures.
#   words:   the words for 0, 1, 2 and so on, ordinals included
#   tens:    20, 30 ... 90; `compound` joins one of them to a unit
#   scales:  the words for powers of ten
#   han:     also writes them in Chinese numerals
#   point:   its decimal mark
#   digits:  its own digits, from 0 to 9
format: 1
languages:
  zh: {point: '.', han: yes, scales: {3: '千(?![米克瓦卡])', 4: '[万萬]', 6: '百[万萬]', 7: '千[万萬]', 8: '[亿億]', 12: '[万萬][亿億]|兆'},
       words: [零, '首[次个個位届屆]|冠[军軍]|元旦', '[俩倆]|[双雙](?![方])|[亚亞][军軍]|[卫衛]冕', '仨|季[军軍]']}
  ja: {point: '.', han: yes, scales: {3: 千, 4: 万, 6: 百万, 7: 千万, 8: 億, 12: 兆}, words: [ゼロ, 'ひと[つり]|初', 'ふた[つり]', みっつ]}
  ko: {point: '.', scales: {3: 천, 4: 만, 6: 백만, 7: 천만, 8: 억, 12: 조}, words: [영, 한|하나|첫, 두|둘, 세|셋, 네|넷, 다섯, 여섯, 일곱, 여덟, 아홉, 열]}
  en:
    point: '.'
    words: [zero|nil, 'one|first|once|single|an?', two|second|twice|both|double|couple|pair, three|third|triple, 'four(?:th)?', five|fifth,
            'six(?:th)?', 'seven(?:th)?', 'eighth?', nine|ninth, 'ten(?:th)?|decade', 'eleven(?:th)?', twelve|twelfth|dozen,
            'thirteen(?:th)?', 'fourteen(?:th)?', 'fifteen(?:th)?', 'sixteen(?:th)?', 'seventeen(?:th)?', 'eighteen(?:th)?', 'nineteen(?:th)?']
    tens: ['twent(?:y|ieth|ies)', 'thirt(?:y|ieth|ies)', 'fort(?:y|ieth|ies)', 'fift(?:y|ieth|ies)', 'sixt(?:y|ieth|ies)',
           'sevent(?:y|ieth|ies)', 'eight(?:y|ieth|ies)', 'ninet(?:y|ieth|ies)']
    compound: '{tens}[- ]{unit}'
    scales: {2: hundred, 3: thousand|k, 6: 'millions?|mn?', 9: 'billions?|bn?', 12: 'trillions?|tn'}
    months: ['Jan(?:uary)?', 'Feb(?:ruary)?', 'Mar(?:ch)?', 'Apr(?:il)?', '(?-i:May)', 'June?', 'July?', 'Aug(?:ust)?', 'Sep(?:t|tember)?',
             'Oct(?:ober)?', 'Nov(?:ember)?', 'Dec(?:ember)?']
  de:
    point: ','
    words: ['null', 'ein(?:s|e[mnrs]?|mal)?|erst\w+', 'zwei(?:te\w?|mal)?|beide\w?', 'drei(?:mal)?|dritte\w?', 'vier(?:te\w?)?',
            'fünf(?:te\w?)?', 'sechs(?:te\w?)?', 'sieben|siebte\w?', 'acht(?:e\w?)?', 'neun(?:te\w?)?', 'zehn(?:te\w?)?', elf, zwölf,
            dreizehn, vierzehn, fünfzehn, sechzehn, siebzehn, achtzehn, neunzehn]
    tens: [zwanzig, dreißig, vierzig, fünfzig, sechzig, siebzig, achtzig, neunzig]
    compound: '{unit}und{tens}'
    scales: {2: hundert, 3: tausend|Tsd, 6: 'Million(?:en)?|Mio', 9: 'Milliarden?|Mrd', 12: 'Billion(?:en)?|Bio'}
    months: [Januar|Jänner, Februar, März, April, Mai, Juni, Juli, August, September, Oktober, November, Dezember]
  fr:
    point: ','
    words: [zéro, 'une?|premi\w+', 'deux(?:ième)?|seconde?', 'trois(?:ième)?', quatre|quatrième, 'cinq(?:uième)?', 'six(?:ième)?',
            'sept(?:ième)?', 'huit(?:ième)?', neuf|neuvième, 'dix(?:ième)?', onze, douze, treize, quatorze, quinze, seize, dix-sept, dix-huit, dix-neuf]
    tens: [vingt, trente, quarante, cinquante, soixante]
    compound: '{tens}(?:[- ]et)?[- ]{unit}'
    scales: {2: 'cents?', 3: mille, 6: 'millions?', 9: 'milliards?|Mds?'}
    months: [janvier, février, mars, avril, mai, juin, juillet, août, septembre, octobre, novembre, décembre]
  es:
    words: [cero, 'un[oa]?|primer[oa]?', 'dos|segund[oa]', 'tres|tercer[oa]?', 'cuatro|cuart[oa]', 'cinco|quint[oa]', seis, siete, ocho,
            nueve, diez, once, doce, trece, catorce, quince, dieciséis, diecisiete, dieciocho, diecinueve]
    tens: ['veint[ei]', treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa]
    compound: '{tens}(?: y )?{unit}'
    scales: {3: 'mil(?! millones)', 6: millón|millones, 9: mil millones, 12: billón|billones}
    months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre, octubre, noviembre, diciembre]
  ru:
    point: ','
    words: ['н[оу]ль', 'один|одн\w+|перв\w+', 'дв[ае]|двух|двум\w?|двое|втор\w+', 'три|тр[её][хм]\w?|трое|трет\w+', 'четыр\w+|четв[её]р\w+',
            'пят[ьиыао]\w*', 'шест[ьиыао]\w*', 'сем[ьи]|седьм\w+', 'восем[ьи]|восьм\w+', 'девят[ьиыао]\w*', 'десят[ьиыао]\w*']
    scales: {3: 'тыс\w*', 6: 'миллион\w*|млн', 9: 'миллиард\w*|млрд', 12: 'триллион\w*|трлн'}
    months: ['январ\w+', 'феврал\w+', 'март\w*', 'апрел\w+', 'ма[йяе]', 'июн\w+', 'июл\w+', 'август\w*', 'сентябр\w+', 'октябр\w+', 'ноябр\w+', 'декабр\w+']
  ar: {digits: ٠١٢٣٤٥٦٧٨٩}
  fa: {digits: ۰۱۲۳۴۵۶۷۸۹}
  hi: {digits: ०१२३४५६७८९}
  bn: {digits: ০১২৩৪৫৬৭৮৯}
  th: {digits: ๐๑๒๓๔๕๖๗๘๙}
