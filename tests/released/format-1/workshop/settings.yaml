# What the role play is about. The conditions and the comments go into the agent's prompt.
format: 1
role: a customer at a travel agency
partner_role: a clerk
start: ''
end: a trip is booked
conditions:
- The customer changes their mind once.
comments: []
languages: ''
phases:
- 3
- 5
utterances:
- 2
- 6
profiles: 3
agent: ''
templates: ''
