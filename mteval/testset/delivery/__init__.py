"""What `check` is given: translated files, each with its sources and its languages."""
