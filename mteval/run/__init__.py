"""A run: everything that was graded and measured, and its folder on disk."""
