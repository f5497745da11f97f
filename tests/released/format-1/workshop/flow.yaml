# What the agent does in each phase, and what moves the dialogue on.
format: 1
phases:
- phase: Greeting
  do: Take part in Greeting.
  until: Greeting is over.
- phase: Second thoughts
  do: Take part in Second thoughts.
  until: Second thoughts is over.
- phase: Booking
  do: Take part in Booking.
  until: Booking is over.
