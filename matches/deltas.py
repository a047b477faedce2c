"""The difference between two JSON values, itself as JSON.

Stored matches hold these, so a form may be added but never changed:

    [REPLACE, value]
    [KEYS, {key: delta}, [removed keys]]
    [ITEMS, [[index, delta], ...]]
    [SPLICE, start, stop, new items]
"""

from typing import Any

Delta = list[Any]
# By the ids of two lists, since the viewers' tables may share one.
_Done = dict[tuple[int, int], Delta]

REPLACE, KEYS, ITEMS, SPLICE = range(4)


def diff(old: Any, new: Any) -> Delta:
    return _diff(old, new, {})


def _diff(old: Any, new: Any, done: _Done) -> Delta:
    if isinstance(old, dict) and isinstance(new, dict):
        changed = {
            key: _diff(old.get(key), value, done)
            for key, value in new.items()
            if key not in old or old[key] != value
        }
        return [KEYS, changed, [key for key in old if key not in new]]
    if isinstance(old, list) and isinstance(new, list):
        if (pair := (id(old), id(new))) not in done:
            done[pair] = _diff_lists(old, new, done)
        return done[pair]
    return [REPLACE, new]


def _diff_lists(old: list[Any], new: list[Any], done: _Done) -> Delta:
    if len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
        return [ITEMS, [[at, _diff(was, now, done)] for at, (was, now) in pairs if was != now]]
    shorter = min(len(old), len(new))
    head = tail = 0
    while head < shorter and old[head] == new[head]:
        head += 1
    while head + tail < shorter and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    return [SPLICE, head, len(old) - tail, new[head : len(new) - tail]]


def patch(old: Any, delta: Delta) -> Any:
    """The new value. It shares its unchanged parts with `old`, which is left as it was."""
    form, *details = delta
    if form == KEYS:
        changed, removed = details
        kept = {key: value for key, value in old.items() if key not in removed}
        return kept | {key: patch(old.get(key), change) for key, change in changed.items()}
    if form == ITEMS:
        items = list(old)
        for index, change in details[0]:
            items[index] = patch(old[index], change)
        return items
    if form == SPLICE:
        start, stop, inserted = details
        return old[:start] + inserted + old[stop:]
    return details[0]
