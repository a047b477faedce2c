"""E-mail: a durable outbox, and the notices that go through it."""
