"""The rule library: named checks that serve any item."""
