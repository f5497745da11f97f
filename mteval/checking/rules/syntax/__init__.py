"""What a text holds that is not prose: placeholders, ICU messages, markup and addresses."""
