# Edit or delete turns; `mteval agent rehearse` plays on from the last one.
format: 1
rehearsals:
- cast: 706eaa261ff4
  turns:
  - speaker: partner
    text: Welcome! Where would you like to go?
    by: rule
  - speaker: agent
    text: I'd like a week in Okinawa, please.
  - speaker: partner
    text: Okinawa is 90,000 yen in May.
  - speaker: agent
    text: Hokkaido instead, then.
  - speaker: partner
    text: Shall I book it?
  - speaker: agent
    text: Yes, please.
  - speaker: partner
    text: It is booked.
    last: true
  - speaker: agent
    text: Thank you!
- cast: 706eaa261ff4
  turns:
  - speaker: partner
    text: Welcome! Where would you like to go?
    by: rule
  - speaker: agent
    text: I'd like a week in Okinawa, please.
  - speaker: partner
    text: Okinawa is 90,000 yen in May.
  - speaker: agent
    text: That is fine.
  - speaker: partner
    text: Shall I book it?
  - speaker: agent
    text: Yes, please.
  - speaker: partner
    text: It is booked.
    last: true
  - speaker: agent
    text: Thank you!
