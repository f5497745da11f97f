format: 1
aside:
  - ',? *\(?\b(?:or|and) (?:an? |its |their |any |some(?:thing)? )?(?:close |near )?(?:synonyms?|equivalents?|similar|the like|variants?)(?: (?:words?|forms?|expressions?|phrases?))?\b(?! (?:such as|like))\)?'
  - '\((?:an? )?(?:synonyms?|equivalents?)\b[^()<]*\)'
or: ['(?:and/)?n?or(?: else| even| perhaps)?(?: (?:as|with|by|to|into|using))?(?: (?:an?|the))?(?: (?:word|form|phrase|synonym|equivalent))?(?: (?:such as|like))?']
and: ['(?:and|as well as|together with|along with|plus|but also|and also)(?: the)?(?: (?:word|form|phrase))?']
one_of: ['\b(?:one|any|either|none) of\b[^<]{0,20}<A>', '(?:\bsuch as|\blike|\be\.g\.,?|\bfor example,?) *<A>', '<A>,? *etc\b']
all_of: ['\b(?:both|all|each)\b[^<]{0,20}<A>', '<A> (?:both|all)\b']
reject:
  - >-
    \b(?:rather than|instead of|in place of|as opposed to|in preference to|other than|without|with no|not(?! only)|never|neither|no|free (?:of|from)|avoid(?:s|ed|ing)?|omit(?:s|ting)?|drop(?:s|ping)?|exclud(?:e|es|ing)|lack(?:s|ing)?|leav(?:e|es|ing) out|refrain(?:s|ing)? from|none of)(?:
    (?:an?|the|any|either|of|it|as|with|by|to|into|in|be|being|been|just|merely|simply|only|wrong|wrongly|incorrect|incorrectly|literal|literally|plain|bare|extra|added|word|words|form|term|phrase|particle|article|pronoun|calque|false friend|use|uses|used|using|say|says|saying|contain|contains|containing|include|includes|including|add|adding|keep|keeping|kept|left|leaving|copying|copied|resorting|(?:mis)?translat(?:ed|ing|ion)|render(?:ed|ing)|expressed|written|become|becoming))*
    <A>
  - '<A> (?:(?:is|are|been|correctly|rightly|properly|entirely|also) )*(?:avoided|omitted|absent|dropped|removed|excluded|left out|gone|(?:not|never) (?:be )?(?:used|present|there|added|included|appear|occur))\b'
context:
  - '<A>(?: (?!<)[\w-]+){0,3} (?:translated|rendered|expressed|conveyed|marked|shown|given|turned|converted|changed|replaced|becomes?|come out|correspond)(?: (?!<)[\w-]+){0,5} <>'
  - '\b(?:translate|render|express|convey|translation of|rendering of)s? (?:the \w+ )?<A>(?: (?!<)[\w-]+){0,4} <>'
  - '<> (?:used )?(?:for|to (?:translate|render|express)) <A>'
order:
  - '<A>(?: (?:come|comes|appear|appears|stand|stands|placed|put|used|occur|occurs))? (?:before|ahead of|precedes?|followed by) <B>'
  - '<B>(?: (?:come|comes|appear|appears|stand|stands|placed|put|used|occur|occurs))? (?:after|follows?|preceded by) <A>'
start: ['\b(?:sentence|translation|output|it) (?:starts?|begins?|opens?) with <A>']
end: ['\b(?:sentence|translation|output|it) (?:ends?|finish(?:es)?) (?:with|in) <A>']
kept: ['<A>(?: \w+)? (?:kept|preserved|retained|unchanged|intact|left as)\b', '\b(?:keep|preserve|retain)s? <A>']
negation: ['\b(?:not|no|never|without|neither|avoid\w*|omit\w*|mistranslat\w*|wrong\w*|incorrect\w*|missing)\b', 'n[''’]t\b']
