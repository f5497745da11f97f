"""What each command does, as functions. `mteval/__init__.py` names the public ones."""
