"""The workshop: an agent drafted from an example dialogue, rehearsed with a partner, and graded by a checklist."""
