"""Translation agents: chat models that may ask before they translate."""
