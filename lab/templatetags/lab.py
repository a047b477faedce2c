from django import template

register = template.Library()


@register.filter
def percent(share: float, places: int = 0) -> str:
    return f"{share:.{places}%}"


@register.filter
def points(difference: float) -> str:
    """A difference between two rates, in percentage points and with its sign."""
    rounded = round(100 * difference, 1)
    return f"{rounded:+.1f}".replace("-", "\N{MINUS SIGN}") if rounded else "0"
