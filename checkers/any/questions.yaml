# How a checkpoint question is read. Every language's cues apply to every question; docs/checkers.md explains the keys.
format: 1
or: ['[/|]']
and: ['[+&]']
slot:
  - '(?-i:(?<![\p{Latin}\d])(?:[ABNSOVXY]\d?|NP|VP|Adj)(?![\p{Latin}\d-])(?:(?= ?\+)|(?<=(?:\+ ?|\p{Han})\w+)))'
  - '(?<=^|[+…] ?)(?:動作主|主語|目的語|動詞|名詞|形容詞|場所|施事|主语|宾语|动词|名词|形容词|处所|subject|object|verb|noun|adjective|(?:past )?participle)(?= ?[+…]|$)(?<!^[^+…]*$)'
  - '(?<=[^+])\+(?=[^+\d])'
