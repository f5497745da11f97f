# The example dialogue, from which the prompts and the checklist are drawn.
format: 1
phases:
- name: Greeting
  utterances:
  - speaker: partner
    text: Welcome! Where would you like to go?
  - speaker: agent
    text: I'd like a week in Okinawa, please.
- name: Second thoughts
  utterances:
  - speaker: partner
    text: Okinawa is 90,000 yen in May.
  - speaker: agent
    text: Actually, make it Hokkaido.
- name: Booking
  utterances:
  - speaker: partner
    text: Shall I book it?
  - speaker: agent
    text: Yes, please. Thank you!
