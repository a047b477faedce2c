"""Values that tend to break things, and ways to slip them into something valid."""

from contextlib import contextmanager
from copy import deepcopy

from django.db import transaction
from hypothesis import strategies as st

AWKWARD_TEXT = [
    *("", " ", "\0", "a\0b", "\ud800", "\n", "a\r\nb", "\x1b", "\u202e", "\ufeff", "\uffff"),
    *("%", "_", "\\", "'", '"', "<b>", "{0}", "%s", "..", "/", "[", "http://[", "-", "*"),
    *("0", "-1", "1.5", "²", "٣", "1e999", "NaN", "true", "null", "0001-01-01", "9999-12-31"),
    *(str(number) for number in (2**15, 2**31, 2**63 - 1, 2**63, 10**30)),
    # Each of these grows when its case or its form is changed.
    *(letter * count for letter in "İßﷺ" for count in (1, 10, 20, 40, 80, 100)),
    *(letter * count for letter in "a9😀" for count in (11, 21, 41, 101, 151, 201, 255, 600)),
    "9" * 5000,
]
AWKWARD_NUMBERS = [
    0,
    1,
    -1,
    99,
    1000,
    2**15,
    2**31 - 1,
    2**31,
    2**63 - 1,
    2**63,
    -(10**30),
    0.5,
    1e308,
]

texts = st.sampled_from(AWKWARD_TEXT) | st.text(max_size=8)
scalars = texts | st.sampled_from(AWKWARD_NUMBERS) | st.sampled_from([None, True, False])
json_values = scalars | st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=3,
)


def places(value):
    """Each container within a value, with each of its keys or indexes."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


@st.composite
def mutated(draw, valid, replacements=json_values):
    """`valid`, with one or two of its parts replaced, removed, renamed or repeated."""
    value = deepcopy(valid)
    for _ in range(draw(st.integers(1, 2))):
        if not (found := list(places(value))):
            break
        container, key = found[draw(st.integers(0, len(found) - 1))]
        match draw(st.sampled_from(["replace", "replace", "replace", "remove", "move"])):
            case "replace":
                container[key] = deepcopy(draw(replacements))
            case "remove":
                del container[key]
            case "move" if isinstance(container, dict):
                container[draw(texts)] = container.pop(key)
            case "move":
                container.append(deepcopy(container[key]))
    return value


@st.composite
def spliced(draw, valid, pieces=texts):
    """Some text or bytes, with a few short stretches replaced."""
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(valid)))
        valid = valid[:start] + draw(pieces) + valid[start + draw(st.integers(0, 12)) :]
    return valid


def as_bytes(text):
    return text.encode(errors="surrogatepass")


@contextmanager
def undone():
    """So that each case meets the same site."""
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
