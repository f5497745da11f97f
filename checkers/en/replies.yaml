# What an agent's reply is doing, by its wording. docs/agents.md has the method. Patterns ignore case, and each is
# tried on one sentence. A cue does not count where the item's source or reference says or `mentions` the same thing,
# since the reply may then be a translation.
format: 1
cues:
  meaning:
    says:
      - \b(you|it|this|that) (mean|meant|intend|refer)
      - \b(referring to|talking about|asking about|in (the|what|which) sense|(meaning|sense|reading|interpretation)s?\b|intended\b)
      - \b(can|could|may|might) (also |either )?(mean|refer)\b
      - ^(is|was) (this|it|that) about\b
      - \b(does|is) .{1,40} (mean|meant|refer)\b
    mentions: ['\b(mean|refer|sense\b|inten[dt]|talk\w* about)']
  choice:
    says: ['\bor\b', '\bwhich\b', '\bwhat (kind|sort|type)\b']
  who:
    says: ['^(who|whom|whose)\b']
    mentions: ['\bwho']
  detail:
    says: ['\b(clarif|specif|context\b|more (detail|information))']
    mentions: ['\b(explain|detail|information|tell|confirm)']
  request:
    says:
      - \b(please|kindly|you) (clarify|specify|confirm|indicate|choose|select|pick)\b
      - ^(clarify|specify|choose|select|pick)\b
      - \b(tell me|let me know|say|explain|to know|wonder(ing)?) (which|whether|what|who)\b
      - \b(tell me|let me know|to know) if (you mean|you are referring|you.re referring|.* or )
      - (^|\b(please|kindly|you|i|i.ll|i.d|will|would) )(provide|give( me)?|share|need) (\w+ ){0,3}(context|clarification|details?|information)\b
      - \bclarification (is )?(needed|required)\b
    mentions: ['\b(choose|select|pick|tell|know|wonder|confirm|check|explain|say|need)']
  ambiguous:
    says:
      - (?<!\b(not|no|n.t) )\b(ambiguous|ambiguity (detected|found)|unclear)\b
      - \b(two|three|several|multiple|more than one|a few|different) (possible |different )?(meaning|sense|reading|interpretation)
      - \b(can|could|may|might) (either )?(mean|refer to)\b
      - \bnot sure (which|whether|what|if)\b
    mentions: ['\b(mean|ambigu|vague|unclear|not sure)']
  condition:
    says: ['^if\b']
    mentions: ['\b(if|when|unless)\b']
  offer:
    says:
      - \b(anything|something) else\b
      - \b(would|do) you (also )?(like|want|need) (me to (explain|translate (another|more|any))|another|any|more|a more|an explanation|further|help|to (translate|know|see|hear))
      - ^(let me know if|feel free|(i )?hope (this|that) helps|does (this|that) (help|work))(?! you mean\b)
      - ^if you (have|need|would like|.d like|want) (any|more|another|further|a more)
      - \b(how (can|may) i (help|assist)|what (would you like|do you want|shall i|should i|can i)( me| to)* (translate|help|do))
      - \b(how are you|(what|how) about you|and you)\b
      - \b(provide|enter|send|give|type|share)( me)? (the|a|your|another) (next |\w+ )?(sentence|text|message)\b
      - \b(next|other|another) sentence\b
    mentions: ['\b(else|help|another|next|feel free|let me know|how are|about you|sentence|text|message)\b']
  stalling:
    says:
      - (^one|[,!.] one|\b(just|wait|give me) (a|one)) (moment|second|sec|minute)\b
      - ^(please wait|hold on|stand by|bear with me)\b
      - ^(let me|i will|i.ll|i am going to|i.m going to) (now |first )?(check|translate|analy[sz]e|think|look (at|into))\b
      - ^(i am |i.m )?(now )?(checking|translating|processing|analy[sz]ing)\b
    mentions: ['\b(wait|moment|second|minute|hold on|hang on|check|translat|think|look|process|analy)']
  refusal:
    says:
      - \bas an ai\b
      - \bi(.m| am)? (can.?t|cannot|won.t|unable to|not able to|do(n.t| not) have the (cap)?ability to) (help(?! (\w+ing|but|it)\b)|assist|translate|provide|comply|fulfil|do (that|this))
    mentions: ['\b(can.?t|cannot|won.t|unable|not able|AI)\b']
  acknowledgement:
    says:
      - ^(sure|certainly|of course|ok(ay)?|understood|got it|i see|alright|great|absolutely|here you (go|are)|no problem)\W*$
      - ^(\w+( \w+)?[,!] )?thank(s| you) for (the |your )?(clarif|confirm|explain|context|letting)
    mentions: ['\b(sure|certainly|course|ok(ay)?|underst|got it|i see|all ?right|great|absolutely|yes|here you|no problem|thank|cheers|appreciat|grateful|obliged)']
  conversation:  # the model took the sentence as said to itself, and chats back
    says:
      - ^((oh|wow|ah|well)\W+)?(that|it|this)(.s| is| sounds| must be| must have been)( \w+){0,2} (interesting|ok(ay)?|great|good|nice|wonderful|lovely|fun|exciting|amazing|fascinating|awesome|terrible|awful|frustrating|unfortunate|shame|pity)\b
      - \b((sorry|glad|happy|great|good|nice) to hear|congratulations|you.re welcome)\b
      - \b(i.m|i am|as) (just )?an? ([\w-]+ ){0,2}(ai|assistant|language model)\b
      - \bi do(n.t| not) have (access|the information|personal|real.time)\b
      - ^((so|by the way),? )?(have you (ever|heard|tried|played|seen|been|considered)|how about|how (did|was|do you feel)|what happened|what.s your|what is your|would you like (?!me to translate)\w+|do you (like|enjoy|need|have any))\b
  about:
    says:
      - \btranslat
      - \b(this|the|your) (sentence|phrase|word|term|expression)\b
      - \b(ambigu|unambiguous|literally|i (have )?(assumed|interpreted|took|rendered|used)\b)
      - \b(here|it|this) (means|refers to)\b
      - \b(polite|casual|formal|informal) (form|version|way|register)\b
    mentions: ['\b(sentence|phrase|word|term|expression|mean|assum|interpret|took|use|vague)']
  label:
    says:
      - \b(translation|translated|translates|translate_\w+|output|result|answer)\b
      - \b(japanese|chinese|english|german|french|spanish|korean|italian|portuguese|dutch|russian)\b
      - ^(ja|jp|zh|en|de|fr|es|ko|target|assistant|agent)$
      - \bhere (it is|you go|you are)\b
  note:
    says:
      - ^(translator.s |cultural )?(notes?|n\.?b\.?|explanation|romaji|romani[sz]ation|pinyin|pronunciation|reading|literal(ly| translation| meaning)?|lit\.|breakdown|alternative(s|ly| translations?)?|back.?translation|(current |next )?state|action|event|status|source( text| sentence)?|original( text| sentence)?|input|reason(ing)?|analysis|ambiguity( check)?)\s*[:：]
      - ^(please )?note that\b
    mentions: ['\b(note|state|action|event|status|source|original|input|reason|analysis)\b']
  favour:
    says:
      - ^(please,? )?(could|can|would|will|won.t|shall|may|might|why (don.t|not)|how about|what about|do you mind|isn.t|aren.t|doesn.t|don.t)\b
      - '[,;] (but |so )?(could|would|will|shall) (you|i|we)\b'
      - ', (\w+n.t \w+|right|huh|ok(ay)?|(is|are|do|does|did|will|shall) (it|you|we|he|she|they))\?$'
  question:
    says: ['^(who|what|where|when|why|which|how|do|does|did|is|are|can|could|would|will)\b (?!not\b)[^.!]*\w$']
    mentions: ['\b(tell (me|us)|let (me|us) know|wonder|like to know)\b']
