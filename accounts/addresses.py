"""Where a player's mail may go."""

from allauth.account.models import EmailAddress


def verified_address(user_id: int) -> str | None:
    """`User.email` may be anyone's: only an address that its owner has confirmed gets mail."""
    confirmed = EmailAddress.objects.filter(user=user_id, verified=True, user__is_active=True)
    address: str | None = confirmed.order_by("-primary").values_list("email", flat=True).first()
    return address
