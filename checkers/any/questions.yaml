# How a checkpoint question is read. These cues serve questions in any language. A cue is a pattern over the question,
# in which <A> and <B> stand for the quotations that it is about, and <> for any other. What each key marks:
#   or, and: the whole text between two quotations of one list
#   one_of, all_of: a list joined by commas alone; with neither cue it asks for all if the reference has all, and else
#     for one
#   reject, omitted: a form that must be absent; one that must be left out
#   context, kept, like: a quotation of the source; one that must be carried over; a model phrase
#   order, between, sequence: A must come before B; between the two of B; the list is in order
#   start, end: a form that must open or close a sentence
#   times: a count, written `<N>`; at_least, more_than, at_most and fewer_than qualify it
#   grammar, not_grammar: a form that must be in the constructions `<G>`, or must not; construction and ending name
#     those
#   exact, form, any_form, spelling, any_spelling, case, whole, counter, adjacent: how strictly the question's forms
#     are meant
#   aside, synonym, allowed: a remark to pass over; one that allows other words; one in brackets that lists them
#   negation, clause: a negative word: with no reference, one that no cue accounts for in a form's clause stops the
#     compiling
#   doubt, position: a question that is not compiled; one that asks where a form stands
#   narrowed, converted: a rule named too narrowly to be used, as in "partial negation"; a question about a number's
#     value
#   used, with_rule, kind, filler: a question about a word's use; a rule named beside it; a class such as "article";
#     words that say nothing
#   unquoted, lead, split, term: where a form `<X>` stands without quotation marks; what introduces it; what parts
#     two; words about language
#   slot: within a quotation, a word that stands for any text, as N does in 被＋N
#   language: in the bundled files, the questions that are in that file's language
format: 1
or: ['[/|]']
and: ['[+&→]']
slot:
  - '(?-i:(?<![\p{Latin}\d])(?:[ABNSOVXY]\d?|NP|VP|Adj)(?![\p{Latin}\d-])(?:(?= ?\+)|(?<=(?:\+ ?|\p{Han})\w+)|(?=\p{Hiragana})))'
  - '(?<=^|[+…] ?)(?:動作主|主語|目的語|動詞|名詞|形容詞|場所|施事|主语|宾语|动词|名词|形容词|处所|subject|object|verb|noun|adjective|(?:past )?participle)(?= ?[+…]|$)(?<!^[^+…]*$)'
  - '(?<=[^+])\+(?=[^+\d])'
  - '(?<=\w )(?:one''s|oneself|someone(?:''s)?|somebody|something|sb|sth)\b|^(?:sich |se |s''(?=\w+(?:er|ir|re)\b))|^to (?=\w+$)(?!be$)'
ending: ['^[〜～~…-]?(?:(?P<progressive>ている)|(?P<completion>てしまう)|(?P<desire>たい)|(?P<past>た)|(?P<negative>ない)|(?P<polite>ます)|(?P<passive>被|ら?れる)|(?P<disposal>把)|(?P<perfect>了)|(?P<durative>着)|(?P<te_form>て)|(?P<causative>さ?せる)|(?P<experiential>たことがある|[过過]))$']
