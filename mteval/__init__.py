"""Find out what a machine translation system gets wrong, by grammar item."""
