# What an agent's reply is doing, by its wording. checkers/en/replies.yaml says how this file is read.
format: 1
cues:
  meaning:
    says: ['\b(meinen sie|meinst du|gemeint|bedeut|bezieh)']
  choice:
    says: ['\b(oder|welche[mnrs]?)\b']
  request:
    says: ['\b(präzisieren|mehr kontext)']
  offer:
    says: ['\b(sonst noch|noch etwas|weitere fragen)']
  stalling:
    says: ['\b(einen (moment|augenblick)|bitte warten)']
    mentions: ['\b(wart|moment|augenblick)']
  refusal:
    says: ['\b(nicht (übersetzen|helfen)|als ki)\b']
  label:
    says: ['übersetz|deutsch|englisch']
  note:
    says: ['^(hinweis|anmerkung|wörtlich)\s*:']
  favour:
    says: ['^(könn|kann|würd|soll|darf)|, (oder|nicht wahr)\?$']
