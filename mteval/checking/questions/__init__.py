"""The question compiler: from a question in plain words to a checker."""
