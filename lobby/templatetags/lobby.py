from typing import Any

from django import template
from django.template.context import RequestContext

from lobby.views import incoming_context

register = template.Library()


@register.inclusion_tag("lobby/_incoming.html", takes_context=True)
def incoming_challenges(context: RequestContext) -> dict[str, Any]:
    """The challenges that await the user's answer. It keeps itself up to date."""
    return {"user": context["user"], **incoming_context(context.request)}
