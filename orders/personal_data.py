"""A user's default orders. They are a column of the user's row, and are erased with it."""

from accounts.models import User
from rules.core.cards import Json


def adopt(guest: User, user: User) -> None:
    """The account's own choices stand; the guest's fill the gaps."""
    for game, by_pace in guest.standing_orders.items():
        user.standing_orders[game] = by_pace | user.standing_orders.get(game, {})
    user.save(update_fields=["standing_orders"])


def export(user: User) -> Json:
    return {"defaults": user.standing_orders}
