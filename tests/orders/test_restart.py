from tests.matches.playing import DAY, MATCHES, RemotePlayer, answer, eager_answer
from tests.orders.calls import play


def test_an_order_outlives_a_killed_server_and_runs_its_course(new_server):
    server = new_server()
    players = [RemotePlayer(server.guest()) for _ in range(2)]
    match = players[0].create("me", "open", game="magic", clock={"seconds_per_move": DAY})["id"]
    (first,) = players[1].post(match, "join")["waiting_on"]
    mover, waiter = players[first], players[1 - first]
    orders = {"pass_until": "my_turn"}
    answer(waiter.client.patch(f"{MATCHES}{match}/orders/", json={"orders": orders}))

    server.kill()
    server.start()

    assert (waiter.view(match)["orders"], mover.view(match)["orders"]) == (orders, {})
    # Having played nothing, the mover holds a card too many.
    discard = play(mover, match, "End turn")["decision"]
    assert discard["kind"] == "discard"
    assert mover.play(match, *eager_answer(discard))["turn"] == 1 - first
    assert waiter.view(match)["orders"] == {}
    assert any(line.endswith("has run out.") for line in waiter.log(match))
