"""Checkpoints from parallel text: what the source obliges, and not what one translator happened to choose."""
