from allauth.account import views as allauth
from django.urls import include, path, re_path

from accounts import pages
from accounts.entrance import SignInView, SignUpView, account_required

# allauth finds its pages by these names.
entrance = [
    path("sign-up/", SignUpView.as_view(), name="account_signup"),
    path("sign-in/", SignInView.as_view(), name="account_login"),
    path("sign-out/", account_required(allauth.logout), name="account_logout"),
    path("closed/", allauth.account_inactive, name="account_inactive"),
    path("email/", account_required(allauth.email), name="account_email"),
    re_path(
        r"^email/confirm/(?P<key>[-:\w]+)/$", allauth.confirm_email, name="account_confirm_email"
    ),
    path("password/", account_required(allauth.password_change), name="account_change_password"),
    # For an account that an admin made without a password.
    path("password/set/", allauth.password_reset, name="account_set_password"),
    path("password/reset/", allauth.password_reset, name="account_reset_password"),
    path("password/reset/sent/", allauth.password_reset_done, name="account_reset_password_done"),
    re_path(
        r"^password/reset/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>[-\w]+)/$",
        allauth.password_reset_from_key,
        name="account_reset_password_from_key",
    ),
]
own = [
    path("", pages.overview, name="account"),
    path("tokens/", pages.tokens, name="account-tokens"),
    path("tokens/<int:token_id>/revoke/", pages.revoke, name="account-revoke"),
    path("blocks/", pages.blocked_players, name="account-blocks"),
    path("blocks/add/", pages.set_block, {"blocked": True}, name="block"),
    path("blocks/remove/", pages.set_block, {"blocked": False}, name="unblock"),
    path("data/", pages.your_data, name="account-data"),
    path("data/download/", pages.download, name="account-download"),
]

urlpatterns = [path("account/", include([*entrance, *own]))]
