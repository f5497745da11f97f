# What an agent's reply is doing, by its wording. checkers/en/replies.yaml says how this file is read.
format: 1
cues:
  meaning:
    says: ['\b(refier|quieres? decir|signific|sentido\b)']
  choice:
    says: ['\b(o|cuál(es)?)\b']
  request:
    says: ['\b(aclar[ae]|especifi|más contexto)']
  offer:
    says: ['\b(algo más|no dudes?)']
  stalling:
    says: ['\bun momento']
    mentions: ['\b(esper|momento)']
  refusal:
    says: ['\bno puedo (traducir|ayudar)']
  label:
    says: ['traduc|español|inglés']
  note:
    says: ['^(nota|literalmente)\s*:']
  favour:
    says: ['^¿?(p(ued|odr))|¿(verdad|no)\?$']
