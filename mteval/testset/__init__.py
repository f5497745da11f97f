"""Test sets, translations and human judgments, as users keep them."""
