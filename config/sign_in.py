"""Settings for signing up and signing in."""
