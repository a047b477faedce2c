"""Settings for e-mail."""
