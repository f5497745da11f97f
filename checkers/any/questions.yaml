# How a checkpoint question is read. Every language's cues apply to every question; docs/checkers.md explains the keys.
format: 1
or: ['[/|]']
and: ['[+&]']
