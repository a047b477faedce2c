"""Schemathesis against the OpenAPI schema: no 500, and every answer as the schema describes it."""

import json
from itertools import product
from typing import NamedTuple
from urllib.parse import quote, urlencode

import pytest
import requests
import schemathesis
from django.test import Client
from django.urls import is_valid_path
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks

from tests.guards.fuzz.calls import bodies
from tests.guards.fuzz.club import ROLES
from tests.guards.fuzz.values import as_bytes, mutated, spliced, texts

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
# These need a moment that the club is not at, so only their refusals are fuzzed.
NEVER_SUCCEED = {
    "DELETE /api/v1/me/vacation/",
    "GET /api/v1/matches/{id}/hint/",
    *(f"POST /api/v1/matches/{{id}}/{call}/" for call in ("claim", "give-time", "take-back")),
}


class Call(NamedTuple):
    parameters: dict
    query: dict
    body: object = None


@pytest.fixture
def operations(anonymous_api):
    schema = schemathesis.openapi.from_dict(anonymous_api.get("/api/v1/schema/").json())
    return [found.ok() for found in schema.get_all_operations()]


def _encoded(body):
    """The content and its type."""
    if isinstance(body, dict) and any(isinstance(value, bytes) for value in body.values()):
        parts = {
            as_bytes(name): ("file", value) if isinstance(value, bytes) else (None, ascii(value))
            for name, value in body.items()
        }
        form = requests.Request("POST", "http://localhost/", files=parts).prepare()
        return form.body, form.headers["Content-Type"]
    return b"" if body is None else json.dumps(body, default=repr), "application/json"


def send(club, operation, call, role):
    """Returns the status, once the answer has passed the checks."""
    values = {name: quote(as_bytes(str(value)), "") for name, value in call.parameters.items()}
    query = urlencode(call.query, doseq=True, errors="surrogatepass")
    address = f"{operation.path.format(**values)}?{query}"
    client = Client(headers={} if role == "nobody" else {"Authorization": f"Token {club.token}"})
    with club.visited_as(role):
        answer = client.generic(operation.method.upper(), address, *_encoded(call.body))
    # A spoilt parameter may lead to another operation, or to a redirect.
    if is_valid_path(answer.request["PATH_INFO"]) and "%2F" not in address and all(values.values()):
        request = requests.Request(operation.method, "http://localhost/").prepare()
        headers = {name: [value] for name, value in answer.items()}
        response = schemathesis.Response(
            answer.status_code, headers, answer.content, request, 0, False
        )
        operation.Case(path_parameters=values).validate_response(response, checks=CHECKS)
    return answer.status_code


def real_calls(club, operation):
    names = [parameter.name for parameter in operation.path_parameters]
    for values in product(*(club.real(operation.path, name) for name in names)):
        parameters = dict(zip(names, values, strict=True))
        for body in bodies(club, operation.path, parameters):
            required = [parameter.name for parameter in operation.query if parameter.is_required]
            query = {name: body[name] for name in required}
            yield Call(parameters, query, body if operation.body else None)


@st.composite
def generated(draw, operation, real):
    """What Schemathesis makes, valid or not, at a real address and over a real body."""
    modes = list(schemathesis.GenerationMode)
    case = draw(st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes]))
    body = case.body if isinstance(case.body, dict | list | str | int | float) else real.body
    if isinstance(body, dict) and real.body and draw(st.booleans()):
        body = real.body | {name: value for name, value in body.items() if draw(st.booleans())}
    return Call(real.parameters, real.query | (case.query or {}), body)


@st.composite
def spoilt(draw, operation, real):
    """Schemathesis keeps to what an HTTP client would agree to send. This does not."""
    names = [parameter.name for parameter in operation.query]
    parts = (
        ["parameters"] * bool(real.parameters)
        + ["query"] * len(names)
        + ["body"] * 6 * bool(real.body)
    )
    match draw(st.sampled_from(parts or [None])):
        case "parameters":
            name = draw(st.sampled_from(list(real.parameters)))
            return real._replace(parameters=real.parameters | {name: draw(texts)})
        case "query":
            return real._replace(query=real.query | {draw(st.sampled_from(names)): draw(texts)})
        case "body" if "file" in real.body:
            pieces = st.binary(max_size=4) | texts.map(as_bytes)
            return real._replace(body={"file": draw(spliced(real.body["file"], pieces))})
        case "body":
            return real._replace(body=draw(mutated(real.body)))
    return real


def _fuzz_operation(club, fuzz, operation):
    """Says whether a real call succeeded."""
    calls = list(real_calls(club, operation))
    for role in ("admin", "guest"):
        working = (call for call in calls if send(club, operation, call, role) < 300)
        if first := next(working, None):
            break

    def check(call):
        statuses = [send(club, operation, call, role) for role in ROLES]
        return min(statuses) if min(statuses) < 400 else statuses[-1]

    # Half of the cases start from a call that works.
    reals = st.just(first or calls[0]) | st.sampled_from(calls)
    takes_input = bool(operation.body or operation.query)
    if takes_input:
        fuzz.run(
            check, reals.flatmap(lambda real: generated(operation, real)), cases=2, shrink=False
        )
    fuzz.run(
        check,
        reals.flatmap(lambda real: spoilt(operation, real)),
        cases=4 if takes_input else 1,
        shrink=False,
    )
    return first is not None


def test_every_operation_answers_as_the_schema_says(club, fuzz, operations):
    faults, unsuccessful = {}, set()
    for operation in operations:
        try:
            if not _fuzz_operation(club, fuzz, operation):
                unsuccessful.add(operation.label)
        except (Exception, FailureGroup) as fault:
            faults[operation.label] = fault
    if faults:
        raise BaseExceptionGroup(f"Faults in {', '.join(faults)}", list(faults.values()))
    assert unsuccessful == NEVER_SUCCEED, "Give each new operation a call that works, in calls.py."
