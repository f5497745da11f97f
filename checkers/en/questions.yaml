format: 1
language:
  - '^(?![^?]*(?:ますか|ですか|ているか|こと。?$|是否|有没有|を使|と訳))(?:(?:[^\p{Han}\p{Hiragana}\p{Katakana}]*\s)?(?:is|are|was|does|do|did|has|have|must|should|use|avoid|never|don''t|the|no|not|needs?|keep|omit|translate|render|spell|check|put|end|include|write)\b(?: |,|:)(?![^\x00-\x7f]*[をがはとにのか吗][^\x00-\x7f]*[?。]?$(?<=[かとる吗][?。]?))|.* (?:must|should|is|are) (?:be|not|used|required|appear)\b)'
aside:
  - ',? *\(?\b(?:or|and) (?:an? |its |their |any |some(?:thing)? )?(?:close |near )?(?:synonyms?|equivalents?|similar|the like|variants?)(?: (?:words?|forms?|expressions?|phrases?))?\b(?! (?:such as|like))\)?'
  - '\((?:an? )?(?:synonyms?|equivalents?)\b[^()<]*\)'
  - ',? *\(?(?:and )?(?:no|neither) more,? (?:and |nor )?(?:no )?(?:fewer|less)\)?'
  - ',? *\(?(?:and )?not (?:just |merely |only )?(?:as )?(?:a )?part of (?:an?other|a longer|a) \w+\)?|\bor not\b'
  - '\([^()]*\b(?:not counting|excepting|except|ignoring|apart from|do(?:es)?(?: not|n.t) count)\b[^()]*\)'
