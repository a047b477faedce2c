"""What depends on how a request reached the site."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, HttpResponsePermanentRedirect

from config.health import HEALTH_PATH, healthz

View = Callable[[HttpRequest], HttpResponseBase]


def answer_probes(get_response: View) -> View:
    """Before the host is checked: a load balancer asks for a process by its own address."""

    def respond(request: HttpRequest) -> HttpResponseBase:
        return healthz(request) if request.path == f"/{HEALTH_PATH}" else get_response(request)

    return respond


def redirect_to_https(get_response: View) -> View:
    """Only on the proxy's word. Without it a request may be local, or secure after all."""

    def respond(request: HttpRequest) -> HttpResponseBase:
        came_in_clear = (
            settings.PROXY_COUNT and request.META.get("HTTP_X_FORWARDED_PROTO") == "http"
        )
        if came_in_clear and settings.PUBLIC_URL.startswith("https:"):
            address = settings.PUBLIC_URL + request.get_full_path()
            return HttpResponsePermanentRedirect(address, preserve_request=True)
        return get_response(request)

    return respond
