"""The JSON API for users and what they own."""
