from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from matches.gate import perform
from matches.inputs.timing import RestartClock
from matches.models import FaultedMatch, VacationAllowance
from web.errors import Refusal


class FixedRowsAdmin(admin.ModelAdmin[Any]):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(VacationAllowance)
class VacationAllowanceAdmin(FixedRowsAdmin):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        allowance, _ = VacationAllowance.objects.get_or_create(pk=1)
        return redirect("admin:matches_vacationallowance_change", allowance.pk)


@admin.register(FaultedMatch)
class FaultedMatchAdmin(FixedRowsAdmin):
    """It shows nothing of a match's state: an admin may be one of its players."""

    list_display = fields = readonly_fields = ("id", "game", "rated", "version", "updated_at")
    list_display_links = None
    actions = ("restart_clocks",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[FaultedMatch]:
        return super().get_queryset(request).filter(faulted=True).only(*self.list_display)

    def save_model(self, request: HttpRequest, obj: FaultedMatch, form: Any, change: bool) -> None:
        """Only `perform` may write a match."""

    @admin.action(description="Restart the clock: the fault is mended", permissions=("change",))
    def restart_clocks(self, request: HttpRequest, chosen: QuerySet[FaultedMatch]) -> None:
        for match in chosen:
            try:
                perform(match.id, RestartClock())
            except Refusal as refusal:
                messages.error(request, f"{match.id}: {refusal.detail}")
            else:
                messages.success(request, f"{match.id}: the clock is running again.")
