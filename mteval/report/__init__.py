"""A section turns the analysis into blocks, and a format writes blocks."""
