"""How the apps above `matches` learn of a change."""

from django.dispatch import Signal

# Sent with `table` and `given`, inside the transaction that saves a version, so what a receiver
# writes stands or falls with the move. `table.before` holds how things stood. Every move pays for
# each receiver, so one that has nothing to do must make no query.
match_changed = Signal()
