from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.urls import is_valid_path

from web.error_responses import is_api, refuse
from web.errors import Refusal, TooLarge
from web.parsing import reading_form
from web.sizes import request_limit
from web.vetting import check_address, check_charset, check_fields, check_texts


def _check(request: HttpRequest) -> None:
    length = request.META.get("CONTENT_LENGTH", "")
    limit = request_limit(request.path)
    if str(length).isdecimal() and int(length) > limit:
        raise TooLarge("A request", limit)
    check_address(request.path, request.META.get("QUERY_STRING", ""))
    check_charset(request.encoding)
    # Daphne vets headers, but a quoted cookie has escapes of its own.
    check_texts(request.COOKIES.values(), "A cookie")
    # The API's parsers vet its bodies.
    if request.method == "POST" and not is_api(request):
        with reading_form():
            check_fields(request.POST, "A form")
            check_fields(request.FILES, "A file's name")
    # The usual redirect would turn a POST into a GET, and lose its body.
    lacks_slash = request.method == "POST" and not request.path.endswith("/")
    if lacks_slash and is_api(request) and is_valid_path(f"{request.path}/"):
        raise Refusal("not_found", f"The address must end with a slash: {request.path}/", 404)


class RefusalMiddleware:
    """Refuses requests that no view should see, and renders a Refusal raised by a page."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        try:
            _check(request)
        except Refusal as refusal:
            return refuse(request, refusal)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refuse(request, error) if isinstance(error, Refusal) else None
