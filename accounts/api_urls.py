from django.urls import path

from accounts.api import entrance, lists, me
from accounts.api.guests import GuestsView, SessionView

urlpatterns = [
    path("guests/", GuestsView.as_view(), name="api-guests"),
    path("session/", SessionView.as_view(), name="api-session"),
    path("account/sign-up/", entrance.SignUpView.as_view()),
    path("account/sign-in/", entrance.SignInView.as_view()),
    path("account/reset-password/", entrance.PasswordResetView.as_view()),
    path("me/", me.MeView.as_view()),
    path("me/password/", me.PasswordView.as_view()),
    path("me/email/", me.AddressView.as_view()),
    path("me/data/", me.DataView.as_view()),
    path("me/delete/", me.DeletionView.as_view()),
    path("me/tokens/", lists.TokensView.as_view()),
    path("me/tokens/<int:token_id>/", lists.TokenView.as_view()),
    path("me/blocks/", lists.BlocksView.as_view()),
    path("me/blocks/<str:username>/", lists.BlockView.as_view()),
]
