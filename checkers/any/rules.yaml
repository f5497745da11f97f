# Rules for any language pair. docs/rules.md explains the keys.
format: 1
parts:
  url-character: '[A-Za-z0-9\-._~:/?#@!$&*+,;=%]'
rules:
  - name: numbers
    category: kept from the source
    question:
      en: Are the numbers kept?
      ja: 数値は保たれていますか
      zh: 数字是否保持不变？
    names: [numbers, the number, numeral, digit, figures, 数字, 数値, 數字, 数值]
    builtin: numbers
    good:
      - {source: 'It costs 1,500 yen.', translation: １５００円です。}
      - {source: 'It costs 1,500 yen.', translation: 要一千五百日元。}
      - {source: 'Es sind 3,5 Prozent.', translation: It is 3.5 percent.}
      - {source: 750 Millionen Euro, translation: 7億5000万ユーロ}
      - {source: 3月に25人が来た。, translation: Twenty-five people came in March.}
    bad:
      - {source: 'It costs 1,500 yen.', translation: '15,000円です。'}
      - {source: 750 Millionen Euro, translation: 750万欧元}
      - {source: 5人が来た。, translation: 来了十五个人。}
  - name: placeholders
    category: kept from the source
    question:
      en: Is every placeholder kept, as often as in the source?
      ja: プレースホルダーはすべて、原文と同じ数だけ残っていますか
      zh: 占位符是否全部保留，且数量与原文相同？
    names: [placeholder, variable, プレースホルダ, 変数, 占位符, 佔位符, 变量]
    counted: yes
    kept:
      - '\{\{\s*[\w.$-]+\s*\}\}'
      - '[$%#]?\{[\w.]*(?:[:!][^{}\s]{1,20})?\}'
      - '\{\w+(?=,\s*(?:plural|select|selectordinal|number|date|time)\b)'
      - '(?<![\w%])%[A-Z][A-Z_\d]+%'
      # Not the % of “50%off” or of an address.
      - '(?<![\d%]|://[!-~]{0,200})%(?!20)(?:\d+\$|\([A-Za-z_]\w*\))?[-+0#]?\d*(?:\.\d+)?(?:ll?|z)?[sdifuxX@]'
      - '(?<![\d%]|://[!-~]{0,200})%\d(?![\d$])'
      - '(?<![\w$])\$[A-Za-z_][A-Za-z_\d]*\$?'
    good:
      - {source: 'Hello {name}, you have %d messages.', translation: '{name}さん、%d件のメッセージがあります。'}
      - {source: '%1$s sent %2$s', translation: '%2$s wurde von %1$s gesendet'}
      - {source: 'Hi {{ user }}', translation: '你好，{{user}}'}
    bad:
      - {source: 'Hello {name}', translation: 'こんにちは、{名前}'}
      - {source: '%s of %s', translation: '%s 中'}
      - {source: 'Open %s', translation: '打开 %s %s'}
      - {source: 'Open %s', translation: '％s を開く'}
  - name: tags
    category: kept from the source
    question:
      en: Is every markup tag kept?
      ja: タグはすべて残っていますか
      zh: 标签是否全部保留？
    names: [tag, markup, タグ, マークアップ, 标签, 標籤]
    counted: yes
    kept:
      # A tag with text for people in it is kept by its name alone.
      - '<[A-Za-z][A-Za-z0-9:_-]*(?=\s[^<>]*\b(?:alt|title|placeholder|label|value)\s*=[^<>]*>)'
      - '</?(?:[A-Za-z][A-Za-z0-9:_-]*|\d+)(?:\s+[\w:-]+\s*=\s*(?:"[^"<>]*"|''[^''<>]*''|[^\s<>"'']+))*\s*/?>'
    good:
      - {source: 'Press <b>Save</b>.<br/>', translation: '<b>保存</b>を押します。<br />'}
      - {source: '<img src="a.png" alt="A cat">', translation: '<img src="a.png" alt="猫">'}
    bad:
      - {source: 'Press <b>Save</b>.', translation: '<b>保存を押します。'}
      - {source: 'See <a href="/help">help</a>.', translation: '见<a href="/帮助">帮助</a>。'}
  - name: urls
    grammar_item: URLs and addresses
    category: kept from the source
    question:
      en: Are the web and mail addresses kept?
      ja: URL とメールアドレスは保たれていますか
      zh: 网址和邮箱地址是否保持不变？
    names: [URL, link, web address, email address, e-mail address, リンク, メールアドレス, 网址, 網址, 链接, 邮箱]
    kept:
      - '(?<![A-Za-z0-9])(?:(?:https?|ftp)://|www\.){{url-character}}*[A-Za-z0-9/=_#-]'
      - '(?<![A-Za-z0-9._+-])[A-Za-z0-9._+-]+@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)+'
    good:
      - {source: 'See https://example.org/a?b=1.', translation: '详见https://example.org/a?b=1。'}
      - {source: Write to help@example.org., translation: help@example.orgまでご連絡ください。}
    bad:
      - {source: 'See https://example.org/help.', translation: 'Siehe https://example.org/hilfe.'}
      - {source: 'See https://example.org/a.', translation: 'Siehe https://example.org/ab.'}
  - name: mentions
    category: kept from the source
    question:
      en: Are the @mentions kept?
      ja: メンション（@）は保たれていますか
      zh: 提及（@）是否保持不变？
    names: [user name, username, '@mention', メンション, ユーザー名, 用户名]
    kept: '(?<![A-Za-z0-9._+/%-])@[A-Za-z0-9_]{2,}'
    good: [{source: '@user12 thanks!', translation: '@user12さん、ありがとう！'}]
    bad: [{source: '@user12 thanks!', translation: '@用户12 谢谢！'}]
  - name: emoji
    category: kept from the source
    question:
      en: Are the emoji kept?
      ja: 絵文字は残っていますか
      zh: 表情符号是否保留？
    names: [emoji, 絵文字, 表情符号, 表情符號]
    kept: '\p{Emoji_Presentation}|\p{Extended_Pictographic}(?=\uFE0F)'
    good: [{source: Done 🎉, translation: 完成了🎉}]
    bad: [{source: Done 🎉, translation: 完成了。}]
  - name: untranslated
    grammar_item: untranslated text
    category: completeness
    question:
      en: Is it free of text left untranslated?
      ja: 未翻訳のまま残った部分はありませんか
      zh: 是否没有未翻译的内容？
    names: [untranslated, 未翻訳, 未訳, 訳し残, 未翻译, 未翻譯, 未译]
    builtin: untranslated
    good:
      - {source: Open the door of the New York Stock Exchange., translation: New York Stock Exchange のドアを開ける。}
      - {source: 東京大学へ行きます。, reference: 去东京大学。, translation: 我要去東京大学。}
      - {source: Cancel, reference: Abbrechen, translation: Stornieren}
    bad:
      - {source: Please open the door for me., translation: どうぞ open the door for me。}
      - {source: 東京大学へ行きます。, reference: 去东京大学。, translation: 去东京大学きます。}
      - {source: Cancel, reference: Abbrechen, translation: Cancel}
  - name: glossary
    grammar_item: glossary terms
    category: terminology
    question:
      en: Are the terms of the glossary used?
      ja: 用語集の訳語を使っていますか
      zh: 是否使用了术语表中的译法？
    names: [glossary, terminology, termbase, 用語集, 术语, 術語]
    builtin: glossary
