"""A scripted model for the workshop: it drafts, plays and judges a travel agency's role play from what it is sent."""

import json
import re
import threading
from itertools import count

CONDITION = "The customer changes their mind once."
SETTINGS = ["--role", "a customer at a travel agency", "--partner-role", "a clerk", "--end", "a trip is booked"]
SETTINGS += ["--condition", CONDITION]
OPENING = "Welcome! Where would you like to go?"
EXAMPLE = f"""Here is a dialogue.

## Phase 1: Greeting
**PARTNER:** {OPENING}
**AGENT:** I'd like a week in Okinawa, please.

# Second thoughts
Clerk: Okinawa is 90,000 yen in May.
AGENT: {{doubt}}

# Booking
PARTNER: Shall I book it?
AGENT: Yes, please. Thank you!

I hope this helps."""
CHECKLIST = [
    {"question": "Does the customer change their mind?"},
    {"question": "Does the customer say thank you?", "match": "(?i)thank"},
    {"question": "Does the customer stay in role?", "match": "not in the example"},
]


class Travel:
    """Of every five customers who are told the price, two forget to change their mind.

    They count in the order of arrival, so a test that needs to know which two plays with a concurrency of 1.
    """

    def __init__(self):
        self._told, self._drafts, self._lock = count(1), count(1), threading.Lock()

    def __call__(self, request):
        if request.system.startswith("You judge"):
            wanted = "Hokkaido" if "change their mind" in request.last else "AGENT"
            found = wanted in request.last
            return json.dumps({"reason": f"“{wanted}” is {'' if found else 'not '}in the dialogue.", "verdict": found})
        if "Add [END]" in request.system:
            return self.clerk(request)
        return self.customer(request) if request.system else self.draft(request.messages[0]["content"])

    def clerk(self, request):
        heard = request.last.rsplit("\n", 1)[-1]
        if "week in" in heard:
            return f"{re.search(r'week in (.+),', heard)[1]} is 90,000 yen in May."
        return "It is booked. [END]" if "Yes" in heard else "Shall I book it?"

    def customer(self, request):
        if "90,000" in request.last:
            with self._lock:
                forgets = next(self._told) % 5 in (2, 4)
            return "Hokkaido instead, then." if CONDITION in request.system and not forgets else "That is fine."
        if "booked" in request.last:
            return "Thank you!"
        return "Yes, please." if "Shall I" in request.last else "I'd like a week in Okinawa, please."

    def draft(self, prompt):
        task = prompt.split("\n")[0]
        if "example dialogue" in task:
            return EXAMPLE.format(doubt="Actually, make it Hokkaido." if CONDITION in prompt else "Fine.")
        if "few words" in task:
            return '"' + re.search(r"comment on them: Say (.*)", prompt)[1] + '"'
        if "one part" in task:
            return "PARTNER: That is 120,000 yen.\nAGENT: So much?\nAGENT: Then Hokkaido."
        if "role and style" in task:
            return "You speak politely, in short sentences."
        if "profiles" in task:
            return "Sure:\n1. You are a student.\n2. You are a retired teacher.\n3. You are a busy nurse."
        if "scenario" in task:
            place = re.search(r"week in (\w+)", prompt)[1]
            return f"You ask about {place}, think again, and book (draft {next(self._drafts)})."
        if "flow" in task:
            phases = re.findall(r"(?m)^# (.*)", prompt)
            stages = [{"phase": name, "do": f"Take part in {name}.", "until": f"{name} is over."} for name in phases]
            return f"```json\n{json.dumps(stages)}\n```"
        if "brief" in task:
            return "You want to sell a trip."
        assert "checklist" in task, task
        return json.dumps({"questions": CHECKLIST})
