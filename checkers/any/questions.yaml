# How a checkpoint question is read. These cues serve questions in any language; docs/checkers.md explains the keys.
format: 1
or: ['[/|]']
and: ['[+&→]']
slot:
  - '(?-i:(?<![\p{Latin}\d])(?:[ABNSOVXY]\d?|NP|VP|Adj)(?![\p{Latin}\d-])(?:(?= ?\+)|(?<=(?:\+ ?|\p{Han})\w+)|(?=\p{Hiragana})))'
  - '(?<=^|[+…] ?)(?:動作主|主語|目的語|動詞|名詞|形容詞|場所|施事|主语|宾语|动词|名词|形容词|处所|subject|object|verb|noun|adjective|(?:past )?participle)(?= ?[+…]|$)(?<!^[^+…]*$)'
  - '(?<=[^+])\+(?=[^+\d])'
  - '(?<=\w )(?:one''s|oneself|someone(?:''s)?|somebody|something|sb|sth)\b|^(?:sich |se |s''(?=\w+(?:er|ir|re)\b))|^to (?=\w+$)(?!be$)'
ending: ['^[〜～~…-]?(?:(?P<progressive>ている)|(?P<completion>てしまう)|(?P<desire>たい)|(?P<past>た)|(?P<negative>ない)|(?P<polite>ます)|(?P<passive>被|ら?れる)|(?P<disposal>把)|(?P<perfect>了)|(?P<durative>着)|(?P<te_form>て)|(?P<causative>さ?せる)|(?P<experiential>たことがある|[过過]))$']
