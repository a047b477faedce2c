from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from matches import clock
from notifications.models import Letter
from rules.core.events import counted


@admin.register(Letter)
class LetterAdmin(admin.ModelAdmin[Letter]):
    """It never shows a message, which may hold a link that resets a password."""

    list_display = ("recipient", "created_at", "attempts", "due", "refused_at", "error")
    fields = readonly_fields = (*list_display, "message_id")
    actions = ("try_again",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.action(description="Try again now", permissions=["change"])
    def try_again(self, request: HttpRequest, chosen: QuerySet[Letter]) -> None:
        count = chosen.exclude(error="").update(due=clock.now(), refused_at=None, deferrals=0)
        self.message_user(request, f"{counted(count, 'e-mail')} will be tried again.")
