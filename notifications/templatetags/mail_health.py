from django import template

from notifications.mail import health

register = template.Library()
register.simple_tag(health.warnings, name="mail_warnings")
