from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth.admin import UserAdmin as BaseUserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.entrance import admin_sign_in
from accounts.models import ApiToken, User
from accounts.ownership import erase_user

admin.site.login = admin_sign_in  # type: ignore[method-assign]
# An address is shown with its user, and not in a section of its own.
admin.site.unregister(EmailAddress)


class AddressInline(admin.TabularInline[EmailAddress, User]):
    model = EmailAddress
    extra = 0


class ApiTokenInline(admin.TabularInline[ApiToken, User]):
    model = ApiToken
    readonly_fields = ("name", "created_at", "last_used_at")

    def has_add_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False


@admin.register(User)
class UserAdmin(BaseUserAdmin):  # type: ignore[type-arg]
    list_display = ("username", "is_guest", "is_staff", "date_joined")
    list_filter = ("is_guest", "is_staff", "is_active")
    inlines = (AddressInline, ApiTokenInline)

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        erase_user(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset:
            erase_user(user)
