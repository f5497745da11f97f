"""What `mteval learn` adds to checkers, and grading with it."""
