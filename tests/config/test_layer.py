import asyncio
import threading

import pytest
from channels.exceptions import ChannelFull

from config.runtime.layer import ThreadSafeChannelLayer


async def test_sends_from_other_threads_wake_the_reader_and_keep_their_order():
    layer = ThreadSafeChannelLayer()
    channel = await layer.new_channel()
    await layer.group_add("table", channel)

    async def send_all(sender):
        for n in range(100):
            await layer.group_send("table", {"sender": sender, "n": n})

    async def receive_all():
        return [await layer.receive(channel) for _ in range(400)]

    reader = asyncio.create_task(receive_all())
    await asyncio.sleep(0)
    for sender in range(4):
        threading.Thread(target=asyncio.run, args=[send_all(sender)]).start()
    # No timeout here: its timer would wake the loop, and hide a send that does not.
    received = await reader
    for sender in range(4):
        assert [m["n"] for m in received if m["sender"] == sender] == list(range(100))


async def test_a_group_reaches_only_its_members():
    layer = ThreadSafeChannelLayer()
    for channel in ("stays", "leaves"):
        await layer.group_add("table", channel)
    await layer.group_discard("table", "leaves")
    await layer.group_send("table", {"to": "group"})
    await layer.send("leaves", {"to": "leaver"})
    assert await layer.receive("stays") == {"to": "group"}
    assert await layer.receive("leaves") == {"to": "leaver"}


async def test_a_full_channel_holds_up_nobody_else():
    layer = ThreadSafeChannelLayer(capacity=1)
    for channel in ("slow", "quick"):
        await layer.group_add("table", channel)
    await layer.send("slow", {"n": 0})
    with pytest.raises(ChannelFull):
        await layer.send("slow", {"n": 1})
    await layer.group_send("table", {"n": 2})
    assert await layer.receive("quick") == {"n": 2}
    assert await layer.receive("slow") == {"n": 0}


async def test_a_cancelled_reader_loses_no_message():
    layer = ThreadSafeChannelLayer()
    reader = asyncio.create_task(layer.receive("socket"))
    await asyncio.sleep(0)
    await layer.send("socket", {"n": 1})
    reader.cancel()
    await asyncio.wait([reader])
    assert await layer.receive("socket") == {"n": 1}


async def test_a_socket_that_leaves_with_messages_unread_leaves_nothing_behind():
    layer = ThreadSafeChannelLayer()
    channel = await layer.new_channel()
    await layer.group_add("table", channel)
    await layer.group_send("table", {"n": 1})
    await layer.group_discard("table", channel)
    assert not layer._mailboxes
    assert not layer._groups
