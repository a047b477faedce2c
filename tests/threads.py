from django.db import connection

from web.errors import Refusal


def outcome_of(change, *args):
    """For a thread of its own: "saved", or the refusal's code."""
    try:
        change(*args)
    except Refusal as refused:
        return refused.code
    finally:
        connection.close()
    return "saved"