allowed: ['\([^()]*\b(?:includ\w+|also|too|fine|ok|okay|accept\w+|allowed|counts?)\b']
synonym: ['\b(?:synonyms?|equivalents?|similar|the like)\b', '\b(?:(?:understood|interpreted|taken|read) (?:as|to mean)|in the sense of|to mean|meaning of|with the meaning) <>(?! (?:is |be )?(?:translated|rendered|expressed))', '<>,? \(?or (?!<|not\b|(?:either|both|its? \w+ form|any form))|<>,? *etc\b']
or: ['(?:and/)?n?or(?: else| even| perhaps)?(?: (?:as|with|by|to|into|using))?(?: (?:an?|the))?(?: (?:word|verb|noun|form|phrase|particle|synonym|equivalent))?(?: (?:such as|like))?']
and: ['(?:and|as well as|(?:used |paired |combined )?(?:together with|along with)|plus|but also|and also)(?: the)?(?: (?:word|verb|noun|form|phrase|particle))?']
one_of: ['\b(?:one|any|either|none) of\b[^<]{0,30}<A>', '(?:\bsuch as|\blike|\be\.g\.,?|\bfor example,?) *<A>', '<A>,? *etc\b']
all_of: ['\b(?:both|all|each)\b[^<]{0,20}<A>', '<A> (?:both|all)\b']
used: ['\b(?:use[sd]?|using|present|appears?|occurs?|contains?|include[sd]?|there|required|ends?|begins?|starts?)\b(?<!.*\b(?:translated|rendered|expressed)\b.*)(?!.*\b(?:for <|to (?:translate|render|express)))']
reject:
  - >-
    (?:\b(?:rather than|instead of|in place of|as opposed to|in preference to|other than|without|with no|not(?! only)|never|neither|nor|no|free (?:of|from)|avoid(?:s|ed|ing)?|exclud(?:e|es|ing)|lack(?:s|ing)?|refrain(?:s|ing)? from|none of|(?:steers?|stays?|keeps?) (?:clear of|away from)|forbid(?:den)?|ban(?:ned)?|prohibit(?:ed)?|rejects?|refuses?)|(?<!^(?:is|are|does|has|was)|, (?:is|does))n['’]t):?(?:
    (?:an?|the|any|either|of|it|as|with|by|to|into|in|be|being|been|just|merely|simply|only|ever|wrong|wrongly|incorrect|incorrectly|literal|literally|plain|bare|extra|added|unnecessary|redundant|casual|informal|formal|polite|rude|generic|general|simplified|traditional|american|british|english|japanese|chinese|personal|subject|object|topic|final|sentence-final|word|words|form|term|phrase|expression|particle|marker|article|pronoun|preposition|conjunction|verb|noun|adjective|adverb|counter|classifier|measure|character|spelling|spelled|spelt|loanword|katakana|kanji|hiragana|calque|false friend|use|uses|used|using|say|says|saying|have|has|contain|contains|containing|include|includes|including|add|adding|insert|keep|keeping|kept|left|leaving|copying|copied|resorting|(?:mis)?translat(?:e|ed|ing|ion)|render(?:ed|ing)?|expressed|write|written|become|becoming|put|end|ending|start|begin|followed|preceded|repeat|repeating|[^\x00-\x7f]+))*
    <A>
  - '<A> (?:(?:is|are|be|been|must|should|has|does|correctly|rightly|properly|entirely|completely|also|successfully) )*(?:avoided|absent|excluded|gone|forbidden|banned|prohibited|unused|wrong|incorrect|nowhere|(?:not|never|(?:must|should|does|is)n[''’]t|cannot) (?:be )?(?:used|present|there|copied|carried over|added|included|allowed|appear|occur|come|placed|repeated|acceptable))\b'
  - '(?:\bnot|\bnever|n[''’]t) (?:translate|render) (?:the \w+ )?<> (?:\w+ )?(?:as|with) <A>'
  - '\b(?:but|and) <A> (?:is )?not(?=[?.]|$)'
omitted:
  - '\b(?:omit(?:s|ting)?|drop(?:s|ping)?|remov(?:e|es|ing)|delet(?:e|es|ing)|leav(?:e|es|ing) out|omission of)(?<!(?:not|n[''’]t|never|without) \w+(?: out)?)(?: (?!<|and|but)[\w-]+){0,4} <A>'
  - '<A>(?: (?:of|in|from|before|after|between) (?:the \w+ )?<>)? (?:(?:is|are|be|been|must|should|has|\w+ly|also) )*(?:omitted|dropped|removed|deleted|elided|left (?:out|unsaid|unexpressed|implicit|implied|off))\b'
  - '\bleave <A> out\b'
context:
  - '<A>(?: (?!<)[\w-]+){0,3} (?:translated|rendered|expressed|conveyed|marked|shown|given|turned|converted|changed|replaced|becomes?|come out|correspond|transliterated|romani[sz]ed)(?<!<\d+> (?:given|shown|marked|expressed))\b'
  - '<A>(?: (?!<)[\w-]+){0,3} (?:given|shown|marked|expressed|spelled|spelt|written|counted|negated)(?: (?!<|not|rather|instead|and|but)[\w-]+){0,5} <>'
  - '\b(?:translate|render|express|convey|translation of|rendering of)s? (?:the \w+ )?<A>'
  - '<> (?:\w+ )?(?:for|to (?:translate|render|express)) (?:the \w+ )?<A>'
  - '^(?:in|for) <A>,'
order:
  - '<A>(?: (?:is|be|must|should|not|never|comes?|appears?|stands?|go(?:es)?|placed|positioned|located|put|written|given|listed|used|occurs?|mentioned|omitted|dropped|absent|left out|correctly|\w+ly|right|just|somewhere))* (?:before|ahead of|in front of|earlier(?: in the \w+)? than|precedes?|preceding|followed(?: \w+ly)? by|,? ?(?:and )?then) (?:(?:the|an?) (?:[\w-]+ ){0,3})?<B>'
  - '<B>(?: (?:is|be|must|should|not|never|comes?|appears?|stands?|go(?:es)?|placed|positioned|located|put|written|given|listed|used|occurs?|mentioned|omitted|dropped|absent|left out|correctly|\w+ly|right|just|somewhere))* (?:after|behind|later(?: in the \w+)? than|follows?|following|preceded(?: \w+ly)? by|attached to) (?:(?:the|an?) (?:[\w-]+ ){0,3})?<A>'
  - '<A> (?:comes? )?first,? (?:and |then |followed by )+<B>'
between: ['<A>(?: (?!<)\w+){0,3} between <B>']
sequence: ['<A>,?(?: (?!<)\w+){0,2},? in (?:this|that|the same) order', '\border (?:is |of )?<A>']
adjacent: ['\b(?:immediately|directly|attached to|(?:right|just|straight) (?:before|after))\b']
position: ['<>(?: \w+){0,2} (?:before|after|follow\w*|preced\w+|next to|between|in the (?:right|correct|proper) (?:place|position|order))\b']
start:
  - '\b(?:starts?|begins?|opens?) with (?:the \w+ )?<A>'
  - '<A>(?: \w+){0,2} (?:at the (?:very )?(?:start|beginning|head|front)|first in|the first word|sentence-initial)'
  - '<A> (?:open|begin|start)s? the|\bfirst word <A>'
end:
  - '\b(?:ends?|ending|finish(?:es)?|closes?) (?:with|in|on) (?:(?:the|a) (?:[\w-]+ ){1,3})?<A>'
  - '<A>(?: \w+){0,2} (?:at the (?:very )?end|last in|the last word|sentence-final)'
  - '<A> (?:end|close)s? the|(?:sentence-final|sentence-ending|\bfinal|\blast) (?:(?:question )?particle |word )?<A>'
kept: ['<A>(?: \w+)? (?:kept|preserved|retained|unchanged|intact|left (?:as|in|untranslated))\b', '\b(?:keep|preserve|retain)s? (?:the (?:\w+ ){1,2})?<A>']
like: ['(?:\b(?:like|such as|as in|along the lines of|on the (?:model|pattern) of|modell?ed on|similar to|similarly to|in the (?:manner|style) of|for example|for instance)|\be\.g\.)[,:]? *\(?<A>']
times:
  - '<A>,?(?: (?:is|be|must|should|not|used|appears?|occurs?|present|repeated|there|included|exactly|precisely|only|just|at least|at most|(?:no |not )?(?:more|fewer|less) than|up to))* (?:(?=once|twice)<N>|<N> times?)\b'
  - '\b<N> (?:(?:instances?|occurrences?|uses?) of )?<A>'
  - '<A> (?:(?:is|be|must|should|not) )*repeated|\brepeat(?:s|ing)? <A>'
at_least: ['\bat least\b|\bor more\b']
more_than: ['\bmore than\b']
at_most: ['\b(?:at most|no more than|up to|or fewer|or less)\b']
fewer_than: ['\b(?:fewer|less) than\b']
exact: ['\b(?:exact (?:form|word|wording|phrase|string)|exactly (?:as|like this|<)|verbatim|word for word|(?:in )?(?:this|that) (?:very |exact )?form|(?:base|dictionary|bare|root|citation|singular|infinitive|uninflected|present|present-tense) (?:tense )?form|singular <|uninflected|unchanged)']
form: ['\b(?:form|tense|participle|imperative)\b']
any_form: ['\b(?:any|some|whatever) (?:inflect\w+|forms?|tense|conjugat\w+)\b|\ba form of\b']
spelling: ['\b(?:spell\w*|spelt|romani[sz]\w+|transliterat\w+|in (?:kanji|hiragana|katakana|kana|digits|figures|words|(?:arabic|chinese|kanji) numerals|(?:simplified|traditional|latin|roman)\b)|(?:simplified|traditional|british|american|kanji|katakana|hiragana) (?:form|character|<)|contraction|contracted|abbreviat\w+|written (?:as )?<)']
any_spelling: ['\b(?:either|any|both|whichever|regardless of(?: the)?) (?:\w+ )?(?:spelling|script|simplified|traditional|kanji|kana|hiragana|katakana|british|american)|(?:simplified|traditional|kanji|kana|hiragana|katakana|british|american|digits|figures|words)(?: \w+)? or (?:in )?(?:simplified|traditional|kanji|kana|hiragana|katakana|british|american|digits|figures|words)|however (?:it is )?(?:spell|spelt|written)', '\b(?:whether|either way|regardless|whichever|either is|(?:is|are) (?:also |both )?(?:fine|ok|okay|accept\w+|allowed)|does(?: not|n.t) matter|counts? too|also counts?|fine|okay|ok|acceptable)\b']
whole: ['\b(?:the word|(?:a|an) (?:separate|independent|free|whole|standalone) word|on its own|the (?:noun|adjective))\b']
case: ['\b(?:capital\w*|(?:upper|lower)[- ]?case|case[- ]sensitive\w*|(?:same|this|that|exact|including|correct) (?:letter )?cas(?:e|ing)|letter for letter|(?:full|half)[- ]width)\b']
counter: ['\b(?:counters?|classifiers?|measure words?|counted)\b']
negation: ['\b(?:not|no|never|without|neither|avoid\w*|omit\w*|missing|rather than|instead of|absent|lack\w*)\b', '(?<!^(?:is|are|does|has|was))n[''’]t\b']
clause: ['[,;:]|\((?=not\b)| (?=(?:and|but|with) not?\b|rather than|instead of|without)']
doubt: ['^is (?:the \w+ )?<> missing\b', '\b(?:mistranslated|(?:wrongly|incorrectly|mistakenly) (?:translated|rendered|used))\b(?<!\b(?:not|never|without|avoid\w*|than|of)\b.*)', '^(?:if|when|unless|where)\b']
narrowed: ['\b(?:partial|total|complete|double|indirect|adversative) <>']
converted: ['<>(?: \w+){0,2} (?:converted|translated|rendered|correct|right|accurate)\b']
construction:
  - >-
    \b(?:(?P<present_perfect>present perfect)|(?P<past_perfect>past perfect|pluperfect)|(?P<past_participle>past participle)|(?P<passive>passive|passivi[sz]ed)|(?P<active>active)|(?P<causative>causative)|(?P<negative>negative|negated|negation|negate)|(?P<affirmative>affirmative)|(?P<past>(?:simple )?past(?: simple)?)|(?P<present>(?:simple )?present(?= (?:tense|simple|form|progressive|continuous|passive))(?: simple)?|(?<=in the )present)|(?P<future>future)|(?P<perfect>perfect|perfective)|(?P<progressive>progressive|continuous|te-?iru)|(?P<ability>potential)|(?P<volitional>volitional)|(?P<imperative>imperative)|(?P<conditional>conditional)|(?P<polite>polite|masu)|(?P<plain>plain(?= form))|(?P<respectful>respectful|honorific)|(?P<humble>humble)|(?P<te_form>te[- ]form)|(?P<infinitive>(?:to-)?infinitive)|(?P<gerund>gerund|-?ing form|present participle)|(?P<plural>plural|plurali[sz]ed)|(?P<singular>singular(?! form <))|(?P<third_person>third[- ]person(?: singular)?)|(?P<comparative>comparative)|(?P<superlative>superlative)|(?P<experiential>experiential)|(?P<durative>durative)|(?P<desire>desiderative)|(?P<disposal>ba (?:construction|sentence))|(?P<reduplicated>reduplicated))\b
grammar:
  - '<A>,?(?: (?:itself|is|be|must|should|used|put|placed|appears?|occurs?|written|rendered|translated|expressed|conjugated|inflected|made|marked|given|turned|correctly|properly|also|takes?|followed|by|verb|word|one|that|which|in|into|as|with|for|the|an?|its))* <G>(?! (?:marker|particle|auxiliary|verb <))(?!(?: form| tense)? (?:of )?<)'
  - '<G>(?: (?:form|voice|tense))* of (?:the \w+ )?<A>'
  - '<G> (?:is )?(?:attached to|applied to|apply to|(?:placed |put |fall )?on) (?:the \w+ )?<A>'
  - '^(?=\{negative)<G> (?:the \w+ )?<A>'
not_grammar:
  - '<A>,?(?: (?:is|be|must|should|used|and|but))* (?:not|never)(?: (?:be|used|put|in|as|the|an?))* <G>'
with_rule: ['(?<=<>(?: used| combined| paired| together| along)* (?:with|in) (?:an?|the) )[\w-]+(?: [\w-]+){0,2}(?=[?.]?$)']
kind:
  - '\b(?:(?P<definite_article>(?:the |a |any )?(?<!in)definite article)|(?P<indefinite_article>(?:the |an |any )?indefinite article)|(?P<article>(?:the |an |any )?(?<!definite )article))s?\b(?! ?\(?<)'
  - '(?<=(?:before|after|by|follows?|precedes?|in front of) )(?:the|an?) (?:main )?(?:(?P<verb>verb)|(?P<noun>noun)|(?P<adjective>adjective)|(?P<number>number|numeral)|(?P<gerund>gerund|-?ing form)|(?P<participle>(?:past )?participle))\b(?! ?<)'
  - '\b(?:(?P<first_person_pronoun>first[- ]person (?:subject )?(?:pronoun|subject))|(?P<second_person_pronoun>second[- ]person (?:subject )?(?:pronoun|subject))|(?<!person )(?P<pronoun>subject(?: pronoun)?|(?:personal )?pronoun))s?\b(?! ?\(?<| pronoun)(?= (?:\w+ )?(?:omitted|dropped|left|avoided)|(?<=(?:omit|drop|avoid|out)\w* (?:\w+ )?[\w -]+)[?.]?$)'
unquoted:
  - '\b(?:name|surname|brand|term|acronym) (?-i:(?=\w*\p{Lu}))<X>(?= (?-i:\p{Ll}+\b)|[?.,;]|$)'
  - '(?<=\b(?:as|to|is|say|says|be|(?:is|are) the \w+) )(?=[$€£¥]?\d)(?!\d+ times)<X>(?= (?:rather than|instead of|and not|\()|[?,;](?!\d)|\.?$)'
  - '\bthe (?:english |german |french |spanish |modal |simple |single )?(?P<word>word|verb|noun|adjective|adverb|phrase|term|preposition|conjunction|modal|phrasal verb) (?!used|is|for|in|of|that|order|translated|rendered|put|placed|correct|form|tense)<X>(?= (?:must|should|is|used|appear|occur|present|included|avoided|there|in (?:the|there|it|any|some)|for|to|rather|instead|negated|omitted|come|before|after|and not|but not)\b|[?.,;](?!\d)|$)'
  - '^(?:is|are|has|was) (?:both |either )?<X> (?:been |correctly |also |still )?(?:used|present|included|avoided|omitted|left out|dropped|kept|chosen|employed|the (?:word|verb|term|translation))\b'
  - '^(?:does|do) (?!it\b|the )<X> (?:appear|occur)\b'
  - '^(?:does|is) (?!it\b|the )<X> (?:come |placed |appear )?(?:before|after) <X>[?.]?$'
  - '^(?!it\b|the )<X> (?:must|should|has to) (?:not |never )?(?:be (?:used|present|avoided|included)|appear)\b'
  - '\b(?:uses?|using|say(?! that)|contains?|includes?|avoids?|avoiding|(?:ends?|starts?|begins?) with) (?:both |either )?<X>(?= (?:for|to (?:translate|render|express)|rather than|instead of|and not|but not|in (?:the|any|some)|as the|here|twice|once|anywhere|somewhere)\b|[?.,;](?!\d)|$)'
  - '\b(?:(?:translated|rendered|written|given|expressed|transliterated|romani[sz]ed|spelled|spelt) (?:as|with)|(?:understood|interpreted|taken) (?:as|to mean)|in the sense of|converted to|spelled|spelt|(?:translate|render) <> as) (?!as |with |in |correctly)<X>(?= (?:rather than|instead of|and not|but not|in the|here)\b|[?,;](?!\d)|\.?$)'
  - '(?:\b(?:rather than|instead of|and not|but not)|, not) (?:as |with )?<X>(?=[?.,;](?!\d)|$)'
  - '\b(?:have|has|gives?|choose|chosen|put) <X>(?= for <)'
  - '^(?:is|has|was) (?:the \w+ )?(?=[\d,.]+ )<X> (?:been )?(?:correctly )?converted\b'
lead: ['(?:the )?(?:(?:phrasal |modal )?verb|word|noun|adjective|adverb|phrase|term|preposition|conjunction|name|surname) ']
split: [',? (?:or|and) (?:as )?']
term:
  - '^(?:an?|the|any|some|its?|this|that|these|those|his|her|their|no|such|what|one|\w+ly|being|having)\b(?<!^(?:only|early|family|apply|reply|supply|fly|rely|italy|july|already)\b)(?! (?:million|billion|thousand|hundred))'
  - '\b(?:word|verb|noun|adjective|adverb|pronoun|article|preposition|particle|subject|object|tense|aspect|voice|mood|form|order|idiom|grammar|meaning|sense|nuance|tone|style|register|slang|humou?r|irony|language|speech|sentence|clause|phrase|question|statement|translation|source|punctuation|honorific|keigo|kanji|kana|hiragana|katakana|romaji|pinyin|digit|figure|numeral|number|letter(?=s)|capital|unit|name|term|terminology|correct|natural|proper|right|appropriate|literal|formal|informal|casual|simplified|traditional|british|american|english|japanese|chinese|inversion|ellipsis|subjunctive|contraction|abbreviation|metaphor|emphasis|repetition|agreement|vocabulary|wording|something|someone|everything|anything|january|february|march|april|june|july|august|september|october|november|december|synonym|counter|classifier)s?\b'
filler: ['\b(?:is|are|it|this|the|an?|does|do|translation|sentence|output|verb|in|into|as|with|use[sd]?|using|must|should|be|put|written|translated|rendered|expressed|marked|kept|there|have|correctly|properly|made|avoid(?:s|ed)?|without|not|no|meaning|sense|of|and|or|to|by|like|such|given|spelled|say|word|rather|than|instead|both|either|appear|present|included|exactly|twice|once|end|start|begin|before|after|come|for|name|way|phrased|worded|pattern|construction|structure|form|along|lines|similar|model|clause|english|japanese|chinese|clearly|explicitly|still|shown|conveyed|preserved|contain|include|source|original)\b']
