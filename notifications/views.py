from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.addresses import verified_address
from notifications import notices, topics
from notifications.forms import MailSettingsForm
from notifications.mail import unsubscribing
from notifications.models import Notice
from notifications.wording import line_for

PAGE_SIZE = 30
page_with_form = require_http_methods(["GET", "HEAD", "POST"])


def _user_id(request: HttpRequest) -> int:
    return cast(int, request.user.pk)


@never_cache
@require_safe
@login_required
def notice_list(request: HttpRequest) -> HttpResponse:
    own = Notice.objects.filter(user=_user_id(request))
    page = Paginator(own.for_showing(), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "lines": [line_for(notice) for notice in page],
        "unread": own.unread().count(),
    }
    return render(request, "notifications/list.html", context)


@never_cache
@require_safe
def unread_count(request: HttpRequest) -> HttpResponse:
    """A page whose user has signed out elsewhere must not get the sign-in form in its bell."""
    unread = notices.unread(request.user.pk).count() if request.user.pk else 0
    return render(request, "notifications/_count.html", {"unread": unread})


@require_POST
def read_all(request: HttpRequest) -> HttpResponse:
    if request.user.pk:
        notices.mark_read(request.user.pk)
    return redirect("notifications:list")


@page_with_form
@login_required
def mail_settings(request: HttpRequest) -> HttpResponse:
    user_id = _user_id(request)
    data = request.POST if request.method == "POST" else None
    form = MailSettingsForm(data, initial=topics.choices_of(user_id))
    if form.is_valid():
        topics.choose(user_id, form.cleaned_data)
        messages.success(request, "Your choice of e-mails is saved.")
        return redirect("notifications:settings")
    context = {
        "form": form,
        "address": verified_address(user_id),
        "site_sends_mail": bool(settings.MAIL_SERVER),
    }
    return render(request, "notifications/settings.html", context)


# A mail provider posts here with no cookie (RFC 8058). The signature is the proof.
@csrf_exempt
@never_cache
@page_with_form
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    """GET only asks, since scanners open every link in a message."""
    subscriber = unsubscribing.user_for(token)
    if subscriber is None:
        raise Http404
    if request.method == "POST":
        topics.choose(subscriber.pk, dict.fromkeys(topics.TOPICS, False))
    context = {"name": subscriber.username, "subscribed": bool(topics.mailed_kinds(subscriber.pk))}
    return render(request, "notifications/unsubscribe.html", context)
