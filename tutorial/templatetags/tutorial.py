from django import template

register = template.Library()


@register.simple_tag
def tutorial_head(match: object) -> str:
    return ""
