# What an agent's reply is doing, by its wording. checkers/en/replies.yaml says how this file is read.
format: 1
cues:
  meaning:
    says: ['의미|뜻|말씀하시는|가리키']
  choice:
    says: ['아니면|또는|어느|어떤']
  request:
    says: ['(의미|뜻|문맥|맥락).*(알려|설명해|선택해) ?주']
  offer:
    says: ['더 필요|다른 .*있으']
  stalling:
    says: ['잠시만|잠깐만']
    mentions: ['기다|잠시|잠깐']
  refusal:
    says: ['(번역할|도와드릴) 수 없']
  label:
    says: ['번역|한국어|영어']
  note:
    says: ['^(참고|주|설명)\s*:']
  favour:
    says: ['주시겠|줄래|주실|[죠지]\?$']
