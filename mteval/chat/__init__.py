"""Chat models: the one client for any OpenAI-compatible server, and the journal of its replies."""
