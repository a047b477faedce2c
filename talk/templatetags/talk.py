from typing import Any

from django import template

from talk import limits

register = template.Library()


@register.inclusion_tag("talk/_panel.html")
def talk_panel() -> dict[str, Any]:
    return {"limits": limits}
