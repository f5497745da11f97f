"""Limits well above real use. Past one, mteval refuses at once instead of running out of time or memory."""

SEGMENT_CHARACTERS = 100_000
# TER's search for shifts grows with the square of the length, and at this one can take half a minute.
TER_TOKENS = 1_000
PATTERN_CHARACTERS = 20_000
# The regex module writes counted repeats out in full, so this bounds a pattern's size once they are multiplied.
PATTERN_EXPANDED = 50_000
WORKBOOK_UNPACKED_BYTES = 1_000_000_000
BUCKETS = 1_000  # of one column
GZIP_UNPACKED_BYTES = 500_000_000
LOCALISATION_BYTES = 250_000_000
# A sheet is read as a full rectangle, however few of its cells are filled.
SHEET_CELLS = 50_000_000
CATALOGUE_LANGUAGES = 500  # in an .xcstrings file, each of which is held against every source
CONTINUED_LINES = 1_000  # in one .properties value, whose parser reads it all again for each
KEY_CHARACTERS = 1_000  # of a key that has others under it, each of which repeats it
JSON_DEPTH = YAML_DEPTH = 50
YAML_ALIASED_NODES = 100_000
