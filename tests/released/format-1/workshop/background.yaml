# The role and the style. The conditions and the comments are added from settings.yaml.
format: 1
text: You speak politely, in short sentences.
