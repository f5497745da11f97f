# What CLDR does not say of how languages write numbers. CLDR gives the number words, the decimal mark and the usual
# words for thousand, million and so on.
#   scales: more words that multiply the number before them
#   hints:  patterns for words that a translation may give as a number, or the reverse. They are never demanded
#   minus:  a pattern for words that do the work of a minus sign
format: 1
eras: {令和: 2018, 平成: 1988, 昭和: 1925, 大正: 1911, 明治: 1867, 民国: 1911, 民國: 1911, Reiwa: 2018, Heisei: 1988, Showa: 1925, R: 2018, H: 1988}
languages:
  en:
    scales: {hundred: 100, dozen: 12, grand: 1000, k: 1000, lakh: 100000, lakhs: 100000, lac: 100000, crore: 10000000,
             crores: 10000000, cr: 10000000, m: 1000000, mn: 1000000, mln: 1000000, mil: 1000000, millions: 1000000,
             b: 1000000000, bn: 1000000000, bln: 1000000000, billions: 1000000000, tn: 1000000000000, trn: 1000000000000}
    hints:
      'nil|none|no|nought|love': [0]
      'twice|both|double\w*|couple|pair|dual|duo|twins?|bi\w+|between': [2, 200]
      'thrice|tri(?:ple\w*|o|ad|o\w+|[acelnp]\w+)|hat-trick': [3]
      'quad\w*|quart\w+': [4]
      'quarters?': [0.25, 0.75, 25, 15, 45, 3]
      'half|halves|halved|halfway|semi\w*|mid\w*': [0.5, 50, 30, 2, 6]
      'thirds': [3]
      'fifths|penta\w+|quint\w+': [5]
      'hex\w*': [6, 16]
      'oct(?:al|ets?|a\w+)': [8]
      'tens|tenths|decades?|decimals?|teen\w*': [10]
      'dozens?': [12, 10, 6]
      'noon|midday|midnight': [0, 12, 24]
      'week\w*': [7]
      'fortnight\w*': [2, 14, 15]
      'hour|hourly|minute': [60]
      'day|daily|clock|overnight': [24]
      'month|monthly': [30]
      'year|yearly|annual\w*': [12, 365]
      'hundreds|hundredths|centur(?:y|ies)|centen\w+|all|entire\w*|complete\w*|full\w*|total\w*|absolute\w*|perfect\w*': [100]
      'thousands|thousandths|millenni\w+': [1000, 10000, 100000, 2000]
      'millions|billions': [1000000, 10000000, 100000000, 1000000000]
      twenties: [20, 1920]
      thirties: [30, 1930]
      forties: [40, 1940]
      fifties: [50, 1950]
      sixties: [60, 1960]
      seventies: [70, 1970]
      eighties: [80, 1980]
      nineties: [90, 1990]
    minus: 'minus|negative|below|sub-?zero|down|fell|fall\w*|drop\w*|declin\w+|decreas\w+|los[st]\w*|less|shr[aiu]nk\w*|contract\w+|deficit|lower|reduc\w+|off|under'
  zh:
    hints:
      '[无無没沒]': [0]
      '[俩倆双雙对對再翻倍]|[亚亞][军軍]|[卫衛]冕': [2]
      '仨|季[军軍度]': [3, 4]
      半: [0.5, 50, 30, 2, 6]
      刻: [15, 45]
      '[一两半]打': [12, 24, 6]
      '中午|正午|午夜|半夜': [0, 12, 24]
      '全天|整天|昼夜|晝夜': [24, 7]
      '完全|全部|百分之?百|世[纪紀]': [100]
    minus: '[负負减減降跌少亏虧损損缩縮低]|零下|下滑'
  ja:
    hints:
      'ゼロ|無|な[いし]': [0]
      'ふた[つり]|ツー|セカンド|両|双|再|倍|ダブル|ペア|準優勝': [2]
      'みっつ|スリー|サード|トリプル|トリオ': [3]
      半: [0.5, 50, 30, 2, 6]
      四半: [0.25, 25, 3]
      'フォー|ファイブ|シックス|セブン|エイト|ナイン|テン|イレブン': [4, 5, 6, 7, 8, 9, 10, 11]
      ダース: [12, 24]
      '正午|昼|真夜中|深夜': [0, 12, 24]
      '終日|昼夜|無休': [24, 7, 365]
      '完全|全て|すべて|世紀': [100]
    minus: 'マイナス|氷点下|零下|[負減低▲△]|下[落が回げ]|赤字|損|縮小|引|安'
  ko:
    hints: {'없': [0], '이틀|양|쌍|재': [2], 사흘: [3], 나흘: [4], 닷새: [5], 열흘: [10], 보름: [15], 반: [0.5, 50, 30, 2, 6], 정오|자정: [0, 12, 24], 하루: [24]}
    minus: '마이너스|영하|감소|하락|적자|[▲△]'
  de:
    scales: {hundert: 100, dutzend: 12, tsd: 1000, mill: 1000000, mia: 1000000000}
    hints: {'kein\w*': [0], 'beide\w?|doppel\w+|paar': [2, 200], '\w{0,20}halb\w*|hälfte': [0.5, 1.5, 50, 30, 2, 6], '\w{0,9}viertel\w*': [0.25, 0.75, 25, 15, 45, 4],
            drittel: [3], 'achtel\w*': [8, 16], 'jahrzehnt\w*': [10], 'jahrhundert\w*': [100], 'mittags?|mitternacht': [0, 12, 24], uhr: [24], 'dutzend\w*': [12, 10], 'woche': [7]}
    minus: 'minus|unter|negativ\w*|weniger|s[aiu]nk\w*|gesunken|rückgang|fiel\w*|verlust\w*'
  fr:
    scales: {douzaines: 12, mds: 1000000000}
    hints: {'aucune?': [0], 'seconde?|double\w*|paire': [2], 'demie?|moitié': [0.5, 50, 30, 2, 6], 'quarts?': [0.25, 0.75, 25, 15, 45, 4], tiers: [3],
            'dizaines?|décennies?': [10], douzaine: [12], quinzaine: [15, 14, 2], vingtaine: [20], trentaine: [30], 'centaines?|siècle': [100], midi|minuit: [0, 12, 24]}
    minus: 'moins|sous|dessous|négati\w+|baiss\w+|recul\w*|chut\w+|perte'
  es:
    scales: {docenas: 12}
    hints: {'ning\w+': [0], 'amb[oa]s|doble|par': [2], 'medi[oa]|mitad': [0.5, 50, 30, 2, 6], 'cuartos?': [0.25, 0.75, 25, 15, 45], 'tercios?': [3],
            'décadas?|decenas?': [10], docena: [12], siglo: [100], mediodía|medianoche: [0, 12, 24]}
    minus: 'menos|bajo|negativ\w+|ca[íy]\w+|baj\w+|descen\w+|pérdida'
  hi:
    hints: {'आध[ाेी]|साढ़े': [0.5, 50, 30], डेढ़: [1.5], ढाई: [2.5], सवा: [1.25, 15], 'पौन[ाे]': [0.75, 45]}
  bn:
    hints: {'আধা?|সাড়ে': [0.5, 50, 30], দেড়: [1.5], আড়াই: [2.5]}
  it:
    hints: {'mezz[oa]|metà': [0.5, 50, 30, 2, 6], 'quart[oi]': [0.25, 0.75, 25, 15, 45], 'entramb[ie]|doppi[oa]|paio': [2], 'mezzogiorno|mezzanotte': [0, 12, 24]}
  pt:
    hints: {'mei[oa]|metade': [0.5, 50, 30, 2, 6], 'quartos?': [0.25, 0.75, 25, 15, 45], 'amb[oa]s|dobro': [2], 'meio-dia|meia-noite': [0, 12, 24]}
  tr:
    hints: {'buçu\w+|yarı\w*': [0.5, 50, 30, 2, 6], 'çeyre\w+': [0.25, 0.75, 25, 15, 45]}
  ar:
    hints: {'\w{0,3}نصف\w*': [0.5, 50, 30, 2, 6], '\w{0,3}ربع': [0.25, 25, 15, 45, 4]}
  ru:
    hints: {'нет|нул\w+': [0], 'об[ае]|обо\w+|дво\w+|дважды|вдвое|пар[аыу]': [2], 'тро[еий]\w*|трижды|втрое|трет\w+': [3], 'пол\w+': [0.5, 1.5, 50, 30, 2, 6, 12],
            'четверт\w+': [0.25, 0.75, 25, 15, 45, 4], '\w{0,9}сут[ок]\w+': [24], 'век\w*': [100]}
    minus: 'минус|ниже|мороз\w*|сни[жз]\w+|паден\w+|упал\w*|отрицат\w+'
