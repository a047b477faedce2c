"""Admins moderate the chat. Notes are private, so they are not here."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from talk import chat
from talk.models import Line


@admin.register(Line)
class LineAdmin(admin.ModelAdmin[Line]):
    list_display = ("text", "author", "match_id", "sent_at")
    list_select_related = ("author",)
    search_fields = ("text", "=author__username", "=match__id")
    search_help_text = "Words, a username or a match's id."
    ordering = ("-id",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Line | None = None) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: Line) -> None:
        chat.withdraw([obj])

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Line]) -> None:
        chat.withdraw(list(queryset))
