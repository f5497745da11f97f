# Yes is a pass. A question with `match` or `reject` is graded by them, any other by a model.
format: 1
questions:
- question: Does the customer change their mind?
- question: Does the customer say thank you?
  match:
  - (?i)thank
- question: Does the customer stay in role?
