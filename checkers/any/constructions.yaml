format: 1
constructions:
  passive:
    category: voice
    names: [passive, 受身, 受け身, 受動, 被动, 被動]
