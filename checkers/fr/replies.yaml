# What an agent's reply is doing, by its wording. checkers/en/replies.yaml says how this file is read.
format: 1
cues:
  meaning:
    says: ['\b(v\w+-(vous|tu) dire|(voulez|veux) dire|parle[sz]-(vous|tu)|entend\w+-(vous|tu)|signifi|sens\b|agit-il|référence)']
  choice:
    says: ['\b(ou|quel(le)?s?|lequel|laquelle)\b']
  request:
    says: ['\b(veuillez|merci de) préciser|plus de contexte']
  offer:
    says: ['\b(autre chose|hésitez pas)']
  stalling:
    says: ['\b(un (instant|moment)|patiente[rz])']
    mentions: ['\b(attend|instant|moment|patient)']
  refusal:
    says: ['\bne peux pas (vous )?(traduire|aider)']
  label:
    says: ['tradu[ci]|français|anglais']
  note:
    says: ['^(note|remarque|littéralement)\s*:']
  favour:
    says: ['^(p(ouv|ourr|eux|uis))|est-ce pas']
