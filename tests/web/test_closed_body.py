import io

import pytest

from web.errors import Refusal
from web.parsing import StrictJSONParser


def test_a_body_whose_sender_has_gone_is_refused_rather_than_a_server_error():
    body = io.BytesIO(b"{}")
    body.close()
    with pytest.raises(Refusal, match="connection closed"):
        StrictJSONParser().parse(body)
