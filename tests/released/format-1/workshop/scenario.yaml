# A summary of the whole dialogue.
format: 1
text: You ask about Okinawa, think again, and book (draft 1).
